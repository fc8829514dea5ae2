"""The pages' buttons."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QAction, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from battledeck_qt.look import paint, theme, widgets

_BADGE = 13


class _Badge(QWidget):
    def __init__(self, tab: QWidget) -> None:
        super().__init__(tab)
        self.setGeometry(13, 1, _BADGE, _BADGE)
        self.hide()

    def paintEvent(self, _: QPaintEvent) -> None:
        with paint.smooth(self) as painter:
            middle, ink = QRectF(self.rect()).center(), theme.colour("on-accent")
            paint.dot(painter, middle, 5.7, theme.colour("accent"), theme.colour("panel"), 1.4)
            paint.box(painter, QRectF(-0.8, -3.4, 1.6, 4.2).translated(middle), ink, radius=0.8)
            paint.dot(painter, middle + QPointF(0, 2.6), 0.95, ink)


class Tabs(QFrame):
    """Each has a badge while something on its page wants attention."""

    def __init__(self, turners: Mapping[str, QAction]) -> None:
        super().__init__()
        self._turners = turners
        self._tabs = {name: widgets.tool(turner, "page") for name, turner in turners.items()}
        self._badges = {name: _Badge(tab) for name, tab in self._tabs.items()}
        self.setLayout(widgets.row(*self._tabs.values(), gap=0))

    def badge(self, reasons: Mapping[str, str]) -> None:
        for name, tab in self._tabs.items():
            reason, usual = reasons.get(name, ""), self._turners[name].toolTip()
            self._badges[name].setVisible(bool(reason))
            tab.setToolTip(widgets.tip(reason, usual) if reason else usual)
            tab.setAccessibleDescription(reason)
