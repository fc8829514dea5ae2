"""What holds at every level."""

from itertools import cycle

import pytest
from msgspec.structs import replace

from battledeck.core.driver import make_bot
from battledeck.core.stopping import Stopped, stopping_when
from battledeck.duel import Cover
from battledeck.fleet import Capture, Commit, Fire, Order, Prime, Wait
from battledeck.fleet.ship import commission
from battledeck.fleet.tuning import catalogue_of
from tests.engine.duel.builders import DUEL, HULK, bout, duel, duellist
from tests.engine.duel.computer.positions import FIGHTER, MARINE, MISSILE, decks, many
from tests.engine.fleet.builders import BEAM, IMPULSE, mount, play_round
from tests.engine.fleet.random_designs import random_designs
from tests.engine.fleet.random_play import LIBRARY, with_other_secrets

CATALOGUE = catalogue_of(LIBRARY)
every_level = pytest.mark.parametrize("level", DUEL.bots)


def random_duel(seed, ours=1, theirs=1):
    ships = [
        commission(design, CATALOGUE, seat=int(number >= ours), pose=None)
        for number, design in enumerate(random_designs(CATALOGUE, 5, seed)[-ours - theirs :])
    ]
    return duel(*ships, seed=seed, catalogue=CATALOGUE, round_limit=2)


@every_level
def test_every_deck_is_legal_on_random_designs(level):
    for seed, temperament in zip(range(4), cycle(["", *DUEL.temperaments])):
        game = random_duel(seed, ours=1 + seed % 2)
        bots = [make_bot(DUEL, name, seed) for name in (f"{level}:{temperament}", "easy")]
        while game.to_act:
            # An illegal deck is refused.
            game.submit_together([(s, bots[s].choose(game.view(s))) for s in game.to_act])
        assert game.state.cards_played


@every_level
def test_orders_do_not_change_with_the_rivals_secrets_or_the_coming_dice(level):
    game, bot = random_duel(3), make_bot(DUEL, level, 1)
    game.submit(1, Commit((Order(1, (Prime(1), Fire())),)))
    other = with_other_secrets(game.state, 0)
    assert other.seed != game.state.seed and other.ships[1].hand != game.state.ships[1].hand
    assert other.sealed[1] != game.state.sealed[1]
    orders = bot.choose(game.view(0))
    assert orders[0].orders[0].deck
    assert bot.choose(DUEL.view(other, 0)) == orders


@every_level
def test_it_copes_with_an_unarmed_ship_on_either_side(level):
    game = duel(duellist(0, BEAM), duellist(1, IMPULSE))
    play_round(game, {**decks(game, level), **decks(game, level, seat=1)})
    assert game.winners == (0,)


@every_level
def test_a_spare_ship_covers_a_mate_with_its_fighters(level):
    game = duel(duellist(0, BEAM), duellist(0, FIGHTER), duellist(1, BEAM))
    planner = make_bot(DUEL, level, 0).plan
    wings = [planner(game.view(0), [1], seed, "")[1] for seed in range(6)]
    assert any(isinstance(card, Cover) for deck in wings for card in deck)
    assert all(isinstance(card, Cover | Prime) for deck in wings for card in deck)


def ranges_reached(player, at):
    """By a ship that is as strong at one range as at the other."""
    found = []
    for seed in range(4):
        game = duel(duellist(0, mount("lance", 2), IMPULSE), duellist(1, HULK, HULK), at=at)
        play_round(game, {**decks(game, player, seed), 1: (Wait(),)})
        found.append(bout(game).range)
    return found


@every_level
def test_a_brawler_closes_and_a_sniper_opens(level):
    assert ranges_reached(f"{level}:brawler", "long").count("short") >= 3
    assert ranges_reached(f"{level}:sniper", "short").count("long") >= 3


@every_level
def test_a_sniper_with_only_beams_stays_where_they_reach(level):
    game = duel(duellist(0, mount("beam", 3), IMPULSE), duellist(1, MISSILE, IMPULSE), at="short")
    play_round(game, {**decks(game, f"{level}:sniper"), 1: (Wait(),)})
    assert game.winners == (0,)


@every_level
def test_a_raider_sends_its_troops_first_more_often(level):
    ship = duellist(0, mount("beam", 2), replace(MARINE, tech=2))
    game = duel(ship, duellist(1, mount("fighter", 1), HULK), at="short")

    def raids(player):
        openings = [[c for c in d if isinstance(c, Fire | Capture)] for d in many(game, player, 5)]
        return sum(isinstance(cards[0], Capture) for cards in openings if cards)

    assert raids(f"{level}:raider") > raids(level)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_search_stops_when_it_is_no_longer_wanted(level):
    with stopping_when(lambda: True), pytest.raises(Stopped):
        decks(random_duel(0), level)


@every_level
def test_two_missile_ships_open_the_range_and_fire(level):
    game = duel(*(duellist(seat, IMPULSE, MISSILE) for seat in (0, 1)))
    bot = make_bot(DUEL, level, 2)
    while not game.finished and game.rounds < 3:
        game.submit_together([(0, bot.choose(game.view(0))), (1, [Commit()])])
    assert game.state.ships[1].modules[1].cards < 5
