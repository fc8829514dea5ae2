"""A computer player for either variant."""

from collections.abc import Callable
from typing import Any, NamedTuple

from battledeck.fleet.commands import Deploy
from battledeck.fleet.computer.recruiting import recruit
from battledeck.fleet.contest import mustering
from battledeck.fleet.ship import Ship
from battledeck.variants.state import ShipOrders, VariantView, engaged

Planner = Callable[[Any, Ship, int, str], ShipOrders]
"""From a view, one of its seat's ships, a seed and a temperament."""


class VariantBot(NamedTuple):
    commit: Callable[[Any], object]
    """The variant's command."""
    plan: Planner
    seed: int
    temperament: str = ""

    def choose(self, view: VariantView) -> list[object]:
        if view.seat not in view.status.to_act:
            return []
        if mustering(view):
            return [Deploy(recruit(view.setup, view.seat, self.seed))]
        ships = engaged(view, view.seat)
        return [self.commit(tuple(self.plan(view, s, self.seed, self.temperament) for s in ships))]
