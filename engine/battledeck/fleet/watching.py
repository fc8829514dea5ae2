"""Finding things in the frames of rounds that have been played."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from battledeck.fleet import events as ev
from battledeck.fleet.timeline import Frame, Timeline, timelines


def deck_as_run(frames: Sequence[Frame], round: int, id: int) -> Timeline | None:
    """A ship's deck in one round, if the frames show any of it."""
    rest = dropwhile(lambda frame: frame[0] != ev.RoundBegan(round), frames)
    within = list(takewhile(lambda frame: not isinstance(frame[0], ev.RoundEnded), rest))
    if not within:
        return None
    opening = within[0][1]
    ship = opening.ships[id]
    told = any(isinstance(event, ev.SecretEvent) and event.ship == id for event, _ in within)
    if told or ship.program.underway or ship.seat == getattr(opening, "seat", None):
        return timelines(opening, within, ship.seat).get(id)
    return None


def after_muster(frames: Sequence[Frame]) -> Sequence[Frame]:
    """From the first frame that has ships in it."""
    return list(dropwhile(lambda frame: not frame[1].ships, frames))
