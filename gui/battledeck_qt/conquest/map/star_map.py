"""The galaxy, to look at and to give orders on."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QMarginsF, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QToolTip

from battledeck.board import Cell
from battledeck.conquest.control import strongholds
from battledeck.conquest.foresight import movable
from battledeck.conquest.state import ConquestView
from battledeck_qt.board.canvas import Canvas
from battledeck_qt.board.cells import CELL, cell_at, centre, fitted
from battledeck_qt.board.view import BoardView
from battledeck_qt.conquest.battle.outlook import outlook_of
from battledeck_qt.conquest.map import effects, overlay, preview
from battledeck_qt.conquest.map.captions import paint_words
from battledeck_qt.conquest.map.easel import Easel
from battledeck_qt.conquest.map.ground import paint_ground
from battledeck_qt.conquest.map.picture import Marks, paint_pieces
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.conquest.pieces import legend
from battledeck_qt.conquest.pieces.legend import Words
from battledeck_qt.look import paint, widgets
from battledeck_qt.look.tips import show_tip
from battledeck_qt.shell.playback import Playback

_SHIFT, _LEFT = Qt.KeyboardModifier.ShiftModifier, Qt.MouseButton.LeftButton
_KEYS = "Arrow keys move the cursor, and Enter picks its sector."


class StarMap(BoardView):
    hinted = Signal(str, str)
    interrupted = Signal()
    """It has been clicked while it could take no orders."""

    def __init__(self, orders: Orders) -> None:
        super().__init__(orders.view.setup.board)
        self._orders, self._outlook = orders, outlook_of(orders)
        self.playbacks: Sequence[Playback] = ()
        """Whichever is running is drawn in motion."""
        self.hint = preview.Line("")
        self.options, self.aim = preview.Options(), preview.Aim()
        self._notes: list[tuple[QRectF, Callable[[], Words]]] = []
        self._pieces, self._marks = Canvas(self._draw_pieces), Marks()
        self._away: set[int] = set()
        self._shift = self._options_lone = False
        self._grabbed: tuple[Cell, QPoint] | None = None
        """The fleet that the button went down on, and where."""
        self.paint_ground, self.annotate = paint_ground, self._paint
        self.setAccessibleName("Galaxy")
        self.setProperty("topic", "The galaxy")
        self.pointed.connect(self._point)
        self.picked.connect(self._pick)
        self._outlook.changed.connect(self.redraw)
        orders.changed.connect(self._read_orders)
        orders.aimed.connect(self._read_aim)
        self._read_orders()

    def point_at_cell(self, cell: Cell | None) -> None:
        if cell != self.cursor_cell:
            self._point_at(None if cell is None else centre(self.board.grid, cell))

    @property
    def callout(self) -> tuple[preview.Line, ...]:
        """What is said beside the target."""
        weighing = self._orders.live and not self.aim.refusal
        return preview.odds(self._outlook, self._orders.target) * weighing + self.aim.lines

    def occupied(self) -> list[QRectF]:
        """Where its systems and fleets are, in pixels."""
        galaxy = self._orders.view.galaxy
        cells = {each.cell for each in galaxy.systems} | {each.cell for each in galaxy.vessels}
        return [self._middle_of(cell) for cell in cells]

    def _middle_of(self, cell: Cell) -> QRectF:
        half = QPointF(0.45, 0.45) * CELL * self.zoom
        return QRectF(self.pixel_of(cell) - half, self.pixel_of(cell) + half)

    def words_at(self, pixel: QPoint) -> tuple[QRectF, Words] | None:
        """What a hover says, and the part of the map that it is said of."""
        for rect, words in reversed(self._notes):
            if rect.contains(pixel + self._corner):
                return rect.translated(-self._corner), words()
        cell = cell_at(self.board, self._scene_point(QPointF(pixel)))
        near = QRectF(pixel, pixel).adjusted(-4, -4, 4, 4)
        return None if cell is None else (near, legend.sector(self._orders.view, cell))

    def _read_orders(self) -> None:
        orders = self._orders
        homes = (system.cell for system in strongholds(orders.view, orders.seat))
        if orders.cell not in (None, self.home_cell, self.cursor_cell):
            self.drop_cursor()  # The arrow keys start from a selection that was made elsewhere.
        self.home_cell = orders.cell or next(homes, self.home_cell)
        self.options, self._options_lone = preview.options(orders), orders.lone
        self._pieces.clear()
        self._read_aim()

    def _read_aim(self) -> None:
        orders = self._orders
        if orders.lone != self._options_lone:
            self.options, self._options_lone = preview.options(orders), orders.lone
        self.aim = preview.aim(orders)
        self.redraw()
        if (hint := preview.hint(orders, self.aim)) != self.hint:
            self.hint = hint
            self.setAccessibleDescription(hint.words or _KEYS)
            self.hinted.emit(*hint)

    def _point(self) -> None:
        self._orders.aim(self.cursor_cell, lone=self._shift)

    def _pick(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        orders, cell, shift = self._orders, cell_at(self.board, point), bool(modifiers & _SHIFT)
        if any(each.running and not each.lingers for each in self.playbacks[:1]):
            self.interrupted.emit()
        elif cell is None:
            orders.back_out()
        elif orders.live and orders.ware:
            orders.buy(cell, again=shift)
        elif self._would_send(cell, shift):
            orders.send(cell, lone=shift)
        else:
            orders.pick(cell)

    def _would_send(self, cell: Cell, lone: bool) -> bool:
        """A click on something of one's own that is out of reach selects it instead."""
        orders = self._orders
        orders.aim(cell, lone=lone)
        return preview.sends(orders, self.aim)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        orders, cell = self._orders, cell_at(self.board, self._scene_point(event.position()))
        self._grabbed, orders.hauling = None, False
        free = event.button() == _LEFT and orders.live and not orders.ware
        if cell and free and movable(orders.view, orders.seat, cell):
            self._grabbed = cell, event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._shift = bool(event.modifiers() & _SHIFT)
        if not (self._grabbed and event.buttons() & _LEFT):
            super().mouseMoveEvent(event)
            return
        (start, origin), orders = self._grabbed, self._orders
        under = self.cell_under(event.globalPosition().toPoint())
        far = (
            event.position().toPoint() - origin
        ).manhattanLength() > QApplication.startDragDistance()
        if far and not orders.hauling:
            orders.hauling = True
            if orders.cell != start or not orders.ships:
                orders.pick_fleet(start)
        self.point_at_cell(under)
        self._point()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        orders, cell = self._orders, self.cell_under(event.globalPosition().toPoint())
        hauled, self._grabbed, orders.hauling = orders.hauling, None, False
        self._dragging |= hauled
        super().mouseReleaseEvent(event)
        if hauled and cell and cell != orders.cell and orders.ships and orders.live:
            orders.send(cell, lone=bool(event.modifiers() & _SHIFT))
        elif event.button() == Qt.MouseButton.RightButton and not self._dragging:
            self._send_one(cell)

    def _send_one(self, cell: Cell | None) -> None:
        """Where that makes no sense, it puts down whatever is in hand."""
        if cell and self._would_send(cell, lone=True):
            self._orders.send(cell, lone=True)
        else:
            self._orders.back_out()
        self._point()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._hold_shift(event.key() == Qt.Key.Key_Shift or bool(event.modifiers() & _SHIFT))
        if self.cursor_cell is None and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.point_at_cell(self.home_cell)
        super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Shift:
            self._hold_shift(False)
        super().keyReleaseEvent(event)

    def _hold_shift(self, held: bool) -> None:
        self._shift = held
        self._point()

    def viewportEvent(self, event: QEvent) -> bool:
        if not (isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip):
            return super().viewportEvent(event)
        if not self.aim.lines and (found := self.words_at(event.pos())):
            rect, (title, text) = found
            show_tip(event.globalPos(), widgets.tip(text, title), self.viewport(), rect.toRect())
        else:
            QToolTip.hideText()
        return True

    def redraw(self, *, ground: bool = False) -> None:
        if ground:
            self._pieces.clear()
        super().redraw(ground=ground)

    @property
    def _playback(self) -> Playback | None:
        return next((each for each in self.playbacks if each.running), None)

    def _show_ground(self, painter: QPainter, wanted: QRect) -> None:
        """The pieces are kept with it, so that pointing and animation paint only what moves."""
        orders, away = self._orders, effects.under_way(self._playback) if self._playback else set()
        marks = Marks(self.options, orders.cell, orders.ships)
        if (marks, away) != (self._marks, self._away):
            self._marks, self._away = marks, away
            self._pieces.clear()
        self._pieces.cover(wanted, self.devicePixelRatioF())
        self._pieces.show(painter)

    def _draw_pieces(self, painter: QPainter, _: QRect) -> None:
        super()._show_ground(painter, self._pieces.rect)
        easel = Easel(painter, effects.without(self._orders.view, self._away), self.transform())
        paint_pieces(easel, self._marks)
        self._notes = easel.notes

    def _paint(self, painter: QPainter) -> None:
        orders, aim, playback = self._orders, self.aim, self._playback
        easel = Easel(painter, orders.view, self.viewportTransform())
        effects.paint_battle(easel)
        if playback:
            effects.paint_effects(easel, playback)
            paint_words(easel, playback, self.viewport().width())
        overlay.paint_path(easel, aim)
        if orders.target and (lines := self.callout):
            taken = [*self.occupied(), *map(self._middle_of, aim.path + aim.onward)]
            overlay.paint_callout(
                easel, orders.target, lines, QRectF(self.viewport().rect()), taken
            )


def paint_galaxy(painter: QPainter, rect: QRectF, view: ConquestView) -> None:
    """A still of it, for a tile or a save."""
    transform = fitted(
        view.setup.board, rect.marginsRemoved(QMarginsF(1, 1, 1, 1) * rect.height() / 36)
    )
    with paint.saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        with paint.saved(painter):
            painter.setTransform(transform, combine=True)
            paint_ground(painter, view.setup.board, transform.inverted()[0].mapRect(rect))
        paint_pieces(Easel(painter, view, transform), Marks())
