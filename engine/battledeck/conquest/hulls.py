"""What a realm's ships are: the hulls that it can build, as its cards have refitted them."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import QUADRANTS
from battledeck.conquest.cards import REFITS
from battledeck.conquest.state import Scene, Setup, System, Vessel
from battledeck.conquest.tableau import bonus, effects_of
from battledeck.core.memory import remembered
from battledeck.fleet.design import Design, Shield
from battledeck.fleet.points import price

_TOP_TECH, _TOP_SKILL, _TOP_TRACK, _TOP_HULL = 6, 10, 12, 10_000
"""What a design's file can hold, and so what a saved battle can."""
_PER_STRENGTH = 2
"""The tokens of its price that a player's own design needs for each point of strength."""


class _Refit(NamedTuple):
    hull: int
    weapons: int
    shields: int
    thrust: int
    ecm: int
    gunners: int


def hulls_of(scene: Scene, seat: int) -> list[str]:
    """Those that a realm knows how to build, from the cheapest up."""
    realm, technologies = scene.galaxy.realms[seat], scene.setup.catalogue.technologies
    added = (hull for id in realm.technologies for hull in technologies[id].designs)
    known = dict.fromkeys((*realm.hulls, *added))
    return sorted(known, key=lambda hull: points(scene, scene.setup.hulls[hull]))


def design_of(scene: Scene, seat: int, hull: str, at: System | None = None) -> Design:
    """Some cards help only in a battle `at` a system."""
    return _design_of(effects_of(scene, seat), scene, seat, hull, at)


def _key(effects: object, _: Scene, seat: int, hull: str, at: System | None) -> Hashable:
    home = (at.cell, at.stage, at.improvements) if at and at.owner == seat else None
    return id(effects), hull, home


@remembered(_key, 512)
def _design_of(_: object, scene: Scene, seat: int, hull: str, at: System | None) -> Design:
    setup = scene.setup
    design = setup.hulls[hull]
    if design.ship_class == "dreadnought" and bonus(scene, seat, "deathmoon") > 0:
        colours = setup.catalogue.colours
        if any(hull in colour.designs for colour in colours.values()):
            design = setup.hulls[colours[scene.galaxy.realms[seat].colour].deathmoon]
        else:
            design = _enlarged(setup, design)
    refit = _Refit(*(bonus(scene, seat, rule, at, design) for rule in REFITS))
    return _refitted(setup, design, refit) if any(refit) else design


@remembered(lambda setup, design: (id(setup), id(design)), 64)
def _enlarged(setup: Setup, design: Design) -> Design:
    """A player's own dreadnought as a deathmoon. It stays the ship that was drawn and paid for."""
    usual, moon = (setup.catalogue.fleet.tuning.classes[c] for c in ("dreadnought", "deathmoon"))
    return replace(
        design,
        ship_class="deathmoon",
        hull=_within((design.hull or usual.hull) * moon.hull // usual.hull, 1, _TOP_HULL),
        frame=design.frame or usual.frame,
        thrust=usual.thrust if design.thrust is None else design.thrust,
    )


@remembered(lambda setup, design, refit: (id(setup), id(design), refit), 512)
def _refitted(setup: Setup, design: Design, refit: _Refit) -> Design:
    fleet = setup.catalogue.fleet
    usual = fleet.tuning.classes[design.ship_class]
    thrust = usual.thrust if design.thrust is None else design.thrust
    mounts = tuple(
        replace(mount, tech=_within(mount.tech + refit.weapons, 1, _TOP_TECH))
        if fleet.modules[mount.type].weapon
        else mount
        for mount in design.modules
    )
    skill = design.officers.weaponry
    if refit.gunners:
        skill = _within(design.officers.skill("weaponry") + refit.gunners, 0, _TOP_SKILL)
    hull = (design.hull or usual.hull) + _boxes(setup, design) * refit.hull // 100
    shield = design.shield
    if refit.shields:
        layers = (_within(shield.layers_in(q) + refit.shields, 0, _TOP_TRACK) for q in QUADRANTS)
        shield = Shield(shield.value or setup.tuning.shield_value, tuple(layers))
    return replace(
        design,
        hull=_within(hull, 1, _TOP_HULL),
        modules=mounts,
        # Its designer's ore was for other modules.
        ore=None if refit.weapons else design.ore,
        shield=shield,
        thrust=_within(thrust + refit.thrust, 0, _TOP_TRACK),
        ecm=_within(design.ecm + refit.ecm, 0, _TOP_TRACK),
        officers=replace(design.officers, weaponry=skill),
    )


def _within(value: int, least: int, most: int) -> int:
    return max(least, min(most, value))


def _boxes(setup: Setup, design: Design) -> int:
    usual = setup.catalogue.fleet.tuning.classes[design.ship_class]
    return (design.hull or usual.hull) + design.armour


def boxes(scene: Scene, vessel: Vessel, at: System | None = None) -> int:
    return _boxes(scene.setup, design_of(scene, vessel.seat, vessel.hull, at))


def boxes_left(scene: Scene, vessel: Vessel) -> int:
    """A ship that loses a card's hull keeps at least one."""
    return max(1, boxes(scene, vessel) - vessel.damage)


def health(scene: Scene, vessel: Vessel) -> float:
    """The share of its boxes that is left."""
    return boxes_left(scene, vessel) / boxes(scene, vessel)


def points(scene: Scene, design: Design) -> int:
    return price(design, scene.setup.catalogue.fleet).points


def name_of(scene: Scene, vessel: Vessel) -> str:
    return design_of(scene, vessel.seat, vessel.hull).name


def speed(scene: Scene, seat: int, hull: str) -> int:
    design = design_of(scene, seat, hull)
    usual = scene.setup.tuning.classes[design.ship_class].speed
    return max(1, usual + bonus(scene, seat, "speed", of=design))


def strength(scene: Scene, vessels: Iterable[Vessel]) -> int:
    """For capturing a system."""
    return sum([_strength(scene, vessel.seat, vessel.hull) for vessel in vessels])


def _strength(scene: Scene, seat: int, hull: str) -> int:
    setup, realm, design = scene.setup, scene.galaxy.realms[seat], design_of(scene, seat, hull)
    usual = setup.tuning.classes[design.ship_class].strength
    if hull in realm.hulls and hull not in setup.catalogue.colours[realm.colour].designs:
        # Or an empty hulk, drawn as a dreadnought, would take Capitals for a token.
        usual = min(usual, -(-points(scene, design) // (_PER_STRENGTH * setup.tuning.token_points)))
    return max(0, usual + bonus(scene, seat, "strength", of=design))
