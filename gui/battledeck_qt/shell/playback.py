"""Shows what has been played, beat by beat. It only picks among the game's own views."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from battledeck_qt.look import preferences
from battledeck_qt.shell.session import Frame

Cue = tuple[float, str]
"""How far through a beat a sound starts, and its name."""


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
    cues: tuple[Cue, ...] = ()


Script = Callable[[Any, Sequence[Frame]], list[Beat]]
"""Gives the beats of an opening view and its frames. The last takes no time."""


def readable(seconds: float) -> float:
    """For a move. With reduced motion its trail stays long enough not to be a flash."""
    return max(seconds, 0.7) if preferences.reduced_motion() else seconds


class Playback(QObject):
    advanced = Signal()
    ended = Signal()
    sounded = Signal(list)
    """The names of the cues that it has just played through. Seeking and skipping pass none."""
    cut = Signal()
    """It has been skipped or wound to another place."""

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
    def travel(self) -> float:
        """How far along its way to draw whatever moves. With reduced motion, it has arrived."""
        return 1 if preferences.reduced_motion() else self.progress

    @property
    def tick(self) -> float:
        start, end = self.beat.ticks
        return start + (end - start) * (self.progress if self.paused else self.travel)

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
        before, self.position = self.position, self.position + seconds * self.speed
        if names := self._cues_between(before, self.position):
            self.sounded.emit(names)
        if self.position < self.length:
            self.advanced.emit()
        else:
            self._finish()

    def _cues_between(self, since: float, until: float) -> list[str]:
        first = max(0, bisect_left(self._beats, since, key=lambda b: b.start) - 1)
        beats = self._beats[first : bisect_right(self._beats, until, key=lambda b: b.start)]
        timed = ((b.start + share * b.seconds, name) for b in beats for share, name in b.cues)
        return list(dict.fromkeys(name for time, name in timed if since <= time < until))

    def seek(self, seconds: float) -> None:
        self.cut.emit()
        self._rest_at(seconds)

    def _rest_at(self, seconds: float) -> None:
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
        self.cut.emit()
        self._finish()

    def _finish(self) -> None:
        if self.lingers:
            self._rest_at(self.length)
        else:
            self.stop()
            self.ended.emit()
