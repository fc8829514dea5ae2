import pytest
from msgspec.structs import replace

from battledeck.duel import Cover
from battledeck.duel.computer import hard, search
from battledeck.duel.computer.prospects import Stakes, edge, stakes_of, worth
from battledeck.fleet import Fire, Prime, Special
from tests.engine.duel.builders import HULK, bout, duel, duellist
from tests.engine.duel.computer.positions import (
    FIGHTER,
    MARINE,
    MISSILE,
    attacks,
    decks,
    many,
    primes,
)
from tests.engine.fleet.builders import (
    BEAM,
    IMPULSE,
    dealt,
    holding,
    mount,
    play_round,
    primed,
    with_card,
)


def played(game, reply=()):
    play_round(game, {**decks(game, "hard"), 1: reply})
    return game


def test_it_fires_what_is_primed_before_a_loaded_enemy_can():
    ours, theirs = primed(duellist(0, BEAM), 0, 0), primed(duellist(1, BEAM, IMPULSE), 0, 0)
    assert played(duel(ours, theirs, at="short"), (Fire(),)).winners == (0,)


def test_it_opens_the_range_when_neither_ship_can_fire():
    game = duel(duellist(0, MISSILE, IMPULSE), duellist(1, MISSILE, mount("warp")))
    assert played(game).winners == (0,)


def test_it_primes_only_the_defence_that_counters_the_enemy():
    ship = duellist(0, mount("fighter", 2), mount("screen", 3), mount("jammer", 3))
    for deck in many(duel(ship, duellist(1, BEAM, BEAM), at="short"), "hard", 2):
        assert 1 in primes(deck) and 2 not in primes(deck)


def test_it_aims_first_at_the_one_weapon_that_can_hurt_it():
    enemy = duellist(1, MISSILE, BEAM, MISSILE, MISSILE, MISSILE)
    game = duel(duellist(0, mount("beam", 2)), enemy, at="short")
    assert [attacks(deck)[0].aim for deck in many(game, "hard", 2)] == [1, 1]


def test_it_captures_with_troops():
    game = played(duel(duellist(0, replace(MARINE, tech=2)), duellist(1, FIGHTER), at="short"))
    assert game.state.ships[1].modules[0].condition == "captured"


def test_it_plays_an_officers_card_that_wins_the_race():
    catalogue = with_card("stall", 400)
    game = duel(dealt(duellist(0, BEAM)), duellist(1, BEAM), catalogue=catalogue)
    assert Special("card") in decks(game, "hard")[0][:2]
    assert played(game, (Prime(0), Prime(0), Fire())).winners == (0,)


def test_it_puts_conditions_on_some_cards_and_varies_its_decks():
    plans = many(duel(duellist(0, BEAM, BEAM), duellist(1, BEAM, BEAM)), "hard", 4)
    assert len({deck[:4] for deck in plans}) > 1
    assert any(getattr(card, "when", None) for deck in plans for card in deck)


def test_a_lead_is_worth_less_as_the_turns_run_out():
    state = duel(duellist(0, BEAM, BEAM), duellist(1, BEAM)).state
    early, late, last = (worth(state, state, Stakes(turns, 0)) for turns in (9, 1, 0))
    assert early > late > last == 0


def test_a_draw_is_worth_more_to_the_side_that_leads_in_bouts():
    game = duel(*(duellist(seat, BEAM) for seat in (0, 0, 1, 1)), round_limit=5)
    assert stakes_of(game.state, 0) == Stakes(4, 0)
    play_round(game, {0: (Prime(0), Prime(0), Fire())})
    ours, theirs = (stakes_of(game.state, seat) for seat in (0, 1))
    assert ours.turns == 3
    assert ours.draw > 0.5 and theirs.draw == -ours.draw


@pytest.mark.parametrize(
    "change",
    [
        lambda ship: primed(ship, 0),
        lambda ship: primed(ship, 1),
        lambda ship: replace(ship, rads=0),
        lambda ship: holding(ship, 0, 5),
    ],
)
def test_primed_cards_fewer_rads_and_more_cards_are_each_an_edge(change):
    ship = replace(holding(duellist(0, BEAM, mount("screen")), 0, 4), rads=5)
    game = duel(ship, replace(ship, seat=1), at="short")
    ours, theirs = game.state.ships
    assert edge(bout(game), change(ours), theirs) > edge(bout(game), ours, theirs) == 0


def test_spare_ships_cover_the_close_bouts_and_not_all_the_same_one():
    ours = [duellist(0, *modules) for modules in ([HULK] * 3, [BEAM], [BEAM], [FIGHTER], [FIGHTER])]
    game = duel(*ours, *(duellist(1, BEAM) for _ in range(3)))
    wings = hard.plan_decks(game.view(0), [3, 4], 0)
    assert {deck[1] for deck in wings.values()} == {Cover(1), Cover(2)}


def test_a_large_fleet_shares_the_work(monkeypatch):
    trials, play_out = [], search.play_out
    monkeypatch.setattr(search, "play_out", lambda *given: trials.append(1) or play_out(*given))
    monkeypatch.setattr(hard, "_WORK", 400)
    game = duel(*(duellist(seat, BEAM, BEAM) for seat in (0, 1) for _ in range(10)))
    plans = decks(game, "hard")
    assert 200 < len(trials) < 600
    play_round(game, plans)
    assert game.winners == (0,)
