"""How long each thing that happens in the galaxy is shown for.

A realm's purchases are shown all at once, and then its moves, so that any turn takes a moment.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from battledeck.conquest import events as ev
from battledeck.conquest.state import ConquestView
from battledeck_qt.shell.playback import Beat, Cue, readable
from battledeck_qt.shell.session import Frame

IMPACT = 0.4
"""How far through a battle its losses fall."""
LEAD_IN = 0.001
"""So that a replay which is wound right back shows the galaxy before anything has happened."""
PURCHASES = ev.Built | ev.Grew | ev.Improved | ev.Researched | ev.Scrapped
_KINDS: dict[type, str] = {
    ev.Collected: "income",
    ev.Moved: "move",
    ev.Attacked: "attack",
    ev.Fought: "battle",
    ev.Taken: "capture",
    ev.Gained: "capture",
    ev.Fell: "fall",
    ev.Ended: "end",
}
_SECONDS = {
    "wait": 0,
    "income": 0.3,
    "purchase": 0.65,
    "move": 0.65,
    "attack": 0.45,
    "battle": 1.5,
    "capture": 0.6,
    "fall": 1.8,
    "end": 1.2,
}
_ECHO_SECONDS = {"move": 0.22, "purchase": 0.9, "income": 1.4}
_SOUNDS: dict[type, str] = {
    ev.Built: "card",
    ev.Improved: "card",
    ev.Scrapped: "armour",
    ev.Grew: "mend",
    ev.Researched: "signal",
    ev.Moved: "move",
    ev.Attacked: "boarding",
    ev.Taken: "commit",
    ev.Fell: "destruction",
}


def _kinds(frames: Sequence[Frame]) -> Iterator[str]:
    """What is bought between moves is shown with them."""
    kind = ""
    for event, _ in frames:
        if not isinstance(event, PURCHASES):
            kind = _KINDS.get(type(event), "wait")
        elif kind != "move":
            kind = "purchase"
        yield kind


def _cues(frames: Sequence[Frame]) -> tuple[Cue, ...]:
    cues: list[Cue] = []
    for event, _ in frames:
        if isinstance(event, ev.Fought) and event.rounds:
            lost = event.destroyed or event.trapped
            cues += [(0, "beam"), (0.15, "missile"), (IMPACT, "destruction" if lost else "hull")]
        elif isinstance(event, ev.Fought):
            cues.append((IMPACT, "jump"))
        elif type(event) in _SOUNDS:
            cues.append((0, _SOUNDS[type(event)]))
    return tuple(dict.fromkeys(cues))


def opens_own_turn(frame: Frame) -> bool:
    event, view = frame
    return isinstance(event, ev.Collected) and event.seat == view.seat


def _moment(view: ConquestView) -> tuple[int, tuple[int, int]]:
    """A tick is a realm's place in the order of the turn."""
    galaxy = view.galaxy
    places = (n for n, place in enumerate(galaxy.order, 1) if place.seat == galaxy.active)
    return galaxy.turn, (tick := next(places, 0), tick)


def beats_of(opening: ConquestView, frames: Sequence[Frame]) -> list[Beat]:
    """The income that hands the game back to the player takes no time, since it is echoed."""
    beats = [Beat("wait", 0, LEAD_IN, *_moment(opening), range(0), 0)]
    start, first, view = LEAD_IN, 0, opening
    for kind, run in groupby(_kinds(frames)):
        span = range(first, first := first + len(list(run)))
        for part in [span] if kind != "income" else [range(n, n + 1) for n in span]:
            own, view = frames[part.start : part.stop], frames[part[-1]][1]
            seconds = 0 if part.stop == len(frames) and opens_own_turn(own[-1]) else _SECONDS[kind]
            seconds = readable(seconds) if kind == "move" else seconds
            lands = IMPACT * (kind == "battle")
            beats.append(Beat(kind, start, seconds, *_moment(view), part, lands, _cues(own)))
            start += seconds
    return [*beats, Beat("wait", start, 0, *_moment(view), range(first, first), 0)]


def echo_of(_: ConquestView, frames: Sequence[Frame]) -> list[Beat]:
    """For what has already taken effect, and holds nobody up."""
    *_earlier, kind = _kinds(frames)
    seconds, count, moment = readable(_ECHO_SECONDS[kind]), len(frames), _moment(frames[-1][1])
    return [
        Beat(kind, 0, seconds, *moment, range(count), 0, _cues(frames)),
        Beat("wait", seconds, 0, *moment, range(count, count), 0),
    ]
