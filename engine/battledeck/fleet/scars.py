"""The state in which a scenario's ship begins, if it is not fresh from the yard."""

from collections.abc import Mapping

from msgspec import field
from msgspec.structs import replace

from battledeck.board import QUADRANTS, Quadrant
from battledeck.core.errors import Invalid
from battledeck.core.fields import Count, Name, index_of
from battledeck.fleet.forces import Listing
from battledeck.fleet.modules import CARDS
from battledeck.fleet.ship import Layer, Module, Ship
from battledeck.mechanics.toughness import thirds_lost


class Scarred(Listing, frozen=True, kw_only=True):
    damage: Count = 0
    """Boxes marked, on armour and hull together. Their damage checks did no harm."""
    rads: Count = 0
    shield: dict[Quadrant, Count] = field(default_factory=dict)
    """The points left in a quadrant."""
    held: dict[Name, Count] = field(default_factory=dict)
    primed: dict[Name, Count] = field(default_factory=dict)
    """Cards, by the name of a module. It holds all that are not primed, unless `held` says."""


def with_damage(ship: Ship, damage: int) -> Ship:
    """A third that has been patched can bring its damage check again."""
    checks = damage and thirds_lost(damage, ship.full_hull, ship.design.armour)
    return replace(ship, damage=damage, checks=checks)


def scarred(place: str, ship: Ship, entry: Scarred) -> Ship:
    if entry.damage >= ship.boxes:
        cause = f"{ship.name} has {ship.boxes} boxes, so this would destroy it"
        raise Invalid(f"{place}.damage", cause)
    held = _by_module(f"{place}.held", ship, entry.held)
    primed = _by_module(f"{place}.primed", ship, entry.primed)
    return replace(
        with_damage(ship, entry.damage),
        rads=entry.rads,
        shields=tuple(_layer(f"{place}.shield.{q}", ship, q, entry.shield) for q in QUADRANTS),
        modules=tuple(
            _loaded(place, module, held.get(index), primed.get(index, 0))
            for index, module in enumerate(ship.modules)
        ),
    )


def module_named(place: str, ship: Ship, name: str) -> int:
    """A file's keys are read with underscores for their spaces and hyphens."""
    spaced = str.maketrans("_-", "  ")
    return index_of(place, name.translate(spaced), [m.name.translate(spaced) for m in ship.modules])


def _by_module(place: str, ship: Ship, cards: Mapping[str, int]) -> dict[int, int]:
    return {module_named(place, ship, name): number for name, number in cards.items()}


def _loaded(place: str, module: Module, held: int | None, primed: int) -> Module:
    if (cards := primed + (held or 0)) > CARDS:
        cause = f"{module.name} has only {CARDS} cards, held and primed together, and not {cards}"
        raise Invalid(f"{place}.{'held' if held else 'primed'}", cause)
    held = CARDS - primed if held is None else held
    return replace(module, held=held, primed=tuple(range(held + primed, held, -1)))


def _layer(place: str, ship: Ship, quadrant: Quadrant, left: Mapping[Quadrant, int]) -> Layer:
    whole, value = ship.shield_left(quadrant), ship.design.shield.value
    if (lost := whole - left.get(quadrant, whole)) < 0:
        raise Invalid(place, f"the {quadrant} shield of {ship.name} holds only {whole}")
    return Layer(*divmod(lost, value)) if lost else Layer()
