"""The battles of a study, any of which opens as a replay."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QTreeWidget, QTreeWidgetItem, QWidget

from battledeck.lab.battles import Fought, played
from battledeck.lab.studies import Study
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.shell.jobs import Batch
from battledeck_qt.studio.exporting import save_table
from battledeck_qt.studio.fields import Menu

_COLUMNS = ("Battle", "Result", "Rounds")
_RESULTS = {1.0: "Won", 0.5: "Drawn", 0.0: "Lost"}


class BattlesDialog(QDialog):
    chosen = Signal(object)
    """The finished game."""

    def __init__(self, parent: QWidget, study: Study, names: Sequence[str], place: int) -> None:
        super().__init__(parent)
        self.setWindowTitle("Simulated battles")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(500, 520)
        self._study, self._names = study, names
        fought = [each for each in range(len(names)) if study.fought[each]]
        self._menu = Menu(
            "Matchup", {each: f"{names[each]}: {study.rate(each)}" for each in fought}
        )
        self._menu.choose(place)
        self._menu.chosen.connect(self._fill)
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setSortingEnabled(True)
        self.list.setAccessibleName("Battles")
        self.list.setHeaderLabels(list(_COLUMNS))
        self.list.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        self.list.itemDoubleClicked.connect(lambda: self._replay())
        self._note = label("Click a heading to sort by it.", "muted")
        # A battle is kept as its number alone, and fought again to be seen.
        self._batch = Batch(self)
        self._batch.arrived.connect(self._open)
        self._batch.failed.connect(
            lambda: self._note.setText("A worker process stopped. Try again.")
        )
        replay = button("Replay", self._replay, "replay", "primary")
        replay.setDefault(True)
        export = button("Save as CSV", self._export, "export")
        buttons = row(export, None, button("Close", self.reject), replay)
        self.setLayout(column(self._menu, self.list, self._note, buttons, margin=14))
        self._fill()

    def _fill(self) -> None:
        self.list.clear()
        for fought in self._study.fought[self._menu.value]:
            item = QTreeWidgetItem(self.list)
            for place, value in enumerate(_cells(fought)):
                item.setData(place, Qt.ItemDataRole.DisplayRole, value)
        if first := self.list.topLevelItem(0):
            self.list.setCurrentItem(first)

    def _replay(self) -> None:
        if (item := self.list.currentItem()) is None:
            return
        number = item.data(0, Qt.ItemDataRole.DisplayRole) - 1
        self._note.setText("Fighting it again…")
        self._batch.start(partial(played, self._study.matchups[self._menu.value]), [number])

    def _open(self, result: tuple[object, int]) -> None:
        self.accept()
        self.chosen.emit(result[0])

    def _export(self) -> None:
        pairs = zip(self._names, self._study.fought, strict=False)
        rows = [(name, *_cells(each)) for name, fought in pairs for each in fought]
        save_table(self, "battles", [("Matchup", *_COLUMNS), *rows])


def _cells(fought: Fought) -> tuple[int, str, int]:
    return fought.number + 1, _RESULTS[fought.score], fought.rounds
