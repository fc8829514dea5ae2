"""A ship between battles: what it keeps of the last, and how it is mended and refitted."""

from collections.abc import Sequence

from msgspec.structs import replace

from battledeck.campaign.commands import System
from battledeck.campaign.state import Company, Vessel
from battledeck.fleet.design import MOST_MODULES, Design, Mount
from battledeck.fleet.modules import CARDS
from battledeck.fleet.officers import Officers
from battledeck.fleet.scars import with_damage
from battledeck.fleet.ship import Layer, Module, Ship, commission
from battledeck.fleet.tuning import Catalogue
from battledeck.mechanics.tracks import NO_SAVE

SPARE_BAYS = 1
_STEPS: dict[System, str] = {
    "thrust": "thrust_step",
    "ecm": "ecm_step",
    "deflector": "deflector_step",
    "guns": "penalty",
}


def bought(design: Design, name: str, catalogue: Catalogue) -> Vessel:
    """Its design's nameless officers stay behind."""
    design = replace(design, officers=Officers(critical_dice=design.officers.critical_dice))
    bays = min(MOST_MODULES, len(design.modules) + SPARE_BAYS)
    return Vessel(commission(design, catalogue, name=name), bays)


def crewed(vessel: Vessel, company: Company) -> Ship:
    """The ship as it sails, with the officers who are posted to it."""
    ship = vessel.ship
    ranks = {officer.field: officer.rank for officer in company.crew_of(ship.name)}
    dice = ship.design.officers.critical_dice if ranks.get("weaponry") else 0
    return replace(
        ship, design=replace(ship.design, officers=Officers(**ranks, critical_dice=dice))
    )


def mount_of(module: Module) -> Mount:
    return Mount(module.kind, module.tech, module.arcs or ("fore",))


def fault_of(module: Module) -> str:
    """In a word, or empty for one in working order."""
    if module.repairable:
        return "broken"
    return "" if module.condition == "sound" else module.condition


def refitted(ship: Ship, parts: Sequence[Module | Mount], catalogue: Catalogue) -> Ship:
    """With these modules, restocked and at rest. It keeps its scars, and they keep their faults."""
    design = ship.design
    mounts = tuple(mount_of(part) if isinstance(part, Module) else part for part in parts)
    if [(m.type, m.tech) for m in mounts] != [(m.type, m.tech) for m in design.modules]:
        # Its designer's ore and default deck were for other modules.
        design = replace(design, modules=mounts, ore=None, deck=())
    fresh = commission(design, catalogue, name=ship.name)
    modules = tuple(
        replace(new, condition=old.condition, held=0 if old.broken else CARDS)
        if isinstance(old, Module)
        else new
        for old, new in zip(parts, fresh.modules, strict=True)
    )
    scarred = replace(
        fresh,
        modules=modules,
        shields=tuple(Layer(layer.burnouts) for layer in ship.shields),
        thrust_step=ship.thrust_step,
        ecm_step=ship.ecm_step if design.ecm else 0,
        deflector_step=ship.deflector_step if design.deflector < NO_SAVE else 0,
        penalty=ship.penalty,
    )
    return with_damage(scarred, ship.damage)


def harm_to(ship: Ship) -> dict[System, int]:
    """The burnouts, steps or penalty of each system that has any."""
    harm: dict[System, int] = {"shields": sum(layer.burnouts for layer in ship.shields)}
    harm |= {system: getattr(ship, field) for system, field in _STEPS.items()}
    return {system: amount for system, amount in harm.items() if amount}


def mended(ship: Ship, system: System) -> Ship:
    if system == "shields":
        return replace(ship, shields=(Layer(),) * len(ship.shields))
    return replace(ship, **{_STEPS[system]: 0})
