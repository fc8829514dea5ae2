"""The mouse tools. Each turns presses and drags on cells into edits of the desk's draft."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from battledeck.board import Cell, Grid
from battledeck.board.patches import patch
from battledeck.core.errors import Refused
from battledeck.lab.editor import placing, shapes
from battledeck.lab.editor.draft import Place, Unit
from battledeck.lab.editor.painting import images, painted
from battledeck_qt.board.cells import CELL, centre
from battledeck_qt.editor.renderer import paint_unit, shade
from battledeck_qt.look import paint, theme

if TYPE_CHECKING:
    from battledeck_qt.editor.toolbox import Toolbox

_HANDLE_REACH, _HANDLE = 0.74 * CELL, 0.15 * CELL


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


class Select(Tool):
    name, icon, command = "Select", "select", "select"
    help = "Click a piece to select it, and drag to move it."
    _turning = False

    @property
    def hint(self) -> str:
        if (piece := self.desk.piece) is None:
            return f"{self.help} Drag the board to pan."
        turn = "Drag its handle, or press {turn-piece-left} or {turn-piece-right}, to turn it. "
        return f"{turn * (piece.part == 'unit')}Shift-click moves it. {{remove}} deletes it."

    def _handle(self) -> QPointF | None:
        if (piece := self.desk.piece) is None or piece.part != "unit":
            return None
        unit = self.desk.draft[piece]
        angle = self.grid.angle(placing.facing_of(self.desk.draft.board, unit))
        return centre(self.grid, unit.cell) + QLineF.fromPolar(_HANDLE_REACH, -angle).p2()

    def _on_handle(self, touch: Touch) -> bool:
        handle = self._handle()
        return handle is not None and QLineF(handle, touch.point).length() < 1.5 * _HANDLE

    def press(self, touch: Touch) -> bool:
        desk, self._turning = self.desk, self._on_handle(touch)
        if touch.shift and (piece := desk.piece):
            self.box.move(piece, touch.cell)
            return False
        if not self._turning:
            desk.select(desk.draft.piece_at(touch.cell))
        return desk.piece is not None

    def drag(self, touch: Touch) -> None:
        if (piece := self.desk.piece) is None:
            return
        name, kit = self.desk.name_of(piece), self.desk.kit
        if self._turning:
            if (facing := self._facing(self.desk.draft[piece].cell, touch)) is not None:
                self.desk.sketch(f"turn {name}", lambda d: placing.faced(d, piece, facing))
        elif touch.cell != self.desk.draft[piece].cell:
            with suppress(Refused):  # It waits in the last cell that would have it.
                self.desk.sketch(f"move {name}", lambda d: placing.moved(kit, d, piece, touch.cell))

    def preview(self, painter: QPainter, touch: Touch | None, pixel: float) -> None:
        if (handle := self._handle()) is not None:
            near = touch is not None and self._on_handle(touch)
            fill = theme.colour("text" if near else "accent")
            paint.dot(painter, handle, _HANDLE * 0.7, fill, theme.colour("space"), 2 * pixel)


class Painter(Tool):
    """A tool that lays the toolbox's ink."""

    verb: ClassVar[str] = "paint"

    def lay(self, cells: Collection[Cell]) -> None:
        box, erase = self.box, self.verb == "erase"
        step = (
            "erase" if erase and not isinstance(box.ink, Place) else f"{self.verb} {box.ink_name}"
        )
        before = self.desk.draft
        self.desk.sketch(step, lambda d: painted(d, box.ink, cells, box.mirror, erase=erase))
        for seat, side in enumerate(self.desk.draft.sides):
            if (budget := side.keys.get("budget")) != before.sides[seat].keys.get("budget"):
                name, points = before.side_name(seat), f"{budget} {self.desk.kit.points}"
                self.desk.said.emit(f"{name} now has a budget of {points} to spend in its zone")

    def ghost(self, touch: Touch) -> Collection[Cell]:
        return shapes.widened(self.grid, [touch.cell], self.box.reach)

    def preview(self, painter: QPainter, touch: Touch | None, pixel: float) -> None:
        found = images(self.desk.draft.board, self.box.mirror, self.ghost(touch)) if touch else ()
        colour = theme.colour("warning" if self.verb == "erase" else "accent")
        for turn, image in enumerate(found):
            shade(painter, self.grid, set(image), colour, 1.5 * pixel, dashed=turn > 0)


class Brush(Painter):
    name, icon, command = "Brush", "brush", "brush"
    help = "Drag to paint. {narrower} and {wider} change its width."

    def press(self, touch: Touch) -> bool:
        self._last = touch.cell
        self.lay(self.ghost(touch))
        return True

    def drag(self, touch: Touch) -> None:
        if touch.cell != self._last:
            stroke, self._last = shapes.line(self.grid, self._last, touch.cell), touch.cell
            self.lay(shapes.widened(self.grid, stroke, self.box.reach))


class Eraser(Brush):
    name, icon, command, verb = "Eraser", "eraser", "eraser", "erase"
    help = "Drag to clear cells."


class Line(Painter):
    name, icon, command, verb = "Line", "line", "line", "draw"
    help = "Drag from one end to the other, or click each."
    _start: Cell | None = None
    _second = False

    def cells(self, start: Cell, touch: Touch) -> Collection[Cell]:
        return shapes.widened(self.grid, shapes.line(self.grid, start, touch.cell), self.box.reach)

    def press(self, touch: Touch) -> bool:
        self._second, self._start = self._start is not None, self._start or touch.cell
        return True

    def release(self, touch: Touch) -> None:
        if (start := self._start) is not None and (self._second or touch.cell != start):
            self.drop()
            self.lay(self.cells(start, touch))
            self.desk.settle()

    def drop(self) -> bool:
        begun, self._start = self._start is not None, None
        return begun

    def ghost(self, touch: Touch) -> Collection[Cell]:
        return self.cells(self._start or touch.cell, touch)


class Box(Line):
    name, icon, command = "Box", "box", "box"
    help = "Drag from corner to corner, or click each. With Shift it is hollow."

    def cells(self, start: Cell, touch: Touch) -> Collection[Cell]:
        return shapes.box(start, touch.cell, hollow=touch.shift)

    def ghost(self, touch: Touch) -> Collection[Cell]:
        return shapes.box(self._start or touch.cell, touch.cell, hollow=True)


class Fill(Painter):
    name, icon, command, verb = "Fill", "fill", "fill", "fill with"
    help = "Click to fill all the like cells that are joined."

    def press(self, touch: Touch) -> bool:
        if touch.cell in (board := self.desk.draft.board):
            self.lay(patch(board, touch.cell))
        return True

    def ghost(self, touch: Touch) -> Collection[Cell]:
        return [touch.cell]


class Stamp(Tool):
    name, icon, command = "Place", "person", "place-unit"
    help = "Click a cell to place the design in hand, and drag to face it."

    def _unit(self, cell: Cell, facing: int | None = None) -> Unit:
        point = None if facing is None else self.grid.compass[facing]
        return Unit(id=-1, design=self.box.design, cell=cell, facing=point)

    def _place(self, unit: Unit) -> None:
        kit, box = self.desk.kit, self.box
        place = partial(placing.with_unit, kit, seat=box.seat, unit=unit, mirror=box.mirror)
        self.desk.sketch(f"place {kit.palette[box.design].name}", place, afresh=True)

    def press(self, touch: Touch) -> bool:
        self._cell, id = touch.cell, self.desk.draft.next_id
        try:
            self._place(self._unit(touch.cell))
        except Refused as refusal:
            self.desk.said.emit(str(refusal))
            return False
        self.desk.select(self.desk.draft.place_of(id))
        return True

    def drag(self, touch: Touch) -> None:
        if (facing := self._facing(self._cell, touch)) is not None:
            with suppress(Refused):
                self._place(self._unit(self._cell, facing))

    def preview(self, painter: QPainter, touch: Touch | None, pixel: float) -> None:
        kit, draft, box = self.desk.kit, self.desk.draft, self.box
        if touch and touch.cell in draft.board and not placing.obstacle(kit, draft, touch.cell):
            with paint.saved(painter, 0.6):
                for each in placing.arrivals(
                    kit, draft, box.seat, self._unit(touch.cell), box.mirror
                ):
                    paint_unit(painter, kit, draft, *each)


class Locksmith(Tool):
    name, icon, command = "Lock", "lock", "place-lock"
    help = "Put locks on the board."

    @property
    def hint(self) -> str:
        return self.desk.skin.lock_help

    def press(self, touch: Touch) -> bool:
        desk = self.desk
        if desk.do("place a lock", lambda draft: placing.with_lock(desk.kit, draft, touch.cell)):
            desk.select(Place("lock", 0, len(desk.draft.locks) - 1))
            self.box.take(Select)
        return False

    def preview(self, painter: QPainter, touch: Touch | None, pixel: float) -> None:
        if touch and not placing.obstacle(self.desk.kit, self.desk.draft, touch.cell, lock=True):
            with paint.saved(painter, 0.6):
                self.desk.skin.lock(painter, self.desk.draft, touch.cell)


TOOLS: tuple[type[Tool], ...] = (Select, Brush, Line, Box, Fill, Eraser, Stamp, Locksmith)
