"""Starts Qt, for the window or for a picture of it."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from battledeck_qt.look import preferences, theme
from battledeck_qt.modes import EDITOR, MODES, lessons
from battledeck_qt.shell import settings
from battledeck_qt.shell.window import Window
from battledeck_qt.sound import sounds

_FIRST_SIZE = QSize(1600, 900)
_KEPT_PICTURES_KB = 64 * 1024
_SETTLING = 4
"""Paints before a picture is taken, since a sheet learns its height by being painted."""


def make_window() -> Window:
    if QApplication.instance() is None:
        # Naming the style here spares the launch from loading Python's wrapper of it.
        QApplication(["battledeck", "-style", "Fusion"]).setApplicationName("Battledeck")
    QPixmapCache.setCacheLimit(_KEPT_PICTURES_KB)
    preferences.adopt(wanted := settings.recall_preferences())
    theme.use(wanted.theme, wanted.text_size)
    return Window(MODES, EDITOR, lessons)


def run_window(what: str | None) -> None:
    window = make_window()
    sounds.outlet = sounds.Worker()
    if what is None:
        window.show_start()
    else:
        window.open(what)
    sys.excepthook = lambda _, error, __: _report(window, error)
    # Qt's loop would otherwise hold Ctrl+C back until the next event.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    room = window.screen().availableSize()
    if window.restoreGeometry(settings.recall_bytes("geometry")):
        window.show()
    elif room.width() > _FIRST_SIZE.width() and room.height() > _FIRST_SIZE.height():
        window.resize(_FIRST_SIZE)
        window.show()
    else:
        window.resize(room)
        window.showMaximized()
    QApplication.exec()


def _report(window: Window, error: BaseException) -> None:
    from battledeck_qt.shell import trouble

    trouble.report(window, error)


def render_window(what: str, out: str, size: tuple[int, int], seat: int | None) -> None:
    from battledeck.core.limits import SAVE_BYTES
    from battledeck.files.disk import write_whole

    window = make_window()
    window.setFixedSize(*size)
    window.open(what, seat, briefing=False)
    window.show()
    for _ in range(_SETTLING):
        QApplication.processEvents()
        window.grab()
    buffer = QBuffer()
    window.grab().save(buffer, "PNG")
    write_whole(Path(out), bytes(buffer.data().data()), SAVE_BYTES)
