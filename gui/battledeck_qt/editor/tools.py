"""The tools that select and place pieces, and the list of all tools."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from battledeck.board import Cell
from battledeck.core.errors import Refused
from battledeck.lab.editor import placing
from battledeck.lab.editor.draft import Place, Unit
from battledeck_qt.board.cells import CELL, centre
from battledeck_qt.editor.brushes import Box, Brush, Eraser, Fill, Line
from battledeck_qt.editor.renderer import paint_unit
from battledeck_qt.editor.tool import Tool, Touch
from battledeck_qt.look import paint, theme

_HANDLE_REACH, _HANDLE = 0.74 * CELL, 0.15 * CELL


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
