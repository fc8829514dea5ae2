"""How long each thing that happens in a round is shown for."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, Literal

from battledeck.fleet import events as ev
from battledeck_qt.shell.playback import Beat, Cue, readable
from battledeck_qt.shell.session import Frame

Kind = Literal["wait", "move", "drift", "volley", "blast", "note"]
Cues = Callable[[Frame, float], Iterable[Cue]]
"""Gives the sounds of a frame, in a beat that takes effect so far through."""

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
_TAKES_EFFECT: dict[Kind, float] = {
    "wait": 1,
    "move": 1,
    "drift": 1,
    "volley": IMPACT,
    "blast": 0.25,
    "note": 0,
}


def beats_of(
    own: Mapping[type, Kind], cues_of: Cues, opening: Any, frames: Sequence[Frame]
) -> list[Beat]:
    """`own` are the kinds of a ruleset's own events."""
    kinds = {**KINDS, **own}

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
        lands = _TAKES_EFFECT[kind]
        cues = tuple(cue for index in span for cue in cues_of(frames[index], lands))
        beats.append(Beat(kind, start, seconds, round, ticks, span, lands, cues))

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
                readable(min(1.1, 0.25 + 0.07 * max(paths))) if paths else _SECONDS[kind],
                (tick, tick),
                span,
            )
        now = tick
    add("wait", 0, (now, now), range(len(frames), len(frames)))
    return beats
