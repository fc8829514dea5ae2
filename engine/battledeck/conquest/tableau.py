"""The cards that a realm holds, and what they add up to."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import Literal, NamedTuple

from battledeck.board import Cell
from battledeck.conquest.cards import Card, Effect, Rule, reached
from battledeck.conquest.catalogue import ColourCard
from battledeck.conquest.state import Scene, System
from battledeck.core.memory import remembered
from battledeck.fleet.design import Design

Source = Literal["colour", "order", "technology", "ownership", "improvement", "nexus"]


class Held(NamedTuple):
    card: Card
    source: Source
    cell: Cell | None = None
    """Of the system that it belongs to."""


def cards_of(scene: Scene, seat: int) -> Iterator[Held]:
    """All that are in effect."""
    catalogue, galaxy = scene.setup.catalogue, scene.galaxy
    realm, technologies = galaxy.realms[seat], catalogue.technologies
    for card in catalogue.colours[realm.colour].cards:
        if unlocked(scene, seat, card):
            yield Held(card, "colour")
    for place in galaxy.order:
        if place.seat == seat:
            yield Held(catalogue.tuning.order_cards[place.card], "order")
    for id in realm.technologies:
        yield Held(technologies[id], "technology")
    for system in galaxy.systems_of(seat):
        yield from cards_at(scene, system)


def cards_at(scene: Scene, system: System) -> Iterator[Held]:
    catalogue = scene.setup.catalogue
    yield Held(system.card, "ownership", system.cell)
    for marker in system.improvements:
        yield Held(catalogue.tuning.improvements[marker], "improvement", system.cell)
    if system.nexus:
        yield Held(catalogue.colours[system.nexus].nexus, "nexus", system.cell)


def unlocked(scene: Scene, seat: int, card: ColourCard) -> bool:
    systems = scene.galaxy.systems_of(seat)
    if card.needs == "nexus":
        return any(system.nexus == scene.galaxy.realms[seat].colour for system in systems)
    return not card.needs or any(reached(system.stage, card.needs) for system in systems)


def bonus(
    scene: Scene, seat: int | None, rule: Rule, at: System | None = None, of: Design | None = None
) -> int:
    """The sum of a rule's effects, perhaps at a system or for a design."""
    if seat is not None and rule not in effects_of(scene, seat):
        return 0
    return sum([amount for _, amount in shares(scene, seat, rule, at, of)])


def shares(
    scene: Scene, seat: int | None, rule: Rule, at: System | None = None, of: Design | None = None
) -> list[tuple[Card, int]]:
    """Each card's part in a bonus. A system that nobody holds still has its own cards' rules."""
    if seat is not None:
        effects = effects_of(scene, seat).get(rule, ())
    else:
        effects = _unheld(scene, at).get(rule, ()) if at else ()
    return [(held.card, e.amount) for held, e in effects if _applies(e, held, seat, at, of)]


_Effects = dict[Rule, Sequence[tuple[Held, Effect]]]


def _key(scene: Scene, seat: int) -> Hashable:
    galaxy = scene.galaxy
    return id(scene.setup), id(galaxy.systems), id(galaxy.realms), id(galaxy.order), seat


@remembered(_key, 64)
def effects_of(scene: Scene, seat: int) -> _Effects:
    """It is one and the same object while the realm's cards are, so other caches can go by it."""
    return _effects(scene, seat)


def _cards_key(scene: Scene, seat: int) -> Hashable:
    """Tokens come and go at every purchase, and change no card."""
    galaxy = scene.galaxy
    own = [(id(s.card), s.cell, s.stage, s.improvements, s.nexus) for s in galaxy.systems_of(seat)]
    dealt = [place.card for place in galaxy.order if place.seat == seat]
    return id(scene.setup), id(galaxy.realms[seat]), *dealt, *own


@remembered(_cards_key, 64)
def _effects(scene: Scene, seat: int) -> _Effects:
    return _by_rule(cards_of(scene, seat))


@remembered(lambda scene, system: (id(scene.setup), id(system)), 64)
def _unheld(scene: Scene, system: System) -> _Effects:
    return _by_rule(cards_at(scene, system))


def _by_rule(cards: Iterator[Held]) -> _Effects:
    """A second nexus or improvement of a kind adds only what it does at its own system."""
    found, seen = defaultdict(list), set()
    for held in cards:
        again = id(held.card) in seen
        seen.add(id(held.card))
        for effect in held.card.effects:
            if effect.here or not again:
                found[effect.rule].append((held, effect))
    return dict(found)


def _applies(
    effect: Effect, held: Held, seat: int | None, at: System | None, of: Design | None
) -> bool:
    if effect.ship_class and not (of and of.ship_class == effect.ship_class):
        return False
    if effect.colour and not (of and of.colour == effect.colour):
        return False
    if not (effect.here or effect.at_home or effect.stage or effect.improvement):
        return True
    return (
        at is not None
        and at.owner == seat
        and (not effect.here or at.cell == held.cell)
        and (not effect.stage or reached(at.stage, effect.stage))
        and (not effect.improvement or effect.improvement in at.improvements)
    )
