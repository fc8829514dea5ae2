"""A career looked back on: its scores turn by turn, a few figures, and its highlights."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from battledeck.core.words import count, ordinal
from battledeck.voyage import events as ev
from battledeck.voyage import rankings, ships
from battledeck.voyage.counsel.fights.stakes import foe_in
from battledeck.voyage.ores import level_of
from battledeck.voyage.setup import Setup
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import CareerView, Officer, sky_of

Past = Sequence[tuple[int, Any]]
"""Events that a seat was shown, each with its turn."""
Kind = TypeVar("Kind")
KINDS = (
    *(ev.Ranked, ev.Fought, ev.Arrived, ev.Collected, ev.Learnt),
    *(ev.Salvaged, ev.Returned, ev.Joined, ev.Lived),
)
"""Of the events that are read here."""
_COUNTED = "In the score, at the end of a turn."


class Sample(NamedTuple):
    turn: int
    scores: list[int]
    """By seat, at its end."""


def scores_by_turn(past: Past, most: int) -> list[Sample]:
    """No more than so many, evenly spread, with the first turn and the last."""
    ranked = events_of(past, ev.Ranked)
    if len(ranked) > most:
        ranked = [ranked[n * (len(ranked) - 1) // (most - 1)] for n in range(most)]
    return [Sample(turn, [each.score for each in event.standings]) for turn, event in ranked]


def events_of(past: Past, kind: type[Kind], seat: int | None = None) -> list[tuple[int, Kind]]:
    return [
        (turn, event)
        for turn, event in past
        if (seat is None or getattr(event, "seat", None) == seat) and isinstance(event, kind)
    ]


class Bout(NamedTuple):
    turn: int
    star: int
    ship: ev.Aftermath
    foe: str


def bouts(setup: Setup, past: Past, seat: int) -> list[Bout]:
    """Everyone hears of a captain's fights."""
    return [
        Bout(turn, event.clash.star, ship, foe_in(setup, event.clash, seat))
        for turn, event in events_of(past, ev.Fought)
        for ship in event.ships
        if ship.seat == seat
    ]


def _places(past: Past, seat: int) -> list[tuple[int, int]]:
    """Each turn, and the place in the score at its end."""
    samples = scores_by_turn(past, len(past))
    return [(turn, rankings.place_of(scores[seat], scores)) for turn, scores in samples]


class Figure(NamedTuple):
    icon: str
    figure: str
    name: str
    help: str


def figures(view: CareerView, past: Past, seat: int) -> list[Figure]:
    """Of any captain but the view's own, only those that everyone knows."""
    places, fates = [place for _, place in _places(past, seat)], bouts(view.setup, past, seat)
    won = sum(each.ship.fate == "won" for each in fates)
    known = [
        Figure("trophy", ordinal(min(places, default=1)), "best place", _COUNTED),
        Figure("flag", str(places.count(1)), "turns ahead", _COUNTED),
        Figure(
            "duel", f"{won} of {len(fates)}", "fights won", "Against other captains, and raiders."
        ),
    ]
    if seat != view.seat:
        return known
    firsts = sum(event.first for _, event in events_of(past, ev.Arrived, seat))
    units = sum(event.units for _, event in events_of(past, ev.Collected, seat))
    landings = len(events_of(past, ev.Returned, seat))
    return [
        *known,
        Figure("compass", str(firsts), "first visits", "To stars where nobody had lately been."),
        Figure("ore", str(units), "ore collected", "Units, of every kind."),
        Figure("book", str(landings), "adventures", "From which an officer came back."),
    ]


class Highlight(NamedTuple):
    turn: int
    icon: str
    words: str


def highlights(
    view: CareerView, past: Past, seat: int, founders: Sequence[Officer], most: int
) -> list[Highlight]:
    """The most notable, in order of time. `founders` are the officers that it began with."""
    found = [
        *_of_rank(past, seat),
        *_of_fights(view, past, seat),
        *_of_finds(view, past, seat),
        *_of_crew(past, seat, founders),
    ]
    return sorted(found[:most], key=lambda each: each.turn)


def _of_rank(past: Past, seat: int) -> Iterator[Highlight]:
    """The first tenth of a career is too close to be worth telling."""
    if not (places := _places(past, seat)):
        return
    places = places[len(places) // 10 :]
    best = min(place for _, place in places)
    spells = (list(spell) for place, spell in groupby(places, key=itemgetter(1)) if place == best)
    longest = max(spells, key=len)
    lasted = "to the end" if longest[-1] == places[-1] else f"for {count(len(longest), 'turn')}"
    yield Highlight(longest[0][0], "trophy", f"Stood {ordinal(best)} in the score, {lasted}")


def _of_fights(view: CareerView, past: Past, seat: int) -> Iterator[Highlight]:
    setup, fought = view.setup, bouts(view.setup, past, seat)
    for fate, icon, verb in (("won", "duel", "Beat"), ("lost", "destroyed", "Lost to")):
        spoils = [
            (max(each.ship.prizes or each.ship.losses, key=lambda p: p.tech, default=None), each)
            for each in fought
            if each.ship.fate == fate
        ]
        if spoils:
            part, bout = max(spoils, key=lambda pair: pair[0].tech if pair[0] else 0)
            how = "took" if bout.ship.prizes else "forfeited"
            stake = f", and {how} a {ships.part_name(setup, part)}" if part else ""
            yield Highlight(bout.turn, icon, f"{verb} {bout.foe}{stake}")


def _of_finds(view: CareerView, past: Past, seat: int) -> Iterator[Highlight]:
    sky = sky_of(view)
    deposits = [(turn, e.secret) for turn, e in events_of(past, ev.Learnt, seat) if e.secret.ore]
    if deposits:
        turn, secret = max(deposits, key=lambda pair: level_of(pair[1].ore))
        yield Highlight(turn, "ore", f"Learnt of {secret.ore} at {sky.star(secret.star).name}")
    if wrecks := [(turn, e.part) for turn, e in events_of(past, ev.Salvaged, seat) if e.part]:
        turn, part = max(wrecks, key=lambda pair: pair[1].tech)
        yield Highlight(turn, "module", f"Salvaged a {ships.part_name(view.setup, part)}")
    if arrivals := events_of(past, ev.Arrived, seat):
        turn, last = max(arrivals, key=lambda pair: sky.distance(EARTH, pair[1].star))
        far = count(sky.distance(EARTH, last.star), "parsec")
        yield Highlight(turn, "compass", f"Reached {sky.star(last.star).name}, {far} from Earth")


def _of_crew(past: Past, seat: int, founders: Sequence[Officer]) -> Iterator[Highlight]:
    recruits = [(turn, event.officer) for turn, event in events_of(past, ev.Joined, seat)]
    names = {each.id: each.name for each in (*founders, *(officer for _, officer in recruits))}
    lives = [
        (turn, life) for turn, event in events_of(past, ev.Lived, seat) for life in event.lives
    ]
    levels = (
        (grade.level, -turn, life.officer, speciality)
        for turn, life in lives
        for speciality, grade in life.grades.items()
        if grade.level > 1
    )
    if peak := max(levels, default=None):
        level, turn, id, speciality = peak
        yield Highlight(-turn, speciality, f"{names[id]} rose to level {level} in {speciality}")
    for turn, life in lives:
        if life.died:
            yield Highlight(turn, "skull", f"{names[life.officer]} died in service")
    for turn, officer in recruits:
        yield Highlight(turn, "officer", f"{officer.name} signed on")
