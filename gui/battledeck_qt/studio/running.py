"""Runs a study in the worker processes, and shows how far it has got."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from battledeck.lab.battles import Done, Job, fight
from battledeck.lab.studies import Study
from battledeck_qt.look import paint, widgets
from battledeck_qt.shell.jobs import Batch
from battledeck_qt.studio.desk import later

Kind = TypeVar("Kind", bound=Study)

_REDRAW_MS = 150


class Runner(QObject, Generic[Kind]):
    advanced = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.study: Kind | None = None
        self.running = self.finished = self.failed = False
        self._waves: Iterator[Iterable[Job]] = iter(())
        self._redraw = later(self, _REDRAW_MS, self.advanced.emit)
        self._batch = Batch(self)
        self._batch.arrived.connect(self._record)
        self._batch.finished.connect(self._next_wave)
        self._batch.failed.connect(self._fail)

    def start(self, study: Kind) -> None:
        self.study, self._waves = study, study.waves()
        self.running, self.finished, self.failed = True, False, False
        self._next_wave()

    def cancel(self) -> None:
        self._batch.cancel()
        self.running = False
        self.advanced.emit()

    def clear(self) -> None:
        self.study, self.finished, self.failed = None, False, False
        self.cancel()

    def _fail(self) -> None:
        self.failed = True
        self.cancel()

    def _next_wave(self) -> None:
        if (wave := next(self._waves, None)) is None:
            self.running, self.finished = False, True
        else:
            self._batch.start(fight, wave)
        self.advanced.emit()

    def _record(self, done: Done) -> None:
        assert self.study is not None
        self.study.record(done)
        if not self._redraw.isActive():
            self._redraw.start()

    @property
    def state(self) -> str:
        """How it stands, in a few words."""
        battles = f"{self.study.battles if self.study else 0:,} battles"
        if self.failed:
            return f"a worker process stopped after {battles}"
        return battles if self.running or self.finished else f"cancelled after {battles}"


def run_button(runner: Runner[Kind], name: str, start: Callable[[], object]) -> QWidget:
    """It turns into Cancel while the study runs."""
    button = widgets.button(
        name, lambda: runner.cancel() if runner.running else start(), "play", ""
    )

    def relabel() -> None:
        if (words := "Cancel" if runner.running else name) != button.accessibleName():
            button.setText(f" {words}")
            button.setAccessibleName(words)
            widgets.set_icon(button, "cancel" if runner.running else "play")

    runner.advanced.connect(relabel)
    relabel()
    return button


def progress_bar(runner: Runner[Kind]) -> QWidget:
    def draw(painter: QPainter, rect: QRectF) -> None:
        if runner.running and runner.study:
            paint.progress_bar(painter, rect, runner.study.progress)

    bar = widgets.Drawing(draw)
    bar.setFixedHeight(3)
    bar.setAccessibleName("Progress")
    runner.advanced.connect(bar.update)
    return bar
