"""The controls of a Challenge: a duel between mustered fleets, of any of the three kinds."""

from battledeck.duel.pairing import power
from battledeck.duel.scenario import challenge
from battledeck.duel.state import DuelSetup
from battledeck.files.library import Library
from battledeck.fleet.ship import commission
from battledeck.rulesets import RULESETS
from battledeck.variants.kinds import KINDS
from battledeck_qt.fleet.gatherer import Gatherer
from battledeck_qt.look.widgets import label, row
from battledeck_qt.variants.picker import KindPicker


class Challenge(Gatherer):
    def __init__(self, library: Library) -> None:
        super().__init__(library, RULESETS["duel"], most_seats=2, humans=1)
        designs = self.designs.items()
        self.designs = {
            id: design for id, design in designs if power(commission(design, self.catalogue))
        }
        self._picker = picker = KindPicker()
        self.options.addWidget(label("KIND OF DUEL", "caption"))
        kinds = row(picker, picker.about, gap=10)
        kinds.setStretch(1, 1)
        self.options.addLayout(kinds)
        picker.changed.connect(self._choose)
        self._choose()

    def _choose(self) -> None:
        self.ruleset = RULESETS[KINDS[self._picker.kind].ruleset]
        self.changed.emit()

    def setup(self) -> DuelSetup:
        return challenge(self.entrants, self.muster, self.catalogue)
