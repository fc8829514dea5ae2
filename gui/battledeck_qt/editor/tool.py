"""A mouse tool, which turns presses and drags on cells into edits of the desk's draft."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, NamedTuple

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from battledeck.board import Cell, Grid
from battledeck_qt.board.cells import CELL, centre

if TYPE_CHECKING:
    from battledeck_qt.editor.toolbox import Toolbox


class Touch(NamedTuple):
    cell: Cell
    """It may be off the board."""
    point: QPointF
    shift: bool = False


class Tool:
    name: ClassVar[str]
    icon: ClassVar[str]
    command: ClassVar[str]
    help: ClassVar[str]

    def __init__(self, box: Toolbox) -> None:
        self.box, self.desk = box, box.desk

    @property
    def grid(self) -> Grid:
        return self.desk.draft.board.grid

    @property
    def hint(self) -> str:
        return self.help

    def press(self, touch: Touch) -> bool:
        """False leaves the drag to pan the board."""
        raise NotImplementedError

    def drag(self, touch: Touch) -> None:
        pass

    def release(self, touch: Touch) -> None:
        self.desk.settle()

    def drop(self) -> bool:
        """Forgets whatever it has begun, and says whether there was any."""
        return False

    def preview(self, painter: QPainter, touch: Touch | None, pixel: float) -> None:
        """In scene units, what a press would do."""

    def _facing(self, cell: Cell, touch: Touch) -> int | None:
        """Toward the pointer, once that has left the cell."""
        toward = QLineF(centre(self.grid, cell), touch.point)
        facing = round(-toward.angle() * self.grid.facings / 360) % self.grid.facings
        return facing if toward.length() > CELL / 2 else None
