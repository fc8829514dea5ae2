"""Shows a round that has been played, beat by beat. It only picks among the game's own views."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from battledeck.fleet import events as ev
from battledeck.fleet.state import FleetView

Frame = tuple[ev.Event, FleetView]
Kind = Literal["wait", "move", "volley", "blast", "note"]

_KINDS: dict[type, Kind] = {
    ev.Moved: "move",
    ev.Fired: "volley",
    ev.Hit: "volley",
    ev.Destroyed: "blast",
    ev.Checked: "note",
    ev.ShieldsMended: "note",
    ev.EmergencyArmed: "note",
    ev.RepairRolled: "note",
}
_SECONDS = {"volley": 1.15, "blast": 0.9, "note": 0.6}
_SECONDS_PER_ROUND = 2.2
"""For the clock itself, which stops while something happens."""
IMPACT = 0.42
"""How far through a volley its shots land."""
_TAKES_EFFECT = {"wait": 1, "move": 1, "volley": IMPACT, "blast": 0.25, "note": 0}


class Beat(NamedTuple):
    kind: Kind
    seconds: float
    ticks: tuple[int, int]
    frames: range


def beats_of(frames: Sequence[Frame], round_ticks: int) -> list[Beat]:
    def moment(index: int) -> tuple[int, Kind]:
        event = frames[index][0]
        return getattr(event, "tick", -1), _KINDS.get(type(event), "wait")

    beats, now = [], 0
    for (tick, kind), group in groupby(range(len(frames)), moment):
        indices = list(group)
        span = range(indices[0], indices[-1] + 1)
        tick = now if tick < 0 else tick
        pause = max(0, tick - now) / round_ticks * _SECONDS_PER_ROUND
        waited = span if kind == "wait" else span[:0]
        beats.append(Beat("wait", pause, (min(now, tick), tick), waited))
        if kind != "wait":
            paths = [
                len(e.path) for e, _ in frames[span.start : span.stop] if isinstance(e, ev.Moved)
            ]
            seconds = min(1.1, 0.25 + 0.07 * max(paths)) if paths else _SECONDS[kind]
            beats.append(Beat(kind, seconds, (tick, tick), span))
        now = tick
    return beats


class Playback(QObject):
    advanced = Signal()
    ended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.speed = 1.0
        self.frames: Sequence[Frame] = ()
        self._beats: list[Beat] = []
        self._elapsed = 0.0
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
    def beat(self) -> Beat:
        return self._beats[0]

    @property
    def progress(self) -> float:
        return self._elapsed / self.beat.seconds if self.beat.seconds else 0

    @property
    def tick(self) -> float:
        start, end = self.beat.ticks
        return start + (end - start) * self.progress

    @property
    def shown(self) -> int:
        """How many frames have taken effect."""
        frames = self.beat.frames
        return frames.stop if self.progress >= _TAKES_EFFECT[self.beat.kind] else frames.start

    @property
    def view(self) -> FleetView:
        return self.frames[self.shown - 1][1] if self.shown else self.opening

    @property
    def events(self) -> list[ev.Event]:
        return [self.frames[index][0] for index in self.beat.frames]

    def start(self, opening: FleetView, frames: Sequence[Frame]) -> None:
        self.opening, self.frames = opening, frames
        self._beats, self._elapsed = beats_of(frames, opening.setup.tuning.round_ticks), 0
        self._watch.start()
        self._timer.start()

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds * self.speed
        while self._beats and self._elapsed >= self.beat.seconds:
            self._elapsed -= self._beats.pop(0).seconds
        if self._beats:
            self.advanced.emit()
        else:
            self.skip()

    def toggle_pause(self) -> None:
        if self.paused:
            self._watch.start()
            self._timer.start()
        else:
            self._timer.stop()

    def stop(self) -> None:
        self._beats = []
        self._timer.stop()

    def skip(self) -> None:
        self.stop()
        self.ended.emit()
