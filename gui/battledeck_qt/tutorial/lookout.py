"""Keeps the coach looking, since no one signal tells of all that can move a target or hide it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

ALERT_MS, ALERT_LOOKS = 50, 20
_STIRS = (QEvent.Type.UpdateRequest, QEvent.Type.MouseButtonRelease, QEvent.Type.KeyPress)


class Lookout(QObject):
    """It looks for a while after any click, key or repaint, and rests once the window is still."""

    def __init__(self, page: QWidget, look: Callable[[], object]) -> None:
        super().__init__(page)
        self._page, self._look, self._looks_left = page, look, 0
        self._on_watch = False
        self._timer = QTimer(self, interval=ALERT_MS)
        self._timer.timeout.connect(self._tick)

    def start(self) -> None:
        window = self._page.window()
        # The widget hears of repaints, and its handle of the input for all that is in it.
        for source in filter(None, (window, window.windowHandle())):
            source.installEventFilter(self)
        self._on_watch = True
        self._stir()

    def stop(self) -> None:
        self._on_watch = False
        self._timer.stop()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() in _STIRS and self._on_watch:
            self._stir()
        return False

    def _stir(self) -> None:
        self._looks_left = ALERT_LOOKS
        if not self._timer.isActive():
            self._timer.start()

    def _tick(self) -> None:
        if QApplication.activePopupWidget() or QApplication.activeModalWidget():
            self._stir()  # What happens in those goes unheard.
        self._looks_left -= 1
        if not self._looks_left:
            self._timer.stop()
        self._look()
