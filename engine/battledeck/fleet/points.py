"""What a design costs: the square root of its offence times its defence."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import exp, expm1, sqrt
from typing import NamedTuple, get_args

from msgspec.structs import replace

from battledeck.board import QUADRANTS
from battledeck.core.memory import remembered
from battledeck.fleet.design import Design, ore_for
from battledeck.fleet.estimates import mean_shot
from battledeck.fleet.modules import CARDS, Family, Role, Weapon
from battledeck.fleet.officers import FIELDS, Officers
from battledeck.fleet.ship import Module, Ship, commission
from battledeck.fleet.tuning import Catalogue, Pricing, Tuning
from battledeck.mechanics import survivability
from battledeck.mechanics.toughness import shift_factor

Items = dict[str, float]


class Price(NamedTuple):
    points: int
    crew: int
    """The share of the points that is owed to officers."""
    offence: Mapping[str, float]
    """Weighted damage a round, by source."""
    defence: Mapping[str, float]
    """Damage that it takes to destroy the ship, by source. Wear is negative."""


class _Gun(NamedTuple):
    module: Module
    cards: list[float]
    """The weighted damage of each card that it can play in a battle, the best first."""


@remembered(lambda design, catalogue: (id(design), id(catalogue)), 256)
def price(design: Design, catalogue: Catalogue) -> Price:
    exact, offence, defence = _bill(design, catalogue)
    points, crew = _rounded(exact), 0
    if design.officers != Officers():
        crew = points - _rounded(exact_points(replace(design, officers=Officers()), catalogue))
    return Price(points, crew, offence, defence)


def exact_points(design: Design, catalogue: Catalogue) -> float:
    """Before rounding, for fitting the weights."""
    return _bill(design, catalogue)[0]


def _bill(design: Design, catalogue: Catalogue) -> tuple[float, Items, Items]:
    ship, pricing = commission(design, catalogue), catalogue.tuning.pricing
    offence, defence = _offence(ship, catalogue), _defence(ship, pricing)
    return pricing.scale * sqrt(sum(offence.values()) * sum(defence.values())), offence, defence


def _rounded(points: float) -> int:
    return max(1, round(points))


def _offence(ship: Ship, catalogue: Catalogue) -> Items:
    tuning, pricing = catalogue.tuning, catalogue.tuning.pricing
    guns = _guns(ship, tuning)
    # Entries add up, since a designer may give a module any name.
    offence: Items = defaultdict(float)
    for name, worth in _fire(ship, guns, catalogue):
        offence[name] += worth
    fire = sum(offence.values())
    for name, share in _extras(ship, len(guns), pricing).items():
        offence[name] += fire * share
    offence["Thrust"] += sum(offence.values()) * pricing.thrust * _thrust(ship)
    if total := sum(offence.values()):
        # Shields and defence cards recover, so they soak up far more of a trickle than of a flood.
        offence = {name: worth * total / (total + pricing.soak) for name, worth in offence.items()}
    shortfall = tuning.classes[ship.design.ship_class].offence / 10 - sum(offence.values())
    offence["Class minimum"] = offence.get("Class minimum", 0) + max(0, shortfall)
    return {source: worth for source, worth in offence.items() if worth}


def _fire(ship: Ship, guns: list[_Gun], catalogue: Catalogue) -> Iterator[tuple[str, float]]:
    """Damage a round from the best cards that there is time to play. The sooner, the better."""
    tuning, pricing = catalogue.tuning, catalogue.tuning.pricing
    card_ticks = float(ship.mass)
    tick = card_ticks * (pricing.action_cards + pricing.cloak_cards * bool(_levels(ship, "cloak")))
    haste, end = pricing.urgency / tuning.round_ticks, pricing.rounds * tuning.round_ticks
    # The rounds' weights added up, so that the result is a mean.
    rounds = -expm1(-haste * end) / pricing.urgency if haste else pricing.rounds
    yield "Officer cards", _boost(ship, guns, catalogue) * exp(-haste * tick) / rounds
    # Every card brings the mean rads, or the price would jump as two cards changed places.
    rads = sum(gun.cards[0] * gun.module.type.rads for gun in guns)
    rads /= sum(gun.cards[0] for gun in guns) or 1
    cards = [(worth, gun.module.name) for gun in guns for worth in gun.cards]
    for worth, name in sorted(cards, reverse=True):
        if tick >= end:
            break
        in_time = min(1, (end - tick) / card_ticks)
        tick += card_ticks
        yield name, worth * in_time * exp(-haste * tick) / rounds
        card_ticks += pricing.rads * rads
    for module in ship.modules:
        if troops := module.type.troops:
            yield module.name, pricing.troops * module.tech * troops.hits


def _guns(ship: Ship, tuning: Tuning) -> list[_Gun]:
    """Each weapon's cards. A ship shows one quadrant at a time, so weapons elsewhere lose out."""
    skill, pricing, guns = ship.design.officers.skill("weaponry"), tuning.pricing, []
    for module in ship.modules:
        if weapon := module.type.weapon:
            shots = module.tech * pricing.arcs[len(module.arcs) - 1] * _use(ship, weapon, tuning)
            holdings = _holdings(ship, module, pricing)
            guns.append(_Gun(module, [shots * mean_shot(weapon, skill + n) for n in holdings]))
    shown = max(QUADRANTS, key=lambda arc: sum(g.cards[0] for g in guns if arc in g.module.arcs))
    return [
        _Gun(module, cards if shown in module.arcs else [pricing.off_arc * c for c in cards])
        for module, cards in guns
    ]


def _use(ship: Ship, weapon: Weapon, tuning: Tuning) -> float:
    """What a point of a weapon's damage counts for, given its reach and its nature."""
    pricing = tuning.pricing
    *others, best = sorted(
        pricing.bands[band] * shift_factor(tuning.bands[band].shift) for band in set(weapon.bands)
    )
    reach = best + pricing.other_bands * sum(others)
    if "short" not in weapon.bands:
        reach /= 1 + pricing.crowding / (1 + _thrust(ship))
    dirt = 1 + pricing.dirty * max(0, weapon.target_rads - 1)
    return reach * dirt * (pricing.tunneller if weapon.tunnels else 1)


def _holdings(ship: Ship, module: Module, pricing: Pricing) -> list[int]:
    """What a module holds as each card of a battle is played, if it is never broken."""
    kind = ore_for(module.type, module.tech)
    sharing = sum(ore_for(other.type, other.tech) == kind for other in ship.modules)
    refills = min(pricing.rounds - 1, dict(ship.ore).get(kind, 0) // sharing)
    return [*range(CARDS, 1, -1), *[2] * refills]


def _boost(ship: Ship, guns: list[_Gun], catalogue: Catalogue) -> float:
    """What the weaponry officer's best common card adds to a card of the weapon that gains most."""
    amounts = (
        card.effect.amount
        for card in catalogue.cards.values()
        if card.officer == "weaponry" and card.rarity == "common"
        if card.effect.does == "boost" and card.effect.on == "weapon"
    )
    levels = min(ship.design.officers.weaponry, max(amounts, default=0))
    gains = (gun.cards[0] * min(1, levels / gun.module.tech) for gun in guns)
    return catalogue.tuning.pricing.boost * max(gains, default=0)


def _extras(ship: Ship, guns: int, pricing: Pricing) -> Items:
    """What makes the guns count for more, each as a share of them."""
    officers = ship.design.officers
    drawn = sum(map(officers.rank, FIELDS))
    return {
        "Spare weapons": pricing.spare_weapons * (1 - 1 / max(1, guns)),
        "Sensors": pricing.sensor * _levels(ship, "sensor"),
        "Officer cards": pricing.officer_card * drawn + pricing.science * officers.science,
        "Critical dice": pricing.critical_die * officers.critical_dice * bool(officers.weaponry),
    }


def _defence(ship: Ship, pricing: Pricing) -> Items:
    """Survivability, with shields and defence modules counted as further boxes."""
    design = ship.design
    # Ships turn their bows to the enemy, so the fore quadrant counts for half.
    layers = sum(map(design.shield.layers_in, (*QUADRANTS, "fore", "fore"))) / 6
    # Entries add up, since a designer may give two defences one name.
    boxes = defaultdict(float, Hull=float(ship.full_hull))
    boxes[design.name_of("armour")] += design.armour
    boxes[design.name_of("shield")] += pricing.shield * design.shield.value * layers
    for module in ship.modules:
        if defence := module.type.defence:
            # Few enemies carry troops, so only weapons count.
            families = len(set(defence.stops).intersection(get_args(Family)))
            stopped = defence.absorbs * module.tech * len(_holdings(ship, module, pricing))
            boxes[f"{module.name} cards"] += pricing.defence_module * stopped * families
    boxes["Overkill"] += pricing.overkill
    plain = sum(boxes.values())
    jammed = plain * survivability(1, ecm=design.ecm)
    deflected = jammed * (survivability(1, save=design.deflector) - 1)
    boxes[design.name_of("ecm")] += jammed - plain
    boxes[design.name_of("deflector")] += deflected
    boxes[f"{design.name_of('deflector')} wear"] -= deflected * min(1, pricing.deflector_wear)
    boxes["Cloak"] += pricing.cloak * sqrt(_levels(ship, "cloak"))
    boxes["One more target"] += pricing.presence
    return {source: worth for source, worth in boxes.items() if worth}


def _thrust(ship: Ship) -> int:
    return ship.full_thrust if _levels(ship, "impulse") else 0


def _levels(ship: Ship, role: Role) -> int:
    return sum([module.tech for module in ship.modules if module.type.role == role])
