"""How long each thing that happens in a skirmish is shown for."""

from collections.abc import Iterator, Sequence

from battledeck.skirmish import events as ev
from battledeck.skirmish.state import SkirmishView
from battledeck_qt.shell.playback import Beat, Cue, readable
from battledeck_qt.shell.session import Frame

IMPACT = 0.3
"""How far through an attack it lands."""
_SOUNDS: dict[type, str] = {
    ev.Used: "card",
    ev.Fell: "fall",
    ev.DoorMoved: "door",
    ev.Hacked: "signal",
}


def _timing(event: ev.Event, own: bool) -> tuple[str, float, float]:
    """A kind, its seconds, and when it takes effect. One's own side needs less explaining."""
    match event:
        case ev.Moved(path=path, how=how) if how != "turned":
            return "move", readable(min(0.9, 0.2 + 0.08 * len(path))), 1
        case ev.Attacked():
            return "attack", 1.1, IMPACT
        case ev.Harmed() | ev.Tested() | ev.Hacked() | ev.Fell() | ev.RoundBegan():
            return "note", 0.75, 0
        case ev.Attached() | ev.DoorMoved():
            return "note", 0.45, 0
        case ev.Shifted(cause=cause) if cause:
            return "note", 0.4, 0
        case ev.TurnBegan() if not own:
            return "wait", 0.35, 0
    return "wait", 0, 0


def _cues(event: ev.Event) -> Iterator[Cue]:
    match event:
        case ev.Moved(how="walked", path=path):
            steps = min(4, len(path))
            yield from ((step / steps, "step") for step in range(steps))
        case ev.Moved(how="leapt" | "pushed"):
            yield from ((0, "swing"), (0.9, "step"))
        case ev.Attacked(kind=kind, blow=blow):
            yield 0, {"melee": "swing", "ranged": "shot"}.get(kind, "mind")
            if blow:
                yield IMPACT, _sound_of(blow)
        case ev.Harmed(blow=blow):
            yield 0, _sound_of(blow)
        case _ if type(event) in _SOUNDS:
            yield 0, _SOUNDS[type(event)]


def _sound_of(blow: ev.Blow) -> str:
    return "blow" if blow.stress or blow.injury or blow.heads else "armour"


def beats_of(opening: SkirmishView, frames: Sequence[Frame]) -> list[Beat]:
    """A tick is a character's turn, counted from the start of its round."""
    beats, start, round, turn = [], 0.0, opening.status.round, 0
    for place, (event, view) in enumerate(frames):
        if isinstance(event, ev.RoundBegan):
            round, turn = event.round, 0
        turn += isinstance(event, ev.TurnBegan)
        kind, seconds, lands = _timing(event, view.scene.seat == view.seat)
        span, cues = range(place, place + 1), tuple(_cues(event))
        beats.append(Beat(kind, start, seconds, round, (turn, turn), span, lands, cues))
        start += seconds
    return [*beats, Beat("wait", start, 0, round, (turn, turn), range(len(frames), len(frames)), 0)]
