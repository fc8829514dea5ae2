"""The pages' buttons."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from battledeck_qt.look import paint, theme, widgets
from battledeck_qt.look.actions import tool

_BADGE, _ICON, _WORDED = 13, 20, 1.1


class _Badge(QWidget):
    def __init__(self, tab: QWidget) -> None:
        super().__init__(tab)
        self.setFixedSize(_BADGE, _BADGE)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        tab.installEventFilter(self)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self.move(event.size().width() - _BADGE, 0)
        return False

    def paintEvent(self, _: QPaintEvent) -> None:
        with paint.smooth(self) as painter:
            middle, ink = QRectF(self.rect()).center(), theme.colour("on-accent")
            paint.dot(painter, middle, 5.7, theme.colour("accent"), theme.colour("panel"), 1.4)
            paint.box(painter, QRectF(-0.8, -3.4, 1.6, 4.2).translated(middle), ink, radius=0.8)
            paint.dot(painter, middle + QPointF(0, 2.6), 0.95, ink)


class _Tabs(QFrame):
    """Each has a badge while something on its page wants attention."""

    def __init__(self, turners: Mapping[str, QAction], look: str) -> None:
        super().__init__()
        self._turners = turners
        self._tabs = {name: tool(turner, look) for name, turner in turners.items()}
        self._badges = {name: _Badge(tab) for name, tab in self._tabs.items()}

    def badge(self, reasons: Mapping[str, str]) -> None:
        for name, tab in self._tabs.items():
            reason, usual = reasons.get(name, ""), self._turners[name].toolTip()
            self._badges[name].setVisible(bool(reason))
            tab.setToolTip(widgets.tip(reason, usual) if reason else usual)
            tab.setAccessibleDescription(reason)


class Tabs(_Tabs):
    """The ship's own pages, for a bar. In a narrow one they have no icons."""

    def __init__(self, turners: Mapping[str, QAction]) -> None:
        super().__init__(turners, "page")
        self._worded = False
        """Whether they have only their words."""
        line = widgets.row(*self._tabs.values(), gap=0)
        line.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(line)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(_ICON * len(self._tabs) * self._worded, 0)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() - QSize(_ICON * len(self._tabs), 0)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._worded, styles = self.width() < self.sizeHint().width(), Qt.ToolButtonStyle
        style = styles.ToolButtonTextOnly if self._worded else styles.ToolButtonTextBesideIcon
        for tab in self._tabs.values():
            tab.setToolButtonStyle(style)


class Rail(_Tabs):
    """A living galaxy's pages, one under another. It takes no room until there is one to show."""

    def __init__(self, turners: Mapping[str, QAction]) -> None:
        super().__init__(turners, "rail")
        for tab in self._tabs.values():
            tab.setIconSize(QSize(_ICON, _ICON))
        self.setLayout(widgets.column(2, *self._tabs.values(), None, margin=1, gap=2))
        self.setProperty("look", "rail")
        self.setProperty("topic", "A living galaxy")
        self.setAccessibleName("The galaxy's pages")
        self._dress()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._dress()

    def _dress(self) -> None:
        """With larger text they have only their icons, since the pages need the width."""
        styles, worded = Qt.ToolButtonStyle, theme.text_scale() <= _WORDED
        for tab in self._tabs.values():
            tab.setToolButtonStyle(
                styles.ToolButtonTextUnderIcon if worded else styles.ToolButtonIconOnly
            )

    def offer(self, names: Collection[str]) -> None:
        """The others lose their keys and their places in the menu too."""
        for name, tab in self._tabs.items():
            self._turners[name].setVisible(name in names)
            tab.setVisible(name in names)
        self.setVisible(bool(names))
