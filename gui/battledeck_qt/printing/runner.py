"""Runs a job in the gaps between a window's events."""

from PySide6.QtCore import QObject, QTimer, Signal

from battledeck.core.errors import BattledeckError
from battledeck_qt.printing.press import Job


class Runner(QObject):
    """Painting needs the theme and its fonts, which belong to the window's own thread."""

    advanced = Signal(float)
    finished = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, job: Job) -> None:
        self.stop()
        self._job = job
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        job, self._job = self._job, None
        if job is not None:
            job.close()

    def _step(self) -> None:
        assert self._job is not None
        try:
            share = next(self._job)
        except StopIteration:
            self.stop()
            self.finished.emit()
        except Exception as error:
            self.stop()
            self.failed.emit(str(error))
            if not isinstance(error, BattledeckError):
                raise
        else:
            self.advanced.emit(share)
