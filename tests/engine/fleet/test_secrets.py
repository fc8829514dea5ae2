from msgspec.structs import replace

from battledeck.core.ruleset import PUBLIC
from battledeck.fleet import Commit, Fire, Order, Prime, Repair, Wait
from battledeck.fleet import events as ev
from tests.engine.fleet.builders import BEAM, FLEET, battle, of, play_round, ship


def duel(seed=0):
    return battle(ship(0, (2, 5), BEAM), ship(1, (17, 5), BEAM, mass=250), seed=seed)


def test_a_rival_learns_only_of_cards_that_show_their_effect():
    def seen(deck):
        game = duel()
        play_round(game, {1: deck})
        return list(game.story(0)), list(game.story(PUBLIC))

    assert seen([Prime(0), Wait(), Wait()]) == seen([Prime(0), Fire(), Repair(), Prime(0)])
    assert seen([Prime(0), Wait()]) != seen([Wait(), Wait()])


def test_a_seat_sees_its_own_orders_and_cards():
    game = duel()
    game.submit(1, Commit((Order(1, (Fire(),)),)))
    assert (game.view(1).sealed, game.view(0).sealed) == ((Order(1, (Fire(),)),), None)
    play_round(game)
    assert of([event for event, _ in game.story(1)], ev.Fizzled)
    assert game.view(1).ships[1].program.deck == (Fire(),)


def test_no_view_shows_the_dice():
    assert duel(seed=1).view(0) == duel(seed=2).view(0)


def test_an_imagined_battle_has_new_dice_and_none_of_the_rivals_orders():
    game = duel(seed=5)
    game.submit(1, Commit((Order(1, (Fire(),)),)))
    assert FLEET.imagine(game.view(0), 9) == replace(game.state, seed=9, sealed=(None, ()))
