"""A career in words. A turn is told as a whole, so that several events can make one line."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from battledeck.core.story import Entry
from battledeck.voyage import events as ev
from battledeck.voyage.counsel.guides import GUIDES
from battledeck.voyage.counsel.telling import daring, flying, living, trading, working
from battledeck.voyage.counsel.telling.lines import Frame, Line, Stir, Tellers, Telling
from battledeck.voyage.state import CareerView

TELLERS: Tellers = {
    **flying.TELLERS,
    **working.TELLERS,
    **trading.TELLERS,
    **daring.TELLERS,
    **living.TELLERS,
    **{kind: teller for guide in GUIDES.values() for kind, teller in guide.TELLERS.items()},
}
"""Primes and waits are told with the upkeep, and the rest that are not here only keep the time."""


def latest_turn(view: CareerView) -> int:
    """The last of which there is anything to tell."""
    return view.world.turn - (not (view.world.fight or view.status.outcome))


def tell(frames: Sequence[Frame]) -> list[Line]:
    """One turn, as far as it has gone. Lines of other captains begin with their names."""
    telling = Telling(frames)
    for telling.place, (event, _) in enumerate(frames):
        if teller := TELLERS.get(type(event)):
            teller(telling, event)
    for line in telling.lines:
        view = frames[line.frame][1]
        if line.seat is not None and line.seat != view.seat:
            line.text, line.stir = f"{view.setup.sides[line.seat]}: {line.text}", Stir.NONE
    return telling.lines


def narrate(frames: Sequence[Frame]) -> Iterator[Entry]:
    """Any number of turns, each under its heading."""
    starts = [place for place, (event, _) in enumerate(frames) if isinstance(event, ev.TurnBegan)]
    for start, end in pairwise([0, *starts, len(frames)]):
        if start < end and isinstance(first := frames[start][0], ev.TurnBegan):
            yield Entry(start, f"Turn {first.turn}", kind="heading")
        for line in tell(frames[start:end]):
            yield line.entry._replace(frame=start + line.frame)
