"""The odds of a row's skirmishes for one officer, simulated in other processes."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from battledeck.voyage.itineraries import row_of
from battledeck.voyage.sparring import Odds, fight_odds
from battledeck.voyage.state import CareerView, Landing, Officer, Site
from battledeck_qt.shell.jobs import Batch

_TRIALS, _JOB = 30, 5


class Skirmishes(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.odds: dict[str, Odds] = {}
        """By episode, once all its trials are in."""
        self._found: dict[str, Odds] = {}
        self._question: object = None
        self._batch = Batch(self)
        self._batch.arrived.connect(self._take)

    def weigh(self, view: CareerView, officer: Officer, site: Site) -> None:
        """On this turn's ground."""
        if (question := (view.world.turn, officer, site)) == self._question:
            return
        self.stop()
        self._question = question
        places = {each.id: place for place, each in enumerate(row_of(view, site)) if each.fight}
        jobs = [
            (Landing(view.seat, officer.id, site, (), place=place), range(n, n + _JOB))
            for place in places.values()
            for n in range(0, _TRIALS, _JOB)
        ]
        if jobs:
            self._batch.start(partial(_sample, view), jobs)

    def stop(self) -> None:
        self._question, self.odds, self._found = None, {}, {}
        self._batch.cancel()

    def _take(self, result: tuple[str, Odds]) -> None:
        episode, odds = result
        found = self._found[episode] = self._found.get(episode, Odds()) + odds
        if found.trials == _TRIALS:
            self.odds[episode] = found
            self.changed.emit()


def _sample(view: CareerView, job: tuple[Landing, range]) -> tuple[str, Odds]:
    landing, numbers = job
    return landing.site.row[landing.place], fight_odds(view, landing, "board", numbers)
