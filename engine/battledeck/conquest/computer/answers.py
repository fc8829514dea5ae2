"""Whether to stand or to retreat."""

from battledeck.conquest import battles, control, economy
from battledeck.conquest.estimates import estimate
from battledeck.conquest.hulls import strength
from battledeck.conquest.state import Scene

_HOPELESS = 0.06
"""The chance below which an empty sector is not worth a battle."""
_DEAR = 10
"""A system of so much worth halves that chance."""


def chance_to_hold(scene: Scene) -> float:
    return 1 - estimate(scene, battles.declared(scene)[1]).chance


def should_retreat(scene: Scene) -> bool:
    """Never from its last stronghold, nor when there is nowhere to go."""
    assault, fight = battles.declared(scene)
    system, least = scene.galaxy.system_at(assault.cell), _HOPELESS
    ours = system is not None and system.owner == assault.defender
    if system and ours and strength(scene, fight.attackers) >= control.hold(scene, system):
        if system.nexus or control.strongholds(scene, assault.defender) == [system]:
            return False
        least /= 1 + economy.system_worth(scene, system) / _DEAR
    return chance_to_hold(scene) < least and not battles.retreat(scene).trapped
