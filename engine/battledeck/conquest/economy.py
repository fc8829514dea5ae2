"""Tokens: what systems pay, what things cost, and what a realm is worth."""

from typing import NamedTuple

from battledeck.board import Cell
from battledeck.conquest.cards import STAGES, Marker, Rule, Stage
from battledeck.conquest.events import Tokens
from battledeck.conquest.hulls import health, points
from battledeck.conquest.state import Scene, System
from battledeck.conquest.tableau import bonus, shares
from battledeck.fleet.design import Design

_DEEPEST_DISCOUNT = 75


class Worth(NamedTuple):
    """In tokens, at list prices."""

    systems: int
    ships: int
    technologies: int
    tokens: int


def blockaded(scene: Scene, system: System) -> bool:
    return system.owner is not None and bool(scene.galaxy.rivals_at(system.cell, system.owner))


def income(scene: Scene, system: System) -> int:
    return max(0, sum(amount for _, amount in income_parts(scene, system)))


def income_parts(scene: Scene, system: System) -> list[tuple[str, int]]:
    """By name, for whoever holds it. A blockade takes them all away again."""
    seat, tuning, grid = system.owner, scene.setup.tuning, scene.setup.board.grid
    cards = shares(scene, seat, "income", system)
    if seat is not None and (trade := shares(scene, seat, "trade", system)):
        ranges = (grid.range(system.cell, other.cell) for other in scene.galaxy.systems_of(seat))
        cards += trade * any(0 < range <= tuning.trade_range for range in ranges)
    parts = [(system.stage.capitalize(), tuning.stages[system.stage].income)]
    parts += [(card.name, amount) for card, amount in cards]
    if blockaded(scene, system):
        parts.append(("Blockade", -sum(amount for _, amount in parts)))
    return parts


def revenue(scene: Scene, seat: int) -> int:
    return sum(income(scene, system) for system in scene.galaxy.systems_of(seat))


def funds(scene: Scene, seat: int) -> int:
    return sum(system.tokens for system in scene.galaxy.systems_of(seat))


def supply(scene: Scene, seat: int) -> int:
    """The most ships that a realm may have when it builds."""
    stages = scene.setup.tuning.stages
    return sum(
        max(0, stages[system.stage].supply + bonus(scene, seat, "supply", system))
        for system in scene.galaxy.systems_of(seat)
    )


def next_stage(system: System) -> Stage | None:
    return None if system.stage == STAGES[-1] else STAGES[STAGES.index(system.stage) + 1]


def ship_cost(scene: Scene, seat: int, hull: str, at: System | None = None) -> int:
    """By the points of the design as it was drawn. Refits come free."""
    design = scene.setup.hulls[hull]
    share = _share(scene, seat, "ship-discount", at, design)
    return -(-points(scene, design) * share // (100 * scene.setup.tuning.token_points))


def growth_cost(scene: Scene, seat: int, stage: Stage, at: System | None = None) -> int:
    return _cut(scene.setup.tuning.stages[stage].cost, _share(scene, seat, "growth-discount", at))


def improvement_cost(scene: Scene, seat: int, marker: Marker, at: System | None = None) -> int:
    cost = scene.setup.tuning.improvements[marker].cost
    return _cut(cost, _share(scene, seat, "growth-discount", at))


def research_cost(scene: Scene, seat: int, technology: str) -> int:
    cost = scene.setup.catalogue.technologies[technology].cost
    return _cut(cost, _share(scene, seat, "research-discount"))


def _share(
    scene: Scene, seat: int, discount: Rule, at: System | None = None, of: Design | None = None
) -> int:
    """The percentage of a price that is left to pay."""
    return 100 - min(_DEEPEST_DISCOUNT, bonus(scene, seat, discount, at, of))


def _cut(cost: int, share: int) -> int:
    return max(1, (cost * share + 50) // 100)


def payment(scene: Scene, seat: int, cost: int) -> Tokens:
    """Tokens go first from the systems nearest to a rival's ships, which might lose them."""
    grid, galaxy = scene.setup.board.grid, scene.galaxy
    threats = {vessel.cell for vessel in galaxy.vessels if vessel.seat != seat}

    def safety(system: System) -> int:
        return min((grid.range(system.cell, cell) for cell in threats), default=0)

    paid: list[tuple[Cell, int]] = []
    for system in sorted((each for each in galaxy.systems_of(seat) if each.tokens), key=safety):
        if cost:
            paid.append((system.cell, min(cost, system.tokens)))
            cost -= paid[-1][1]
    return tuple(paid)


def worth(scene: Scene, seat: int) -> Worth:
    setup, galaxy, technologies = scene.setup, scene.galaxy, scene.setup.catalogue.technologies
    if galaxy.realms[seat].fallen:
        return Worth(0, 0, 0, 0)
    ships = sum(
        points(scene, setup.hulls[vessel.hull]) * health(scene, vessel)
        for vessel in galaxy.vessels_of(seat)
    )
    return Worth(
        sum(system_worth(scene, system) for system in galaxy.systems_of(seat)),
        round(ships / setup.tuning.token_points),
        sum(technologies[id].cost for id in galaxy.realms[seat].technologies),
        funds(scene, seat),
    )


def system_worth(scene: Scene, system: System) -> int:
    """What it would cost to build from nothing."""
    tuning = scene.setup.tuning
    stages = sum(tuning.stages[stage].cost for stage in STAGES[: STAGES.index(system.stage) + 1])
    return stages + sum(tuning.improvements[marker].cost for marker in system.improvements)


def worths(scene: Scene) -> tuple[int, ...]:
    return tuple(sum(worth(scene, seat)) for seat in range(len(scene.setup.sides)))
