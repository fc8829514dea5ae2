"""The box that names the product, its version and its licences."""

from collections.abc import Callable

from PySide6.QtWidgets import QMessageBox, QWidget

from battledeck_qt.look import widgets

_CREDITS = (
    "Copyright the Battledeck authors. Free software under the MIT License.\n\n"
    "It uses Qt and PySide6, copyright The Qt Company Ltd. and others, under the GNU LGPL "
    "version 3, and the typefaces Inter and Play, under the SIL Open Font License."
)


def show_about(window: QWidget, show_manual: Callable[[str], object]) -> None:
    from importlib.metadata import version  # It is slow to import.

    box = widgets.message(window, f"Battledeck {version('battledeck')}", _CREDITS)
    licences = box.addButton("Licences", QMessageBox.ButtonRole.ActionRole)
    licences.clicked.connect(lambda: show_manual("Licences"))
    box.addButton(QMessageBox.StandardButton.Close)
    box.open()
