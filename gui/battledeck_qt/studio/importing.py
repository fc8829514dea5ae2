"""What a spreadsheet or a pack would change, for the designer to approve."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTreeWidget, QTreeWidgetItem, QWidget

from battledeck.core.content import Key
from battledeck.core.errors import BattledeckError
from battledeck.files import packs
from battledeck.files.changes import differences
from battledeck.files.spreadsheets import read_designs
from battledeck.files.stock import Stock, ruleset_of
from battledeck.lab.bench import Bench
from battledeck_qt.look import theme
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.studio.desk import Desk

_Read = tuple[Stock, Sequence[str], Sequence[str]]
"""What came in, its faults, and notes on it."""


class ImportDialog(QDialog):
    """Nothing changes until Import, and then only what is ticked, as one undo step."""

    def __init__(self, parent: QWidget, desk: Desk, path: Path) -> None:
        # Reading comes first, so that a bad file leaves no dialog behind.
        incoming, faults, notes = _ours(desk, *_read(path, desk.stock))
        super().__init__(parent)
        self.setWindowTitle("Import")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(700, 540)
        self._desk, self._path, self._incoming = desk, path, incoming
        self._items: dict[Key, QTreeWidgetItem] = {}
        self.tree = QTreeWidget()
        self.tree.setHeaderHidden(True)
        self.tree.setWordWrap(True)
        self.tree.setAccessibleName("Changes")
        self._group("Left out, for a bad cell", faults, "warning")
        self._group("Notes", notes, "muted")
        for key, value in incoming.own.items():
            if value != desk.stock.documents.get(key):
                self._offer(key, value)
        self.tree.expandAll()
        self.tree.itemChanged.connect(self._count)
        new = sum(key not in desk.stock for key in self._items)
        same = len(incoming.own) - len(self._items)
        summary = f"{new} new, {len(self._items) - new} changed and {same} the same."
        self._fault = label(look="warning", wrap=True)
        self._go = button("Import", self._accept, "import", "primary")
        buttons = row(label(summary, "muted"), None, button("Cancel", self.reject), self._go)
        self.setLayout(
            column(label(path.name, "heading"), self.tree, self._fault, buttons, margin=14)
        )
        self._count()

    def _group(self, title: str, lines: Sequence[str], colour: str) -> QTreeWidgetItem:
        group = QTreeWidgetItem(self.tree, [title])
        group.setFont(0, theme.font(bold=True))
        group.setHidden(not lines)
        for line in lines:
            QTreeWidgetItem(group, [line]).setForeground(0, theme.colour(colour))
        return group

    def _offer(self, key: Key, value: Any) -> None:
        stock, name = self._desk.stock, self._incoming.name_of(key)
        if key in stock:
            whose = "your" if key in stock.own else "the built-in"
            title, lines = (
                f"Changes {whose} {stock.name_of(key)}",
                [*differences(stock[key], value)],
            )
        else:
            title, lines = f"New {key.kind.name.replace('-', ' ')}: {name}", []
        item = self._items[key] = self._group(title, lines, "muted")
        item.setHidden(False)
        item.setCheckState(0, Qt.CheckState.Checked)

    @property
    def _ticked(self) -> Mapping[Key, Any]:
        ticked = (
            key for key, item in self._items.items() if item.checkState(0) == Qt.CheckState.Checked
        )
        return {key: self._incoming[key] for key in ticked}

    def _count(self) -> None:
        self._go.setEnabled(bool(self._ticked))

    def _accept(self) -> None:
        def merge(bench: Bench) -> Bench:
            return bench.taking(self._ticked, self._incoming.pictures)

        try:
            merge(self._desk.bench)
        except BattledeckError as error:
            self._fault.setText(str(error))
            return
        self._desk.do(f"import {self._path.name}", merge)
        self._desk.said.emit(
            f"Imported {len(self._ticked)}. Save keeps them, and Undo takes them back."
        )
        self.accept()


def _ours(desk: Desk, incoming: Stock, faults: Sequence[str], notes: Sequence[str]) -> _Read:
    """Without what belongs to another studio."""
    ruleset = desk.workshop.folder.ruleset
    own = {key: value for key, value in incoming.own.items() if ruleset_of(key) == ruleset}
    if others := dict.fromkeys(key.kind.folder for key in incoming.own if key not in own):
        notes = (f"Its {' and '.join(others)} are for another studio to import.", *notes)
    return Stock(own, incoming.pictures), faults, notes


def _read(path: Path, stock: Stock) -> _Read:
    if path.suffix.lower() == packs.SUFFIX:
        return packs.read_pack(path, stock).stock, (), ()
    imported = read_designs(path, stock)
    return Stock(imported.designs), imported.faults, imported.notes
