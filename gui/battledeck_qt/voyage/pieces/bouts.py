"""The odds of some fights, simulated in other processes."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject, Signal

from battledeck.variants.kinds import DuelKind
from battledeck.voyage.commands import Way
from battledeck.voyage.counsel.fights.sparring import Odds, fight_odds
from battledeck.voyage.state import Affair, CareerView
from battledeck_qt.shell.jobs import Batch

Fights = Mapping[str, tuple[Affair, Way]]
"""Each by a name of the asker's."""
_JOB = 3


class Bouts(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, trials: int) -> None:
        super().__init__(parent)
        self.trials = trials
        self.odds: dict[str, Odds] = {}
        """From the trials that have come back so far."""
        self.failed = False
        self._question: object = None
        self._batch = Batch(self)
        self._batch.arrived.connect(self._take)
        self._batch.failed.connect(self._give_up)

    def weigh(self, view: CareerView, fights: Fights, kind: DuelKind = "cards") -> None:
        """What has been found is kept for as long as the ships and the fights are the same."""
        question = view.seat, view.world.turn, view.world.captains, fights, kind
        if question == self._question:
            return
        self.stop()
        self._question = question
        batches = (range(n, min(n + _JOB, self.trials)) for n in range(0, self.trials, _JOB))
        if jobs := [(name, numbers) for numbers in batches for name in fights]:
            self._batch.start(partial(_sample, view, fights, kind), jobs)

    def stop(self) -> None:
        self._question, self.odds, self.failed = None, {}, False
        self._batch.cancel()

    def _take(self, result: tuple[str, Odds]) -> None:
        name, odds = result
        self.odds[name] = self.odds.get(name, Odds()) + odds
        self.changed.emit()

    def _give_up(self) -> None:
        self.failed = True
        self.changed.emit()


def _sample(
    view: CareerView, fights: Fights, kind: DuelKind, job: tuple[str, range]
) -> tuple[str, Odds]:
    name, numbers = job
    return name, fight_odds(view, *fights[name], numbers, kind)
