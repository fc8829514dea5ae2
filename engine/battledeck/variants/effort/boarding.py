"""Step five: boarders engage defenders, and the margin takes modules."""

from battledeck.duel.state import Range
from battledeck.fleet.effort_figures import EffortFigures
from battledeck.fleet.ship import Module, Ship
from battledeck.variants.effort import events as ev
from battledeck.variants.effort.fire import Battery
from battledeck.variants.effort.forces import Fight, Force, clash
from battledeck.variants.effort.plans import trimmed


def board(record: Fight, batteries: tuple[Battery, Battery], at: Range) -> None:
    if not any(battery.plan.effort("board").cards for battery in batteries):
        return
    figures, troops, margins = record.state.setup.tuning.effort, [], []
    for battery in batteries:
        ship = record.state.ships[battery.ship.id]
        plan = trimmed(ship, battery.plan, len(battery.plan.cards))
        troops.append([Force(figures, ship, plan.effort(o), at) for o in ("board", "repel")])
    for side, (ours, theirs) in enumerate((batteries, batteries[::-1])):
        ships, boarders, guards = (ours.ship.id, theirs.ship.id), troops[side][0], troops[~side][1]
        if boarders.score and (hindrance := _hindrance(theirs, at)):
            record.emit(ev.Hindered(ships, ("board",), boarders.score, hindrance))
        elif boarders.score:
            clash(record, [boarders], [guards])
            margins.append((ships, max(0, boarders.score - guards.score), ours.plan.aim))
    for ships, margin, aim in margins:
        taken = _prizes(figures, record.state.ships[ships[1]], margin, aim)
        record.emit(ev.Raided(ships, margin, taken))


def _hindrance(enemy: Battery, at: Range) -> ev.Hindrance | None:
    if at == "long":
        return "range"
    return "shields" if enemy.shields.score else "fighters" if enemy.flying else None


def price(figures: EffortFigures, module: Module) -> int:
    """The margin that takes it. One that is empty still costs a card's worth."""
    return figures.hold * module.tech * max(1, module.cards)


def takeable(ship: Ship) -> list[int]:
    return [n for n, module in enumerate(ship.modules) if module.fitted and not module.origin]


def _prizes(
    figures: EffortFigures, ship: Ship, margin: int, aim: str
) -> tuple[tuple[int, int], ...]:
    """The type aimed at, then weapons, then the dearest: each that the margin can still pay for."""

    def wanted(place: int) -> tuple[bool, bool, int]:
        module = ship.modules[place]
        return module.kind == aim, module.type.weapon is not None, price(figures, module)

    taken = []
    for place in sorted(takeable(ship), key=wanted, reverse=True):
        if (cost := price(figures, ship.modules[place])) <= margin:
            margin -= cost
            taken.append((place, cost))
    return tuple(taken)
