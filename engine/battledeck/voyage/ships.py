"""What follows from a ship's modules, ore and crew."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from battledeck.fleet.design import ore_for
from battledeck.fleet.modules import ModuleType, Role
from battledeck.fleet.tuning import CLASSES, ShipClass
from battledeck.voyage.ores import COMMON, level_of
from battledeck.voyage.setup import Setup
from battledeck.voyage.specialities import Speciality
from battledeck.voyage.state import Captain, Landing, Officer, Part, Scene
from battledeck.voyage.tuning import VITAL


def type_of(setup: Setup, part: Part) -> ModuleType:
    return setup.catalogue.fleet.modules[part.type]


def is_a(setup: Setup, part: Part, kind: str) -> bool:
    """A kind is a role or a type's id. Every module is of the empty kind."""
    return kind in (part.type, type_of(setup, part).role, "")


def fuel_of(setup: Setup, part: Part) -> str:
    """A pod burns none, and is counted with the plain modules."""
    return COMMON if part.people else ore_for(type_of(setup, part), part.tech)


def part_name(setup: Setup, part: Part) -> str:
    name = f"tech {part.tech} {type_of(setup, part).name}"
    return f"{name} ({setup.gazetteer.culture[part.people].adjective} pod)" if part.people else name


def primed_cards(setup: Setup, captain: Captain, role: Role) -> tuple[int, ...]:
    """A module's place for each of its primed cards."""
    return tuple(
        index
        for index, part in enumerate(captain.parts)
        if part.primed and type_of(setup, part).role == role
        for _ in range(part.primed)
    )


def levels(captain: Captain, cards: Iterable[int]) -> int:
    return sum(captain.parts[index].tech for index in cards)


def best_tech(setup: Setup, captain: Captain, role: Role) -> int:
    return max((p.tech for p in captain.parts if type_of(setup, p).role == role), default=0)


def sight(scene: Scene, captain: Captain) -> int:
    """How many parsecs off a ship sees others."""
    return scene.setup.tuning.ships.sight * best_tech(scene.setup, captain, "sensor")


def cargo(captain: Captain) -> int:
    return sum(captain.ore.values())


def load(captain: Captain) -> int:
    """The mass of its ore."""
    return cargo(captain) // 10


def mass(captain: Captain) -> int:
    return len(captain.parts) + len(captain.spares) + load(captain)


def card_ticks(captain: Captain) -> int:
    return mass(captain) + captain.rads


def ashore(scene: Scene, seat: int) -> int | None:
    """The officer who is away on an adventure."""
    landings = (affair for affair in scene.world.affairs if isinstance(affair, Landing))
    return next((landing.officer for landing in landings if landing.seat == seat), None)


def acting(officers: Sequence[Officer], speciality: Speciality) -> Officer | None:
    """Who does a speciality's work: the best at it, and of equals one whose calling it is."""
    return max(
        officers, key=lambda o: (o.grade(speciality).level, o.calling == speciality), default=None
    )


def aboard(scene: Scene, captain: Captain) -> list[Officer]:
    away = ashore(scene, captain.seat)
    return [officer for officer in captain.officers if officer.id != away]


def lent(setup: Setup, captain: Captain, speciality: Speciality) -> int:
    """The tech level of the best fitted pod whose people's speciality it is."""
    cultures = (setup.gazetteer.culture[part.people] for part in captain.parts if part.people)
    return max((each.tech for each in cultures if each.speciality == speciality), default=0)


def skill(scene: Scene, captain: Captain, speciality: Speciality) -> int:
    """With no officer aboard it is 1, before what a pod lends."""
    own = max((each.grade(speciality).level for each in aboard(scene, captain)), default=1)
    return own + lent(scene.setup, captain, speciality)


def hold(setup: Setup, captain: Captain) -> int:
    """The units of ore that it can take on."""
    return hold_at(setup, max((o.grade("commerce").level for o in captain.officers), default=1))


def hold_at(setup: Setup, level: int) -> int:
    """Under an officer of some level in commerce."""
    ships = setup.tuning.ships
    return ships.hold + ships.hold_per_level * (level - 1)


def room(setup: Setup, captain: Captain) -> int:
    return max(0, hold(setup, captain) - cargo(captain))


def power(setup: Setup, captain: Captain) -> int:
    """The hits that all its weapon cards could make in a duel."""
    arms = ((part, type_of(setup, part)) for part in captain.parts)
    return sum(
        arm.hits * part.tech * part.cards
        for part, kind in arms
        if (arm := kind.weapon or kind.troops)
    )


def class_of(setup: Setup, captain: Captain) -> ShipClass:
    most = setup.tuning.ships.classes
    return next((each for each in CLASSES if len(captain.parts) <= most[each]), CLASSES[-1])


def lacking(setup: Setup, parts: Sequence[Part]) -> list[Role]:
    """The vital roles that none of some parts has."""
    return [role for role in VITAL if not any(type_of(setup, p).role == role for p in parts)]


def unprimed(part: Part) -> Part:
    return replace(part, held=part.cards, primed=0) if part.primed else part


def ore_worth(setup: Setup, ore: str) -> int:
    return setup.tuning.trade.ore[level_of(ore) - 1]


def part_worth(setup: Setup, part: Part) -> int:
    return setup.tuning.trade.modules[part.tech - 1]


def worth(setup: Setup, captain: Captain) -> int:
    """Of all that a captain owns, in credits. Ore and spares count as scrap, so selling pays."""
    ore = sum(ore_worth(setup, ore) * units for ore, units in captain.ore.items())
    fitted = sum(part_worth(setup, part) for part in captain.parts)
    spare = sum(part_worth(setup, part) for part in captain.spares)
    return captain.credits + fitted + (ore + spare) * setup.tuning.trade.scrap // 100
