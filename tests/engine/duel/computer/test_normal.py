from battledeck.duel import SetRange
from tests.engine.duel.builders import duel, duellist
from tests.engine.duel.computer.positions import MISSILE, decks, many
from tests.engine.fleet.builders import BEAM, IMPULSE, holding, mount, play_round


def test_it_finishes_a_beaten_enemy():
    game = duel(duellist(0, mount("beam", 2)), holding(duellist(1, BEAM), 0, 2))
    play_round(game, {**decks(game, "normal"), 1: ()})
    assert game.winners == (0,)


def test_it_makes_for_the_range_that_suits_it():
    game = duel(duellist(0, MISSILE, IMPULSE), duellist(1, BEAM), at="short")
    assert all(SetRange("long") in deck for deck in many(game, "normal", 3))
