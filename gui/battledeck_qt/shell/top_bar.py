"""The row along the top of the window: its menus, and then the controls of the page on show."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QMenuBar, QSizePolicy, QWidget

from battledeck_qt.look import widgets

Items = Mapping[str, Sequence[QAction | None]]
"""By the title of their menu. None is a separator."""

_MENUS = ("Game", "Edit", "Orders", "Design", "View", "Help")
_NOTICE_MS = 4000
_HEIGHT = 39
_NOTICE_TOP = 96
"""Clear of any row of tools under the bar."""


class TopBar(QFrame):
    def __init__(self, window: QWidget, first: Items, last: Items) -> None:
        """A page's own items go between the `first` and the `last` of each menu."""
        super().__init__()
        self._first, self._last = first, last
        menus = QMenuBar()
        menus.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._menus = {title: menus.addMenu(f"&{title}") for title in _MENUS}
        self._row = widgets.row(4, menus, gap=14)
        self._row.addStretch()
        self.setProperty("look", "bar")
        self.setLayout(self._row)
        self.setFixedHeight(_HEIGHT)
        self._notice = widgets.label(look="notice")
        self._notice.setParent(window)
        self._notice.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._notice.hide()
        self._notice_timer = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._notice_timer.timeout.connect(self._notice.hide)

    def hold(self, controls: QWidget) -> None:
        self._row.insertWidget(2, controls, stretch=1)
        controls.show()

    def fill_menus(self, own: Items) -> None:
        for title, menu in self._menus.items():
            for old in menu.actions():
                menu.removeAction(old)
            groups = (part.get(title, ()) for part in (self._first, own, self._last))
            items = [item for group in groups for item in (*group, None)]
            for item in items:
                if item is None:
                    menu.addSeparator()
                else:
                    menu.addAction(item)
            menu.menuAction().setVisible(any(items))

    def say(self, words: str) -> None:
        """For a few seconds."""
        self._notice.setText(words)
        self._notice.adjustSize()
        self._notice.move((self.width() - self._notice.width()) // 2, _NOTICE_TOP)
        self._notice.show()
        self._notice.raise_()
        self._notice_timer.start()
