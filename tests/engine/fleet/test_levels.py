"""The easy and hard players, temperaments and advice. The computer has seat 0."""

from statistics import fmean

import pytest
from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.stopping import Stopped, stopping_when
from battledeck.files.games import begin
from battledeck.fleet.cards import Fire, Move, Open, Prime, Special
from battledeck.fleet.clock import finishing_tick
from battledeck.fleet.computer import easy, hard, normal, trials
from battledeck.fleet.computer.advice import suggest
from battledeck.fleet.design import Shield
from battledeck.fleet.events import Altered, Fired, Hit
from battledeck.fleet.goals import Hold
from battledeck.fleet.quick import face_off
from battledeck.fleet.ship import Layer
from battledeck.fleet.tuning import catalogue_of
from tests.engine.fleet.builders import (
    BEAM,
    FLEET,
    IMPULSE,
    WEST,
    battle,
    dealt,
    mount,
    of,
    play_round,
    ship,
    with_card,
)
from tests.engine.fleet.random_designs import random_designs
from tests.engine.fleet.random_play import LIBRARY

SEEDS = range(6)
LEVELS = pytest.mark.parametrize("level", [easy, normal, hard], ids=["easy", "normal", "hard"])


def plans(level, game, seed, temperament="", seat=0):
    view = game.view(seat)
    ids = [ship.id for ship in view.ships if ship.seat == seat and ship.alive]
    return level.plan_decks(view, ids, seed, temperament)


def against_normal(level, game, seed, temperament=""):
    theirs = plans(normal, game, seed + 100, seat=1)
    return play_round(game, plans(level, game, seed, temperament) | theirs)


def test_hard_finishes_an_enemy_before_it_can_fire():
    def hurt(level, seed):
        own = ship(0, (5, 5), mount("beam", 3), hull=60)
        frail = ship(1, (7, 5), mount("beam", 4), facing=WEST, hull=8, mass=30)
        return bool(of(against_normal(level, battle(own, frail, seed=seed), seed), Hit, ship=1))

    assert all(hurt(normal, seed) for seed in SEEDS)
    assert not any(hurt(hard, seed) for seed in SEEDS)


def test_hard_gets_in_under_missiles():
    def taken(level, seed):
        own = ship(0, (5, 5), IMPULSE, mount("lance", 2), hull=60)
        enemy = ship(1, (10, 5), mount("missile", 3), facing=WEST, hull=60)
        game = battle(own, enemy, seed=seed)
        against_normal(level, game, seed)
        return game.state.ships[0].damage

    assert sum(taken(hard, seed) for seed in SEEDS) < sum(taken(normal, seed) for seed in SEEDS) / 3


def test_hard_plays_a_card_that_is_worth_its_time():
    own = dealt(ship(0, (5, 5), BEAM, hull=60))
    enemy = ship(1, (7, 5), mount("beam", 3), facing=WEST, hull=60)
    game = battle(own, enemy, catalogue=with_card("stall", 500))
    events = against_normal(hard, game, 0)
    assert of(events, Altered, ship=0)
    assert not of(events, Fired, ship=1)


def test_hard_mixes_its_choices():
    pair = ship(0, (4, 5), IMPULSE, BEAM), ship(1, (11, 5), IMPULSE, BEAM, facing=WEST)
    game = battle(*pair)
    assert len({plans(hard, game, seed)[0] for seed in SEEDS}) >= 3


@pytest.mark.parametrize("size", [4, 12])
def test_hards_work_is_bounded_however_large_the_battle(size, monkeypatch):
    catalogue, played, play = catalogue_of(LIBRARY), [], trials.Guess.play
    side = random_designs(catalogue, size, 5)
    game = begin(FLEET, face_off(side, side, catalogue, "hex"), 0)
    monkeypatch.setattr(hard, "_WORK", 800)
    monkeypatch.setattr(trials.Guess, "play", lambda *both: played.append(0) or play(*both))
    assert len(plans(hard, game, 0)) == size
    assert 400 < len(played) * 2 * size < 1200


def test_hard_stops_when_it_is_no_longer_wanted():
    game = battle(ship(0, (4, 5), BEAM), ship(1, (7, 5), BEAM))
    with stopping_when(lambda: True), pytest.raises(Stopped):
        plans(hard, game, 0)


def test_easy_scatters_its_fire_and_forgets_its_cards():
    fleet = [dealt(ship(0, (5, row), BEAM)) for row in (2, 8)]
    enemies = [ship(1, (7, row), hull=900) for row in (3, 7)]
    game = battle(*fleet, *enemies, catalogue=with_card("stall", 500))
    cards = [card for deck in plans(easy, game, 0).values() for card in deck]
    assert {card.target for card in cards if isinstance(card, Fire)} == {2, 3}
    assert not [card for card in cards if isinstance(card, Special)]


def test_easy_sometimes_breaks_a_weapon():
    game = battle(ship(0, (5, 5), BEAM), ship(1, (7, 5), hull=900))
    assert {plans(easy, game, seed)[0].count(Prime(0)) for seed in range(30)} == {1, 4, 5}


@LEVELS
def test_it_makes_for_the_cells_that_win(level):
    pair = ship(0, (5, 5), IMPULSE, BEAM), ship(1, (12, 5), hull=900)
    game = battle(*pair, goals=(Hold(0, ((2, 5),), 2),))
    for _ in range(3):
        if not game.finished:
            play_round(game, plans(level, game, 0))
    assert game.winners == (0,)


@LEVELS
def test_a_sniper_fights_from_further_off_than_a_brawler(level):
    def ranges(temperament, seed):
        own = ship(0, (2, 5), IMPULSE, IMPULSE, mount("lance", 2), hull=300)
        game = battle(own, ship(1, (13, 5), BEAM, facing=WEST, hull=300), seed=seed)
        rounds = [play_round(game, plans(level, game, seed, temperament)) for _ in range(3)]
        return [fired.range for events in rounds for fired in of(events, Fired)]

    sniper, brawler = (fmean(ranges(t, 0) + ranges(t, 1)) for t in ("sniper", "brawler"))
    assert sniper > brawler + 2


def test_a_raider_picks_on_the_weak_and_draws_off():
    own = ship(0, (5, 5), IMPULSE, BEAM, hull=200)
    strong = ship(1, (7, 4), mount("beam", 6), hull=60)
    game = battle(own, strong, ship(1, (7, 6), BEAM, hull=40))
    usual, raider = (plans(normal, game, 0, temperament)[0] for temperament in ("", "raider"))
    assert Fire(1, "weakest") in [replace(c, aim=None) for c in usual if isinstance(c, Fire)]
    assert [card.target for card in raider if isinstance(card, Fire)] == [2]
    assert raider[-1] == Move(Open(4, 2))


@LEVELS
@pytest.mark.parametrize("number", range(4))
def test_its_orders_are_legal_for_designs_that_it_has_never_seen(level, number):
    catalogue, dice = catalogue_of(LIBRARY), Dice(number)
    ours, theirs = ([each] for each in dice.shuffled(random_designs(catalogue, 40, 77))[:2])
    setup = face_off(ours, theirs, catalogue, dice.choice(["hex", "square"]), dice)
    game, events = begin(FLEET, setup, number), []
    while not game.finished and game.rounds < 4:
        events += against_normal(level, game, number, dice.choice(["", *FLEET.temperaments]))
    assert of(events, Fired, ship=0)


def test_advice_names_the_target_and_what_the_trials_showed():
    own = ship(0, (5, 5), mount("beam", 3))
    game = battle(own, ship(1, (7, 5), hull=5))
    ((deck, reason),) = suggest(game.view(0), [0], {}, 0).values()
    assert [card.target for card in deck if isinstance(card, Fire)][:1] == [1]
    assert reason == "Fires on Ship 1: that ship was destroyed in 4 of 4 trials."


def test_advice_to_turn_a_shield_says_what_it_saves():
    own = ship(0, (5, 5), IMPULSE, BEAM, shield=Shield(12, 3), hull=30)
    own = replace(own, shields=(Layer(3), *own.shields[1:]))
    game = battle(own, ship(1, (7, 5), mount("beam", 2), facing=WEST, hull=900))
    deck, reason = suggest(game.view(0), [0], {}, 0)[0]
    assert any(isinstance(card, Move) for card in deck)
    assert "for a plain volley at once" in reason


def test_advice_for_one_ship_counts_on_the_decks_of_the_others():
    fleet = ship(0, (5, 4), mount("beam", 3)), ship(0, (5, 6), mount("beam", 3), mass=20)
    weak, strong = ship(1, (7, 5), BEAM, hull=4), ship(1, (8, 5), BEAM, hull=80)
    game = battle(*fleet, weak, strong)
    killing = {1: (Prime(0), Prime(0), Fire(2))}
    assert suggest(game.view(0), [0], killing, 0)[0].reason.count(game.state.ships[3].name) == 1


@pytest.mark.parametrize("seed", range(4))
def test_advice_holds_no_card_that_does_nothing_or_comes_too_late(seed):
    own = dealt(ship(0, (2, 5), IMPULSE, mount("lance", 3)))
    enemy = ship(1, (14, 5), IMPULSE, IMPULSE, mount("beam", 2), facing=WEST, mass=60)
    game = battle(own, enemy, catalogue=with_card("mend", 5))
    deck = suggest(game.view(0), [0], {}, seed)[0].deck
    assert finishing_tick(own, deck) <= 600
    assert not [card for card in deck[:1] if isinstance(card, Special)]
