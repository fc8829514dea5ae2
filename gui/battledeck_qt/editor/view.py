"""The editor's board. It hands presses to the tool in hand, and repaints only what they change."""

from collections import defaultdict

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPolygonF

from battledeck.board import Cell
from battledeck.lab.editor import mirrors
from battledeck.lab.editor.draft import Draft
from battledeck.lab.editor.painting import unlike
from battledeck_qt.board.cells import CELL, bounds, centre, region
from battledeck_qt.board.shading import shade
from battledeck_qt.board.view import BoardView
from battledeck_qt.editor.renderer import SMALLEST_MARK, paint_draft
from battledeck_qt.editor.tool import Tool, Touch
from battledeck_qt.editor.toolbox import Toolbox
from battledeck_qt.editor.tools import Select, Stamp
from battledeck_qt.look import art, paint, theme

_BLOCK, _MOST_BLOCKS = 12, 16
"""Changed cells are repainted by blocks of this side, or all at once if there are more."""
_SMALLEST_LABELLED = 30
_MOST_FLAGGED = 200
_SHIFT = Qt.KeyboardModifier.ShiftModifier
_STEPS: dict[int, Cell] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class DraftView(BoardView):
    def __init__(self, box: Toolbox) -> None:
        super().__init__(box.desk.draft.board)
        self._box, self._desk = box, box.desk
        self._shown: Draft = box.desk.draft
        self._kit = box.desk.kit
        self._touch: Touch | None = None
        self._holder: Tool | None = None
        """The tool that has the drag."""
        self._lit: tuple[Cell, ...] = ()
        self.paint_ground = lambda painter, _, part: paint_draft(
            painter, self._kit, self._shown, part
        )
        self.annotate = self._annotate
        self.setProperty("topic", "The scenario editor")
        self.pointed.connect(self._follow)
        self.picked.connect(self._pick)
        box.changed.connect(self._change_tool)
        box.desk.opened.connect(self._open)
        box.desk.changed.connect(self._catch_up)
        box.desk.rested.connect(self.redraw)
        box.desk.selected.connect(self._show_piece)

    def _open(self) -> None:
        self._shown, self.board, self._kit = (
            self._desk.draft,
            self._desk.draft.board,
            self._desk.kit,
        )
        self.home_cell = self.board.width // 2, self.board.height // 2
        self._holder, self._lit = None, ()
        self.drop_cursor()
        self.fit()

    def _catch_up(self) -> None:
        old, new = self._shown, self._desk.draft
        if old is new and self._kit is self._desk.kit:
            return
        if len({(b.shape, b.width, b.height) for b in (old.board, new.board)}) > 1:
            self._open()
            return
        same_look = self._kit is self._desk.kit and old.keys.get("look") == new.keys.get("look")
        self._shown, self.board, self._kit, self._lit = new, new.board, self._desk.kit, ()
        blocks: dict[Cell, list[Cell]] = defaultdict(list)
        for cell in unlike(old, new):
            blocks[cell[0] // _BLOCK, cell[1] // _BLOCK].append(cell)
        if not same_look or len(blocks) > _MOST_BLOCKS:
            self.redraw(ground=True)
            return
        # A wall or a door is drawn to suit its neighbours.
        reach = max(1.9 * CELL, 2 * SMALLEST_MARK / self.zoom)
        for cells in blocks.values():
            spots = QPolygonF([centre(self.board.grid, cell) for cell in cells])
            self.touch_up(spots.boundingRect().adjusted(-reach, -reach, reach, reach))

    def _change_tool(self) -> None:
        selecting = isinstance(self._box.tool, Select)
        shape = Qt.CursorShape.ArrowCursor if selecting else Qt.CursorShape.CrossCursor
        self.viewport().setCursor(shape)
        self.redraw()

    def _show_piece(self) -> None:
        if piece := self._desk.piece:
            self.home_cell = self._desk.draft[piece].cell
            if not self.underMouse():
                self.reveal(self.home_cell)

    def light(self, cells: tuple[Cell, ...]) -> None:
        """Rings some cells, until the next change."""
        self._lit = cells[:_MOST_FLAGGED]
        if cells and cells[0] in self.board:
            self.reveal(cells[0])
        self.redraw()

    def _touch_at(self, point: QPointF, shift: bool = False) -> Touch:
        """A drag that leaves the board goes on just beyond its rim."""
        column, row = self.board.grid.cell_at((point.x() / CELL, point.y() / CELL))
        cell = max(-1, min(self.board.width, column)), max(-1, min(self.board.height, row))
        self._touch = Touch(cell, point, shift)
        return self._touch

    def _touch_of(self, event: QMouseEvent) -> Touch:
        return self._touch_at(self._scene_point(event.position()), bool(event.modifiers() & _SHIFT))

    def _follow(self, point: QPointF | None) -> None:
        self._touch = None if point is None else self._touch_at(point)

    def _pick(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        """Enter is a click."""
        if self._box.tool.press(touch := self._touch_at(point, bool(modifiers & _SHIFT))):
            self._box.tool.release(touch)
        self.redraw()

    def carry(self, spot: QPoint, *, drop: bool = False) -> None:
        """For a design that is being dragged from the palette, at a place on the screen."""
        cell = self.cell_under(spot)
        self._point_at(None if cell is None else centre(self.board.grid, cell))
        if drop and cell is not None and isinstance(self._box.tool, Stamp):
            self._pick(centre(self.board.grid, cell), Qt.KeyboardModifier.NoModifier)
            self._box.take(Select)
            self.setFocus()

    def cancel(self) -> None:
        """Takes back a drag that is under way, or else puts the tool down."""
        if self._holder:
            self._holder.drop()
            self._holder = None
            self._desk.abandon()
        else:
            self._box.put_down()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._holder:
            return
        tool = self._box.tool
        if event.button() == Qt.MouseButton.LeftButton and tool.press(self._touch_of(event)):
            self._holder = tool
            self.redraw()
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._holder is self._box.tool:
            self._point_at(self._scene_point(event.position()))
            self._holder.drag(self._touch_of(event))
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pressed = None
        if (tool := self._holder) and event.button() == Qt.MouseButton.LeftButton:
            self._holder = None
            tool.release(self._touch_of(event))
            self.redraw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        piece = self._desk.piece
        if piece and event.modifiers() & _SHIFT and event.key() in _STEPS:
            (column, row), (across, down) = self._desk.draft[piece].cell, _STEPS[event.key()]
            self._box.move(piece, (column + across, row + down))
            self._show_piece()
        else:
            super().keyPressEvent(event)

    def _annotate(self, painter: QPainter) -> None:
        grid, pixel = self.board.grid, 1 / self.zoom
        with paint.saved(painter):
            painter.setTransform(self.viewportTransform(), combine=True)
            self._paint_mirror(painter, pixel)
            if piece := self._desk.piece:
                cell = self._desk.draft[piece].cell
                shade(painter, grid, [cell], theme.colour("accent"), 2 * pixel, 0.08)
            self._box.tool.preview(painter, self._touch, pixel)
        if self.zoom * CELL >= _SMALLEST_LABELLED:
            self._paint_names(painter)
        self._paint_flags(painter)

    def _paint_mirror(self, painter: QPainter, pixel: float) -> None:
        if (mirror := self._box.mirror) == "none":
            return
        board, whole, accent = self.board, bounds(self.board), theme.colour("accent", 0.7)
        middle = QPointF(*mirrors.middle(board, mirror)) * CELL
        painter.fillPath(
            region(board.grid, mirrors.lonely(board, mirror)), theme.colour("space", 0.6)
        )
        painter.setPen(paint.pen(accent, 1.5 * pixel, dashed=True))
        if (True, False) in mirrors.FLIPS[mirror]:
            painter.drawLine(QLineF(middle.x(), whole.top(), middle.x(), whole.bottom()))
        if (False, True) in mirrors.FLIPS[mirror]:
            painter.drawLine(QLineF(whole.left(), middle.y(), whole.right(), middle.y()))
        paint.dot(painter, middle, 4 * pixel, accent, theme.colour("space"), pixel)

    def _paint_names(self, painter: QPainter) -> None:
        cell, font = self.zoom * CELL, theme.font("tiny", bold=True)
        names, room = self._kit.names(self._shown), QRectF(self.viewport().rect())
        taken: list[QRectF] = []
        for _, piece in self._shown.pieces():
            if room.contains(spot := self.pixel_of(piece.cell)):
                width = min(2.2 * cell, paint.width_of(names[piece.id], font) + 6)
                plate = QRectF(0, 0, width, font.pixelSize() + 3)
                plate.moveCenter(spot + QPointF(0, cell * 0.46 + 3))
                if not any(map(plate.intersects, taken)):
                    taken.append(plate)
                    paint.box(painter, plate, theme.colour("space", 0.8))
                    paint.text(
                        painter, plate, names[piece.id], font, theme.colour("text"), paint.CENTRE
                    )

    def _paint_flags(self, painter: QPainter) -> None:
        cell, warning = self.zoom * CELL, theme.colour("warning")
        flagged = [p.cells[0] for p in self._desk.problems if p.cells and p.place.part != "side"]
        for each in flagged[:_MOST_FLAGGED]:
            spot = self.pixel_of(each) + QPointF(cell, -cell) * 0.34
            paint.dot(painter, spot, 8, theme.colour("panel"), warning)
            art.draw_icon(painter, "warning", spot, 10, warning)
        for each in self._lit:
            paint.dot(painter, self.pixel_of(each), max(12, cell * 0.6), None, warning, 3)
