"""The orders: which modules feed each, who may lead it, and what it scores."""

from typing import NamedTuple

from battledeck.duel.pairing import hits
from battledeck.duel.state import Range
from battledeck.fleet.effort_figures import EffortFigures
from battledeck.fleet.officers import Field
from battledeck.fleet.ship import Module, Ship
from battledeck.variants.effort.commands import Effort, Order


class About(NamedTuple):
    name: str
    officers: tuple[Field, ...]
    """Those who may lead it."""
    text: str


ORDERS: dict[Order, About] = {
    "recon": About("Recon", ("science",), "Starts the fight at long range."),
    "ambush": About("Ambush", ("science",), "Starts the fight at short range."),
    "strike": About("Strike", ("weaponry",), "Must get past interceptors, and then shields."),
    "intercept": About("Intercept", ("weaponry", "science"), "Engages the enemy's strike."),
    "beams": About("Beams", ("weaponry",), "Must get past screens, and then shields."),
    "screens": About("Screens", ("weaponry", "science"), "Engages the enemy's beams."),
    "shields": About(
        "Shields",
        ("weaponry", "engineering"),
        "Stops all fire and boarders, unless it is worn down to nothing.",
    ),
    "stations": About("Battle stations", ("medical",), "Lessens all fire that gets through."),
    "hospital": About(
        "Field hospital", ("medical",), "Lessens fire on the one type that it tends."
    ),
    "board": About(
        "Board",
        ("weaponry",),
        "Takes modules at short range, if no enemy fighters or shields are left.",
    ),
    "repel": About("Repel", ("weaponry", "medical"), "Engages the enemy's boarders."),
    "retreat": About(
        "Retreat", ("engineering",), "Ends the bout after this round, for a price in harm."
    ),
    "prolong": About("Prolong", ("engineering",), "Stops the enemy's retreat."),
    "evade": About("Evade", ("engineering",), "Fights the second round at long range."),
    "close": About("Close", ("engineering",), "Fights the second round at short range."),
}

OPENING: tuple[Order, Order] = ("recon", "ambush")
PARTING: tuple[Order, Order] = ("retreat", "prolong")
RANGING: tuple[Order, Order] = ("evade", "close")
OPPOSITE = {a: b for pair in (OPENING, PARTING, RANGING) for a, b in (pair, pair[::-1])}
"""A ship gives only one of each pair, and only in the first round."""
RECOVERING: tuple[Order, ...] = ("beams", "screens", "shields")
"""What these lose in an engagement costs no cards."""

_BY_ROLE: dict[str, tuple[Order, ...]] = {
    "sensor": ("recon",),
    "cloak": ("ambush",),
    "life-support": ("stations",),
    "sick-bay": ("hospital",),
    "troops": ("board", "repel"),
    "warp": PARTING,
    "impulse": RANGING,
}
_BY_FAMILY: dict[str, tuple[Order, ...]] = {
    "fighter": ("strike", "intercept"),
    "missile": ("strike",),
    "beam": ("beams",),
    "tunneller": ("beams",),
}


def fed_by(module: Module) -> tuple[Order, ...]:
    """The orders that its cards may be dealt to."""
    if weapon := module.type.weapon:
        return _BY_FAMILY[weapon.family]
    if not (defence := module.type.defence):
        return _BY_ROLE[module.type.role]
    if defence.shield:
        return ("shields",)
    if "beam" in defence.stops:
        return ("screens",)
    return ("intercept",) if {"missile", "fighter"} & {*defence.stops} else ("repel",)


def sources(ship: Ship, order: Order) -> list[int]:
    """The places of the modules that have cards for it."""
    return [n for n, module in enumerate(ship.modules) if module.cards and order in fed_by(module)]


def open_to(ship: Ship, round: int) -> list[Order]:
    fed = {order for module in ship.modules if module.cards for order in fed_by(module)}
    return [order for order in ORDERS if order in fed and (round == 1 or order not in OPPOSITE)]


def effort_of(figures: EffortFigures, module: Module, at: Range | None = None) -> int:
    """Of one card. A weapon's is nothing at a range that it does not reach."""
    kind = module.type
    if kind.weapon:
        return hits(module, at)
    if kind.troops:
        return hits(module)
    if kind.defence:
        return kind.defence.absorbs * module.tech
    if kind.role == "life-support":
        return figures.stations * module.tech
    return module.tech * (figures.hospital if kind.role == "sick-bay" else 1)


def skill_on(ship: Ship, effort: Effort) -> int:
    return ship.design.officers.skill(effort.officer) if effort.officer else 1


def score(figures: EffortFigures, ship: Ship, effort: Effort, at: Range | None = None) -> int:
    cards = sum([effort_of(figures, ship.modules[place], at) for place in effort.cards])
    return cards * skill_on(ship, effort)


def allowance(figures: EffortFigures, ship: Ship) -> int:
    """How many cards it may deal in a round."""
    fewest = min(figures.cards, figures.fewest_cards)
    return max(fewest, figures.cards - ship.rads // figures.rads_per_card)


def types_aboard(ship: Ship) -> list[str]:
    """The types of module that still have cards: weapons first, and the richest first."""
    worth: dict[str, tuple[bool, int]] = {}
    for module in ship.modules:
        if module.cards:
            levels = worth.get(module.kind, (False, 0))[1] + module.cards * module.tech
            worth[module.kind] = module.type.role in ("weapon", "troops"), levels
    return sorted(worth, key=worth.__getitem__, reverse=True)


def type_meant(ship: Ship, wish: str) -> str:
    """The type that an aim or a hospital comes to, on this ship. It is empty if nothing is left."""
    if wish and any(module.kind == wish and module.cards for module in ship.modules):
        return wish
    return next(iter(types_aboard(ship)), "")
