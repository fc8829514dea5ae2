"""A switch for each system of a living galaxy."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout

from battledeck.core.words import capital
from battledeck.voyage.counsel.guides import GUIDES
from battledeck.voyage.scenario import with_systems
from battledeck.voyage.state import Setup
from battledeck.voyage.systems import NAMES, NEEDS, SYSTEMS, System
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.voyage.report.links import PAGES

_DEVOTION = "Deeds win and lose mana, and a prophet gains from followers. It needs religion."
_COLUMNS = 4


class Switches(QFrame):
    """One that needs another is greyed while that is off, and comes back as it was."""

    def __init__(self, setup: Setup, changed: Callable[[], object]) -> None:
        super().__init__()
        self._boxes = {system: _switch(system) for system in SYSTEMS}
        self._devotion = QCheckBox("Devotion")
        self._devotion.setChecked(setup.devotion)
        self._devotion.setToolTip(widgets.tip(_DEVOTION, "An optional rule"))
        for system, box in self._boxes.items():
            box.setChecked(system in setup.systems)
        grid = QGridLayout()
        grid.setSpacing(2)
        for place, box in enumerate((*self._boxes.values(), self._devotion)):
            grid.addWidget(box, *divmod(place, _COLUMNS))
            box.toggled.connect(self._grey)
            box.toggled.connect(lambda: changed())
        head = row(label("A LIVING GALAXY", "caption"), None, label("Each shows once met", "small"))
        self.setLayout(column(head, grid, margin=8, gap=4))
        self.setProperty("look", "box")
        self.setProperty("topic", "A living galaxy")
        self._grey()

    def _grey(self) -> None:
        for system, needed in NEEDS.items():
            self._boxes[system].setEnabled(self._boxes[needed].isChecked())
        religion = self._boxes["religion"]
        self._devotion.setEnabled(religion.isEnabled() and religion.isChecked())

    def applied(self, setup: Setup) -> Setup:
        without = [system for system, box in self._boxes.items() if not box.isChecked()]
        return with_systems(setup, without, devotion=self._devotion.isChecked())


def _switch(system: System) -> QCheckBox:
    box, words = QCheckBox(PAGES[system]), GUIDES[system].INTRODUCTION
    needs = f" It needs {NAMES[NEEDS[system]]}." if system in NEEDS else ""
    box.setToolTip(widgets.tip(words + needs, capital(NAMES[system])))
    return box
