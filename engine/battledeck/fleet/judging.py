"""Whether a card's condition holds."""

from typing import NamedTuple

from battledeck.fleet import conditions as c
from battledeck.fleet.play import AnyPlay, Bearings
from battledeck.fleet.ship import Ship
from battledeck.fleet.targeting import subject


class _Situation(NamedTuple):
    ship: Ship
    target: Ship | None
    """A duel's spare ship has none, and every test of it is then false."""
    enemies: list[Ship]
    bearings: Bearings
    round: int
    tick: int


def allowed(play: AnyPlay, condition: c.Condition) -> bool:
    """On the state before the tick."""
    scene, ship = play.before, play.before.ships[play.id]
    enemies = play.rules.foes(scene, ship)
    target = subject(play, enemies) if enemies else None
    bearings = play.rules.bearings(scene, ship, target) if target else Bearings(0, None)
    return _holds(condition, _Situation(ship, target, enemies, bearings, scene.round, play.tick))


def _holds(condition: c.Condition, now: _Situation) -> bool:
    match condition:
        case c.AllOf(parts):
            return all(_holds(part, now) for part in parts)
        case c.AnyOf(parts):
            return any(_holds(part, now) for part in parts)
        case c.Not(part):
            return not _holds(part, now)
        case c.AtMost() | c.AtLeast():
            if (figure := _measure(condition, now)) is None:
                return False
            most = isinstance(condition, c.AtMost)
            return figure <= condition.value if most else figure >= condition.value
        case c.InBand(band):
            return now.bearings.band == band
        case c.Shows(quadrant):
            return now.target is not None and now.bearings.theirs == quadrant
    enemies = [now.target] if now.target and condition.enemy == "target" else now.enemies
    if isinstance(condition, c.HasFired):
        return any(enemy.fired for enemy in enemies)
    return any(enemy.primed_cards(condition.kind) for enemy in enemies)


def _measure(test: c.Compare, now: _Situation) -> float | None:
    if test.measure in ("round", "tick"):
        return now.round if test.measure == "round" else now.tick
    own = test.of == "own"
    ship = now.ship if own else now.target
    if ship is None or (now.target is None and test.measure in ("range", "shield")):
        return None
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
    return len(ship.primed_cards(test.kind))
