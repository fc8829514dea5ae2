"""Legal designs made up by dice, on which the points formula is fitted and checked."""

from collections.abc import Mapping, Sequence
from typing import Any

from battledeck.board import QUADRANTS, Quadrant
from battledeck.core.dice import Dice
from battledeck.fleet.design import COLOURS, Design, Mount, Shield, ore_for
from battledeck.fleet.modules import ModuleType, Role
from battledeck.fleet.officers import Officers
from battledeck.fleet.tuning import CLASSES, Catalogue, ShipClass

Types = Mapping[str, ModuleType]

_BATTERIES: dict[ShipClass, tuple[int, int]] = {
    "frigate": (2, 4),
    "destroyer": (3, 7),
    "cruiser": (4, 12),
    "dreadnought": (4, 21),
    "deathmoon": (5, 36),
}
"""The most weapons that a class is given, and its usual hits: those of a tech 1 beam are 3."""
_NARROW: tuple[Quadrant, ...] = ("fore",)
_WIDE: tuple[Quadrant, ...] = ("fore", "starboard", "port")
_ARCS: tuple[tuple[Quadrant, ...], ...] = (
    *(_NARROW, QUADRANTS) * 2,
    *(_WIDE,) * 3,
    ("fore", "starboard"),
    ("starboard", "port"),
    ("aft", "port"),
)
_SUPPORT: dict[Role, float] = {
    "defence": 0.45,
    "troops": 0.15,
    "cloak": 0.15,
    "sensor": 0.2,
    "life-support": 0.2,
    "sick-bay": 0.1,
    "warp": 0.1,
}
"""The chance of a module in each role, and of another after each defence."""


def random_designs(catalogue: Catalogue, count: int, seed: int) -> list[Design]:
    """The classes take turns. A longer list from the same seed starts with the same designs."""
    return [
        _design(catalogue, f"Trial {n + 1}", CLASSES[n % len(CLASSES)], Dice(seed, "design", n))
        for n in range(count)
    ]


def _design(catalogue: Catalogue, name: str, ship_class: ShipClass, dice: Dice) -> Design:
    usual, types = catalogue.tuning.classes[ship_class], catalogue.modules
    hull = _about(usual.hull, 1.35, dice)
    mounts = (
        *_some(types, "impulse", dice.choice((1, 1, 2)), 2, dice),
        *_battery(types, ship_class, dice),
        *_support(types, 2 + CLASSES.index(ship_class), dice),
    )
    return Design(
        name,
        ship_class,
        dice.choice(COLOURS),
        mounts,
        frame=_about(usual.frame, 1.25, dice) if dice.fraction() < 0.3 else None,
        thrust=min(12, max(1, usual.thrust + dice.choice((-2, -1, 0, 0, 0, 1, 2)))),
        hull=hull,
        tunnel_drive=dice.fraction() < 0.1,
        officers=_officers({types[mount.type].role for mount in mounts}, dice),
        ore=_ore(mounts, types, dice) if dice.fraction() < 0.15 else None,
        **_passives(hull, dice),
    )


def _about(usual: float, spread: float, dice: Dice) -> int:
    """Up to `spread` times more or less than usual."""
    return max(1, round(usual * float(spread ** (2 * dice.fraction() - 1))))


def _of_role(types: Types, role: Role) -> list[str]:
    return sorted(id for id, kind in types.items() if kind.role == role)


def _some(types: Types, role: Role, count: int, most_tech: int, dice: Dice) -> list[Mount]:
    ids = _of_role(types, role)
    return [Mount(dice.choice(ids), 1 + dice.below(most_tech)) for _ in range(count) if ids]


def _battery(types: Types, ship_class: ShipClass, dice: Dice) -> list[Mount]:
    most, usual = _BATTERIES[ship_class]
    count = 1 + max(dice.below(most), dice.below(most - 1))
    hits = {id: kind.weapon.hits for id, kind in sorted(types.items()) if kind.weapon}
    # A designer favours a few types, and the heavier ones.
    menu = [id for id in hits for _ in range(1 + (hits[id] > 1))]
    favourites = dice.shuffled(menu)[: 1 + dice.below(4)]
    mounts = []
    for _ in range(count if favourites else 0):
        id = dice.choice(favourites)
        tech = min(6, _about(usual / count / hits[id], 1.6, dice))
        mounts.append(Mount(id, tech, dice.choice(_ARCS)))
    return mounts


def _support(types: Types, most_tech: int, dice: Dice) -> list[Mount]:
    mounts = []
    for role, chance in _SUPPORT.items():
        if dice.fraction() < chance:
            count = 1 + (role == "defence" and dice.fraction() < chance)
            mounts += _some(types, role, count, most_tech, dice)
    return mounts


def _officers(roles: set[Role], dice: Dice) -> Officers:
    weaponry = dice.choice((0, 1, 2, 2, 3, 3, 4, 5))
    engineering, science, medical = (dice.choice((0, 0, 0, 0, 1, 2, 3, 4)) for _ in range(3))
    critical_dice = dice.choice((0, 0, 0, 1, 2)) if weaponry else 0
    return Officers(
        weaponry, engineering, science, medical or int("sick-bay" in roles), critical_dice
    )


def _ore(mounts: Sequence[Mount], types: Types, dice: Dice) -> dict[str, int]:
    return {ore_for(types[mount.type], mount.tech): _about(8, 3, dice) for mount in mounts}


def _passives(hull: int, dice: Dice) -> dict[str, Any]:
    """Any mix of the four. The more there are, the thinner each is."""
    count = dice.choice((0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 4))
    thin = count > 1
    layers = 1 + dice.below(3)
    value = _about(hull**0.5 * (1.4 if thin else 2.2) / layers**0.7, 1.5, dice)
    uneven = (layers + 1, layers, layers - 1, layers)
    choices = {
        "armour": _about(hull * (0.35 if thin else 0.75), 1.6, dice),
        "ecm": dice.choice((1, 1, 2) if thin else (1, 2, 2, 3)),
        "deflector": dice.choice((6, 6, 5) if thin else (6, 5, 5, 4, 4, 3)),
        "shield": Shield(value, uneven if dice.fraction() < 0.25 else layers),
    }
    return dict(dice.shuffled(choices.items())[:count])
