"""A switch for each system of a living galaxy."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout

from battledeck.core.words import capital
from battledeck.voyage.counsel.guides import GUIDES
from battledeck.voyage.scenario import with_systems
from battledeck.voyage.setup import Setup
from battledeck.voyage.systems import NAMES, NEEDS, SYSTEMS, System
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.voyage.report.links import PAGES

_DEVOTION = "Deeds win and lose mana, and a prophet gains from followers. It needs religion."
_COLUMNS = 4


class Switches(QFrame):
    """One that is turned on brings what it needs, and one turned off takes what needs it."""

    def __init__(self, setup: Setup, changed: Callable[[], object]) -> None:
        super().__init__()
        self._boxes = {system: _switch(system) for system in SYSTEMS}
        for system, box in self._boxes.items():
            box.setChecked(system in setup.systems)
        self._devotion = QCheckBox("Devotion: deeds move mana")
        self._devotion.setChecked(setup.devotion)
        self._devotion.setToolTip(widgets.tip(_DEVOTION, "An optional rule"))
        _tie(self._devotion, self._boxes["religion"])
        for system, needed in NEEDS.items():
            _tie(self._boxes[system], self._boxes[needed])
        grid = QGridLayout()
        grid.setSpacing(2)
        for place, box in enumerate((*self._boxes.values(), self._devotion)):
            grid.addWidget(box, *divmod(place, _COLUMNS), 1, 2 if box is self._devotion else 1)
            box.clicked.connect(lambda: changed())
        head = row(label("A LIVING GALAXY", "caption"), None, label("Each shows once met", "small"))
        self.setLayout(column(head, grid, margin=8, gap=4))
        self.setProperty("look", "box")
        self.setProperty("topic", "A living galaxy")

    def applied(self, setup: Setup) -> Setup:
        without = [system for system, box in self._boxes.items() if not box.isChecked()]
        return with_systems(setup, without, devotion=self._devotion.isChecked())


def _tie(box: QCheckBox, needed: QCheckBox) -> None:
    box.toggled.connect(lambda on: needed.setChecked(on or needed.isChecked()))
    needed.toggled.connect(lambda on: box.setChecked(on and box.isChecked()))


def _switch(system: System) -> QCheckBox:
    box, words = QCheckBox(PAGES[system]), GUIDES[system].INTRODUCTION
    needs = f" It needs {NAMES[NEEDS[system]]}." if system in NEEDS else ""
    box.setToolTip(widgets.tip(words + needs, capital(NAMES[system])))
    return box
