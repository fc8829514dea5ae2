"""A fighter's stats and aspects, as they stand."""

from collections.abc import Iterable
from functools import lru_cache

from battledeck.board import GRIDS, Cell, Shape
from battledeck.board.sight import shelter
from battledeck.skirmish.attributes import ATTRIBUTES, SCORES, Attribute, Stat, modifier, pool
from battledeck.skirmish.effects import IMPLIED, Effect, layered
from battledeck.skirmish.events import Modifiers
from battledeck.skirmish.fighter import NOWHERE, Fighter
from battledeck.skirmish.makeup import Bearing, Makeup, makeup_of
from battledeck.skirmish.state import Scene
from battledeck.skirmish.tables import LOCATIONS, Aspect, Item

_BASES: dict[str, int] = {"pain": 100, "detect": 1, "hands": 2}
_PLACES: dict[str, int] = {name: place for place, name in enumerate(ATTRIBUTES)}
_SOURCES: dict[str, Stat] = {**dict(SCORES.items()), "stress": "ego", "fatigue": "endurance"}
_SCORE_OF = {attribute: score for score, attribute in SCORES.items()}


def has(scene: Scene, fighter: Fighter, aspect: str, other: Fighter | None = None) -> bool:
    """Some implied aspects say how it stands to another: `behind` means that one is behind it."""
    if aspect not in IMPLIED:
        return fighter.strength(aspect) > 0
    match aspect:
        case "self":
            return other is not None and other.id == fighter.id
        case "ally":
            return other is not None and other.seat == fighter.seat and other.id != fighter.id
        case "enemy":
            return other is not None and other.seat != fighter.seat
        case "adjacent" if other:
            return _placed(fighter, other) and scene.board.grid.range(fighter.cell, other.cell) == 1
        case "behind" if other:
            quadrant = scene.board.grid.quadrant
            return _placed(fighter, other) and quadrant(fighter.pose, other.cell) == "aft"
        case "engaged":
            near = beside(scene.board.shape, fighter.cell) if fighter.cell != NOWHERE else ()
            return any(_watches(e, fighter) for e in scene.fighters if e.cell in near)
        case "concealed":
            return all(
                shelter(scene.board, e.cell, fighter.cell) is not False
                for e in scene.fighters
                if _watches(e, fighter)
            )
        case "injured":
            return any(fighter.wounds)
        case "shaken":
            return fighter.stress_lost > 0
    return False


def _placed(fighter: Fighter, other: Fighter) -> bool:
    return NOWHERE not in (fighter.cell, other.cell)


@lru_cache(maxsize=1 << 12)
def beside(shape: Shape, cell: Cell) -> frozenset[Cell]:
    grid = GRIDS[shape]
    return frozenset(grid.step(cell, facing) for facing in range(grid.facings))


def _watches(other: Fighter, fighter: Fighter) -> bool:
    """Hidden enemies do not count, or what a fighter may do would give them away."""
    present = other.seat != fighter.seat and other.standing and other.cell != NOWHERE
    return present and not other.hidden


def fits(
    scene: Scene,
    fighter: Fighter,
    wanted: Iterable[str],
    unwanted: Iterable[str],
    other: Fighter | None = None,
) -> bool:
    # Plain loops, since generators would double the cost of this busy function.
    for aspect in wanted:
        if not has(scene, fighter, aspect, other):
            return False
    for aspect in unwanted:  # noqa: SIM110
        if has(scene, fighter, aspect, other):
            return False
    return True


def holds(
    scene: Scene, fighter: Fighter, effect: Effect, strength: int, other: Fighter | None
) -> bool:
    """Whether an effect's conditions are met."""
    if strength < effect.level or not effect.conditional:
        return strength >= effect.level
    if effect.against and not (other and fits(scene, other, effect.against, (), fighter)):
        return False
    return fits(scene, fighter, effect.has, effect.lacks, other)


def _bearing_on(
    scene: Scene, fighter: Fighter, makeup: Makeup, name: Stat, other: Fighter | None
) -> list[Bearing]:
    return [
        (aspect, effect, strength)
        for aspect, effect, strength in makeup.effects.get(name, ())
        if holds(scene, fighter, effect, strength, other)
        # Asking whether an item that changes hands is in hand would never end.
        and (name == "hands" or in_hand(scene, fighter, aspect))
    ]


def in_hand(scene: Scene, fighter: Fighter, aspect: Aspect) -> bool:
    """False only for equipment that needs more hands than a fighter has."""
    return (
        not isinstance(aspect, Item)
        or not aspect.hands
        or aspect.hands <= stat(scene, fighter, "hands")
    )


def stat(scene: Scene, fighter: Fighter, name: Stat, other: Fighter | None = None) -> int:
    """`other` is whoever it is dealing with."""
    makeup = makeup_of(scene, fighter)
    if (known := makeup.steady.get(name)) is not None:
        return known
    source = _SOURCES.get(name)
    if name in _PLACES:
        base = fighter.attributes[_PLACES[name]]
    elif source is None:
        base = scene.tuning.time if name == "time" else _BASES.get(name, 0)
    elif name in SCORES:
        base = 10 * stat(scene, fighter, source, other)
    else:
        share = scene.tuning.tiers[fighter.character.tier].stress if name == "stress" else 100
        base = pool(stat(scene, fighter, source)) * share // 100
    value = layered(base, [entry[1:] for entry in _bearing_on(scene, fighter, makeup, name, other)])
    if makeup.is_steady(name) and (source is None or source in makeup.steady):
        makeup.steady[name] = value
    return value


def stress(scene: Scene, fighter: Fighter) -> int:
    return max(0, stat(scene, fighter, "stress") - fighter.stress_lost)


def fatigue(scene: Scene, fighter: Fighter) -> int:
    return max(0, stat(scene, fighter, "fatigue") - fighter.fatigue_lost)


def stunning(scene: Scene, fighter: Fighter) -> int:
    """The least loss of Fatigue that stuns it."""
    return max(1, stat(scene, fighter, "fatigue") * scene.tuning.stun // 100)


def time(scene: Scene, fighter: Fighter) -> int:
    """Left for its present turn, or for its next."""
    return max(0, stat(scene, fighter, "time") - fighter.time_spent)


def armour(scene: Scene, fighter: Fighter, location: int, other: Fighter | None = None) -> int:
    return armours(scene, fighter, other)[location]


def armours(scene: Scene, fighter: Fighter, other: Fighter | None = None) -> tuple[int, ...]:
    """On each location: the best that it wears there, on top of its own."""
    own, worn = stat(scene, fighter, "armour", other), fighter.character.equipment
    notes, key = makeup_of(scene, fighter).notes, (own, worn, stat(scene, fighter, "hands"))
    if key not in notes:
        found = [max(0, own)] * LOCATIONS
        for id in worn:
            if (item := scene.book.equipment[id]).covers and in_hand(scene, fighter, item):
                for location in item.covers:
                    found[location] = max(found[location], own + item.armour)
        notes[key] = tuple(found)
    known: tuple[int, ...] = notes[key]
    return known


def modifiers(
    scene: Scene,
    fighter: Fighter,
    attribute: Attribute,
    skill: Stat | None,
    other: Fighter | None = None,
) -> Modifiers:
    """What is added to a d10, by its source."""
    makeup, score = makeup_of(scene, fighter), _SCORE_OF.get(attribute)
    if "hands" in makeup.conditional or skill in _SOURCES:
        return _modifiers(scene, fighter, attribute, skill, other)
    # Otherwise they hang only on which of the effects on these three stats hold.
    key: tuple[object, ...] = attribute, skill
    for name in (attribute, score, skill):
        for effect, strength in makeup.conditional.get(name or "", ()):
            key += (holds(scene, fighter, effect, strength, other),)
    if (found := makeup.notes.get(key)) is None:
        found = makeup.notes[key] = _modifiers(scene, fighter, attribute, skill, other)
    return found


def _modifiers(
    scene: Scene, fighter: Fighter, attribute: Attribute, skill: Stat | None, other: Fighter | None
) -> Modifiers:
    makeup = makeup_of(scene, fighter)
    value, score = stat(scene, fighter, attribute, other), _SCORE_OF.get(attribute)
    own = modifier(stat(scene, fighter, score, other) if score else 10 * value)
    found = [(f"{attribute.upper()} {value}", own)]
    if skill and (skill in makeup.effects or stat(scene, fighter, skill, other)):
        bearing = _bearing_on(scene, fighter, makeup, skill, other)
        adds = [(aspect.name, effect.add * strength) for aspect, effect, strength in bearing]
        rest = stat(scene, fighter, skill, other) - sum(amount for _, amount in adds)
        found += [entry for entry in (*adds, (skill.title(), rest)) if entry[1]]
    return tuple(found)
