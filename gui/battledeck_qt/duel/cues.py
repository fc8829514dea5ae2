"""What the duel's own events sound like."""

from collections.abc import Iterator

from battledeck.duel import events as ev
from battledeck_qt.fleet import cues
from battledeck_qt.shell.playback import Cue
from battledeck_qt.shell.session import Frame


def cues_of(frame: Frame, lands: float) -> Iterator[Cue]:
    event, view = frame
    match event:
        case ev.Exchanged():
            for module, *_ in event.cards:
                yield 0, view.ships[event.ship].modules[module].family
            yield from cues.blows(lands, sum(hits for _, hits, _ in event.cards), event.through)
        case ev.Raced():
            yield 0, "move"
        case ev.Sighted():
            yield 0, "signal"
        case ev.Covered():
            yield 0, "shield"
        case _:
            yield from cues.cues_of(frame, lands)
