"""Seat 0 of a staged galaxy, played by the computer."""

from battledeck.conquest import Attack, EndTurn
from battledeck.conquest.cards import Effect
from battledeck.core.driver import make_bot
from tests.engine.conquest.staging import CONQUEST, HOME, star

PASS = (3, 3)
WALLED = ("...#...",) * 3 + (".......",) + ("...#...",) * 3
"""Two halves, with one way between them."""


def poor(seat=0, cell=HOME):
    """A Capital whose realm earns nothing, so that the ships on the board are all there will be."""
    return capital(0, cell=cell, seat=seat, effects=[Effect("income", -100)])


def capital(tokens, stage="major", cell=HOME, seat=0, **options):
    return star(cell, stage, seat, "capital", tokens=tokens, **options)


def choice(game, player="normal", seed=1):
    seat = game.to_act[0]
    return list(make_bot(CONQUEST, player, seed).choose(game.view(seat)))


def work(game, player="normal", seed=1):
    """Makes the purchases and moves of a turn, and leaves it open."""
    commands = [each for each in choice(game, player, seed) if type(each) not in (Attack, EndTurn)]
    if commands:
        game.submit(game.to_act[0], *commands)
    return commands


def idle_turns(game, turns, player="normal"):
    """Seat 0 plays so many turns, or until it has a battle, while the others only pass."""
    while turns and game.to_act:
        if game.to_act[0] == 0:
            work(game, player)
            turns -= 1
            if game.state.galaxy.contested or not game.to_act:
                return
        game.submit(game.to_act[0], EndTurn())


def cells(game, seat=0):
    return [vessel.cell for vessel in game.state.galaxy.vessels_of(seat)]


def kinds(commands, kind):
    return [each for each in commands if isinstance(each, kind)]
