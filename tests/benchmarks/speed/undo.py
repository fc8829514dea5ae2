"""Whether a long game makes undo slower, or its steps larger."""

import gc
import tracemalloc
from functools import cache

from msgspec.structs import replace

from battledeck.core.game import Game
from battledeck.fleet import Commit, Order
from battledeck.fleet.cards import EmergencyPower, Prime, Replenish
from battledeck.fleet.contest import fleet_of
from tests.benchmarks.speed.battles import FLEET, setup
from tests.benchmarks.speed.rows import Figures, Row, in_turn, timed

SHORT, LONG = 500, 5000
STEPS = 200
TURNS = 25
SAME = 1.2
DRILL = (Prime(0), Replenish(), EmergencyPower())
"""Nobody fires, so the battle lasts."""


def drill(game, commands):
    for _ in range(commands):
        seat = game.to_act[0]
        game.submit(seat, Commit(tuple(Order(s.id, DRILL) for s in fleet_of(game.state, seat))))


@cache
def played(commands):
    """A game of so many commands, and the bytes that each of its last steps added."""
    game = Game.start(FLEET, replace(setup(0), round_limit=LONG), 0)
    drill(game, commands - STEPS)
    gc.collect()
    tracemalloc.start()
    drill(game, STEPS)
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return game, size / STEPS


def undo_time():
    def cost(commands):
        game, _ = played(commands)
        seconds, _ = timed(list, (game.undo() and game.view(0).seat for _ in range(STEPS)))
        while game.redo():
            pass
        return 1e6 * seconds / STEPS

    method = f"Undo with the view after it, for the last {STEPS} steps. Medians of {TURNS} turns."
    return Figures(*in_turn(lambda _: cost(LONG), lambda _: cost(SHORT), TURNS), "µs", method)


def step_size():
    method = f"Memory is what the last {STEPS} steps of a drill of 3 against 3 added."
    return Figures(played(LONG)[1], played(SHORT)[1], "bytes", method)


ROWS = [
    Row("undo", "Undo after 5,000 commands, to 500", undo_time, SAME, at_most=True),
    Row("undo", "Memory a step after 5,000 commands, to 500", step_size, SAME, at_most=True),
]
