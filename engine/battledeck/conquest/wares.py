"""What a realm could buy for its systems: at what price and where, or else why not."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from battledeck.board import Cell
from battledeck.conquest import economy, foresight
from battledeck.conquest.cards import MARKERS, REFITS, STAGES, Card, Rule
from battledeck.conquest.commands import Build, Grow, Improve
from battledeck.conquest.hulls import design_of, hulls_of
from battledeck.conquest.state import Scene, System
from battledeck.conquest.tableau import shares

Placed = Build | Grow | Improve
Order = Callable[[Cell], Placed]
"""A purchase that has yet to be given its system."""
_CHANGES: tuple[Rule, ...] = (*REFITS, "speed", "strength")


class Quote(NamedTuple):
    purchase: Placed
    """At the preferred system if it can be had there, or else where it comes nearest to that."""
    price: int
    sites: tuple[Cell, ...]
    """Where it can be bought now."""
    refusal: str
    """Empty unless there are no sites."""
    gist: str
    """Of that refusal, if no tokens would mend it."""


def stock(scene: Scene, seat: int) -> Iterator[Order]:
    yield from (partial(Build, hull=hull) for hull in hulls_of(scene, seat))
    yield Grow
    yield from (partial(Improve, improvement=marker) for marker in reversed(MARKERS))


def quote(scene: Scene, seat: int, order: Order, preferred: Cell | None = None) -> Quote:
    """The realm must have a system."""
    systems = scene.galaxy.systems_of(seat)
    found = foresight.sites(scene, seat, order)
    sites = tuple(cell for cell, site in found.items() if not site.refusal)

    def distance(system: System) -> tuple[object, ...]:
        return (
            system.cell not in sites,
            system.cell != preferred,
            found[system.cell].price is None,
            price(scene, seat, order(system.cell)),
            "capital" not in system.improvements,
            -STAGES.index(system.stage),
        )

    purchase = order(min(systems, key=distance).cell)
    _, refusal, gist = found[purchase.cell]
    return Quote(purchase, price(scene, seat, purchase), sites, refusal, gist)


def price(scene: Scene, seat: int, purchase: Placed) -> int:
    """Whether or not it can be bought."""
    system = scene.galaxy.system_at(purchase.cell)
    if isinstance(purchase, Build):
        return economy.ship_cost(scene, seat, purchase.hull, system)
    if isinstance(purchase, Improve):
        return economy.improvement_cost(scene, seat, purchase.improvement, system)
    stage = economy.next_stage(system) if system else None
    return economy.growth_cost(scene, seat, stage or STAGES[-1], system)


def refits(scene: Scene, seat: int, hull: str, at: System | None = None) -> list[Card]:
    """The cards by which a realm's ship differs from the design as it was drawn."""
    design = design_of(scene, seat, hull)
    remade = scene.setup.hulls[hull].ship_class == "dreadnought"
    rules = ("deathmoon", *_CHANGES) if remade else _CHANGES
    return list(
        dict.fromkeys(card for rule in rules for card, _ in shares(scene, seat, rule, at, design))
    )
