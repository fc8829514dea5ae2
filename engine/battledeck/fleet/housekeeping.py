"""The computer's habits of defence and repair."""

from collections.abc import Iterator, Sequence

from battledeck.board import QUADRANTS
from battledeck.fleet.cards import Card, EmergencyPower, Prime, Rebalance, Repair, Replenish
from battledeck.fleet.decks import spare_cards
from battledeck.fleet.design import ore_for
from battledeck.fleet.shields import EMERGENCY_CARDS, shield_cards, total_wear
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.targeting import weapons_of
from battledeck.fleet.tuning import Tuning


def starved(ship: Ship, module: Module) -> bool:
    """Whether upkeep has no ore for a module, so that keeping its last card gains nothing."""
    return not dict(ship.ore).get(ore_for(module.type, module.tech))


def precautions(ship: Ship, enemies: Sequence[Ship], danger: float) -> list[Card]:
    """What is worth playing even before a volley."""
    if not danger:
        return []
    spare = len(shield_cards(ship)) - 1
    if _wants_emergency_power(ship) and spare // EMERGENCY_CARDS and spare % EMERGENCY_CARDS == 0:
        return [EmergencyPower()]
    wards = spare_cards(ship, lambda module: module.type.role == "life-support")
    return [*wards[:1], *_defences(ship, enemies)[:1]]


def chores(
    ship: Ship, enemies: Sequence[Ship], deck: Sequence[Card], tuning: Tuning
) -> Iterator[list[Card]]:
    """Runs of cards for whatever time is left, the most useful first."""
    for module in ship.modules:
        if module.repairable:
            yield [Repair()]
            yield [Repair()]
    planned = tuple(deck)
    defences = [] if EmergencyPower() in planned else _defences(ship, enemies)
    for card in planned:
        if isinstance(card, Prime) and card in defences:
            defences.remove(card)
    shield = [card for card in defences if ship.modules[card.module].is_shield]
    if shield and total_wear(ship) >= ship.modules[shield[0].module].tech * tuning.replenish:
        defences.remove(shield[0])
        yield [shield[0], Replenish()]
    wear = sorted(layer.wear for layer in ship.shields)
    if wear[-1] - wear[1] > 2:
        yield [Rebalance()]
    for card in defences:
        yield [card]
    if any(layer.burnouts for layer in ship.shields) and ship.design.officers.engineering > 2:
        yield [Repair()]


def _defences(ship: Ship, enemies: Sequence[Ship]) -> list[Prime]:
    """Spare defence cards that would stop something the enemy carries."""
    families = {m.type.weapon.family for e in enemies for m in weapons_of(e) if m.type.weapon}
    return spare_cards(ship, lambda m: m.type.defence and families & set(m.type.defence.stops))


def _wants_emergency_power(ship: Ship) -> bool:
    """Whether two shield cards would cancel more that way than they would absorb."""
    techs = [module.tech for module in ship.modules if module.is_shield]
    standing = any(map(ship.layers_left, QUADRANTS))
    return bool(techs) and standing and ship.design.shield.value > EMERGENCY_CARDS * max(techs)
