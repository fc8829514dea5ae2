import pytest
from msgspec.structs import replace

import battledeck
from battledeck.variants.passes import Approach, Attack, Fly, Launch
from battledeck.variants.passes.events import Blow, Withheld
from battledeck.variants.passes.narration import narrate
from tests.engine.duel.builders import HULK, cards, duellist
from tests.engine.fleet.builders import mount
from tests.engine.variants.passes.builders import bout, flown, meeting, running, turn

BEAM, MISSILE, FIGHTER, MARINE = map(mount, ("beam", "missile", "fighter", "marine"))
SHIELD, TURRET, JAMMER = map(mount, ("shield", "turret", "jammer"))


def attack(ship, *launches, targets=()):
    return Attack(ship, tuple(Launch(*launch) for launch in launches), targets)


def cancelled(crossed, seat=1):
    return [(parry.module, parry.cancelled) for parry in crossed.accounts[seat].parries]


def test_defences_cancel_one_for_one_narrowest_first_and_then_armour_does():
    game = running(duellist(0, mount("missile", 3)), duellist(1, HULK, SHIELD, TURRET, JAMMER))
    first = flown(game, attack(0, (1, 0, 4)))[0]
    assert first.accounts[0].salvos[0].launched == 36
    assert cancelled(first) == [(3, 15), (2, 10), (1, 1)]
    assert first.accounts[1].parries[-1].starved
    assert first.accounts[1].blows == (Blow(0, 10, shut=False),)
    assert (cards(game, 0), cards(game, 1)) == ([1], [5, 4, 0, 0])
    assert game.state.ships[1].rads == 10


def test_only_fighters_that_are_kept_back_meet_fighters_and_nothing_meets_a_tunneller():
    game = running(duellist(0, FIGHTER, mount("tunneller")), duellist(1, FIGHTER, SHIELD))
    first = flown(game, attack(0, (1, 0, 4), (1, 1, 2)), attack(1, (5, 0, 3)))[0]
    assert cancelled(first) == [(0, 2), (1, 2)]
    assert [salvo.through for salvo in first.accounts[0].salvos] == [0, 2]


def test_capacity_that_goes_to_weapons_is_not_there_for_defences():
    def stopped(*launches):
        game = running(duellist(0, MISSILE), duellist(1, MISSILE, JAMMER), capacity=3)
        return cancelled(flown(game, attack(0, (1, 0, 2)), attack(1, *launches))[0])

    assert [stopped(), stopped((1, 0, 2)), stopped((1, 0, 3))] == [[(1, 6)], [(1, 3)], [(1, 0)]]


def test_a_pass_allows_five_times_the_capacity_of_a_round():
    game = running(
        duellist(0, mount("lance"), mount("lance")),
        duellist(1, HULK),
        course="intercept",
        capacity=1,
    )
    each = [(number, number % 2) for number in range(1, 7)]
    with pytest.raises(battledeck.Refused, match="pass would take 24 capacity, and allows 20"):
        game.submit(0, Fly((attack(0, *each),)))
    with pytest.raises(battledeck.Refused, match="Round 1 would take 8 capacity"):
        game.submit(0, Fly((attack(0, (1, 0, 2)),)))
    flown(game, attack(0, *each[:5]))
    assert bout(game).rigs[0].reserve == 0


def test_a_module_with_no_armour_shuts_down_loses_its_stores_and_fire_moves_on():
    game = running(duellist(0, mount("missile", 2), HULK), duellist(1, HULK, BEAM, MISSILE))
    rounds = flown(game, attack(0, (1, 0, 3), targets=(2, 1)), attack(1, (1, 2), (2, 2)))
    assert rounds[0].accounts[1].blows == (Blow(2, 11, shut=True), Blow(1, 7, shut=False))
    assert rounds[0].accounts[1].salvos, "both ships launch at once"
    assert rounds[1].accounts[1].withheld == (Withheld(2, 1, "shut"),)
    assert (cards(game, 1), bout(game).rigs[1].armour) == ([5, 5, 0], (60, 3, None))
    lines = {entry.text: entry for entry in narrate(list(game.frames(0, game.history.cursor)))}
    assert "Ship 1's Missile shuts down, and loses 4 cards." in lines
    sums = lines["Ship 0 launches 18 missiles at long range: all get through."].details
    assert sums[0].text == "Missile: 3 cards × 6 = 18, for 6 capacity."
    assert sums[3].text == "Beam's armour cancels 7, leaving 3."


def test_marines_take_one_module_in_a_pass_at_contact_only_as_a_duels_do():
    game = running(duellist(0, MARINE), duellist(1, HULK, BEAM, SHIELD), course="intercept")
    with pytest.raises(battledeck.Refused, match="does not reach at short range"):
        game.submit(0, Fly((attack(0, (6, 0)),)))
    rounds = flown(game, attack(0, (7, 0, 2), (8, 0)), attack(1, (8, 0)))
    ours, theirs = game.state.ships
    assert (ours.modules[1].name, ours.modules[1].origin) == ("Prize Beam", (1, 1))
    assert [module.condition for module in theirs.modules] == ["sound", "captured", "sound"]
    assert rounds[7].accounts[0].withheld == (Withheld(0, 1, "prize"),)


def test_guards_cancel_boarders():
    game = running(duellist(0, MARINE), duellist(1, BEAM, mount("guard")), course="intercept")
    last = flown(game, attack(0, (7, 0)))[-1]
    assert (cancelled(last), last.accounts[1].taken) == ([(1, 3)], None)


@pytest.mark.parametrize(("ours", "theirs", "rounds"), [(9, 1, 7), (8, 9, 8), (9, 9, 9)])
def test_contact_lasts_until_a_ship_has_no_more_to_launch(ours, theirs, rounds):
    game = running(duellist(0, HULK), duellist(1, HULK), course="intercept")
    assert len(flown(game, attack(0, (ours, 0)), attack(1, (theirs, 0)))) == rounds


def test_a_ship_whose_weapons_have_all_shut_down_is_disarmed_at_once():
    game = running(duellist(0, MISSILE), duellist(1, BEAM, JAMMER))
    assert len(flown(game, attack(0, (1, 0, 5)))) == 5, "its jammer saves it"
    game = running(duellist(0, MISSILE), duellist(1, BEAM))
    assert len(flown(game, attack(0, (1, 0, 5)))) == 1
    assert [ship.fate for ship in game.state.ships] == ["stood-down", "disarmed"]
    assert (game.winners, cards(game, 1)) == ((0,), [0])


def test_armour_decides_when_both_are_spent_or_the_last_pass_is_flown():
    game = running(duellist(0, mount("fighter", 2)), duellist(1, FIGHTER), armour=100)
    flown(game, attack(0, (1, 0, 5)), attack(1, (1, 0, 5)))
    assert (game.winners, game.status.round) == ((0,), 2)
    assert [ship.fate for ship in game.state.ships] == ["stood-down", "jumped"]
    assert "with 98% of its armour left against 90%" in game.status.outcome.reason
    game = meeting(duellist(0, BEAM), duellist(1, BEAM))
    while not game.finished:
        turn(game)
    assert (game.winners, game.status.round) == ((), 6)
    assert {ship.fate for ship in game.state.ships} == {"stood-down"}


def test_a_ship_that_comes_unarmed_loses_before_any_run():
    empty = duellist(1, BEAM)
    empty = replace(empty, modules=(replace(empty.modules[0], held=0),))
    turn(game := meeting(duellist(0, BEAM), empty))
    assert (game.winners, game.status.round) == ((0,), 1)


@pytest.mark.parametrize(
    ("orders", "reason"),
    [
        (Approach(0), "needs an Attack"),
        (attack(0, (0, 0)), "no round 0"),
        (attack(0, (2, 1)), "no working weapon 1"),
        (attack(0, (2, 0, 0)), "at least one card"),
        (attack(0, (2, 0), (2, 0)), "listed twice"),
        (attack(0, (2, 0, 3), (3, 0, 3)), "only 5 cards"),
        (attack(0, targets=(-1,)), "no working module -1"),
        (attack(0, targets=(0, 0)), "targets twice"),
    ],
)
def test_impossible_orders_are_refused_with_the_reason(orders, reason):
    game = running(duellist(0, BEAM, SHIELD), duellist(1, BEAM))
    with pytest.raises(battledeck.Refused, match=reason):
        game.submit(0, Fly((orders,)))
