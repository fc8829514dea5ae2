"""Pieces of a deck, for the computer player and for orders given with a click."""

from collections.abc import Callable, Sequence

from battledeck.fleet.cards import Card, Prime
from battledeck.fleet.clock import finishing_tick
from battledeck.fleet.estimates import mean_shot
from battledeck.fleet.ship import Module, Ship

SLACK = 0.92
"""The share of a round to plan for, since hits bring rads and rads slow the deck."""


def primed_soon(ship: Ship, index: int) -> int:
    """A module's primed cards, once the card under way has ended."""
    return len(ship.modules[index].primed) + _priming(ship, index)


def held_soon(ship: Ship, index: int) -> int:
    return ship.modules[index].held - _priming(ship, index)


def _priming(ship: Ship, index: int) -> bool:
    underway = ship.program.underway
    return bool(underway and underway.card == Prime(index) and ship.modules[index].held)


def spare_cards(ship: Ship, wanted: Callable[[Module], object], keep: int = 1) -> list[Prime]:
    """The cards that some modules can play and still hold `keep`, the best first."""
    cards = [
        (-_worth(ship, module, held), -held, index)
        for index, module in enumerate(ship.modules)
        if wanted(module)
        for held in range(keep + 1, held_soon(ship, index) + 1)
    ]
    return [Prime(index) for *_, index in sorted(cards)]


def _worth(ship: Ship, module: Module, held: int) -> float:
    if weapon := module.type.weapon:
        return module.tech * mean_shot(weapon, ship.design.officers.weaponry + held)
    return module.tech if module.type.defence else 0


def is_impulse(module: Module) -> bool:
    return module.type.role == "impulse"


def impulse_primed(ship: Ship) -> int:
    return sum(primed_soon(ship, i) for i, module in enumerate(ship.modules) if is_impulse(module))


def impulse_for(ship: Ship, cards: int, keep: int = 1) -> list[Prime]:
    """What to play so that a Move has so many impulse cards, as far as the modules allow."""
    return spare_cards(ship, is_impulse, keep)[: max(0, cards - impulse_primed(ship))]


def fitting(
    ship: Ship, before: Sequence[Card], cards: Sequence[Prime], after: Sequence[Card], ticks: float
) -> list[Prime]:
    """As many of the cards as can go between two others, with all done by a tick."""
    count = len(cards)
    while count and finishing_tick(ship, [*before, *cards[:count], *after]) > ticks:
        count -= 1
    return list(cards[:count])
