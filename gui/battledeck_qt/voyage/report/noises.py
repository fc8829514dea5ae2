"""The sounds of a turn."""

from collections.abc import Sequence

from battledeck.voyage import events as ev
from battledeck.voyage.counsel.telling.lines import Frame, Line, Stir
from battledeck.voyage.state import CareerView

_DEEDS: dict[type, str] = {
    ev.Arrived: "jump",
    ev.Collected: "move",
    ev.Refitted: "armour",
    ev.Treated: "mend",
    ev.Landed: "door",
}


def noises(view: CareerView, frames: Sequence[Frame], alerts: Sequence[Line]) -> list[str]:
    """One for what the ship last did, and one for the most pressing news."""
    if outcome := view.status.outcome:
        return [
            "victory" if view.seat in outcome.winners else "defeat" if outcome.winners else "draw"
        ]
    deeds = [_DEEDS[type(event)] for event, _ in frames if type(event) in _DEEDS]
    return deeds[-1:] + [_heralding(line) for line in alerts[:1]]


def _heralding(line: Line) -> str:
    if isinstance(line.event, ev.Challenged):
        return "boarding"
    if line.kind == "warning":
        return "hull" if line.stir == Stir.FATE else "refusal"
    return "signal"
