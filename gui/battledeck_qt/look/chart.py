"""A pyqtgraph plot in the window's theme. Import it on first use, since pyqtgraph is slow to."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import floor, log10
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainterPath, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem, QSizePolicy, QToolTip

from battledeck_qt.look import theme
from battledeck_qt.look.widgets import tip

Values = Sequence[float] | np.ndarray
Ticks = Sequence[tuple[float, str]]
Span = tuple[float, float]

SYMBOLS = ("o", "d", "t1", "s")
"""The sides' shapes, as pyqtgraph names them."""


def round_up(value: float) -> float:
    """To a round number, so that an axis holds still while its values change a little."""
    unit = 10.0 ** floor(log10(max(value, 1e-6)))
    return next(unit * n for n in (1, 1.5, 2, 3, 4, 6, 8, 10) if unit * n >= value)


class Chart(pg.PlotWidget):  # type: ignore[misc]
    """Each drawing reuses the items of the last, since making them costs more than painting."""

    def __init__(self, name: str) -> None:
        super().__init__(enableMenu=False)
        self.explain: Callable[[float, float], str] = lambda *_: ""
        self.pick: Callable[[float, float], object] = lambda *_: None
        self._made: dict[object, list[Any]] = {}
        self._spare: dict[object, list[Any]] = {}
        self._axes: dict[str, object] = {}
        self._shown: object = None
        self._look: object = None
        self._drawn = 0
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(60)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAntialiasing(True)
        self.setMouseEnabled(x=False, y=False)
        self.plotItem.disableAutoRange()
        self.plotItem.hideButtons()
        self._dress()

    def _dress(self) -> None:
        if self._look == theme.look():
            return
        self._look = theme.look()
        self.setBackground(theme.colour("panel"))
        for side in ("left", "bottom"):
            axis = self.getAxis(side)
            axis.setPen(theme.colour("border"))
            axis.setTextPen(theme.colour("muted"))
            axis.setTickFont(theme.font("small"))

    def show_with(self, draw: Callable[..., None], *values: object) -> None:
        """Has a function draw some values on it, unless it shows them already."""
        if (shown := (draw, values, theme.look())) != self._shown:
            self._shown = shown
            draw(self, *values)

    @contextmanager
    def drawing(self, x: Span, y: Span) -> Iterator[None]:
        """Whatever is not drawn again inside this is hidden."""
        self._dress()
        if self.viewRange() != [list(x), list(y)]:
            self.setRange(xRange=x, yRange=y, padding=0)
        self._spare, self._drawn = {kind: list(items) for kind, items in self._made.items()}, 0
        yield
        for item in (item for items in self._spare.values() for item in items):
            item.hide()

    def _item(self, kind: Callable[..., Any]) -> Any:
        if self._spare.get(kind):
            item = self._spare[kind].pop(0)
        else:
            self._made.setdefault(kind, []).append(item := kind())
            self.addItem(item, ignoreBounds=True)
        self._drawn += 1
        item.setZValue(self._drawn)
        item.show()
        return item

    def ticks(self, side: str, ticks: Ticks, width: float | None = None) -> None:
        if self._axes.get(side) != (ticks, width, theme.look()):
            self._axes[side], axis = (ticks, width, theme.look()), self.getAxis(side)
            axis.setTicks([list(ticks)])
            axis.setStyle(tickLength=0, tickTextOffset=4, hideOverlappingLabels=False)
            if width is not None:
                axis.setWidth(theme.scaled(width))

    def bars(
        self, at: Values, sizes: Values, width: float, colour: QColor, *, across: bool = False
    ) -> None:
        # One path is several times quicker to change and to paint than a BarGraphItem.
        path = QPainterPath()
        for place, size in zip(at, sizes, strict=True):
            edge = place - width / 2
            path.addRect(QRectF(0, edge, size, width) if across else QRectF(edge, 0, width, size))
        self._fill(path, colour)

    def _fill(self, path: QPainterPath, colour: QColor) -> None:
        item = self._item(QGraphicsPathItem)
        item.setPath(path)
        item.setPen(Qt.PenStyle.NoPen)
        item.setBrush(colour)

    def line(
        self,
        x: Values,
        y: Values,
        colour: QColor,
        width: float = 2,
        *,
        dashed: bool = False,
        pairs: bool = False,
    ) -> None:
        """With `pairs`, each two points are a line of their own."""
        width *= self.devicePixelRatioF()  # pyqtgraph's pens count the screen's own pixels.
        pen = pg.mkPen(colour, width=width, dash=[3, 3] if dashed else None)
        points = np.asarray(x, float), np.asarray(y, float)
        connect = "pairs" if pairs else "all"
        self._item(pg.PlotCurveItem).setData(*points, pen=pen, connect=connect, antialias=True)

    def band(self, x: Values, low: Values, high: Values, colour: QColor) -> None:
        corners = [*zip(x, low, strict=True), *reversed([*zip(x, high, strict=True)])]
        path = QPainterPath()
        path.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
        self._fill(path, colour)

    def dots(self, x: Values, y: Values, colour: QColor, symbol: str = "o", size: int = 8) -> None:
        dots = self._item(pg.ScatterPlotItem)
        dots.setData(list(x), list(y), brush=colour, pen=None, symbol=symbol, size=size)

    def cells(self, colours: np.ndarray) -> None:
        """By row and column, each as red, green, blue and alpha."""
        self._item(pg.ImageItem).setImage(colours.swapaxes(0, 1), levels=(0, 255))

    def caption(
        self, x: float, y: float, words: str, colour: QColor, anchor: Span, size: str = "small"
    ) -> None:
        """The anchor is the point of the words that stands there, from 0 to 1 each way."""
        item = self._item(pg.TextItem)
        if item.textItem.font() != theme.font(size):
            item.setFont(theme.font(size))
        if item.color != colour:
            item.setColor(colour)
        item.setPlainText(words)
        item.setAnchor(anchor)
        item.setPos(x, y)

    def _values_at(self, pixel: QPointF) -> Span:
        point = self.plotItem.vb.mapSceneToView(self.mapToScene(pixel.toPoint()))
        return point.x(), point.y()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            words = self.explain(*self._values_at(QPointF(event.pos())))
            QToolTip.showText(event.globalPos(), tip(words), self)
            return True
        return bool(super().viewportEvent(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self.pick(*self._values_at(event.position()))
