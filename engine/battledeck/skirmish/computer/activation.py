"""Chooses which character takes the side's turn, at a glance: a plan for each would be slow."""

from battledeck.board.sight import shelter
from battledeck.core.dice import Dice
from battledeck.core.errors import Refused
from battledeck.skirmish.check import unable
from battledeck.skirmish.computer.builds import build_of, weakness
from battledeck.skirmish.computer.missions import ground
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.state import Scene, SkirmishView

CLOSING = 0.5
"""For an attack that needs a move first, against one that does not."""
FORESTALLING = 1.5
"""For an enemy that has yet to take its turn, and may be felled before it does."""
AT_GOAL = 10
"""For one that may win the battle with this turn."""


def bound_to_act(view: SkirmishView, character: int | None) -> Fighter | None:
    """The one named, or else the one that has begun its turn. Refused if it cannot act."""
    scene = view.scene
    if view.seat not in view.status.to_act:
        raise Refused("The skirmish is over." if scene.outcome else "It is not your turn.")
    if character is None:
        return None if scene.active is None else scene.fighters[scene.active]
    if not 0 <= character < len(scene.fighters):
        raise Refused(f"There is no character {character}.")
    if reason := unable(scene, view.seat, fighter := scene.fighters[character]):
        raise Refused(reason)
    return fighter


def most_urgent(scene: Scene, seat: int, dice: Dice) -> Fighter:
    return by_urgency(scene, seat, dice)[0]


def by_urgency(scene: Scene, seat: int, dice: Dice) -> list[Fighter]:
    """Those with nothing to attack wait, and so see where the enemy goes."""
    waiting = dice.shuffled(scene.waiting(seat))
    return sorted(waiting, key=lambda f: -_urgency(scene, f)) if len(waiting) > 1 else waiting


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
            best = max(best, chance * (1 + weakness(scene, enemy)))
    # One that is about to fall should strike while it can.
    return best * (1 + weakness(scene, fighter))
