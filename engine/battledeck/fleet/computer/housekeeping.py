"""The computer's habits of defence and repair."""

from collections.abc import Iterator, Sequence

from battledeck.board import QUADRANTS
from battledeck.fleet.cards import (
    Card,
    EmergencyPower,
    Fire,
    Prime,
    Rebalance,
    Repair,
    Replenish,
    Treat,
)
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.decks import unplayed
from battledeck.fleet.shields import EMERGENCY_CARDS, shield_cards, total_wear
from battledeck.fleet.ship import Ship

_REPAIR_TRIES = 3
"""Rolls for each broken module, since one often fails."""
_GOOD_ENGINEER = 3
"""With less skill, a roll for a burnout is all but hopeless."""
_UNEVEN_WEAR = 3
"""The least wear that is worth a card to spread."""
_SICK = 8
"""The fewest rads that are worth treating."""
_RAD_WORTH = 1.0
"""The points of damage that cancelling one rad is worth, in cards gained later."""


def precautions(
    figures: Assessment, ship: Ship, enemies: Sequence[Ship]
) -> Iterator[tuple[Card, float]]:
    """Cards for a ship that is about to be fired on, each with the damage that it would save."""
    if figures[ship].shields and _wants_emergency_power(ship):
        yield EmergencyPower(), ship.design.shield.value
    elif defences := _defences(figures, ship, enemies):
        module = ship.modules[defences[0].module]
        if module.type.defence and not module.primed:
            yield defences[0], module.tech * module.type.defence.absorbs
    for card in figures[ship].spare("life-support")[:1]:
        yield card, ship.modules[card.module].tech * _RAD_WORTH


def treatment(figures: Assessment, ship: Ship) -> Iterator[tuple[Card, float]]:
    """A sick ship's next step, with its worth. A round seldom has time for both steps."""
    if not ship.design.officers.medical or ship.rads < _SICK:
        return
    if levels := ship.primed_levels("sick-bay"):
        yield Treat(), levels * figures.tuning.treat * _RAD_WORTH
        return
    for bay in figures[ship].spare("sick-bay")[:1]:
        yield bay, ship.modules[bay.module].tech * figures.tuning.treat * _RAD_WORTH / 2


def chores(
    figures: Assessment, ship: Ship, enemies: Sequence[Ship], deck: Sequence[Card]
) -> Iterator[Sequence[Card]]:
    """Runs of cards for whatever time is left after a deck, the most useful first."""
    rating = figures[ship]
    if rating.cloak and any(isinstance(card, Fire) for card in deck):
        yield from ([card] for card in unplayed(rating.spare("cloak"), deck)[:1])
    for module in ship.modules:
        if not module.held and module.repairable:
            yield from ([Repair()] for _ in range(_REPAIR_TRIES))
    for card, _ in treatment(figures, ship):
        if card not in deck and Treat() not in deck:
            yield from ([step] for step in dict.fromkeys((card, Treat())))
    defences = unplayed(_defences(figures, ship, enemies), deck)
    if not rating.shields:
        yield from ([card] for card in defences)
        return
    if EmergencyPower() in deck:
        defences = [card for card in defences if not ship.modules[card.module].is_shield]
    shield = [card for card in defences if ship.modules[card.module].is_shield]
    wear = sorted(ship.layer(q).wear for q in QUADRANTS if ship.layers_left(q))
    if (
        shield
        and total_wear(ship) >= ship.modules[shield[0].module].tech * figures.tuning.replenish
    ):
        defences.remove(shield[0])
        yield [shield[0], Replenish()]
    elif wear and wear[-1] - wear[0] >= _UNEVEN_WEAR:
        yield [Rebalance()]
    yield from ([card] for card in defences)
    burnt = any(layer.burnouts for layer in ship.shields)
    if burnt and ship.design.officers.engineering >= _GOOD_ENGINEER:
        yield [Repair()]


def _defences(figures: Assessment, ship: Ship, enemies: Sequence[Ship]) -> list[Prime]:
    """Spare defence cards that would stop something the enemy carries."""
    if not (cards := figures[ship].spare("defence")):
        return []
    families = {family for enemy in enemies for family in figures[enemy].fire.families}
    families |= {m.type.troops.family for e in enemies for m in e.modules if m.type.troops}
    return [
        card
        for card in cards
        if (defence := ship.modules[card.module].type.defence)
        and not families.isdisjoint(defence.stops)
    ]


def _wants_emergency_power(ship: Ship) -> bool:
    """Whether shield cards would cancel more that way than they absorb, and break no module."""
    modules = [module for module in ship.modules if module.is_shield]
    # It drains cards in pairs for as long as it can, so only an odd number leaves one.
    pairs, left_over = divmod(len(shield_cards(ship)), EMERGENCY_CARDS)
    if not pairs or left_over < len(modules) or any(module.primed for module in modules):
        return False
    absorbed = EMERGENCY_CARDS * max(module.tech for module in modules)
    return any(map(ship.layers_left, QUADRANTS)) and ship.design.shield.value > absorbed
