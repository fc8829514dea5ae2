"""What is worth a captain's attention once a turn is over. A ship goes on unless it must decide."""

from collections.abc import Iterator, Sequence

from battledeck.core.words import count
from battledeck.voyage import events as ev
from battledeck.voyage import fleets, ships
from battledeck.voyage.counsel import guidance, guides
from battledeck.voyage.counsel.intrigue import names
from battledeck.voyage.counsel.telling.lines import Frame, Line, Link, Stir
from battledeck.voyage.counsel.telling.narration import current, tell
from battledeck.voyage.counsel.wording import errand_words, star_name
from battledeck.voyage.intrigue.events import Accepted, Destroyed, Told
from battledeck.voyage.pilot import errands
from battledeck.voyage.senate.events import Divided, Elected
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import UNSEEN, Captain, CareerView, sky_of

LONGEST = 25
"""The most turns that a ship goes on for."""
PATIENCE = 6
"""An errand is stuck after so many turns with nothing to show."""
_NEAR = 4
"""Parsecs."""
_PROGRESS = (ev.Arrived, ev.Prospected, ev.Collected, ev.Salvaged)
_WAITING = ("rest", "escort", "repeat")
_SEARCHING, _WORKING = ("explore", "prospect"), ("prospect", "mine", "salvage")
_SETTLED = (ev.Returned, ev.Joined, ev.Auctioned, Accepted, Destroyed, Elected, Divided)
"""Their news leaves nothing to decide, unless it brings a module."""


def alerts(view: CareerView, turns: Sequence[Sequence[Frame]], run: int = 0) -> list[Line]:
    """The most pressing first. `turns` are the latest, up to `PATIENCE` of them, in order.

    The ship has been going on for a `run` of turns, unless its captain gave the last orders.
    There are then none unless some line is worth stopping for.
    """
    if not (turns and turns[-1]):
        return []
    told = (current(line, view) for line in tell(turns[-1]) if line.stir)
    found, due = [line for line in told if not _is_void(line, view)], list[Line]()
    if view.own and not (view.world.fight or view.status.outcome):
        found += [*_pirates(turns[-1][0][1], view), *_errand(view, turns, run)]
        due = [line for guide in guides.met(view).values() for line in guide.alerts(view)]
        found += due
        if view.world.turn == view.setup.turn_limit:
            words = "This is the last turn. The highest score at its end wins."
            found.append(Line(words, "flag", "major", stir=Stir.TROUBLE))
        if run:
            found += _lots(view, turns[-1])
            found = found if any(_stops(line, view) for line in found) else [*_enough(run)]

    def urgency(line: Line) -> tuple[bool, bool, bool, int]:
        """An introduction is given only once, and what is due is not in the report."""
        stir = Stir.NONE if _is_rise(line) else line.stir
        return stir == Stir.FATE, isinstance(line.event, ev.Met), line in due, stir

    return sorted(found, key=urgency, reverse=True)


def _is_rise(line: Line) -> bool:
    """Levels come and go, and leave nothing to decide."""
    return isinstance(line.event, ev.Lived) and line.stir == Stir.GAIN


def _is_void(line: Line, view: CareerView) -> bool:
    """Whether it is of a secret that was gained and lost within the turn."""
    return isinstance(line.event, ev.Learnt | Told) and not view.world.secret(line.event.secret.id)


def _stops(line: Line, view: CareerView) -> bool:
    """A find that can wait stops only a ship that is searching, or that is on the spot."""
    event, errand = line.event, view.captain.errand
    searching = errand is None or errand.task in _SEARCHING
    match event:
        case ev.Lived():
            return not _is_rise(line)
        case ev.Scanned():
            return searching
        case ev.Learnt(secret=secret) | Told(secret=secret) if secret.kind != "doom":
            here = names.place_of(secret) == view.captain.star
            return secret.kind != "religious" and (searching or here)
    return not isinstance(event, _SETTLED) or any(link.to == "spare" for link in line.links)


def menaces(view: CareerView) -> list[Captain]:
    """Known pirates who are near, and better armed. None matters at Earth, or under a truce."""
    captain, sky = view.captain, sky_of(view)
    if captain.star == EARTH or captain.truce >= view.world.turn:
        return []
    return [
        other
        for other in view.world.captains
        if view.setup.profiles[other.seat].calling == "pirate"
        and other.fleet != captain.fleet
        and other.star != UNSEEN
        and sky.distance(captain.star, other.star) <= _NEAR
        and fleets.strength(view, other) > fleets.strength(view, captain)
    ]


def _pirates(opening: CareerView, view: CareerView) -> Iterator[Line]:
    known, own = {each.seat for each in menaces(opening)}, fleets.strength(view, view.captain)
    for pirate in (each for each in menaces(view) if each.seat not in known):
        name, far = view.setup.sides[pirate.seat], pirate.star != view.captain.star
        where = f"near, at {star_name(view, pirate.star)}" if far else "here"
        words = f"The pirate {name} is {where}, with power {fleets.strength(view, pirate)} "
        links = [Link("captain", pirate.seat, "Size them up")]
        yield Line(f"{words}to your {own}.", "skull", "warning", links=links, stir=Stir.TROUBLE)


def _errand(view: CareerView, turns: Sequence[Sequence[Frame]], run: int) -> Iterator[Line]:
    if (errand := view.captain.errand) is None:
        return
    if ending := errands.ending(view, errand):
        struck = any(isinstance(event, ev.Learnt) for event, _ in turns[-1])
        if not (errand.task == "prospect" and struck):  # A find speaks for itself.
            yield Line(f"The errand is over. {ending}", "commit", stir=Stir.CHANCE)
    elif run >= PATIENCE and errand.task not in _WAITING:
        events = (event for turn in turns[-PATIENCE:] for event, _ in turn)
        if not any(isinstance(event, _PROGRESS) for event in events):
            words = f"{errand_words(view, errand)}: no headway in {count(PATIENCE, 'turn')}."
            links = [Link("module", None, "See the ship")]
            yield Line(words, "warning", "warning", links=links, stir=Stir.TROUBLE)


def _lots(view: CareerView, turn: Sequence[Frame]) -> Iterator[Line]:
    """There are new ones every turn, so a ship with work here is stopped only as it comes."""
    errand, came = view.captain.errand, any(isinstance(event, ev.Arrived) for event, _ in turn)
    if errand and errand.task in _WORKING and not (came or errands.ending(view, errand)):
        return
    for lot in guidance.bargains(view):
        words = f"A {ships.part_name(view.setup, lot.part)} is up for auction, from {lot.reserve}."
        yield Line(
            words, "treasury", links=[Link("ore", "modules", "See the auction")], stir=Stir.CHANCE
        )


def _enough(run: int) -> Iterator[Line]:
    if run >= LONGEST:
        yield Line(f"Nothing of note has happened in {run} turns.", "clock", stir=Stir.CHANCE)
