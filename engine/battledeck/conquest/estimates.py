"""A quick guess at a battle, with no dice, for the computer to plan by."""

from collections.abc import Sequence
from typing import NamedTuple

from battledeck.conquest.battles import Engagement, opening_damage
from battledeck.conquest.hulls import boxes, design_of, points
from battledeck.conquest.state import Scene, Vessel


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
    chance = 1 / (1 + ratio**-6)
    return Estimate(chance, 1 / (1 + ratio**4 / 2), 1 / (1 + ratio**-4 / 2))


def _might(scene: Scene, fight: Engagement, vessels: Sequence[Vessel]) -> float:
    system, total = scene.galaxy.system_at(fight.cell), 0.0
    for vessel in vessels:
        left = 1 - opening_damage(scene, fight, vessel) / boxes(scene, vessel, system)
        total += points(scene, design_of(scene, vessel.seat, vessel.hull, system)) * left**0.5
    return total
