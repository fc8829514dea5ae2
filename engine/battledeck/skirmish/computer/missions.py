"""What the goals of both sides ask of a character: where to go, whom to fell, and what to risk."""

from typing import NamedTuple

from battledeck.board import Cell
from battledeck.core.dice import Dice
from battledeck.skirmish.computer.builds import build_of, weakness
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.state import Goal, Scene
from battledeck.skirmish.using import hack_pool

KEY = 3.0
"""How many times its usual worth a character has, if a goal hangs on it."""
INTRUDER, NEAR = 1.6, 4
"""The same for an enemy that is within so many cells of its side's goal."""
HURRY = 1.5
"""How much harder a goal draws a character than an enemy does."""
WARY, RASH = 1.5, 0.4
"""Of its usual caution, for one that has only to live, and for one that races the clock."""
SWEEP = 3
"""Rounds for which a hunter makes for one place."""


class Mission(NamedTuple):
    ends: frozenset[Cell]
    """Where it is going. With none, it holds its ground."""
    fights: bool = False
    """Whether they are enemies, which it need only bring within reach."""
    haste: float = 1
    caution: float = 1
    wins: bool = False
    """Whether to arrive is to win."""


def importance(scene: Scene, fighter: Fighter) -> float:
    """To the goals, as a multiple of its usual worth."""
    found, grid = 1.0, scene.board.grid
    for goal in scene.setup.goals:
        if goal.character == fighter.id:
            return KEY
        open_to_it = goal.seat == fighter.seat and goal.character is None
        if open_to_it and any(grid.range(fighter.cell, c) <= NEAR for c in ground(scene, goal)):
            found = INTRUDER
    return found


def mission(scene: Scene, fighter: Fighter, seed: int, *, raiding: bool = False) -> Mission:
    ours = [goal for goal in scene.setup.goals if goal.seat == fighter.seat]
    theirs = [
        goal
        for goal in scene.setup.goals
        if goal.seat != fighter.seat and any(f.standing for f in _side(scene, goal.seat))
    ]
    for goal in ours:
        if _falls_to(scene, fighter, goal):
            return Mission(
                ground(scene, goal), haste=HURRY, caution=RASH, wins=goal.goal == "reach"
            )
    if held := [cell for goal in theirs if goal.goal == "hold" for cell in goal.cells]:
        return Mission(frozenset(held), haste=HURRY, caution=RASH)
    hunted = any(goal.goal == "slay" and goal.character == fighter.id for goal in theirs)
    guarded = frozenset(cell for goal in theirs for cell in ground(scene, goal))
    if any(goal.goal == "survive" for goal in ours) and (hunted or not guarded):
        return Mission(frozenset(), caution=WARY)
    if prey := _prey(scene, fighter, raiding):
        timed = any(goal.goal == "survive" for goal in theirs)
        return Mission(prey, fights=True, caution=RASH if timed else 1)
    return Mission(guarded or _haunt(scene, fighter, seed))


def _side(scene: Scene, seat: int) -> list[Fighter]:
    return [fighter for fighter in scene.fighters if fighter.seat == seat]


def ground(scene: Scene, goal: Goal) -> frozenset[Cell]:
    """Its marked cells, or its lock's."""
    return frozenset(goal.cells if goal.lock is None else (scene.setup.locks[goal.lock].cell,))


def _falls_to(scene: Scene, fighter: Fighter, goal: Goal) -> bool:
    """Whether it is one of those that go to a goal's ground, while the others fight."""
    if goal.goal != "hack":
        return goal.goal in ("hold", "reach") and goal.character in (None, fighter.id)
    able = [f for f in _side(scene, goal.seat) if f.standing and build_of(scene, f).hacks]
    pools = {each.id: hack_pool(scene, each) for each in able}
    return fighter.id in pools and pools[fighter.id] == max(pools.values())


def _prey(scene: Scene, fighter: Fighter, raiding: bool) -> frozenset[Cell]:
    """The cells of the known enemies that matter most to the goals. A raider picks the weakest."""
    weights = {
        enemy.cell: (importance(scene, enemy), -_toughness(scene, enemy) if raiding else 0)
        for enemy in scene.enemies(fighter.seat)
    }
    most = max(weights.values(), default=None)
    return frozenset(cell for cell, weight in weights.items() if weight == most)


def _toughness(scene: Scene, fighter: Fighter) -> float:
    return build_of(scene, fighter).life * (1 - weakness(scene, fighter))


def _haunt(scene: Scene, fighter: Fighter, seed: int) -> frozenset[Cell]:
    """Somewhere to look for the hidden. Each hunter tries another place every few rounds."""
    dice = Dice(seed, "hunt", fighter.id, scene.round // SWEEP)
    return frozenset([dice.choice([c for c in scene.board.cells() if scene.board.entry_cost(c)])])
