"""Pages under a row of small tabs, which the editor can turn too."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from battledeck_qt.look.widgets import button, column, one_of, row


class Tabs(QWidget):
    def __init__(self, pages: Mapping[str, QWidget]) -> None:
        super().__init__()
        self._stack = QStackedWidget()
        self.buttons = {
            page: button(name, partial(self.turn_to, page), look="slim")
            for name, page in pages.items()
        }
        for page in pages.values():
            self._stack.addWidget(page)
        one_of(self, list(self.buttons.values()))
        tabs = row(*self.buttons.values(), gap=3)
        tabs.setContentsMargins(8, 4, 8, 0)
        self.setLayout(column(tabs, self._stack, gap=2))

    def turn_to(self, page: QWidget) -> None:
        self._stack.setCurrentWidget(page)
        self.buttons[page].setChecked(True)
