"""What each event does to its own seat's ship and crew, and the steps that all folds share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from battledeck.core.value import put
from battledeck.voyage import events as ev
from battledeck.voyage.ores import COMMON, added
from battledeck.voyage.state import (
    Captain,
    Clash,
    Course,
    Deed,
    Landing,
    Officer,
    Part,
    Sighting,
    World,
)

Folds = dict[type, Callable[[World, Any], World]]
"""By the type of event."""


def with_captain(world: World, captain: Captain) -> World:
    return replace(world, captains=put(world.captains, captain.seat, captain))


def changed(world: World, seat: int, **changes: Any) -> World:
    return with_captain(world, replace(world.captains[seat], **changes))


def minted(world: World, *ids: int) -> World:
    return replace(world, serial=max(world.serial, *(id + 1 for id in (-1, *ids))))


def credited(world: World, sums: Mapping[int, int]) -> World:
    """By seat."""
    for seat, credits in sums.items():
        world = changed(world, seat, credits=world.captains[seat].credits + credits)
    return world


def declared(world: World, clash: Clash) -> World:
    ids = (part.id for ship in clash.auxiliaries for part in ship.parts)
    return replace(minted(world, *ids), affairs=(*world.affairs, clash))


def filled(world: World, seat: int | None, star: int, ore: str, units: int, cost: int) -> World:
    """With ore bought, or sold if less than none: by a captain, or else by a star's post."""
    if seat is None:
        posts = (
            replace(post, stock=post.stock + units, takings=post.takings - cost)
            if (post.star, post.ore) == (star, ore)
            else post
            for post in world.posts
        )
        return replace(world, posts=tuple(posts))
    captain, spent = world.captains[seat], (ore, "buy" if units > 0 else "sell", True)
    quotes = tuple(q for q in captain.quotes if (q.ore, q.side, q.once) != spent)
    stock = added(captain.ore, {ore: units})
    return changed(world, seat, credits=captain.credits - cost, ore=stock, quotes=quotes)


def _dealt(
    parts: tuple[Part, ...], places: Iterable[int], held: int, primed: int
) -> tuple[Part, ...]:
    for index in places:
        part = parts[index]
        parts = put(parts, index, replace(part, held=part.held + held, primed=part.primed + primed))
    return parts


def spend(captain: Captain, cards: Iterable[int]) -> Captain:
    return replace(captain, parts=_dealt(captain.parts, cards, 0, -1))


def acquired(captain: Captain, part: Part | None, price: int = 0) -> Captain:
    spares = (*captain.spares, part) if part else captain.spares
    return replace(captain, spares=spares, credits=captain.credits - price)


def parted_with(captain: Captain, part: Part, price: int) -> Captain:
    spares = tuple(each for each in captain.spares if each.id != part.id)
    return replace(captain, spares=spares, credits=captain.credits + price)


def _stocked(captain: Captain, more: dict[str, int]) -> Captain:
    return replace(captain, ore=added(captain.ore, more))


def _with_officer(captain: Captain, id: int, change: Callable[[Officer], Officer]) -> Captain:
    officers = tuple(change(each) if each.id == id else each for each in captain.officers)
    return replace(captain, officers=officers)


def _charted(captain: Captain, sighting: Sighting) -> Captain:
    return replace(captain, chart={**captain.chart, captain.star: sighting})


def _arrived(captain: Captain, event: ev.Arrived, world: World) -> Captain:
    """The star that it leaves was visited this turn too."""
    captain = _charted(captain, replace(captain.chart[captain.star], turn=world.turn))
    return _charted(replace(captain, star=event.star), event.sighting)


def _primed(captain: Captain, event: ev.Primed, _: World) -> Captain:
    parts = _dealt(captain.parts, (event.module,), -1, 1)
    return replace(captain, parts=parts, rads=event.rads, ward=event.ward)


def _scanned(captain: Captain, event: ev.Scanned, world: World) -> Captain:
    found = dict.fromkeys(event.stars, Sighting(world.turn, visited=False))
    return replace(captain, chart=captain.chart | found)


def _treated(captain: Captain, event: ev.Treated, _: World) -> Captain:
    patients = {officer.id: officer for officer in event.patients}
    officers = tuple(patients.get(officer.id, officer) for officer in captain.officers)
    return replace(captain, officers=officers, rads=captain.rads - event.rads)


def _landed(captain: Captain, event: ev.Landed, _: World) -> Captain:
    if event.landing.secret is not None:
        return captain
    done = replace(event.landing.site, done=True)
    return _charted(captain, replace(captain.chart[captain.star], site=done))


def _earned(captain: Captain, event: ev.Earned, _: World) -> Captain:
    def taught(officer: Officer) -> Officer:
        grades = dict(officer.grades)
        for id, speciality, points, _ in event.awards:
            if id == officer.id:
                grade = grades.get(speciality) or officer.grade(speciality)
                grades[speciality] = grade._replace(experience=grade.experience + points)
        return replace(officer, grades=grades)

    return replace(captain, officers=tuple(map(taught, captain.officers)))


def _afflicted(captain: Captain, event: ev.Afflicted, _: World) -> Captain:
    def harmed(officer: Officer) -> Officer:
        if event.harm == "injury":
            return replace(officer, injuries=(*officer.injuries, event.ailment))
        others = (each for each in officer.diseases if each.name != event.ailment.name)
        return replace(officer, diseases=(*others, event.ailment))

    return _with_officer(captain, event.officer, harmed)


def _faced(captain: Captain, event: ev.Faced, world: World) -> Captain:
    landing = world.affairs[0]
    assert isinstance(landing, Landing)
    captain = acquired(_stocked(captain, event.ore), event.part, -event.credits)
    captain = replace(captain, rads=captain.rads + event.rads)
    return _with_officer(
        captain, landing.officer, lambda o: replace(o, stress=o.stress + event.months)
    )


def _upkept(captain: Captain, event: ev.Upkept, _: World) -> Captain:
    parts = _dealt(captain.parts, event.expired + event.returned, 0, -1)
    parts = _dealt(parts, event.returned + event.regained + event.rigged, 1, 0)
    ore = added(captain.ore, {ore: -units for ore, units in event.burnt.items()})
    return replace(captain, parts=parts, ore=ore, rads=event.rads, ward=0, course=None)


def _lived(captain: Captain, event: ev.Lived, world: World) -> Captain:
    officers = tuple(
        replace(
            officer,
            age=officer.age + life.months,
            grades=life.grades,
            injuries=tuple(each for each in officer.injuries if each.since >= world.turn),
            stress=0,
        )
        for officer, life in zip(captain.officers, event.lives, strict=True)
        if not life.died
    )
    return replace(captain, officers=officers)


def scarred(captain: Captain, ship: ev.Aftermath) -> Captain:
    return replace(
        captain,
        parts=ship.parts,
        spares=(*captain.spares, *ship.prizes),
        ore=ship.ore,
        rads=ship.rads,
        truce=ship.truce,
        officers=tuple(replace(o, stress=o.stress + ship.stress) for o in captain.officers),
    )


def rested(captain: Captain, turn: int, first: ev.Horizon) -> Captain:
    """With the records that have lapsed dropped. Lying at a star counts as a visit."""
    chart = {star: each for star, each in captain.chart.items() if each.turn >= first.visits}
    chart[captain.star] = replace(captain.chart[captain.star], turn=turn)
    deeds = tuple(deed for deed in captain.deeds if deed.turn >= first.deeds)
    return replace(captain, chart=chart, deeds=deeds, favours={})


OWN: dict[type, Callable[[Captain, Any, World], Captain]] = {
    ev.Bought: lambda captain, event, _: acquired(captain, event.part, event.price),
    ev.Scrapped: lambda captain, event, _: parted_with(captain, event.part, event.price),
    ev.Refitted: lambda captain, event, _: replace(captain, parts=event.parts, spares=event.spares),
    ev.Listed: lambda captain, event, _: replace(captain, sale=event.sale),
    ev.Arrived: _arrived,
    ev.Charted: lambda captain, event, _: _charted(captain, event.sighting),
    ev.Primed: _primed,
    ev.Navigated: lambda captain, e, _: replace(captain, course=Course(e.star, e.roll.made)),
    ev.Jumped: lambda captain, event, _: replace(captain, course=None),
    ev.Scanned: _scanned,
    ev.Collected: lambda captain, event, _: _stocked(captain, {event.ore: event.units}),
    ev.Refined: lambda captain, e, _: _stocked(captain, {e.ore: -e.units, e.into: e.made}),
    ev.Salvaged: lambda captain, event, _: acquired(captain, event.part),
    ev.Tended: lambda captain, event, _: _stocked(captain, {COMMON: -event.ore}),
    ev.Treated: _treated,
    ev.Landed: _landed,
    ev.Scored: lambda c, e, world: replace(
        c, deeds=(*c.deeds, Deed(world.turn, e.table, e.amount))
    ),
    ev.Earned: _earned,
    ev.Joined: lambda captain, e, _: replace(captain, officers=(*captain.officers, e.officer)),
    ev.Afflicted: _afflicted,
    ev.Faced: _faced,
    ev.Met: lambda captain, event, _: replace(captain, met=(*captain.met, event.system)),
    ev.Upkept: _upkept,
    ev.Lived: _lived,
}
