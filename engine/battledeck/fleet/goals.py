"""What a side may win by, besides destroying its enemies."""

from battledeck.board import Cell
from battledeck.core.value import Value
from battledeck.fleet.commands import Order

SOLVER = 0
"""The seat that a puzzle is set for."""


class _Goal(Value, frozen=True, tag_field="goal"):
    seat: int


class Hold(_Goal, frozen=True, tag="hold"):
    """To end so many rounds with a ship in the cells, and no enemy in them."""

    cells: tuple[Cell, ...]
    rounds: int


class Unlock(_Goal, frozen=True, tag="hack"):
    lock: int


class Seize(_Goal, frozen=True, tag="capture"):
    ship: int
    module: int


class Escort(_Goal, frozen=True, tag="escort"):
    """To have a ship jump out from one of the cells, or from anywhere if there are none."""

    ship: int
    cells: tuple[Cell, ...] = ()


class Survive(_Goal, frozen=True, tag="survive"):
    rounds: int


Goal = Hold | Unlock | Seize | Escort | Survive


class Puzzle(Value, frozen=True):
    """To do all of this in one round, and reach every goal too."""

    destroy: tuple[int, ...] = ()
    protect: tuple[int, ...] = ()
    level: int = 0
    hints: tuple[str, ...] = ()
    moral: str = ""
    solution: tuple[Order, ...] = ()
