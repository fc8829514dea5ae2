"""The tools that lay ink on cells."""

from __future__ import annotations

from collections.abc import Collection
from typing import ClassVar

from PySide6.QtGui import QPainter

from battledeck.board import Cell
from battledeck.board.patches import patch
from battledeck.lab.editor import shapes
from battledeck.lab.editor.draft import Place
from battledeck.lab.editor.painting import images, painted
from battledeck_qt.board.shading import shade
from battledeck_qt.editor.tool import Tool, Touch
from battledeck_qt.look import theme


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
