"""A captain at the Market page."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSpinBox

from tests.gui.player import settle
from tests.gui.voyage.sailing import Sailor


class Trader(Sailor):
    def __init__(self, qtbot, state, subject=None):
        super().__init__(qtbot, state)
        self.helm.page_wanted.emit("Market", subject)
        settle()
        self.page = self.screen.page_named("Market")

    def box(self, name):
        return next(b for b in self.page.findChildren(QSpinBox) if b.accessibleName() == name)

    def type(self, name, number, end="\r"):
        self.window.activateWindow()
        (box := self.box(name)).setFocus()
        settle()
        box.selectAll()
        QTest.keyClicks(box, f"{number}{end}")
        settle()
