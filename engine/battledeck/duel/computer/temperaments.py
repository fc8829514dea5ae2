"""What each temperament likes in a duel. A liking only tips close choices."""

from typing import NamedTuple

from battledeck.duel.computer.trials import Trial, strikes_first
from battledeck.duel.pairing import power
from battledeck.duel.state import Range
from battledeck.fleet.ship import Ship

RANGES: tuple[Range, ...] = ("short", "long")
DESCRIPTIONS = {
    "brawler": "Closes to short range, and trades blows.",
    "sniper": "Opens to long range, and keeps its defences up.",
    "raider": "Strikes first, and sends its troops for prizes.",
}

_WORTH_FIGHTING = 0.4
"""No ship likes a range at which it has less than this share of its power at the other."""
_RELISH = 0.2
"""The most that a liking adds to a turn's worth, where a win is 1 and a loss is -1."""


class Temperament(NamedTuple):
    range: Range | None = None
    wary: bool = False
    raids: bool = False

    def favourite(self, ship: Ship) -> Range | None:
        """The range that it likes, if this ship can fight there."""
        if self.range is None:
            return None
        most = max(power(ship, at) for at in RANGES)
        return self.range if power(ship, self.range) >= _WORTH_FIGHTING * most else None

    def relish(self, ship: Ship, trial: Trial) -> float:
        """How much it enjoys the way that a turn went, in a duel of one bout."""
        if self.raids:
            prize = len(trial.state.ships[ship.id].modules) > len(ship.modules)
            return _RELISH * (strikes_first(trial, ship.id) + prize) / 2
        if self.range and trial.state.arena.bouts[0].range == self.range:
            return _RELISH * bool(self.favourite(ship))
        return 0.0


TEMPERAMENTS = {
    "": Temperament(),
    "brawler": Temperament("short"),
    "sniper": Temperament("long", wary=True),
    "raider": Temperament(raids=True),
}
