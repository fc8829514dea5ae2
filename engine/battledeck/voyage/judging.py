"""Whether a card's condition holds."""

from battledeck.voyage import conditions as c
from battledeck.voyage import ships
from battledeck.voyage.fleets import strangers, strength
from battledeck.voyage.state import Captain, Scene


def holds(
    condition: c.Condition, scene: Scene, captain: Captain, tick: int, target: Captain | None = None
) -> bool:
    match condition:
        case c.AllOf(parts):
            return all(holds(part, scene, captain, tick, target) for part in parts)
        case c.AnyOf(parts):
            return any(holds(part, scene, captain, tick, target) for part in parts)
        case c.Not(part):
            return not holds(part, scene, captain, tick, target)
        case c.At(star):
            return captain.star == star
        case c.Reputed(calling):
            return target is not None and scene.setup.profiles[target.seat].calling == calling
    figure = tick if condition.measure == "tick" else _measure(condition, scene, captain, target)
    if figure is None:
        return False
    return (
        figure <= condition.value if isinstance(condition, c.AtMost) else figure >= condition.value
    )


def _measure(test: c.Compare, scene: Scene, captain: Captain, target: Captain | None) -> int | None:
    setup = scene.setup
    match test.measure:
        case "credits":
            return captain.credits
        case "ore":
            return _ore(captain, test.kind)
        case "room":
            return ships.room(setup, captain)
        case "rads":
            return captain.rads
        case "held":
            return sum(part.held for part in captain.parts if ships.is_a(setup, part, test.kind))
        case "ships":
            return len(strangers(scene, captain))
        case "cargo" if target:
            return _ore(target, test.kind)
        case "odds" if target:
            return 100 * strength(scene, captain) // max(1, strength(scene, target))
    return None


def _ore(captain: Captain, kind: str) -> int:
    return captain.ore.get(kind, 0) if kind else ships.cargo(captain)
