"""Pieces of a deck, for the computer player and for orders given with a click."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from battledeck.fleet.cards import Card, Prime
from battledeck.fleet.clock import room_for
from battledeck.fleet.estimates import mean_shot
from battledeck.fleet.modules import Band
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.targeting import weapons_of

SomeCard = TypeVar("SomeCard", bound=Card)

SLACK = 0.92
"""The share of a round to plan for, since hits bring rads and rads slow the deck."""


def primed_soon(ship: Ship, index: int) -> int:
    """A module's primed cards, once the card under way has ended."""
    return len(ship.modules[index].primed) + _priming(ship, index)


def held_soon(ship: Ship, index: int) -> int:
    return ship.modules[index].held - _priming(ship, index)


def _priming(ship: Ship, index: int) -> bool:
    underway = ship.program.underway
    if underway is None or type(underway.card) is not Prime:
        return False
    return underway.card.module == index and ship.modules[index].held > 0


def spare_cards(ship: Ship, wanted: Callable[[Module], object], keep: int = 1) -> list[Prime]:
    """The cards that some modules can play and still hold `keep`, the best first."""
    skill = ship.design.officers.skill("weaponry")
    cards = [
        (-_worth(module, skill + held), -held, index)
        for index, module in enumerate(ship.modules)
        if module.held > keep and wanted(module)
        for held in range(keep + 1, module.held - _priming(ship, index) + 1)
    ]
    return [Prime(index) for _, _, index in sorted(cards)]


def unplayed(cards: Sequence[Prime], deck: Sequence[Card]) -> list[Prime]:
    """Some module cards, less those that a deck already has."""
    left = list(cards)
    for card in deck:
        if type(card) is Prime and card in left:
            left.remove(card)
    return left


def cards_to_reach(ship: Ship, kind: str, levels: int, keep: int = 1) -> list[Prime] | None:
    """The spare cards of a kind that add so many tech levels. None if there are too few."""
    cards = []
    for card in spare_cards(ship, lambda module: module.is_a(kind), keep):
        if levels > 0:
            levels -= ship.modules[card.module].tech
            cards.append(card)
    return None if levels > 0 else cards


def strongest_band(ship: Ship, bands: Sequence[Band] = ("medium", "short", "long")) -> Band:
    """The band that most of a ship's firepower reaches; the first, where others are no better."""
    weapons = [(m.tech, m.type.weapon) for m in weapons_of(ship) if m.type.weapon]
    return max(bands, key=lambda band: sum(t * w.hits for t, w in weapons if band in w.bands))


def _worth(module: Module, pool: int) -> float:
    if weapon := module.type.weapon:
        return module.tech * mean_shot(weapon, pool)
    return module.tech if not is_impulse(module) else 0


def is_impulse(module: Module) -> bool:
    return module.type.role == "impulse"


def impulse_primed(ship: Ship) -> int:
    return sum([primed_soon(ship, i) for i, m in enumerate(ship.modules) if is_impulse(m)])


def impulse_for(ship: Ship, cards: int, keep: int = 1) -> list[Prime]:
    """What to play so that a Move has so many impulse cards, as far as the modules allow."""
    return spare_cards(ship, is_impulse, keep)[: max(0, cards - impulse_primed(ship))]


def fitting(
    ship: Ship,
    before: Sequence[Card],
    cards: Sequence[SomeCard],
    after: Sequence[Card],
    ticks: float,
) -> list[SomeCard]:
    """As many of the cards as can go between two others, with all done by a tick."""
    return list(cards[: room_for(ship, before, cards, after, ticks)]) if cards else []
