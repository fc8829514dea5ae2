"""Puts markup in every name that a user can write, and looks for it being read as markup."""

import re

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QGraphicsTextItem,
    QGraphicsView,
    QLabel,
    QTextEdit,
    QToolTip,
    QWidget,
)

from battledeck.files.places import bundled
from tests.engine.files.samples import write

MARK = "<u>Zq&Zr "
_NAME = re.compile(r"""(\b(?:name|team|text|briefing|table) = (?:"{3}\n?|'{3}\n?|"))""")
_MODULE = re.compile(r'(module|prize|aim) = "(?=[A-Z])')
_CARDS = re.compile(r"^(held|primed) = .*", re.MULTILINE)


def _marked_keys(found):
    return re.sub(r'"?([A-Z][\w ]*?)"? =', rf'"{MARK}\1" =', found[0])


def install_marked_content(home, *folders):
    """Over the built-ins, with a name that others refer to marked in the same way there."""
    for path in bundled("resources").glob("*/*.toml"):
        if path.parent.name in folders or not folders:
            text = path.read_text("utf-8")
            names = {re.escape(name) for name in re.findall(r'\bname = "([^"]+)"', text)}
            text = _NAME.sub(rf"\1{MARK}", text)
            if names and path.parent.name == "scenarios":
                text = _MODULE.sub(rf"\g<0>{MARK}", _CARDS.sub(_marked_keys, text))
                text = re.sub(rf'"(?=({"|".join(names)})")', f'"{MARK}', text)
            write(home / path.parent.name / path.name, text)


def _raw(text):
    return "<u>zq" in str(text).lower()


def _rich_texts(part):
    """What Qt would, or might, take as markup."""
    if isinstance(part, QWidget):
        yield "tooltip", part.toolTip()
    if isinstance(part, QLabel) and part.textFormat() != Qt.TextFormat.PlainText:
        yield "label", part.text()
    if isinstance(part, QAbstractItemView | QComboBox) and (model := part.model()):
        for row in range(model.rowCount(root := model.index(-1, -1))):
            yield "row's tooltip", model.index(row, 0, root).data(Qt.ItemDataRole.ToolTipRole)


def _documents(part):
    if isinstance(part, QTextEdit):
        yield part.toPlainText()
    if isinstance(part, QGraphicsView) and part.scene():
        yield from (i.toPlainText() for i in part.items() if isinstance(i, QGraphicsTextItem))


def look_over(window):
    """Gives the places where the mark is not plain text, and how many show it as it was typed."""
    faults, shown = {"the tooltip on show"} if _raw(QToolTip.text()) else set(), 0
    for part in window.findChildren(QObject):
        found = [what for what, text in _rich_texts(part) if _raw(text)]
        found += ["text" for text in _documents(part) if re.search("(?<!<u>)zq", text.lower())]
        if isinstance(part, QAbstractButton | QAction) and "zq&zr" in part.text().lower():
            found.append("ampersand")
        shown += isinstance(part, QLabel) and _raw(part.text()) and not found
        owner = type(part.parent()).__name__
        faults |= {f"{what} of a {type(part).__name__} in a {owner}" for what in found}
    return faults, shown
