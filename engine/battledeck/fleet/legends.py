"""The words and figures on printed cards, which belong to no battle."""

from collections.abc import Iterator
from typing import NamedTuple

from battledeck.board import QUADRANTS
from battledeck.core.content import Content
from battledeck.core.words import count
from battledeck.fleet.contest import Terms
from battledeck.fleet.design import Design, ore_for
from battledeck.fleet.modules import ModuleType, Weapon
from battledeck.fleet.officers import OfficerCard
from battledeck.fleet.points import Price
from battledeck.fleet.sentences import effect_help
from battledeck.fleet.ship import Ship
from battledeck.fleet.tuning import Catalogue, catalogue_of
from battledeck.fleet.wording import ranges
from battledeck.mechanics.tracks import NO_SAVE

STOPPABLE = ("beam", "missile", "fighter", "marine", "commando")
_TECHS = range(1, 7)
_DAMAGE, _CLOCK = "Hull and damage checks", "Decks and the clock"


class _OnPaper(Terms, frozen=True):
    on_board = True
    round_name = "round"


class Figure(NamedTuple):
    icon: str
    name: str
    value: str
    help: str
    topic: str
    """A heading of the rulebook."""


class Rule(NamedTuple):
    icon: str
    words: str


class ChartRow(NamedTuple):
    score: str
    damage: float
    mishap: bool


def terms_of(content: Content) -> Terms:
    return terms_under(catalogue_of(content))


def terms_under(catalogue: Catalogue) -> Terms:
    """Those of any battle on a board."""
    return _OnPaper(title="", briefing="", catalogue=catalogue, sides=(), ships=())


def kind(design: Design) -> str:
    return design.ship_class + " · tunnel drive" * design.tunnel_drive


def points_help(bill: Price) -> str:
    return f"Grows with offence times defence. The crew's share is {bill.crew}."


def figures(ship: Ship) -> list[Figure]:
    """What every ship has."""
    hull = "Losing a third brings a damage check, and losing all destroys the ship."
    thrust = f"Each impulse card gives {count(ship.full_thrust, 'movement point')}."
    mass = f"Each card takes {count(ship.mass, 'tick')}, and one more for each rad."
    return [
        Figure("hull", "Hull", str(ship.full_hull), hull, _DAMAGE),
        Figure("thrust", "Thrust", str(ship.full_thrust), thrust, "Move"),
        Figure("mass", "Mass", str(ship.mass), mass, _CLOCK),
    ]


def shield_layers(design: Design) -> str:
    """One number if all quadrants are alike, and nothing if there is no shield."""
    layers = [design.shield.layers_in(quadrant) for quadrant in QUADRANTS]
    return "/".join(map(str, layers if len(set(layers)) > 1 else layers[:1])) * any(layers)


def defences(design: Design) -> list[Figure]:
    """The passive defences that a design has, under its own names for them."""
    return list(_defences(design))


def _defences(design: Design) -> Iterator[Figure]:
    name = design.name_of
    if design.armour:
        words = "In each third, damage marks these boxes before the hull's."
        yield Figure("armour", name("armour"), str(design.armour), words, _DAMAGE)
    if layers := shield_layers(design):
        value = design.shield.value
        words = f"Each layer holds {value}. Layers to fore, starboard, aft and port: {layers}."
        yield Figure("shield", name("shield"), f"{value} × {layers}", words, "Shields")
    if design.ecm:
        words = f"Fire at this ship is at +{design.ecm} shift. Every 2 of shift halve the damage."
        yield Figure("ecm", name("ecm"), str(design.ecm), words, "An attack")
    if design.deflector < NO_SAVE:
        words = f"Each shot is turned away on a roll of {design.deflector} or more."
        yield Figure("deflector", name("deflector"), f"{design.deflector}+", words, "An attack")


def chart_rows(weapon: Weapon) -> list[ChartRow]:
    last = len(weapon.chart)
    return [
        ChartRow(f"{score}{'+' * (score == last)}", weapon.damage(score), score <= weapon.mishap)
        for score in range(1, last + 1)
    ]


def module_kind(module: ModuleType) -> str:
    arm = module.weapon or module.troops
    return f"{module.role} · {arm.family}" if arm else f"{module.role.replace('-', ' ')} module"


def by_tech(terms: Terms, module: ModuleType) -> tuple[str, list[str]]:
    """What one card of anything but a weapon gives, and how much at each tech level."""
    if module.role == "impulse":
        return "Levels, in a duel", [str(tech) for tech in _TECHS]
    what, each = {
        "life-support": ("Rads cancelled", 1),
        "sick-bay": ("Rads removed", terms.tuning.treat),
        "troops": ("Hits", module.troops.hits if module.troops else 0),
        "defence": ("Points absorbed", module.defence.absorbs if module.defence else 0),
    }.get(module.role, (f"{module.role.title()} levels", 1))
    return f"{what} a card", [str(each * tech) for tech in _TECHS]


def module_rules(terms: Terms, module: ModuleType) -> list[Rule]:
    """All that a module's tables do not show."""
    rules = list(_weapon_card(terms, module.weapon) if module.weapon else role_rules(terms, module))
    first, second, last = (ore_for(module, tech) for tech in (1, 2, 6))
    return [*rules, Rule("ore", f"Refills on {first} ore, or {second} to {last} by tech.")]


def _weapon_card(terms: Terms, weapon: Weapon) -> Iterator[Rule]:
    yield Rule("fire", "A card fires one shot for each tech level.")
    yield from weapon_rules(terms, weapon, len(weapon.criticals))


def weapon_rules(terms: Terms, weapon: Weapon, critical_dice: int) -> Iterator[Rule]:
    if weapon.tunnels:
        yield Rule("tunneller", "It passes deflectors, defences and shields.")
    if weapon.target_rads != 1:
        yield Rule("rads", f"Each point through gives {count(weapon.target_rads, 'rad')}.")
    if weapon.mishap:
        yield Rule("warning", f"Mishap: a score of {weapon.mishap} or less costs a card.")
    for number, effect in enumerate(weapon.criticals[:critical_dice], 1):
        yield Rule("critical", f"Critical {number}: {effect_help(terms, effect)}")


def role_rules(terms: Terms, module: ModuleType) -> Iterator[Rule]:
    tuning = terms.tuning
    if troops := module.troops:
        reach = troops.reach or ranges(terms, troops.bands)
        yield Rule("capture", f"Capture spends it, at range {reach}. A shield layer stops it.")
    elif defence := module.defence:
        yield Rule("primed", f"Absorbs in order {defence.order}, lowest first.")
        if defence.blocks:
            blocked = " and ".join(f"{family}s" for family in defence.blocks)
            yield Rule("capture", f"One card stops {blocked} outright.")
        if defence.shield:
            yield Rule("replenish", f"Replenish clears {tuning.replenish} for each tech level.")
    else:
        yield {
            "impulse": Rule("move", "Move spends it, for the ship's Thrust in movement points."),
            "warp": Rule("jump-out", f"Jump out needs {count(tuning.jump_levels, 'level')}."),
            "sensor": Rule("aim", "Until upkeep, it sees through fewer cloak levels."),
            "cloak": Rule("curtain", "Beyond short range, only more sensor levels see the ship."),
            "life-support": Rule("rads", "It cancels rads that arrive later this round."),
            "sick-bay": Rule("treat", "Treat spends it, and needs a medical officer."),
        }[module.role]


def drawing(terms: Terms, card: OfficerCard) -> str:
    """How an officer card comes to hand."""
    if card.officer is None:
        return "Given by a scenario, and good for one use."
    copies = terms.tuning.rarity[card.rarity]
    return f"Play one a round. The {card.officer} pile has {copies} of these."
