"""Steps two to four: fighters, beams, and the damage that gets through."""

from typing import NamedTuple

from battledeck.duel.state import Range
from battledeck.fleet.effort_figures import EffortFigures
from battledeck.fleet.ship import Ship
from battledeck.variants.effort import events as ev
from battledeck.variants.effort.commands import Order, Plan
from battledeck.variants.effort.forces import Fight, Force, clash
from battledeck.variants.effort.orders import score, type_meant
from battledeck.variants.effort.state import EffortDuel

_IN_A_BATTERY: tuple[Order, ...] = ("strike", "intercept", "beams", "screens", "shields")


class Battery(NamedTuple):
    """All that one ship brings to the exchange of fire."""

    ship: Ship
    """As the round began."""
    plan: Plan
    strike: Force
    intercept: Force
    beams: Force
    screens: Force
    shields: Force

    @classmethod
    def of(cls, duel: EffortDuel, plan: Plan, at: Range) -> "Battery":
        figures, ship = duel.setup.tuning.effort, duel.ships[plan.ship]
        return cls(ship, plan, *[Force(figures, ship, plan.effort(o), at) for o in _IN_A_BATTERY])

    @property
    def flying(self) -> bool:
        return self.strike.flying or self.intercept.flying


def exchange_fire(record: Fight, batteries: tuple[Battery, Battery], at: Range) -> None:
    first, second = batteries
    both_ways = (first, second), (second, first)
    for ours, theirs in both_ways:
        _fall_short(record, ours.strike, theirs)
    if at == "long":
        for ours, theirs in both_ways:
            clash(record, [ours.strike], [theirs.intercept])
    elif any(each.strike.score or each.flying for each in batteries):
        clash(record, [first.strike, first.intercept], [second.strike, second.intercept])
    for ours, theirs in both_ways:
        clash(record, [ours.strike], [theirs.shields])
    for ours, theirs in both_ways:
        _fall_short(record, ours.beams, theirs)
        clash(record, [ours.beams], [theirs.screens])
        clash(record, [ours.beams], [theirs.shields])
    # Both blows are worked out before either falls, so that neither ship is first.
    for event in [e for ours, theirs in both_ways for e in _blow(record.state, ours, theirs)]:
        record.emit(event)


def _fall_short(record: Fight, force: Force, enemy: Battery) -> None:
    if force.wasted:
        ships = force.ship.id, enemy.ship.id
        record.emit(ev.Hindered(ships, (force.order,), force.wasted, "range"))


def _blow(duel: EffortDuel, ours: Battery, theirs: Battery) -> list[ev.Event]:
    ships, events = (ours.ship.id, theirs.ship.id), list[ev.Event]()
    forces = [force for force in (ours.strike, ours.beams) if force.score]
    through = sum([force.score for force in forces])
    if through and theirs.shields.score:
        events.append(ev.Hindered(ships, tuple([f.order for f in forces]), through, "shields"))
        through, forces = 0, []
    target = duel.ships[theirs.ship.id]
    if (through := through + ours.beams.tunnelled) and (aim := type_meant(target, ours.plan.aim)):
        figures = duel.setup.tuning.effort
        stations, hospital = _relief(figures, theirs, aim, through)
        damage = (through - stations - hospital) // 2
        lost = _stripped(figures, target, aim, damage)
        rads = _foulness(forces) * sum([target.modules[place].tech for place in lost])
        tunnelled = ours.beams.tunnelled
        events.append(
            ev.Struck(ships, aim, through, tunnelled, stations, hospital, damage, lost, rads)
        )
    return events


def _relief(figures: EffortFigures, battery: Battery, aim: str, through: int) -> tuple[int, int]:
    """What Battle stations and Field hospital take off a score: each, half of its own."""
    ship, plan = battery.ship, battery.plan
    stations = min(through, score(figures, ship, plan.effort("stations")) // 2)
    hospital = score(figures, ship, plan.effort("hospital")) // 2
    tended = hospital and type_meant(ship, plan.tend) == aim
    return stations, min(through - stations, hospital) if tended else 0


def _stripped(figures: EffortFigures, ship: Ship, aim: str, damage: int) -> tuple[int, ...]:
    """Whole cards, from the best module of the type down. Any damage left over is wasted."""
    lost: list[int] = []
    places = [place for place, module in enumerate(ship.modules) if module.kind == aim]
    for place in sorted(places, key=lambda place: -ship.modules[place].tech):
        module = ship.modules[place]
        cards = min(module.cards, damage // (each := module.tech * figures.bulk))
        damage -= cards * each
        lost += [place] * cards
    return tuple(lost)


def _foulness(forces: list[Force]) -> int:
    """Rads for each tech level stripped: more, if a dirty bomb got through."""
    weapons = (f.ship.modules[place].type.weapon for f in forces for _, place in f.cards)
    return max((weapon.target_rads for weapon in weapons if weapon), default=1)
