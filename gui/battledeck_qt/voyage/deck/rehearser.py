"""The many runs of a rehearsal, and its duels, which are played in other processes."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import call
from typing import Any

from PySide6.QtCore import QObject, Signal

from battledeck.core.dice import fresh_seed
from battledeck.variants.kinds import DuelKind
from battledeck.voyage.counsel.deck import rehearsal
from battledeck.voyage.counsel.deck.rehearsal import Run, Trial
from battledeck.voyage.counsel.fights.sparring import Odds, fight_odds
from battledeck_qt.shell.jobs import Batch

RUNS, DUELS = 400, 60
_RUNS_A_JOB, _DUELS_A_JOB = 50, 4


class Rehearser(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.failed = False
        self._batch = Batch(self)
        self._batch.arrived.connect(self._tally)
        self._batch.finished.connect(self.changed)
        self._batch.failed.connect(self._give_up)

    @property
    def busy(self) -> bool:
        return self._batch.busy

    @property
    def progress(self) -> float:
        return self._done / len(self._jobs)

    def start(self, trial: Trial, kind: DuelKind) -> None:
        """With seeds of its own, which tell nothing of the real dice."""
        self.trial, self.showdown = trial, rehearsal.showdown(trial)
        self.runs: list[Run] = []
        self.odds, self.failed, self._done = Odds(), False, 0
        self._jobs = list(self._work(fresh_seed(), kind))
        self._batch.start(call, self._jobs)
        self.changed.emit()

    def cancel(self) -> None:
        self._batch.cancel()
        self.changed.emit()

    def _work(self, seed: int, kind: DuelKind) -> Iterator[Callable[[], Any]]:
        for numbers in _split(seed, RUNS, _RUNS_A_JOB):
            yield partial(rehearsal.runs, self.trial, numbers)
        if self.showdown:
            for numbers in _split(seed, DUELS, _DUELS_A_JOB):
                yield partial(fight_odds, *self.showdown, "duel", numbers, kind)

    def _tally(self, result: list[Run] | Odds) -> None:
        if isinstance(result, Odds):
            self.odds += result
        else:
            self.runs += result
        self._done += 1
        self.changed.emit()

    def _give_up(self) -> None:
        self.failed = True
        self.changed.emit()


def _split(first: int, total: int, each: int) -> list[range]:
    return [range(n, min(n + each, first + total)) for n in range(first, first + total, each)]
