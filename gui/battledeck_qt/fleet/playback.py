"""Shows rounds that have been played, beat by beat. It only picks among the game's own views."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, Literal, NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from battledeck.fleet import events as ev
from battledeck_qt.shell.session import Frame

Kind = Literal["wait", "move", "drift", "volley", "blast", "note"]

KINDS: dict[type, Kind] = {
    ev.Moved: "move",
    ev.Flew: "drift",
    **dict.fromkeys(
        (ev.Fired, ev.Hit, ev.Launched, ev.Struck, ev.Intercepted, ev.Boarded), "volley"
    ),
    **dict.fromkeys((ev.Destroyed, ev.Jumped), "blast"),
    **dict.fromkeys((ev.Checked, ev.ShieldsMended, ev.EmergencyArmed, ev.RepairRolled), "note"),
    **dict.fromkeys((ev.Altered, ev.Treated, ev.Hacked), "note"),
}
_SECONDS = {"volley": 1.15, "blast": 0.9, "note": 0.7, "drift": 0.15}
_SECONDS_PER_ROUND = 2.2
"""For the clock itself, which stops while something happens."""
IMPACT = 0.42
"""How far through a volley its shots land."""
_TAKES_EFFECT = {"wait": 1, "move": 1, "drift": 1, "volley": IMPACT, "blast": 0.25, "note": 0}


class Beat(NamedTuple):
    kind: Kind
    start: float
    seconds: float
    round: int
    ticks: tuple[int, int]
    frames: range


def beats_of(opening: Any, frames: Sequence[Frame], kinds: Mapping[type, Kind]) -> list[Beat]:
    def moment(index: int) -> tuple[int, Kind, bool]:
        event = frames[index][0]
        critical = isinstance(event, ev.Altered) and not event.card
        kind = "volley" if critical else kinds.get(type(event), "wait")
        return getattr(event, "tick", 0), kind, isinstance(event, ev.RoundBegan)

    pace = _SECONDS_PER_ROUND / opening.setup.ticks(opening.setup.tuning.round_ticks)
    beats: list[Beat] = []
    now, round = 0, opening.round

    def add(kind: Kind, seconds: float, ticks: tuple[int, int], span: range) -> None:
        start = beats[-1].start + beats[-1].seconds if beats else 0
        beats.append(Beat(kind, start, seconds, round, ticks, span))

    for (tick, kind, begins), group in groupby(range(len(frames)), moment):
        indices = list(group)
        span = range(indices[0], indices[-1] + 1)
        if begins:
            now, round = 0, frames[span.start][0].round
        tick = max(now, tick)
        add("wait", (tick - now) * pace, (now, tick), span if kind == "wait" else span[:0])
        if kind != "wait":
            paths = [
                len(e.path) for e, _ in frames[span.start : span.stop] if isinstance(e, ev.Moved)
            ]
            add(
                kind,
                min(1.1, 0.25 + 0.07 * max(paths)) if paths else _SECONDS[kind],
                (tick, tick),
                span,
            )
        now = tick
    add("wait", 0, (now, now), range(len(frames), len(frames)))
    return beats


class Playback(QObject):
    advanced = Signal()
    ended = Signal()

    def __init__(self, kinds: Mapping[type, Kind]) -> None:
        super().__init__()
        self.speed = 1.0
        self.frames: Sequence[Frame] = ()
        self.position = 0.0
        """In seconds."""
        self.lingers = False
        """Whether it waits at the end, to be wound back."""
        self._kinds = {**KINDS, **kinds}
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
        return beat.frames.stop if self.progress >= _TAKES_EFFECT[beat.kind] else beat.frames.start

    @property
    def view(self) -> Any:
        return self.frames[self.shown - 1][1] if self.shown else self.opening

    @property
    def events(self) -> list[Any]:
        return [self.frames[index][0] for index in self.beat.frames]

    def start(self, opening: Any, frames: Sequence[Frame], *, lingers: bool = False) -> None:
        self.opening, self.frames, self.lingers = opening, frames, lingers
        self._beats, self.position = beats_of(opening, frames, self._kinds), 0
        self._watch.start()
        self._timer.start()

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
