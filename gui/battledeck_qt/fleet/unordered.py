"""The question that Commit asks when some ships have no orders."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QMessageBox, QWidget

from battledeck.core.words import count
from battledeck_qt.look import widgets

_MOST_LISTED = 12
Answer = Callable[[], object]


def ask_about_idle(
    parent: QWidget, ships: Sequence[str], *, suggest: Answer, commit: Answer, back: Answer
) -> None:
    """`ships` has a line for each, which says what it will do."""
    lines = list(ships)
    if len(lines) > _MOST_LISTED:
        lines[_MOST_LISTED:] = [f"…and {len(lines) - _MOST_LISTED} more."]
    title = f"{count(len(ships), 'ship')} without new orders"
    box, roles = widgets.message(parent, title, "\n".join(lines)), QMessageBox.ButtonRole
    usual = box.addButton("Suggest, and commit", roles.AcceptRole)
    usual.clicked.connect(lambda: suggest())
    box.addButton("Commit as it is", roles.AcceptRole).clicked.connect(lambda: commit())
    box.addButton("Keep plotting", roles.RejectRole).clicked.connect(lambda: back())
    box.setDefaultButton(usual)
    box.open()
