"""Works the scenario editor as its user does."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QWidget

from battledeck_qt.modes import EDITOR
from tests.gui.player import LEFT, PLAIN, Player, settle


class Author(Player):
    def __init__(self, qtbot):
        super().__init__(qtbot, size=(1280, 520))
        self.editor = self.window.studio
        self.desk, self.board = self.editor.desk, self.editor.view

    def _turn_to_first_page(self):
        self.window.show_studio(EDITOR)

    @property
    def draft(self):
        return self.desk.draft

    @property
    def units(self):
        names = self.desk.kit.names(self.draft)
        return [(at.seat, names[u.id], u.cell, u.facing) for at, u in self.draft.units()]

    @property
    def undoes(self):
        return self.menu_item("Undo").text()

    @property
    def problems(self):
        rows = self.editor.problems.list
        return [rows.item(number).text() for number in range(rows.count())]

    def cells(self, mark):
        return {cell for cell in self.draft.board.cells() if self.draft.board.terrain(cell) == mark}

    def at(self, cell):
        return self.board.viewport(), self.board.pixel_of(cell).toPoint()

    def click(self, cell, modifier=PLAIN):
        QTest.mouseClick(self.board.viewport(), LEFT, modifier, self.at(cell)[1])
        settle()

    def stroke(self, *cells, release=True):
        self.drag(*map(self.at, cells), release=release)

    def row(self, rows, start):
        """The middle of the row of a list that begins with some words."""
        item = next(
            item for n in range(rows.count()) if (item := rows.item(n)).text().startswith(start)
        )
        rows.scrollToItem(item)
        return rows.viewport(), rows.visualItemRect(item).center()

    def bring(self, design, cell):
        self.drag(self.row(self.editor.tray.designs, design), self.at(cell))

    def control(self, name):
        found = self.window.findChildren(QWidget)
        return [each for each in found if each.accessibleName() == name and each.isVisible()][-1]

    def type(self, name, words):
        (control := self.control(name)).setFocus()
        self.keys("Ctrl+A", on=control)
        QTest.keyClicks(control, words)
        self.keys("Tab", on=control)

    def add_goal(self, side, aim):
        self.press("Goals")
        menu = self.control(f"Add a goal for side {side}").menu()
        next(item for item in menu.actions() if item.text() == aim).trigger()
        settle()

    def give_file(self, path):
        dialog = self.window.findChildren(QFileDialog)[-1]
        dialog.fileSelected.emit(str(path))
        dialog.close()
        settle()
