"""What ordinary modules come to in a pass: stores, costs, armour, capacity and the cube law."""

from battledeck.fleet.modules import CARDS, Role
from battledeck.fleet.pass_figures import PassFigures
from battledeck.fleet.ship import Module, Ship
from battledeck.variants.passes.commands import Range
from battledeck.variants.passes.state import Craft, Rig

ROUNDS_OF_CAPACITY = 5
"""A ship uses at most so many times its capacity in a pass."""
_MEDICAL: tuple[Role, ...] = ("life-support", "sick-bay")


def works_at(left: float) -> float:
    """The cube law, from the share of a system that is left."""
    return max(0, left) ** 3


def family(module: Module) -> str:
    """What a weapon or some troops count as against defences. Anything else has none."""
    arm = module.type.weapon or module.type.troops
    return arm.family if arm else ""


def salvo(module: Module) -> int:
    """How many weapons, boarders or defences one card launches."""
    kind = module.type
    if arm := kind.weapon or kind.troops:
        return arm.hits * module.tech
    return kind.defence.absorbs * module.tech if kind.defence else 0


def stops(module: Module) -> tuple[str, ...]:
    """The families that it cancels. Fighters that are kept back meet fighters."""
    if module.type.defence:
        return module.type.defence.stops
    return ("fighter",) if module.family == "fighter" else ()


def cost(module: Module, figures: PassFigures) -> int:
    """Of one card, in capacity."""
    return figures.launch + module.type.rads


def reaches(module: Module, range: Range) -> bool:
    if weapon := module.type.weapon:
        return ("short" if range == "contact" else range) in weapon.bands
    return module.type.troops is not None and range == "contact"


def full_armour(module: Module, figures: PassFigures) -> int:
    return figures.armour * module.tech


def rig_of(ship: Ship, figures: PassFigures) -> Rig:
    """A module that comes short of cards is short of armour too."""
    return Rig(
        tuple(
            full_armour(module, figures) * module.cards // CARDS
            if module.fitted and module.cards
            else None
            for module in ship.modules
        )
    )


def weapons(craft: Craft) -> list[int]:
    """Those that have not shut down, with stores or without. Marines are weapons too."""
    return [index for index in craft.working if family(craft.ship.modules[index])]


def stores(craft: Craft) -> int:
    """The weapons and boarders that it has left to launch."""
    modules = craft.ship.modules
    return sum(salvo(modules[index]) * modules[index].cards for index in weapons(craft))


def integrity(craft: Craft) -> tuple[int, int]:
    """The hits that would shut every module down: now, and if it were whole."""
    own = craft.ship.modules[: len(craft.rig.armour)]
    left = sum(armour + 1 for armour in craft.rig.armour if armour is not None)
    return left, sum(full_armour(module, craft.figures) + 1 for module in own)


def share_left(craft: Craft) -> float:
    left, whole = integrity(craft)
    return left / max(1, whole)


def percent_left(craft: Craft) -> int:
    """What a bout goes by, if nobody is disarmed."""
    return round(100 * share_left(craft))


def system(craft: Craft, role: Role) -> tuple[int, float]:
    """Its tech levels, and the share of its armour that is left."""
    pairs = zip(craft.ship.modules, craft.rig.armour, strict=False)
    parts = [(module.tech, armour or 0) for module, armour in pairs if module.type.role == role]
    levels = sum(tech for tech, _ in parts)
    return levels, sum(armour for _, armour in parts) / (craft.figures.armour * max(1, levels))


def strength(craft: Craft, role: Role) -> float:
    """Of its impulse, sensors or cloak."""
    levels, left = system(craft, role)
    return levels * works_at(left)


def full_capacity(craft: Craft) -> int:
    skill = craft.ship.design.officers.skill("engineering")
    return craft.figures.capacity + len(craft.rig.armour) + skill


def rads_borne(craft: Craft) -> int:
    """So many would take all of its power."""
    levels, figures = 0, craft.figures
    for module, armour in zip(craft.ship.modules, craft.rig.armour, strict=False):
        healing = armour is not None and module.type.role in _MEDICAL
        levels += module.tech * (1 + figures.medical * healing)
    return figures.rads * max(1, levels)


def power_left(craft: Craft) -> float:
    """Each module that is lost takes a point of it, and rads take their share."""
    lost = craft.rig.armour.count(None) / full_capacity(craft)
    return max(0, 1 - lost - (craft.ship.rads and craft.ship.rads / rads_borne(craft)))


def capacity(craft: Craft) -> int:
    """In a round. It is never too little for one card of a weapon that works."""
    modules = craft.ship.modules
    dearest = max([cost(modules[index], craft.figures) for index in weapons(craft)], default=0)
    return max(dearest, int(full_capacity(craft) * works_at(power_left(craft)) + 0.5))
