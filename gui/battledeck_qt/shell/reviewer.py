"""Works a review out in other processes, a pass at a time."""

from PySide6.QtCore import QObject, Signal

from battledeck.lab.review import Done, Review, play_out
from battledeck_qt.shell.jobs import Batch

_TRIES = 3


class Reviewer(QObject):
    advanced = Signal()
    settled = Signal()
    """A pass has ended, or the workers have failed."""

    def __init__(self, parent: QObject, review: Review) -> None:
        super().__init__(parent)
        self.review = review
        self._failures = 0
        self._batch = Batch(self)
        self._batch.arrived.connect(self._record)
        self._batch.finished.connect(self._go_on)
        self._batch.failed.connect(self._fail)

    @property
    def failed(self) -> bool:
        return self._failures >= _TRIES

    def start(self) -> None:
        """From wherever the review has got to."""
        self._failures = 0
        self._go_on()

    def stop(self) -> None:
        self._batch.cancel()

    def _go_on(self) -> None:
        if not self.failed and (jobs := self.review.jobs()):
            self._batch.start(play_out, jobs)
        self.settled.emit()

    def _record(self, done: Done) -> None:
        self.review.record(done)
        self.advanced.emit()

    def _fail(self) -> None:
        self._failures += 1
        self._go_on()
