"""What the companies' events do to the world."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from battledeck.voyage.folds import Folds, credited, filled
from battledeck.voyage.gates import events as ev
from battledeck.voyage.gates.records import Company, Mark
from battledeck.voyage.state import World


def _with(world: World, companies: Iterable[Company]) -> World:
    return replace(world, exchange=replace(world.exchange, companies=tuple(companies)))


def _minuted(world: World, event: ev.Minute) -> World:
    by_name = {each.name: each for each in (*world.exchange.companies, event.company)}
    return _with(credited(world, event.payments), by_name.values())


def _wound_up(world: World, name: str) -> World:
    companies = tuple(each for each in world.exchange.companies if each.name != name)
    charts = {each: marks for each, marks in world.exchange.charts.items() if each != name}
    return replace(world, exchange=replace(world.exchange, companies=companies, charts=charts))


def _answered(world: World, event: ev.Answered) -> World:
    """A merged company's chart has the takings of both, so that its earnings show no leap."""
    world = _minuted(world, event)
    if not event.merged:
        return world
    charts, name = world.exchange.charts, event.company.name
    theirs = {mark.turn: mark.takings for mark in charts.get(event.quarry.name, ())}
    marks = (m._replace(takings=m.takings + theirs.get(m.turn, 0)) for m in charts.get(name, ()))
    exchange = replace(world.exchange, charts={**charts, name: tuple(marks)})
    return _wound_up(replace(world, exchange=exchange), event.quarry.name)


def _earning(world: World, fees: Mapping[str, int]) -> World:
    earned = ((each, fees.get(each.name, 0)) for each in world.exchange.companies)
    return _with(world, (replace(c, profit=c.profit + n, takings=c.takings + n) for c, n in earned))


def _tolled(world: World, event: ev.Tolled) -> World:
    return _earning(credited(world, {event.seat: -sum(event.fees.values())}), event.fees)


def _shipped(world: World, event: ev.Shipped) -> World:
    for seat, star, units, company in event.shipments:
        world = filled(world, seat, star, event.ore, units, units * event.price + abs(units))
        world = _earning(world, {company: abs(units)})
    return world


def _marked(world: World, event: ev.Marked) -> World:
    charts = {
        each.name: (
            *(
                mark
                for mark in world.exchange.charts.get(each.name, ())
                if mark.turn >= event.first
            ),
            Mark(world.turn, each.worth, each.shares, each.price, each.takings),
        )
        for each in world.exchange.companies
    }
    return replace(world, exchange=replace(world.exchange, charts=charts))


_MINUTES = ev.Founded, ev.Issued, ev.Built, ev.Declared, ev.Dealt, ev.Paid, ev.Chaired, ev.Tendered
FOLDS: Folds = {
    **dict.fromkeys(_MINUTES, _minuted),
    ev.Answered: _answered,
    ev.Liquidated: lambda world, e: _wound_up(credited(world, e.payments), e.company.name),
    ev.Tolled: _tolled,
    ev.Shipped: _shipped,
    ev.Marked: _marked,
}
