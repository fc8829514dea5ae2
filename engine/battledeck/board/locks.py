"""A lock to be hacked, as a scenario file gives it and as a game holds it."""

from battledeck.board.grids import Cell
from battledeck.core.fields import Layers, Name, Positive
from battledeck.core.value import Value


class LockFile(Value, frozen=True):
    name: Name
    cell: Cell
    value: Positive
    layers: Layers = 1


class Lock(Value, frozen=True):
    """It has a value and layers exactly as a shield has."""

    name: str
    cell: Cell
    value: int
    layers: int
