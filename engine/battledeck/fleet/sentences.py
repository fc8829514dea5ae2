"""Conditions, effects and goals in words."""

from collections.abc import Callable
from functools import partial
from typing import Any

from battledeck.core.words import count
from battledeck.fleet import conditions as c
from battledeck.fleet.contest import AnyScene, Terms, on_show
from battledeck.fleet.effects import Effect
from battledeck.fleet.goals import Escort, Goal, Hold, Seize, Survive, Unlock
from battledeck.fleet.locks import points_to_open
from battledeck.fleet.state import Scene
from battledeck.fleet.victory import rounds_held

_ENEMY = {"target": "target", "any": "an enemy"}


def kind_name(setup: Terms, kind: str) -> str:
    types = setup.catalogue.modules
    return types[kind].name.lower() if kind in types else kind.replace("-", " ") or "module"


def sentence(scene: AnyScene, condition: c.Condition) -> str:
    return f"If {clause(condition, partial(_test, scene.setup))}"


def clause(condition: Any, say: Callable[[Any, bool], str], *, inner: bool = False) -> str:
    """`say` words one test, or its denial. So this serves any ruleset's tests."""
    match condition:
        case c.AllOf((only,)) | c.AnyOf((only,)) | c.Not(c.Not(only)):
            return clause(only, say, inner=inner)
        case c.AllOf(parts) | c.AnyOf(parts):
            joint = " and " if isinstance(condition, c.AllOf) else " or "
            words = joint.join(clause(part, say, inner=True) for part in parts)
            return f"({words})" if inner else words
        case c.Not(c.AllOf() | c.AnyOf() as group):
            return f"not ({clause(group, say)})"
        case c.Not(test):
            return say(test, True)
    return say(condition, False)


def bound(value: str, *, upper: bool, denied: bool) -> str:
    return f"{('≤>' if upper else '≥<')[denied]}\u00a0{value}"


def _test(setup: Terms, test: c.Test, denied: bool) -> str:
    match test:
        case c.AtMost() | c.AtLeast():
            value = f"{test.value}{'%' * (test.measure == 'hull')}"
            limit = bound(value, upper=isinstance(test, c.AtMost), denied=denied)
            return f"{measure_name(setup, test)} {limit}"
        case c.InBand(band):
            return f"range is {'not ' * denied}{band}"
        case c.Shows(quadrant):
            return f"target {'does not show' if denied else 'shows'} {quadrant}"
    assert isinstance(test, c.HasFired | c.HasPrimed)
    deed, denial = "fired", "not fired"
    if isinstance(test, c.HasPrimed):
        card = f"{kind_name(setup, test.kind)} card primed"
        deed, denial = f"{'an' if card[0] in 'aeiou' else 'a'} {card}", f"no {card}"
    if denied and test.enemy == "any":
        return f"no enemy has {deed}"
    if denied:
        return f"target has {denial}"
    return f"{_ENEMY[test.enemy]} has {deed}"


def measure_name(setup: Terms, test: c.Compare) -> str:
    if test.measure in ("range", "round", "tick"):
        return setup.round_name if test.measure == "round" else test.measure
    cards = test.measure in ("held", "primed")
    return f"{test.of} {f'{kind_name(setup, test.kind)} cards ' * cards}{test.measure}"


def effect_line(setup: Terms, effect: Effect) -> str:
    """Two or three words."""
    amount = effect.amount
    return {
        "boost": f"×2, to tech {amount}",
        "reload": f"+{count(amount, 'card')}",
        "purge": f"−{count(amount, 'rad')}",
        "haste": f"−{count(setup.ticks(amount), 'tick')}",
        "mend": f"+{amount} hull",
        "restore": f"+{count(amount, 'layer')}",
        "blink": "any cell",
        "stall": f"stall {setup.ticks(amount)}",
        "irradiate": f"foe +{amount} rads",
        "strip": f"foe −{count(amount, 'card')}",
        "slow": "foe slows",
        "blind": f"penalty +{amount}",
        "spoil": "foe unprimes",
        "expose": "shields down",
    }[effect.does]


def effect_help(setup: Terms, effect: Effect) -> str:
    amount, kind, span = effect.amount, kind_name(setup, effect.on), setup.round_name
    modules = f"{kind} module" if effect.on else "module"
    return {
        "boost": f"Doubles one {modules} this {span}, up to tech {amount} or the officer's skill.",
        "reload": f"One {modules} regains {count(amount, 'card')}, even if it is broken.",
        "purge": f"Removes {count(amount, 'rad')}.",
        "haste": f"Later cards this {span} take {count(setup.ticks(amount), 'tick')} less.",
        "mend": f"Clears {amount} marked boxes.",
        "restore": f"Removes {count(amount, 'burnout')}.",
        "blink": "The ship jumps to any cell, and faces its enemy.",
        "stall": f"The target plays nothing for {count(setup.ticks(amount), 'tick')}.",
        "irradiate": f"The target gains {count(amount, 'rad')}.",
        "strip": f"The target loses {count(amount, f'{kind} card')}.",
        "slow": f"The target's Thrust falls by {count(amount, 'step')}.",
        "blind": f"The target's weapon penalty grows by {amount}.",
        "spoil": f"The target loses up to {count(amount, f'primed {kind} card')}.",
        "expose": f"The target's shields are down for this {span}.",
    }[effect.does]


def goal_words(scene: Scene, goal: Goal) -> str:
    match goal:
        case Hold(_, _, rounds):
            return f"End {count(rounds, 'round')} in the marked cells, with no enemy in them."
        case Unlock(_, lock):
            reach = scene.setup.tuning.hack_range
            return f"Hack {scene.setup.locks[lock].name} open, from within range {reach}."
        case Seize(_, id, module):
            ship = on_show(scene)[id]
            return f"Capture the {ship.modules[module].name} of {ship.name}. A wreck is no use."
        case Escort(_, id, cells):
            name = on_show(scene)[id].name
            return f"Have {name} jump out{' from the marked cells' * bool(cells)}."
    return f"Keep a ship in the battle to the end of round {goal.rounds}."


def task_words(scene: Scene) -> str:
    """All that a puzzle asks."""
    puzzle, ships = scene.setup.puzzle, scene.ships
    assert puzzle is not None
    tasks = [goal_words(scene, goal) for goal in scene.setup.goals]
    if puzzle.destroy:
        tasks.append(f"Destroy {' and '.join(ships[id].name for id in puzzle.destroy)}.")
    if puzzle.protect:
        tasks.append(f"Do not lose {' or '.join(ships[id].name for id in puzzle.protect)}.")
    return " ".join(tasks)


def goal_progress(scene: Scene, goal: Goal) -> str:
    """A few words."""
    match goal:
        case Hold(_, _, rounds):
            return f"Hold: {rounds_held(scene, goal)} of {count(rounds, 'round')}"
        case Unlock(seat, lock):
            return f"Hack: {count(points_to_open(scene, lock, seat), 'point')} to go"
        case Seize(_, id, index):
            module = scene.ships[id].modules[index]
            return f"Capture: {count(module.cards * module.tech, 'hit')} to go"
        case Survive(_, rounds):
            return f"Survive round {rounds}"
    return f"Get {scene.ships[goal.ship].name} out"
