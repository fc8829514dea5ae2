"""The battles that are measured: built-in ships, both shapes, and fresh terrain for each."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context

from battledeck.core.dice import Dice
from battledeck.core.driver import computer_turns, seat_bots
from battledeck.core.game import Game
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.fleet.design import SHIP
from battledeck.fleet.quick import face_off
from battledeck.fleet.tuning import catalogue_of
from battledeck.rulesets import RULESETS

FLEET = RULESETS["fleet"]


@cache
def _content():
    library = Library([bundled("resources")])
    return list(library.every(SHIP).values()), catalogue_of(library)


def setup(number, ships=3, copies=1):
    """So many designs a side, drawn at random. The sides are alike, so neither wins at once."""
    designs, catalogue = _content()
    fleet = Dice(number, "fleet").shuffled(designs)[:ships] * copies
    return face_off(fleet, fleet, catalogue, ("hex", "square")[number % 2], Dice(number, "terrain"))


def recorded(battles, rounds=None):
    """For each battle, given as the arguments of `setup`, the orders that `normal` gives.

    They are planned in another process, so that no cache here has met these battles.
    """
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return list(pool.map(_orders, battles, [rounds] * len(battles)))


def _orders(battle, rounds):
    game, orders = Game.start(FLEET, setup(*battle), battle[0]), []
    bots = seat_bots(game, ["normal"], battle[0])
    while len(orders) != rounds and (turns := computer_turns(game, bots)):
        game.submit_together(turns)
        orders.append(turns)
    return orders
