"""What happens on an error that nobody foresaw."""

import platform
import traceback
from importlib.metadata import version

from PySide6.QtWidgets import QApplication, QMessageBox

from battledeck_qt.look import widgets
from battledeck_qt.shell.window import Window

_BOX = "trouble"


def report(window: Window, error: BaseException) -> None:
    """Autosaves, explains, and offers the details to copy."""
    traceback.print_exception(error)
    # A fault in painting repeats, and must not bury the window in boxes.
    if window.findChild(QMessageBox, _BOX):
        return
    words = "This is a fault in Battledeck, not in anything that you did."
    if window.sitting or window.studio:
        work = "game" if window.sitting else "work"
        saved = window.autosave()
        words += f" Your {work} has been autosaved." if saved else " The autosave failed too."
    system = f"Battledeck {version('battledeck')}, Python {platform.python_version()}"
    details = f"{system}, {platform.platform()}\n{''.join(traceback.format_exception(error))}"
    box = widgets.message(window, "Something went wrong", f"{words}\n{error!r}")
    box.setObjectName(_BOX)
    box.setDetailedText(details)
    copy = box.addButton("Copy details", QMessageBox.ButtonRole.ActionRole)
    copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
    box.addButton(QMessageBox.StandardButton.Close)
    box.open()
