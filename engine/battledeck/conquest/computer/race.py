"""How near each realm is to winning by building or by research."""

from math import inf
from typing import NamedTuple

from battledeck.board import Cell
from battledeck.conquest import economy
from battledeck.conquest.cards import STAGES
from battledeck.conquest.state import Scene, Victory

_THRIFT = 0.85
"""The share of its income that a realm can put towards winning."""


class Road(NamedTuple):
    """A realm's cheapest way to one kind of victory."""

    victory: Victory
    turns: float
    price: float = 0
    """What is left to pay."""
    steps: frozenset[Cell | str] = frozenset()
    """The systems to make nexuses of, or the technologies to research."""


def roads(scene: Scene, seat: int, revenue: int) -> tuple[Road, Road]:
    funds, rate = economy.funds(scene, seat), max(1, revenue) * _THRIFT
    return _building(scene, seat, funds, rate), _research(scene, seat, funds, rate)


def _building(scene: Scene, seat: int, funds: int, rate: float) -> Road:
    tuning = scene.setup.tuning
    prices = [tuning.stages[stage].cost for stage in STAGES]
    share = economy.growth_cost(scene, seat, "nexus") / max(1, prices[-1])
    systems = scene.galaxy.systems_of(seat)
    sites = sorted(systems, key=lambda each: (-STAGES.index(each.stage), -len(each.improvements)))
    sites = sites[: tuning.nexuses]
    left = [prices[STAGES.index(site.stage) + 1 :] for site in sites]
    cost = share * (sum(map(sum, left)) + sum(prices) * (tuning.nexuses - len(sites)))
    # A system grows by one stage a turn, and the last nexus must then be held for another.
    turns = max((cost - funds) / rate, *map(len, left), 0) + 1
    return Road("building", turns, cost, frozenset(site.cell for site in sites))


def _research(scene: Scene, seat: int, funds: int, rate: float) -> Road:
    catalogue, known = scene.setup.catalogue, scene.galaxy.realms[seat].technologies
    trees = [[t for t in tree.technologies if t.id not in known] for tree in catalogue.trees]
    if len(trees) < catalogue.tuning.trees:
        return Road("research", inf)
    trees.sort(key=lambda tree: sum(each.cost for each in tree))
    left = [each for tree in trees[: catalogue.tuning.trees] for each in tree]
    if not left:
        return Road("research", inf)
    dearest = max(left, key=lambda each: each.cost)
    share = economy.research_cost(scene, seat, dearest.id) / dearest.cost
    cost = share * sum(each.cost for each in left)
    turns = max((cost - funds) / rate, len(left))
    return Road("research", turns, cost, frozenset(each.id for each in left))
