"""Chooses which character takes the side's turn, at a glance: a plan for each would be slow."""

from battledeck.board.sight import shelter
from battledeck.core.dice import Dice
from battledeck.skirmish import stats
from battledeck.skirmish.computer.builds import build_of
from battledeck.skirmish.computer.missions import ground
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.state import Scene

CLOSING = 0.5
"""For an attack that needs a move first, against one that does not."""
FORESTALLING = 1.5
"""For an enemy that has yet to take its turn, and may be felled before it does."""
AT_GOAL = 10
"""For one that may win the battle with this turn."""


def most_urgent(scene: Scene, seat: int, dice: Dice) -> Fighter:
    """Those with nothing to attack wait, and so see where the enemy goes."""
    waiting = dice.shuffled(scene.waiting(seat))
    return max(waiting, key=lambda f: _urgency(scene, f)) if len(waiting) > 1 else waiting[0]


def _urgency(scene: Scene, fighter: Fighter) -> float:
    build, board, best = build_of(scene, fighter), scene.board, 0.0
    for goal in scene.setup.goals:
        racing = goal.seat == fighter.seat and goal.goal != "hold"
        near = (board.grid.range(fighter.cell, c) <= build.stride for c in ground(scene, goal))
        if racing and goal.character in (None, fighter.id) and any(near):
            return AT_GOAL
    for enemy in scene.enemies(fighter.seat) if build.arm else ():
        far = board.grid.range(fighter.cell, enemy.cell)
        if far <= build.reach + build.stride:
            now = far <= build.reach and shelter(board, fighter.cell, enemy.cell) is not None
            chance = (1 if now else CLOSING) * (1 if enemy.done else FORESTALLING)
            best = max(best, chance * (1 + _weakness(scene, enemy)))
    # One that is about to fall should strike while it can.
    return best * (1 + _weakness(scene, fighter))


def _weakness(scene: Scene, fighter: Fighter) -> float:
    """From 0, when it is fresh, to 1."""
    shaken = fighter.stress_lost / max(1, fighter.stress_lost + stats.stress(scene, fighter))
    return (shaken + 1 - fighter.health) / 2
