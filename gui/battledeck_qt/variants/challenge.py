"""The controls of a Challenge: a duel between mustered fleets, fought in any of its three ways."""

from functools import partial

from battledeck.duel.pairing import power
from battledeck.duel.scenario import challenge
from battledeck.duel.state import DuelSetup
from battledeck.files.library import Library
from battledeck.fleet.ship import commission
from battledeck.rulesets import RULESETS
from battledeck_qt.fleet.gatherer import Gatherer
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, label, row

WAYS = {
    "duel": ("Cards", "cards", "Decks run on one clock, and the order of the cards decides."),
    "effort": ("Effort", "officer", "Two rounds, in which officers spend cards on their orders."),
    "pass": ("Pass", "close-range", "The ships run through the ranges, launching as they go."),
}
"""By ruleset: a name, an icon and a line about it."""


class Challenge(Gatherer):
    def __init__(self, library: Library) -> None:
        super().__init__(library, RULESETS["duel"], most_seats=2, humans=1)
        designs = self.designs.items()
        self.designs = {
            id: design for id, design in designs if power(commission(design, self.catalogue))
        }
        picks = []
        for ruleset, (name, icon, about) in WAYS.items():
            picks.append(button(name, partial(self._choose, ruleset), icon))
            picks[-1].setToolTip(widgets.tip(about))
        widgets.one_of(self, picks)
        self._about = label(WAYS["duel"][2], "small", wrap=True)
        self.options.addWidget(label("FOUGHT BY", "caption"))
        ways = row(*picks, 6, self._about, gap=4)
        ways.setStretchFactor(self._about, 1)
        self.options.addLayout(ways)

    def _choose(self, ruleset: str) -> None:
        self.ruleset = RULESETS[ruleset]
        self._about.setText(WAYS[ruleset][2])
        for choice in self.choices:
            choice.opponent.allow_temperaments(bool(self.ruleset.temperaments))
        self.changed.emit()

    def setup(self) -> DuelSetup:
        return challenge(self.entrants, self.muster, self.catalogue)
