"""What each thing that happens in a round sounds like, and how far through its beat."""

from collections.abc import Iterator

from battledeck.fleet import events as ev
from battledeck.fleet.ordnance import family_of
from battledeck_qt.shell.playback import Cue
from battledeck_qt.shell.session import Frame

_AT_ONCE: dict[type, str] = {
    ev.Moved: "move",
    ev.Destroyed: "destruction",
    ev.Jumped: "jump",
    ev.Intercepted: "shot",
    ev.Hacked: "signal",
    **dict.fromkeys((ev.ShieldsMended, ev.EmergencyArmed, ev.Treated), "mend"),
}


def cues_of(frame: Frame, lands: float) -> Iterator[Cue]:
    event, view = frame
    match event:
        case ev.Hit():
            yield 0, view.ships[event.ship].modules[event.module].family
            yield from blows(lands, sum(event.shots), event.through)
        case ev.Launched():
            yield 0, family_of(view, event.flight)
        case ev.Boarded():
            yield lands, "boarding"
        case ev.Altered(card=card) if card:
            yield 0, "signal"
        case ev.RepairRolled() if (event.module, event.quadrant) != (None, None):
            yield 0, "mend"
        case _ if type(event) in _AT_ONCE:
            yield 0, _AT_ONCE[type(event)]


def blows(lands: float, dealt: int, through: int) -> Iterator[Cue]:
    if dealt > through:
        yield lands, "shield"
    if through:
        yield lands, "hull"
