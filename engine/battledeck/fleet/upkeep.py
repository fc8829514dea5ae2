"""The end of a round: modules refill and rads fade."""

from battledeck.fleet.design import ore_for
from battledeck.fleet.events import Upkept
from battledeck.fleet.modules import CARDS, FLEETING
from battledeck.fleet.ship import Ship
from battledeck.fleet.tuning import Tuning


def upkeep(ship: Ship, tuning: Tuning, tick: int) -> Upkept:
    expired: list[int] = []
    wanting, free = [], []
    for index, module in enumerate(ship.modules):
        if module.held == CARDS:
            continue
        cards = module.cards
        if module.primed and module.type.role in FLEETING:
            expired += [index] * len(module.primed)
            cards = module.held
        if not 0 < cards < CARDS:
            continue
        if module.needs_ore:
            wanting.append((cards, index, ore_for(module.type, module.tech)))
        else:
            free.append(index)
    regained = *refill(wanting, ore := dict(ship.ore)), *free
    rads = ship.rads * tuning.rads_kept // 100
    return Upkept(tick, ship.id, tuple(expired), regained, tuple(ore.items()), rads)


def refill(wanting: list[tuple[int, int, str]], ore: dict[str, int]) -> tuple[int, ...]:
    """The modules that regain a card, each given as its cards, place and ore. It uses up ore."""
    regained = []
    for _, index, kind in sorted(wanting):
        if ore.get(kind):
            ore[kind] -= 1
            regained.append(index)
    return tuple(regained)
