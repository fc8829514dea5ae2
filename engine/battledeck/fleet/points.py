"""What a design costs: the square root of its offence times its defence."""

from collections import defaultdict
from math import sqrt
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import QUADRANTS
from battledeck.fleet.design import Design, ore_for
from battledeck.fleet.estimates import mean_shot
from battledeck.fleet.modules import CARDS, Role
from battledeck.fleet.officers import FIELDS, Officers
from battledeck.fleet.ship import Module, Ship, commission
from battledeck.fleet.tuning import Catalogue, Tuning
from battledeck.mechanics import survivability
from battledeck.mechanics.toughness import shift_factor


class Price(NamedTuple):
    points: int
    crew: int
    """The share of the points that is owed to officers."""
    offence: dict[str, float]
    """Weighted damage a round, by source."""
    defence: dict[str, float]
    """Damage that it takes to destroy the ship, by source."""


def price(design: Design, catalogue: Catalogue) -> Price:
    tuning, ship = catalogue.tuning, commission(design, catalogue)
    offence, defence = _offence(ship, tuning), _defence(ship, tuning)
    points = max(1, round(_points(offence, defence, tuning)))
    if design.officers == Officers():
        return Price(points, 0, offence, defence)
    unmanned = price(replace(design, officers=Officers()), catalogue)
    return Price(points, points - unmanned.points, offence, defence)


def exact_points(design: Design, catalogue: Catalogue) -> float:
    """Before rounding, for fitting the weights."""
    parts = price(design, catalogue)
    return _points(parts.offence, parts.defence, catalogue.tuning)


def _points(offence: dict[str, float], defence: dict[str, float], tuning: Tuning) -> float:
    return tuning.pricing.scale * sqrt(sum(offence.values()) * sum(defence.values()))


def _holdings(ship: Ship, module: Module, tuning: Tuning) -> list[int]:
    """What a module holds as each card of a battle is played, if it is never broken."""
    kind = ore_for(module.type, module.tech)
    sharing = sum(ore_for(other.type, other.tech) == kind for other in ship.modules)
    refills = min(tuning.pricing.rounds - 1, dict(ship.ore).get(kind, 0) // sharing)
    return [*range(CARDS, 1, -1), *[2] * refills]


def _offence(ship: Ship, tuning: Tuning) -> dict[str, float]:
    """The best cards that the ship has time to play, each weighted by how often it will bear."""
    pricing = tuning.pricing
    cards = sorted(
        (
            (_card_worth(ship, module, held, tuning), module.name, module.type.rads)
            for module in ship.modules
            for held in _holdings(ship, module, tuning)
        ),
        reverse=True,
    )
    offence: dict[str, float] = {}
    ticks = pricing.rounds * (tuning.round_ticks - pricing.action_cards * ship.mass)
    card_ticks = float(ship.mass)
    for worth, name, rads in cards:
        if worth and ticks > 0:
            share = min(1, ticks / card_ticks)
            offence[name] = offence.get(name, 0) + worth * share / pricing.rounds
            ticks -= card_ticks
            card_ticks += rads
    offence |= _extras(ship, sum(offence.values()), tuning)
    engines = any(module.type.role == "impulse" for module in ship.modules)
    offence["Thrust"] = sum(offence.values()) * pricing.thrust * ship.full_thrust * engines
    shortfall = tuning.classes[ship.design.ship_class].offence / 10 - sum(offence.values())
    if shortfall > 0:
        offence["Class minimum"] = shortfall
    return offence


def _extras(ship: Ship, guns: float, tuning: Tuning) -> dict[str, float]:
    """What makes the guns count for more."""
    pricing, officers = tuning.pricing, ship.design.officers
    shares = {
        "Sensors": pricing.sensor * _levels(ship, "sensor"),
        "Officer cards": pricing.officer_card * sum(map(officers.rank, FIELDS)),
        "Critical dice": pricing.critical_die * officers.critical_dice * bool(officers.weaponry),
    }
    return {source: guns * share for source, share in shares.items() if guns * share}


def _levels(ship: Ship, role: Role) -> int:
    return sum(module.tech for module in ship.modules if module.is_a(role))


def _card_worth(ship: Ship, module: Module, held: int, tuning: Tuning) -> float:
    weapon, pricing = module.type.weapon, tuning.pricing
    if weapon is None:
        return pricing.troops * module.tech * module.type.troops.hits if module.type.troops else 0
    damage = module.tech * mean_shot(weapon, ship.design.officers.skill("weaponry") + held)
    reach = sum(
        pricing.bands[band] * shift_factor(figures.shift)
        for band, figures in tuning.bands.items()
        if band in weapon.bands
    )
    nature = (pricing.tunneller if weapon.tunnels else 1) * (
        1 + pricing.dirty * max(0, weapon.target_rads - 1)
    )
    return damage * reach * pricing.arcs[len(module.arcs) - 1] * nature


def _defence(ship: Ship, tuning: Tuning) -> dict[str, float]:
    """Survivability, with shields and defence modules counted as further boxes."""
    design, pricing = ship.design, tuning.pricing
    # Ships turn their bows to the enemy, so the fore quadrant counts for half.
    layers = sum(map(design.shield.layers_in, (*QUADRANTS, "fore", "fore"))) / 6
    # Entries add up, since a designer may give two defences one name.
    boxes = defaultdict(float, Hull=float(ship.full_hull))
    boxes[design.name_of("armour")] += design.armour
    boxes[design.name_of("shield")] += pricing.shield * design.shield.value * layers
    for module in ship.modules:
        if defence := module.type.defence:
            cards = len(_holdings(ship, module, tuning))
            stopped = defence.absorbs * module.tech * len(defence.stops) * cards
            boxes[f"{module.name} cards"] += pricing.defence_module * stopped
    plain = sum(boxes.values())
    jammed = plain * survivability(1, ecm=design.ecm)
    boxes[design.name_of("ecm")] += jammed - plain
    boxes[design.name_of("deflector")] += jammed * (survivability(1, save=design.deflector) - 1)
    boxes["Cloak"] += sum(boxes.values()) * pricing.cloak * min(_levels(ship, "cloak"), 6)
    return {source: worth for source, worth in boxes.items() if worth}
