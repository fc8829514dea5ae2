"""Shows what has been played, beat by beat. It only picks among the game's own views."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from battledeck_qt.shell.session import Frame


class Beat(NamedTuple):
    kind: str
    """Stepping passes over a "wait" or a "drift"."""
    start: float
    seconds: float
    round: int
    ticks: tuple[int, int]
    frames: range
    lands: float
    """How far through it its frames take effect."""


Script = Callable[[Any, Sequence[Frame]], list[Beat]]
"""Gives the beats of an opening view and its frames. The last takes no time."""


class Playback(QObject):
    advanced = Signal()
    ended = Signal()

    def __init__(self, script: Script) -> None:
        super().__init__()
        self.speed = 1.0
        self.frames: Sequence[Frame] = ()
        self.position = 0.0
        """In seconds."""
        self.lingers = False
        """Whether it waits at the end, to be wound back."""
        self._script = script
        self._beats: list[Beat] = []
        self._watch = QElapsedTimer()
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(lambda: self.advance(min(0.1, self._watch.restart() / 1000)))

    @property
    def running(self) -> bool:
        return bool(self._beats)

    @property
    def paused(self) -> bool:
        return self.running and not self._timer.isActive()

    @property
    def length(self) -> float:
        return self._beats[-1].start

    @property
    def last_ticks(self) -> dict[int, int]:
        """By round."""
        return {beat.round: beat.ticks[1] for beat in self._beats}

    @property
    def beat(self) -> Beat:
        return self._beats[bisect_right(self._beats, self.position, key=lambda b: b.start) - 1]

    @property
    def progress(self) -> float:
        beat = self.beat
        return min(1, (self.position - beat.start) / beat.seconds) if beat.seconds else 0

    @property
    def tick(self) -> float:
        start, end = self.beat.ticks
        return start + (end - start) * self.progress

    @property
    def shown(self) -> int:
        """How many frames have taken effect."""
        beat = self.beat
        return beat.frames.stop if self.progress >= beat.lands else beat.frames.start

    @property
    def view(self) -> Any:
        return self.frames[self.shown - 1][1] if self.shown else self.opening

    @property
    def events(self) -> list[Any]:
        return [self.frames[index][0] for index in self.beat.frames]

    def start(self, opening: Any, frames: Sequence[Frame], *, lingers: bool = False) -> None:
        self.opening, self.frames, self.lingers = opening, frames, lingers
        self._beats, self.position = self._script(opening, frames), 0
        self._watch.start()
        self._timer.start()

    def extend(self, frames: Sequence[Frame]) -> None:
        """Adds what has happened since it started."""
        self.frames = [*self.frames, *frames]
        self._beats = self._script(self.opening, self.frames)

    def advance(self, seconds: float) -> None:
        self.position = min(self.length, self.position + seconds * self.speed)
        if self.position < self.length:
            self.advanced.emit()
        else:
            self.skip()

    def seek(self, seconds: float) -> None:
        self._timer.stop()
        self.position = max(0, min(self.length, seconds))
        self.advanced.emit()

    def seek_tick(self, round: int, tick: int) -> None:
        """To just after everything that happened by then."""
        later = (b for b in self._beats if b.seconds and (b.round, b.ticks[1]) > (round, tick))
        if (beat := next(later, None)) is None:
            self.seek(self.length)
        elif beat.round > round:
            self.seek(beat.start - 1e-6)
        else:
            first, last = beat.ticks
            self.seek(beat.start + beat.seconds * max(0, tick - first) / max(1, last - first))

    def step(self, direction: int) -> None:
        """To the middle of the next thing that happens, or of the one before."""
        stops = [b.start + b.seconds * 0.6 for b in self._beats if b.kind not in ("wait", "drift")]
        ahead = [s for s in (0, *stops, self.length) if (s - self.position) * direction > 1e-6]
        self.seek(min(ahead, key=lambda stop: abs(stop - self.position), default=self.position))

    def toggle_pause(self) -> None:
        if self.paused:
            self.position *= self.position < self.length
            self._watch.start()
            self._timer.start()
        else:
            self._timer.stop()
        self.advanced.emit()

    def stop(self) -> None:
        self._beats = []
        self._timer.stop()

    def skip(self) -> None:
        if self.lingers:
            self.seek(self.length)
        else:
            self.stop()
            self.ended.emit()
