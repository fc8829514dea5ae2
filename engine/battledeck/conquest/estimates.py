"""A quick guess at a battle, with no dice, for the computer to plan by."""

from collections.abc import Sequence
from typing import NamedTuple

from battledeck.conquest.battles import Engagement, opening_damage
from battledeck.conquest.hulls import boxes, design_of, health, points
from battledeck.conquest.state import Scene, System, Vessel


class Estimate(NamedTuple):
    chance: float
    """That the attacker holds the sector."""
    attackers_lost: float
    defenders_lost: float
    """As shares of each side's points."""


def estimate(scene: Scene, fight: Engagement) -> Estimate:
    """With normal tactics on the board, as when a battle is resolved at once."""
    if not (fight.attackers and fight.defenders):
        return Estimate(float(bool(fight.attackers)), 0, 0)
    ratio = _might(scene, fight, fight.attackers) / _might(scene, fight, fight.defenders)
    chance = chance_of(ratio, 1)
    return Estimate(chance, 1 / (1 + ratio**4 / 2), 1 / (1 + ratio**-4 / 2))


def _might(scene: Scene, fight: Engagement, vessels: Sequence[Vessel]) -> float:
    system, total = scene.galaxy.system_at(fight.cell), 0.0
    for vessel in vessels:
        left = 1 - opening_damage(scene, fight, vessel) / boxes(scene, vessel, system)
        total += points(scene, design_of(scene, vessel.seat, vessel.hull, system)) * left**0.5
    return total


def might(scene: Scene, vessel: Vessel, at: System | None = None) -> float:
    """In points, with its refits and its damage. A fleet's is the sum of its ships'."""
    design = design_of(scene, vessel.seat, vessel.hull, at)
    return points(scene, design) * float(health(scene, vessel) ** 0.5)


def chance_of(attackers: float, defenders: float) -> float:
    """From two sums of might."""
    return attackers**6 / (attackers**6 + defenders**6) if attackers else 0
