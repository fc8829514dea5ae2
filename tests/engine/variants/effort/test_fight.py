from random import Random

import pytest
from msgspec.structs import replace

from battledeck.duel.state import opponent
from battledeck.fleet import Concede
from battledeck.fleet.design import SHIP
from battledeck.fleet.ship import commission
from battledeck.variants.effort import events as ev
from battledeck.variants.effort.forces import engage
from battledeck.variants.effort.forecast import alone, forecast
from battledeck.variants.effort.narration import narrate
from tests.engine.fleet.random_play import LIBRARY
from tests.engine.variants.effort import random_play
from tests.engine.variants.effort.builders import CATALOGUE, cards, fought, meeting, of, plan, ship


def one_round(first, second, ours, theirs):
    game = meeting(first, second)
    return game, fought(game, plan(game, 0, **ours), plan(game, 1, **theirs))


def fates(game):
    return [each.fate for each in game.state.ships]


def test_check_20_against_12_leaves_14_and_2():
    assert engage(20, 12) == (14, 2)
    attacker, defender = ship("lance 2"), ship("shield 2", "beam", engineering=2)
    game, events = one_round(attacker, defender, {"beams": 5}, {"shields": (3, "engineering")})
    assert [(e.before, e.after) for e in of(ev.Engaged, events)] == [((20, 12), (14, 2))]
    assert of(ev.Hindered, events) == [ev.Hindered((0, 1), ("beams",), 14, "shields")]
    assert cards(game, 0) + cards(game, 1) == [5, 5, 5], "beams and shields recover"


def test_no_score_goes_below_nothing():
    assert engage(30, 4) == (28, 0)


@pytest.mark.parametrize(
    ("ours", "theirs", "at"),
    [
        ({}, {}, "short"),
        ({"recon": 1}, {}, "long"),
        ({"recon": 3}, {"ambush": 2}, "long"),
        ({"recon": 2}, {"ambush": 2}, "short"),
        ({"recon": 3}, {"ambush": (2, "science")}, "short"),
        ({"recon": 2}, {"recon": 2}, "long"),
    ],
)
def test_recon_against_ambush_sets_the_range(ours, theirs, at):
    scout = ship("sensor", "cloak", "beam", science=2)
    assert of(ev.Sighted, one_round(scout, scout, ours, theirs)[1])[0].range == at


def test_at_long_range_strikers_meet_only_interceptors_and_both_lose_cards():
    carrier = ship("fighter 2", "sensor", "missile")
    game, events = one_round(carrier, carrier, {"recon": 1, "strike": 5}, {"intercept": 2})
    (met,) = of(ev.Engaged, events)
    assert (met.orders, met.before, met.after) == ((("strike",), ("intercept",)), (10, 4), (8, 0))
    assert (met.lost, cards(game, 0)) == (((0,), (0, 0)), [4, 5, 5])
    _, events = one_round(carrier, carrier, {"recon": 1, "strike": 5}, {"strike": 5})
    assert (len(of(ev.Engaged, events)), len(of(ev.Struck, events))) == (0, 2)


def test_at_short_range_all_fighters_engage_and_the_survivors_meet_shields():
    first, second = ship("fighter 6"), ship("fighter 2", "shield")
    _, events = one_round(first, second, {"strike": 4}, {"strike": 2, "intercept": 2, "shields": 4})
    scores = [(event.before, event.after) for event in of(ev.Engaged, events)]
    assert scores == [((24, 8), (20, 0)), ((20, 4), (18, 0))]
    assert of(ev.Struck, events)[0].score == 18


def test_each_weapon_keeps_its_reach():
    gunner = ship("beam", "lance", "sensor")
    _, events = one_round(gunner, ship("beam"), {"recon": 1, "beams": 7}, {})
    assert of(ev.Hindered, events) == [ev.Hindered((0, 1), ("beams",), 15, "range")]
    assert of(ev.Struck, events)[0].score == 4
    _, events = one_round(ship("missile"), ship("beam"), {"strike": 5}, {})
    assert (of(ev.Hindered, events)[0].by, of(ev.Struck, events)) == ("range", [])


def test_screens_meet_beams_before_shields_and_tunnellers_pass_both():
    first, second = ship("beam", "tunneller 2"), ship("screen", "shield 6", "beam")
    _, events = one_round(first, second, {"beams": 10}, {"screens": 2, "shields": 5})
    assert [event.before for event in of(ev.Engaged, events)] == [(15, 6), (12, 30)]
    (struck,) = of(ev.Struck, events)
    assert (struck.score, struck.tunnelled) == (10, 10)


@pytest.mark.parametrize(
    ("care", "damage", "left"),
    [
        ({}, 15, 0),
        ({"stations": 5}, 12, 1),
        ({"hospital": 4, "tend": "impulse"}, 10, 2),
        ({"hospital": 4, "tend": "beam"}, 15, 0),
    ],
)
def test_what_survives_strips_one_type_less_what_is_guarded(care, damage, left):
    target = ship("impulse", "beam", "life-support", "sick-bay")
    game, events = one_round(ship("beam 2"), target, {"beams": 5, "aim": "impulse"}, care)
    assert (of(ev.Struck, events)[0].damage, cards(game, 1)) == (damage, [left, 5, 5, 5])
    assert game.state.ships[1].rads == 5 - left


def test_a_module_loses_five_cards_at_most_and_dirty_bombs_treble_the_rads():
    bomber, target = ship("dirty-bomb 6", weaponry=5), ship("impulse", "beam")
    game, _ = one_round(bomber, target, {"strike": (5, "weaponry"), "aim": "impulse"}, {})
    assert (cards(game, 1), game.state.ships[1].rads) == ([0, 5], 15)


def test_the_boarders_margin_takes_modules_as_a_duel_would_leave_them():
    raider, target = ship("marine 2"), ship("beam", "impulse", "guard", "lance 3")
    game, events = one_round(raider, target, {"board": 4, "aim": "impulse"}, {"repel": 2})
    assert of(ev.Raided, events) == [ev.Raided((0, 1), 22, ((1, 10), (0, 10)))]
    ours, theirs = game.state.ships
    assert [(m.origin, m.cards) for m in ours.modules[1:]] == [((1, 1), 0), ((1, 0), 0)]
    assert [m.condition for m in theirs.modules] == ["captured", "captured", "sound", "sound"]
    assert of(ev.Tallied, events)[0].harm == (0, 100 * (10 + 2 + 4) // 30)


@pytest.mark.parametrize(
    ("theirs", "by"),
    [({"shields": 1}, "shields"), ({"intercept": 1}, "fighters"), ({"recon": 1}, "range")],
)
def test_boarders_need_short_range_and_no_fighters_or_shields(theirs, by):
    _, events = one_round(ship("marine"), ship("shield", "fighter", "sensor"), {"board": 5}, theirs)
    assert ([e.by for e in of(ev.Hindered, events)], of(ev.Raided, events)) == ([by], [])


@pytest.mark.parametrize(("prolong", "ends"), [(1, True), (2, False)])
def test_retreat_against_prolong_decides_the_second_round_and_costs_harm(prolong, ends):
    runner = ship("warp", "beam")
    game, events = one_round(runner, runner, {"retreat": 2}, {"prolong": prolong})
    assert (game.finished, of(ev.Tallied, events)[0].harm) == (ends, (10 * ends, 0))
    assert fates(game) == (["jumped", "stood-down"] if ends else ["fighting"] * 2)


def test_evade_against_close_sets_the_next_range_with_the_cards_that_are_left():
    runner = ship("impulse", "beam 2")
    game, _ = one_round(runner, runner, {"evade": 3}, {"close": 2})
    assert game.state.arena.bouts[0].range == "long"
    _, events = one_round(runner, runner, {"evade": 3}, {"close": 2, "beams": 4, "aim": "impulse"})
    assert [(e.scores, e.range) for e in of(ev.Raced, events)] == [((1, 2), "short")]


def test_orders_carry_over_with_their_losses_and_less_harm_wins():
    first, second = ship("beam 2", "impulse"), ship("beam 2", "beam 2")
    game, _ = one_round(first, second, {"beams": 5, "close": 1}, {"beams": 2})
    assert (cards(game, 0), cards(game, 1)) == ([4, 5], [3, 5])
    carried = of(ev.Shown, fought(game))[0].plans[0]
    assert [(effort.order, len(effort.cards)) for effort in carried.efforts] == [("beams", 4)]
    assert (game.winners, fates(game)) == ((0,), ["stood-down", "jumped"])
    assert game.status.outcome.reason.endswith("having done 40 harm and taken 26.")
    assert game.state.cards_played == 8 + 6


def test_a_ship_with_no_weapon_card_loses_at_once():
    game, _ = one_round(ship("beam 2"), ship("beam", "impulse"), {"beams": 5}, {})
    assert (game.winners, game.rounds, fates(game)) == ((0,), 1, ["stood-down", "disarmed"])


def test_equal_harm_is_a_draw_after_two_rounds():
    game, _ = one_round(ship("beam"), ship("beam"), {}, {})
    fought(game)
    assert (game.finished, game.winners, fates(game)) == (True, (), ["stood-down"] * 2)


def test_fleets_pair_off_and_a_spare_ship_meets_nobody():
    game = meeting(ship("beam 2"), ship("beam"), ship("beam"))
    assert (opponent(game.state, 0).id, opponent(game.state, 2)) == (1, None)
    game.submit(1, Concede())
    assert (game.winners, fates(game)) == ((0,), ["fighting", "withdrawn", "fighting"])


def test_neither_seat_has_the_better_of_it_and_the_forecast_is_what_happens():
    random, designs = Random(1), list(LIBRARY.every(SHIP).values())
    for _ in range(60):
        ships = [commission(each, CATALOGUE, pose=None) for each in random.sample(designs, 2)]
        game, swapped = meeting(*ships), meeting(*ships[::-1])
        while not game.finished:
            view = game.view(0)
            plans = [random_play.plan(view, each, random) for each in view.ships]
            expected, events = forecast(alone(view, 0), *plans), fought(game, *plans)
            assert list(events[2:-1]) == expected.events
            assert all(entry.text for entry in narrate([(e, game.view(0)) for e in events]))
            fought(swapped, *(replace(each, ship=1 - each.ship) for each in plans))
            assert [cards(game, id) for id in (0, 1)] == [cards(swapped, id) for id in (1, 0)]
        assert fates(game) == fates(swapped)[::-1]
