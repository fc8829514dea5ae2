"""The odds of the fight that a captain must answer for, simulated in other processes."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from battledeck.fleet.sentences import count, percent
from battledeck.voyage.commands import Way
from battledeck.voyage.sparring import Odds, fight_odds
from battledeck.voyage.state import Affair, CareerView, Clash
from battledeck_qt.sheets.odds import Reading, awaited
from battledeck_qt.shell.jobs import Batch

TRIALS, _JOB = 60, 3
_CLASH: dict[Way, str] = {"duel": "As a duel", "board": "On the board"}
_LANDING: dict[Way, str] = {"board": "The skirmish"}


class Outlook(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._view: CareerView | None = None
        self._names = _CLASH
        self._found: dict[Way, Odds] = {}
        self._failed = False
        self._batch = Batch(self)
        self._batch.arrived.connect(self._take)
        self._batch.failed.connect(self._give_up)

    def weigh(self, view: CareerView, fight: Affair) -> None:
        if view is self._view:
            return
        self._view, self._found, self._failed = view, {}, False
        self._names = _CLASH if isinstance(fight, Clash) else _LANDING
        jobs = [(way, range(n, n + _JOB)) for n in range(0, TRIALS, _JOB) for way in self._names]
        self._batch.start(partial(_sample, view, fight), jobs)

    def stop(self) -> None:
        """What has been found is kept on show."""
        self._view = None
        self._batch.cancel()

    @property
    def readings(self) -> list[Reading]:
        return [
            _reading(name, self._found[way])
            if way in self._found
            else awaited(name, failed=self._failed)
            for way, name in self._names.items()
        ]

    def _take(self, result: tuple[Way, Odds]) -> None:
        way, odds = result
        self._found[way] = self._found.get(way, Odds()) + odds
        self.changed.emit()

    def _give_up(self) -> None:
        self._failed = True
        self.changed.emit()


def _sample(view: CareerView, fight: Affair, job: tuple[Way, range]) -> tuple[Way, Odds]:
    return job[0], fight_odds(view, fight, *job)


def _reading(name: str, odds: Odds) -> Reading:
    (low, high), neither = odds.interval, odds.share("drew", "fled")
    help = (
        f"You won {odds.fates.count('won')} of {odds.trials} simulated fights, with normal tactics "
        f"on both sides and dice of their own. The true chance is very likely between {low:.0%} "
        f"and {percent(high)}."
    )
    trust = f"{100 * low:.0f}–{high:.0%}, from {count(odds.trials, 'trial')}"
    rest = f"Beaten in {odds.share('lost'):.0%}" + f" · undecided in {neither:.0%}" * bool(neither)
    return Reading(name, f"{odds.chance:.0%} to win", (trust, rest), help, odds.chance, (low, high))
