"""Whether a card's condition holds."""

from typing import NamedTuple

from battledeck.fleet import conditions as c
from battledeck.fleet.play import AnyPlay, Bearings
from battledeck.fleet.ship import Ship
from battledeck.fleet.targeting import subject


class _Situation(NamedTuple):
    ship: Ship
    target: Ship
    enemies: list[Ship]
    bearings: Bearings
    round: int
    tick: int


def allowed(play: AnyPlay, condition: c.Condition) -> bool:
    """On the state before the tick."""
    scene, ship = play.before, play.before.ships[play.id]
    enemies = play.rules.foes(scene, ship)
    if not enemies:
        return False
    target = subject(play, enemies)
    bearings = play.rules.bearings(scene, ship, target)
    return _holds(condition, _Situation(ship, target, enemies, bearings, scene.round, play.tick))


def _holds(condition: c.Condition, now: _Situation) -> bool:
    match condition:
        case c.AllOf(parts):
            return all(_holds(part, now) for part in parts)
        case c.AnyOf(parts):
            return any(_holds(part, now) for part in parts)
        case c.Not(part):
            return not _holds(part, now)
        case c.AtMost():
            return _measure(condition, now) <= condition.value
        case c.AtLeast():
            return _measure(condition, now) >= condition.value
        case c.InBand(band):
            return now.bearings.band == band
        case c.Shows(quadrant):
            return now.bearings.theirs == quadrant
    enemies = now.enemies if condition.enemy == "any" else [now.target]
    if isinstance(condition, c.HasFired):
        return any(enemy.fired for enemy in enemies)
    return any(enemy.primed_cards(condition.kind) for enemy in enemies)


def _measure(test: c.Compare, now: _Situation) -> float:
    own = test.of == "own"
    ship = now.ship if own else now.target
    match test.measure:
        case "range":
            return now.bearings.range
        case "hull":
            return 100 * ship.hull / ship.full_hull
        case "shield":
            return ship.shield_left(now.bearings.ours if own else now.bearings.theirs)
        case "rads":
            return ship.rads
        case "held":
            return sum(module.held for module in ship.modules if module.is_a(test.kind))
        case "primed":
            return len(ship.primed_cards(test.kind))
    return now.round if test.measure == "round" else now.tick
