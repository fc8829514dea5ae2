"""How long each thing that happens in a skirmish is shown for."""

from collections.abc import Sequence

from battledeck.skirmish import events as ev
from battledeck.skirmish.state import SkirmishView
from battledeck_qt.shell.playback import Beat
from battledeck_qt.shell.session import Frame

IMPACT = 0.3
"""How far through an attack it lands."""


def _timing(event: ev.Event, own: bool) -> tuple[str, float, float]:
    """A kind, its seconds, and when it takes effect. One's own side needs less explaining."""
    match event:
        case ev.Moved(path=path, how=how) if how != "turned":
            return "move", min(0.9, 0.2 + 0.08 * len(path)), 1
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


def beats_of(opening: SkirmishView, frames: Sequence[Frame]) -> list[Beat]:
    """A tick is a character's turn, counted from the start of its round."""
    beats, start, round, turn = [], 0.0, opening.status.round, 0
    for place, (event, view) in enumerate(frames):
        if isinstance(event, ev.RoundBegan):
            round, turn = event.round, 0
        turn += isinstance(event, ev.TurnBegan)
        kind, seconds, lands = _timing(event, view.scene.seat == view.seat)
        beats.append(
            Beat(kind, start, seconds, round, (turn, turn), range(place, place + 1), lands)
        )
        start += seconds
    return [*beats, Beat("wait", start, 0, round, (turn, turn), range(len(frames), len(frames)), 0)]
