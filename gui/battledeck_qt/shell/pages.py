"""One page of a game at a time, with its bar and its remembered layout."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QToolTip, QWidget

from battledeck_qt.look import widgets
from battledeck_qt.shell import settings
from battledeck_qt.shell.mode import Screen


class Pages(QStackedWidget):
    """A page is destroyed, not hidden, when it is done, so that no seat's secrets linger."""

    def __init__(self) -> None:
        super().__init__()
        self.game_screen: Screen | None = None
        self._arranged = False
        self._bar_row = widgets.row()
        self.bar = widgets.frame(self._bar_row)

    def clear(self) -> None:
        self.remember_layout()
        QToolTip.hideText()
        while popup := QApplication.activePopupWidget():
            popup.close()
        for old in (self.currentWidget(), self.game_screen and self.game_screen.bar):
            if old:
                old.hide()
                old.setParent(None)
                old.deleteLater()
        if self.game_screen:
            self.game_screen.retire()
        self.game_screen = None

    def put_up(self, page: QWidget) -> None:
        self.clear()
        self.addWidget(page)
        if isinstance(page, Screen):
            self.game_screen, self._first_layout = page, page.saveState()
            self._arranged = page.restoreState(settings.recall_bytes(_layout_key(page)))
            self._bar_row.addWidget(page.bar, stretch=1)
            self._arrange()

    def remember_layout(self) -> None:
        if self.game_screen and self._arranged:
            settings.remember(_layout_key(self.game_screen), self.game_screen.saveState())

    def reset_panels(self) -> None:
        if screen := self.game_screen:
            screen.restoreState(self._first_layout)
            screen.arrange(self.window().height())

    def showEvent(self, _: QShowEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        if self.game_screen and self.isVisible() and not self._arranged:
            self._arranged = True
            self.game_screen.show()
            self.game_screen.arrange(self.window().height())


def _layout_key(screen: Screen) -> str:
    return f"layout/{screen.layout_name}"
