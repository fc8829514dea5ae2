"""The end of a round: modules refill and rads fade."""

from battledeck.fleet.design import ore_for
from battledeck.fleet.events import Upkept
from battledeck.fleet.modules import CARDS, FLEETING
from battledeck.fleet.ship import Ship
from battledeck.fleet.tuning import Tuning


def upkeep(ship: Ship, tuning: Tuning, tick: int) -> Upkept:
    expired = tuple(
        index
        for index, module in enumerate(ship.modules)
        if module.type.role in FLEETING
        for _ in module.primed
    )
    cards = [module.cards - expired.count(index) for index, module in enumerate(ship.modules)]
    ore, regained = dict(ship.ore), []
    for index in sorted(range(len(cards)), key=cards.__getitem__):
        module = ship.modules[index]
        kind = ore_for(module.type, module.tech)
        if 0 < cards[index] < CARDS and ore.get(kind):
            ore[kind] -= 1
            regained.append(index)
    rads = ship.rads * tuning.rads_kept // 100
    return Upkept(tick, ship.id, expired, tuple(regained), tuple(ore.items()), rads)
