"""What a ship's paper sheet lists for a player to mark and to look up."""

from typing import NamedTuple

from msgspec.structs import replace

from battledeck.fleet.cards import Deck, Special
from battledeck.fleet.contest import Terms
from battledeck.fleet.design import Design
from battledeck.fleet.doctrines import default_deck
from battledeck.fleet.estimates import mean_shot
from battledeck.fleet.legends import Rule, role_rules, weapon_rules
from battledeck.fleet.modules import CARDS, ModuleType, Weapon
from battledeck.fleet.officers import Hand
from battledeck.fleet.ship import Ship
from battledeck.fleet.slipway import slipway
from battledeck.fleet.state import FleetView
from battledeck.mechanics import save_track, track
from battledeck.mechanics.toughness import thirds
from battledeck.mechanics.tracks import NO_SAVE

DAMAGE_CHECK = (
    "Damage check: roll a die for each track. 1–2 loses two steps, 3–5 one, and 6 none. "
    "Every 2 of shift halve the damage."
)


class Track(NamedTuple):
    icon: str
    name: str
    note: str
    steps: list[str]


class HullRow(NamedTuple):
    armour: int
    hull: int
    icon: str
    fate: str
    """What comes of marking it all."""


def tracks(ship: Ship) -> list[Track]:
    """All that a damage check wears down."""
    design = ship.design
    thrust, ecm = ([str(step) for step in track(full)] for full in (ship.full_thrust, design.ecm))
    saves = [f"{save}+" if save < NO_SAVE else "–" for save in save_track(design.deflector)]
    penalties = ["0", "+1", "+2", "+3", "+4"]
    found = [Track("thrust", "Thrust", "Movement points for each impulse card", thrust)]
    if design.ecm:
        found.append(Track("ecm", design.name_of("ecm"), "Shift on all fire at this ship", ecm))
    if design.deflector < NO_SAVE:
        name = design.name_of("deflector")
        found.append(Track("deflector", name, "The roll that turns a shot away", saves))
    return [*found, Track("penalty", "Weapon penalty", "Shift on all its own fire", penalties)]


def hull_rows(ship: Ship) -> list[HullRow]:
    """In the order that damage marks them. A hull too small for thirds has one."""
    armour, hull = ship.design.armour, ship.full_hull
    *first, last = zip(thirds(armour), thirds(hull), strict=True) if hull >= 3 else [(armour, hull)]
    checks = [HullRow(*boxes, "dice", "Damage check") for boxes in first]
    return [*checks, HullRow(*last, "destroyed", "Destroyed")]


def reminder(terms: Terms, module: ModuleType) -> str:
    """One line on what a module is for."""
    if weapon := module.weapon:
        return f"One shot for each tech level. It counts as a {weapon.family}."
    if defence := module.defence:
        stopped = ", ".join(f"{family}s" for family in defence.stops) or "nothing"
        blocked = " and ".join(f"{family}s" for family in defence.blocks)
        return f"Absorbs {stopped}." + f" Stops {blocked}." * bool(blocked)
    return next(role_rules(terms, module)).words


def gunnery(terms: Terms, ship: Ship, weapon: Weapon) -> list[Rule]:
    """A weapon's rules, as they are for one ship's officers."""
    officers = ship.design.officers
    pools = (officers.skill("weaponry") + held for held in range(CARDS, 0, -1))
    means = ", ".join(f"{mean_shot(weapon, pool):.1f}" for pool in pools)
    return [
        Rule("chart", f"A shot's mean, first card to last: {means}."),
        *weapon_rules(terms, weapon, officers.critical_dice),
    ]


def standing_orders(terms: Terms, design: Design) -> tuple[FleetView, Ship, Deck]:
    """The default deck as a fresh ship would play it, if it held every special card named."""
    view = slipway(design, terms.catalogue)
    named = [step.id for step in design.deck if isinstance(step, Special)]
    held = tuple(id for id in named if id in terms.catalogue.cards)
    ship = replace(view.ships[0], hand=Hand(kept=held))
    view = replace(view, ships=(ship, *view.ships[1:]))
    return view, ship, default_deck(view, ship)
