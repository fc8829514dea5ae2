"""Carries a ware from the tray to the map."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from battledeck.board import Cell
from battledeck_qt.conquest.map.star_map import StarMap
from battledeck_qt.conquest.orders import Orders, Ware
from battledeck_qt.conquest.pieces.colours import colour
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.widgets import Drawing

_SIZE = 48


def start_drag(widget: QWidget, orders: Orders, ware: Ware) -> None:
    """From the widget that holds the pointer's button. Asking again meanwhile does nothing."""
    if widget.findChild(_Drag) is None and (star_map := widget.window().findChild(StarMap)):
        orders.take_up(ware)
        _Drag(widget, star_map, orders, ware)


class _Drag(QObject):
    def __init__(self, widget: QWidget, star_map: StarMap, orders: Orders, ware: Ware) -> None:
        super().__init__(widget)
        self._widget, self._map, self._orders, self._ware = widget, star_map, orders, ware
        self._picture = Drawing(self._paint, (_SIZE, _SIZE))
        self._picture.setParent(widget.window())
        self._picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.destroyed.connect(self._picture.deleteLater)
        widget.installEventFilter(self)
        orders.changed.connect(self._follow_orders)

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        tint = colour(self._orders.view, self._orders.seat)
        paint.dot(painter, rect.center(), _SIZE / 2 - 1, theme.colour("plate"), tint, 1.5)
        inset = 2 if self._ware.art.startswith("ships/") else 8
        art.draw(painter, self._ware.art, rect.adjusted(inset, inset, -inset, -inset), tint)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self._drop(None)
        elif isinstance(event, QMouseEvent):
            spot = event.globalPosition().toPoint()
            if event.buttons() & Qt.MouseButton.LeftButton:
                self._carry(spot)
            else:
                cell = self._map.cell_under(spot) if self._map.isVisible() else None
                self._drop(cell, again=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        return False

    def _carry(self, spot: QPoint) -> None:
        # It hangs below the pointer, so that what it would land on can be seen.
        self._picture.move(self._widget.window().mapFromGlobal(spot) + QPoint(8, 10))
        self._follow_orders()
        self._map.point_at_cell(self._map.cell_under(spot))

    def _follow_orders(self) -> None:
        """A ware that is put down ends no drag, or the next move would take it up again."""
        self._picture.setVisible(self._orders.ware is self._ware)

    def _drop(self, cell: Cell | None, *, again: bool = False) -> None:
        orders = self._orders
        self._widget.removeEventFilter(self)
        orders.changed.disconnect(self._follow_orders)
        self._picture.hide()
        self.deleteLater()
        if orders.ware is not self._ware:
            return
        orders.take_up(None)  # First, since any change clears a refusal away.
        if cell and orders.live and orders.give(self._ware.at(cell)):
            if again:
                orders.take_up(self._ware)
            else:
                orders.select(cell)
