"""Works a studio as a designer does."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from battledeck_qt.modes import MODES
from tests.gui.player import LEFT, PLAIN, Player, settle

SMALL = {
    "battledeck.lab.search._WAVE": 4,
    "battledeck.lab.search._PROBE": 4,
    "battledeck.lab.search._FINALISTS": 4,
    "battledeck.lab.search.PROOF": 4,
    "battledeck.lab.dials._SWEPT": 3,
    "battledeck_qt.studio.gauge._BATTLES": 8,
    "battledeck_qt.studio.dialling._EFFORT": {2: "Few"},
    "battledeck_qt.studio.season._EFFORT": {2: "Few"},
    "battledeck_qt.studio.gauge._PAUSE_MS": 0,
    "battledeck_qt.studio.running._REDRAW_MS": 0,
    "battledeck_qt.studio.desk._REST_MS": 0,
    "battledeck_qt.shell.jobs._POLL_MS": 0,
}
"""Studies of a few battles, and no pauses."""


class Designer(Player):
    ruleset = "fleet"

    def __init__(self, qtbot, workers=None, size=(1366, 768)):
        super().__init__(qtbot, size)
        self._workers = workers
        self.yard = self.window.studio
        self.desk, self.lab = self.yard.desk, self.yard.lab

    def _turn_to_first_page(self):
        self.window.show_studio(MODES[self.ruleset].studio)

    @property
    def document(self):
        return self.desk.bench.document

    @property
    def design(self):
        return self.desk.stock[self.desk.bench.design]

    @property
    def listed(self):
        rows = self.yard.library.list
        return [rows.item(place).text() for place in range(rows.count())]

    @property
    def undo_name(self):
        return self.menu_item("Undo").text().removeprefix("Undo").strip()

    def finish(self):
        """Runs every job, and those that follow from them."""
        while self._workers.run_one():
            settle()

    def part(self, name, kind=QWidget):
        """What is on show under an accessible name."""
        found = self.window.findChildren(kind)
        return next(w for w in found if w.accessibleName() == name and w.isVisible())

    def take_up(self, name):
        rows = self.yard.library.list
        rows.scrollToItem(item := rows.item(self.listed.index(name)))
        QTest.mouseClick(rows.viewport(), LEFT, PLAIN, rows.visualItemRect(item).center())
        settle()

    def type(self, name, words):
        (line := self.part(name)).setFocus()
        self.keys("Ctrl+A", "Backspace", on=line)
        QTest.keyClicks(line, words)
        QTest.keyClick(line, Qt.Key.Key_Return)
        settle()

    def slide(self, name, *shares, release=True):
        slider = self.part(name)
        self.drag(*(spot(slider, share) for share in shares), release=release)

    def give_file(self, path):
        """To the file dialog that is open."""
        (dialog,) = (d for d in self.window.findChildren(QFileDialog) if d.isVisible())
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        settle()


def spot(widget, across=0.5, down=0.5):
    return widget, QPoint(round((widget.width() - 1) * across), round((widget.height() - 1) * down))
