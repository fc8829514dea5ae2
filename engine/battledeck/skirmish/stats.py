"""A fighter's stats and aspects, as they stand."""

from collections.abc import Iterable, Iterator

from battledeck.board.sight import shelter
from battledeck.skirmish.attributes import ATTRIBUTES, SCORES, Attribute, Stat, modifier, pool
from battledeck.skirmish.effects import Effect, layered
from battledeck.skirmish.events import Modifiers
from battledeck.skirmish.fighter import NOWHERE, Fighter
from battledeck.skirmish.state import Scene
from battledeck.skirmish.tables import Aspect, Item

_BASES: dict[str, int] = {"pain": 100, "detect": 1, "hands": 2}
_PLACES: dict[str, int] = {name: place for place, name in enumerate(ATTRIBUTES)}
_SCORED: dict[str, Attribute] = dict(SCORES.items())


def has(scene: Scene, fighter: Fighter, aspect: str, other: Fighter | None = None) -> bool:
    """Some implied aspects say how it stands to another: `behind` means that one is behind it."""
    grid, placed = scene.board.grid, fighter.cell != NOWHERE
    beside = other is not None and placed and other.cell != NOWHERE
    match aspect:
        case "self":
            return other is not None and other.id == fighter.id
        case "ally":
            return other is not None and other.seat == fighter.seat and other.id != fighter.id
        case "enemy":
            return other is not None and other.seat != fighter.seat
        case "adjacent" if other:
            return beside and grid.range(fighter.cell, other.cell) == 1
        case "behind" if other:
            return beside and grid.quadrant(fighter.pose, other.cell) == "aft"
        case "engaged":
            return placed and any(
                grid.range(fighter.cell, e.cell) == 1 for e in _watchers(scene, fighter)
            )
        case "concealed":
            return all(
                shelter(scene.board, e.cell, fighter.cell) is not False
                for e in _watchers(scene, fighter)
            )
        case "injured":
            return any(fighter.wounds)
        case "shaken":
            return fighter.stress_lost > 0
    return fighter.strength(aspect) > 0


def _watchers(scene: Scene, fighter: Fighter) -> Iterator[Fighter]:
    """Hidden enemies do not count, or what a fighter may do would give them away."""
    return (enemy for enemy in scene.enemies(fighter.seat) if not enemy.hidden)


def fits(
    scene: Scene,
    fighter: Fighter,
    wanted: Iterable[str],
    unwanted: Iterable[str],
    other: Fighter | None = None,
) -> bool:
    return all(has(scene, fighter, aspect, other) for aspect in wanted) and not any(
        has(scene, fighter, aspect, other) for aspect in unwanted
    )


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
    scene: Scene, fighter: Fighter, name: Stat, other: Fighter | None
) -> Iterator[tuple[Aspect, Effect, int]]:
    book = scene.book
    for id, strength, _ in fighter.aspects:
        for effect in (aspect := book.aspect(id)).effects:
            if effect.stat != name or not holds(scene, fighter, effect, strength, other):
                continue
            # Asking whether an item that changes hands is in hand would never end.
            if name == "hands" or in_hand(scene, fighter, aspect):
                yield aspect, effect, strength


def in_hand(scene: Scene, fighter: Fighter, aspect: Aspect) -> bool:
    """False only for equipment that needs more hands than a fighter has."""
    return (
        not isinstance(aspect, Item)
        or not aspect.hands
        or aspect.hands <= stat(scene, fighter, "hands")
    )


def stat(scene: Scene, fighter: Fighter, name: Stat, other: Fighter | None = None) -> int:
    """`other` is whoever it is dealing with."""
    if name in _PLACES:
        base = fighter.attributes[_PLACES[name]]
    elif name in _SCORED:
        base = 10 * stat(scene, fighter, _SCORED[name], other)
    elif name == "stress":
        share = scene.tuning.tiers[fighter.character.tier].stress
        base = pool(stat(scene, fighter, "ego")) * share // 100
    elif name == "fatigue":
        base = pool(stat(scene, fighter, "endurance"))
    else:
        base = scene.tuning.time if name == "time" else _BASES.get(name, 0)
    return layered(base, (entry[1:] for entry in _bearing_on(scene, fighter, name, other)))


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
    """The best that it wears there, on top of its own."""
    worn = (scene.book.equipment[id] for id in fighter.character.equipment)
    covering = (item for item in worn if location in item.covers and in_hand(scene, fighter, item))
    best = max((item.armour for item in covering), default=0)
    return max(0, best + stat(scene, fighter, "armour", other))


def modifiers(
    scene: Scene,
    fighter: Fighter,
    attribute: Attribute,
    skill: Stat | None,
    other: Fighter | None = None,
) -> Modifiers:
    """What is added to a d10, by its source."""
    value = stat(scene, fighter, attribute, other)
    score = next((name for name, of in SCORES.items() if of == attribute), None)
    own = modifier(stat(scene, fighter, score, other) if score else 10 * value)
    found = [(f"{attribute.upper()} {value}", own)]
    if skill:
        adds = [
            (a.name, e.add * strength)
            for a, e, strength in _bearing_on(scene, fighter, skill, other)
        ]
        rest = stat(scene, fighter, skill, other) - sum(amount for _, amount in adds)
        found += [entry for entry in (*adds, (skill.title(), rest)) if entry[1]]
    return tuple(found)
