"""Works the Barracks as a designer does."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel

from tests.gui.designer import Designer, spot
from tests.gui.player import LEFT, settle


class Sergeant(Designer):
    ruleset = "skirmish"

    @property
    def write_up(self):
        return self.part("Write-up").text().splitlines()

    @property
    def labels(self):
        return " ".join(w.text() for w in self.yard.findChildren(QLabel) if w.isVisible())

    def push(self, name, within=None):
        buttons = (within or self.window).findChildren(QAbstractButton)
        shown = (b for b in buttons if b.accessibleName() == name and b.isVisible())
        QTest.mouseClick(next(shown), LEFT)
        settle()

    def find(self, name):
        """Searches the tray, and gives the first card."""
        (search := self.part("Search the tray")).clear()
        QTest.keyClicks(search, name)
        return self.card(self.part("Tray"), 0)

    def drag_on(self, *names, release=True):
        for name in names:
            self.drag(self.find(name), spot(self.part("Card")), release=release)
