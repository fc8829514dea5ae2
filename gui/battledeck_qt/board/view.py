"""The board's widget: panning, zooming, and pointing at cells by mouse or keyboard."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAction,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPolygonF,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from battledeck.board import Board, Cell
from battledeck_qt.board.canvas import Canvas
from battledeck_qt.board.cells import CELL, bounds, cell_at, centre, fitted, outline
from battledeck_qt.board.steering import ARROWS, pinch, roll
from battledeck_qt.board.terrain import paint_board
from battledeck_qt.look import paint, theme
from battledeck_qt.look.actions import action, keyed

_MARGIN = 12
_LARGEST_SCALE = 2.0
_AHEAD, _REST_MS = 96, 200


class BoardView(QGraphicsView):
    """A mode adds items for its units and overlays.

    The ground is kept until the zoom changes, and the whole picture while it only pans.
    """

    pointed = Signal(object)
    """The scene point under the pointer or keyboard cursor, or None."""
    picked = Signal(QPointF, object)
    """A click or Enter, and the modifier keys that were held."""
    tracing = Signal(list)
    traced = Signal(list)
    """The cells dragged through, from a cell that `traces_from` accepts."""

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board
        self.traces_from: Callable[[Cell], bool] = lambda _: False
        self.paint_ground: Callable[[QPainter, Board, QRectF], None] = paint_board
        self.annotate: Callable[[QPainter], None] = lambda _: None
        """Paints in pixels on top of everything, so that words keep their size."""
        self.cursor_cell: Cell | None = None
        self.home_cell: Cell = (0, 0)
        """Where the keyboard's cursor starts from."""
        self._fitting = True
        self._pressed: QPoint | None = None
        self._dragging = False
        self._trace: list[Cell] = []
        self._ground, self._picture = Canvas(self._draw_ground), Canvas(self._draw_picture, _AHEAD)
        # Names make room for each other, so those that came in strips are placed again at rest.
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self.redraw)

        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.setAccessibleName("Board")
        self.setAccessibleDescription("Arrow keys move the cursor, and Enter picks its cell.")
        self.setProperty("topic", "The board")

    @property
    def zoom(self) -> float:
        return self.transform().m11()

    def pixel(self, point: QPointF) -> QPointF:
        return self.viewportTransform().map(point)

    def pixel_of(self, cell: Cell) -> QPointF:
        return self.pixel(centre(self.board.grid, cell))

    def view_actions(self) -> list[QAction]:
        return [
            action(self, "Zoom in", lambda: self.zoom_by(1.25), "zoom-in"),
            action(self, "Zoom out", lambda: self.zoom_by(0.8), "zoom-out"),
            keyed(
                self, "Fit the board", "Fit the board in the window", self.fit, "fit", icon="fit"
            ),
        ]

    def fit(self) -> None:
        """Shows the whole board, and keeps doing so until the player pans or zooms."""
        self._set_zoom(self._fitting_zoom())
        self.centerOn(bounds(self.board).center())
        self._fitting = True

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        about = about or QRectF(self.viewport().rect()).center()
        anchor = self._scene_point(about)
        self._set_zoom(max(self._fitting_zoom() / 2, min(_LARGEST_SCALE, self.zoom * factor)))
        self.pan_by((about - self.pixel(anchor)).toPoint())

    def pan_by(self, shift: QPoint) -> None:
        self._fitting = False
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() - shift.x())
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() - shift.y())

    def reveal(self, cell: Cell) -> None:
        if not self._fitting:
            spot = centre(self.board.grid, cell)
            self.ensureVisible(QRectF(spot, spot).adjusted(-CELL, -CELL, CELL, CELL), 0, 0)

    def _fitting_zoom(self) -> float:
        room = QRectF(self.viewport().rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        return max(0.005, min(_LARGEST_SCALE, fitted(self.board, room).m11()))

    def _set_zoom(self, zoom: float) -> None:
        self.setTransform(QTransform.fromScale(zoom, zoom))
        # Enough slack to pan any cell into the middle, and too little to lose the board.
        across, down = self.viewport().width() / zoom * 0.8, self.viewport().height() / zoom * 0.8
        self.setSceneRect(bounds(self.board).adjusted(-across, -down, across, down))
        self.redraw(ground=True)

    def cell_under(self, spot: QPoint) -> Cell | None:
        """For a place on the screen."""
        pixel = self.viewport().mapFromGlobal(spot)
        inside = self.viewport().rect().contains(pixel)
        return cell_at(self.board, self._scene_point(QPointF(pixel))) if inside else None

    def _scene_point(self, pixel: QPointF) -> QPointF:
        point: QPointF = self.viewportTransform().inverted()[0].map(pixel)
        return point

    def _point_at(self, point: QPointF | None) -> None:
        self.cursor_cell = None if point is None else cell_at(self.board, point)
        self.pointed.emit(point)
        self.redraw()

    def drop_cursor(self) -> None:
        self._point_at(None)

    def redraw(self, *, ground: bool = False) -> None:
        """After any change but a pan."""
        if ground:
            self._ground.clear()
        self._picture.clear()
        self.viewport().update()

    def touch_up(self, part: QRectF) -> None:
        """After a change to the ground in one part of the scene."""
        self._ground.touch_up(self.transform().mapRect(part).toAlignedRect())
        self.redraw()

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        self._rest.start()

    def paintEvent(self, _: QPaintEvent) -> None:
        if not self._rest.isActive():
            self._picture.clear()
        corner, ratio = self._corner, self.devicePixelRatioF()
        self._picture.cover(self.viewport().rect().translated(corner), ratio)
        with QPainter(self.viewport()) as painter:
            painter.translate(-corner)
            self._picture.show(painter)

    @property
    def _corner(self) -> QPoint:
        """Where the viewport begins in the plane, which is the scene as zoomed."""
        return -self.pixel(QPointF()).toPoint()

    def _in_scene(self, part: QRect) -> QRectF:
        return self.transform().inverted()[0].mapRect(QRectF(part))

    def _draw_ground(self, painter: QPainter, part: QRect) -> None:
        painter.scale(self.zoom, self.zoom)
        self.paint_ground(painter, self.board, self._in_scene(part))

    def _show_ground(self, painter: QPainter, wanted: QRect) -> None:
        self._ground.cover(wanted, self.devicePixelRatioF())
        self._ground.show(painter)

    def _draw_picture(self, painter: QPainter, part: QRect) -> None:
        self._show_ground(painter, self._picture.rect)
        stretch = Qt.AspectRatioMode.IgnoreAspectRatio
        self.scene().render(painter, QRectF(part), self._in_scene(part), stretch)
        painter.translate(self._corner)
        if self.cursor_cell:
            paint.ink(painter, None, theme.colour("text", 0.7), 1.5)
            corners = outline(self.board.grid, self.cursor_cell)
            painter.drawPolygon(QPolygonF([self.pixel(corner) for corner in corners]))
        self.annotate(painter)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self.redraw(ground=True)
            for item in self.items():
                item.update()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitting:
            self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        roll(self, event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent):
            pinch(self, event)
            return True
        if event.type() == QEvent.Type.Leave:
            self._point_at(None)
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed, self._dragging = event.position().toPoint(), False
        cell = cell_at(self.board, self._scene_point(event.position()))
        left = event.button() == Qt.MouseButton.LeftButton
        self._trace = [cell] if left and cell and self.traces_from(cell) else []

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel, point = event.position().toPoint(), self._scene_point(event.position())
        if self._pressed is None or not event.buttons():
            self._point_at(point)
        elif self._trace:
            self._extend_trace(point)
        elif self._dragging or (
            (pixel - self._pressed).manhattanLength() > QApplication.startDragDistance()
        ):
            self.pan_by(pixel - self._pressed)
            self._pressed, self._dragging = pixel, True

    def _extend_trace(self, point: QPointF) -> None:
        cell = cell_at(self.board, point)
        if cell is None or cell == self._trace[-1]:
            return
        # Clipping a corner is not entering a cell, and going back rubs the path out.
        offset = point - centre(self.board.grid, cell)
        if QPointF.dotProduct(offset, offset) > (0.45 * CELL) ** 2:
            return
        kept = self._trace[: self._trace.index(cell)] if cell in self._trace else self._trace
        self._trace, self._dragging, self.cursor_cell = [*kept, cell], True, cell
        self.tracing.emit(self._trace)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if self._dragging and self._trace:
            self.traced.emit(self._trace)
        elif (
            pressed is not None
            and not self._dragging
            and event.button() == Qt.MouseButton.LeftButton
        ):
            self.picked.emit(self._scene_point(event.position()), event.modifiers())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            across, down = ARROWS[event.key()]
            if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                self.pan_by(QPoint(across, down) * -60)
                self.drop_cursor()
                return
            column, row = self.cursor_cell or self.home_cell
            if (cell := (column + across, row + down)) in self.board:
                self.reveal(cell)
                self._point_at(centre(self.board.grid, cell))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.cursor_cell:
            self.picked.emit(centre(self.board.grid, self.cursor_cell), event.modifiers())
        else:
            event.ignore()
