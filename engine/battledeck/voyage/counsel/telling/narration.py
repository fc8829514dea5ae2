"""A career in words. A turn is told as a whole, so that several events can make one line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from battledeck.core.story import Entry
from battledeck.voyage import events as ev
from battledeck.voyage.counsel.guides import GUIDES
from battledeck.voyage.counsel.telling import daring, flying, living, meeting, trading, working
from battledeck.voyage.counsel.telling.lines import Frame, Line, Link, Stir, Tellers, Telling
from battledeck.voyage.counsel.wording import shown
from battledeck.voyage.state import CareerView

TELLERS: Tellers = {
    **flying.TELLERS,
    **working.TELLERS,
    **trading.TELLERS,
    **daring.TELLERS,
    **living.TELLERS,
    **meeting.TELLERS,
    **{kind: teller for guide in GUIDES.values() for kind, teller in guide.TELLERS.items()},
}
"""Primes and waits are told with the upkeep, and the rest that are not here only keep the time."""
_SYSTEMS = {kind: system for system, guide in GUIDES.items() for kind in guide.TELLERS}


def latest_turn(view: CareerView) -> int:
    """The last of which there is anything to tell."""
    return view.world.turn - (not (view.world.fight or view.status.outcome))


def _known(view: CareerView, event: object) -> bool:
    """A card is always told. The rest of a system is not, until the turn on which it is met."""
    system = _SYSTEMS.get(type(event))
    return system is None or isinstance(event, ev.Played) or shown(view, system)


def sorted_out(lines: Sequence[Line], view: CareerView) -> tuple[list[Line], list[Line]]:
    """The reader's own lines, and news of the galaxy at large. To an onlooker all are alike."""

    def own(line: Line) -> bool:
        about = line.seat == view.seat or line.personal or bool(line.stir)
        return about or view.own is None or type(line.event) not in _SYSTEMS

    return [line for line in lines if own(line)], [line for line in lines if not own(line)]


def _leads_on(link: Link, view: CareerView) -> bool:
    world, id = view.world, link.subject
    if link.to == "spare":
        return view.own is not None and any(part.id == id for part in view.own.spares)
    if link.to in ("secrets", "adventure") and isinstance(id, int):
        return world.secret(id) is not None or any(offer.id == id for offer in world.offers)
    if link.to == "peoples" and isinstance(id, int):
        return world.peoples.pod(id) is not None
    return True


def current(line: Line, view: CareerView) -> Line:
    """Without its links to whatever has since gone."""
    return replace(line, links=[link for link in line.links if _leads_on(link, view)])


def tell(frames: Sequence[Frame]) -> list[Line]:
    """One turn, as far as it has gone. Lines of other captains begin with their names."""
    telling = Telling(frames)
    for telling.place, (event, _) in enumerate(frames):
        if (teller := TELLERS.get(type(event))) and _known(frames[-1][1], event):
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
