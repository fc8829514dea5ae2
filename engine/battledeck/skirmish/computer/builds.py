"""What a character is good for, at a glance."""

from typing import NamedTuple

from battledeck.skirmish import stats
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.options import Option, options, stride
from battledeck.skirmish.state import Scene

MARGIN_DAMAGE = 10
"""About what the dice add to a hit."""
ACCURACY = 0.15
"""The share by which each point of accuracy raises an attack's mean damage."""
AT_RANGE = 1.4
"""How much better an attack is for not having to close."""
BODIES = 2
"""Injury is spread over the locations, so about twice one's Body Points fell a character."""


class Build(NamedTuple):
    options: list[Option]
    arm: Option | None
    """The attack that it would rather make."""
    reach: int
    stride: int
    """Of its best ordinary move."""
    life: int
    """The damage that fells it, from fresh."""
    opens: bool
    hacks: bool


def build_of(scene: Scene, fighter: Fighter) -> Build:
    known = [
        option
        for option in options(scene, fighter)
        if not any(fighter.strength(aspect) for aspect in option.ability.lacks)
    ]
    usual = [o for o in known if not (o.ability.charges or o.ability.advantages or o.ability.has)]
    arms = [option for option in usual if option.attack and option.ability.targets]
    arm = max(arms, key=lambda option: _force(scene, fighter, option), default=None)
    strides = (stride(scene, fighter, move) for option in usual if (move := option.ability.move))
    deeds = {act.does for option in known for act in option.ability.does}
    bodies = BODIES if fighter.located else fighter.heads
    return Build(
        known,
        arm,
        reach(arm) if arm else 0,
        max(strides, default=0),
        max(0, stats.stat(scene, fighter, "stress")) + fighter.body * bodies,
        "open" in deeds,
        "hack" in deeds,
    )


def reach(option: Option) -> int:
    return option.range(option.ability.targets[0])


def _force(scene: Scene, fighter: Fighter, option: Option) -> float:
    """Roughly, its damage for each point of Time."""
    attack = option.attack
    assert attack is not None
    score = attack.share * stats.stat(scene, fighter, attack.score) if attack.score else 0
    damage = (attack.damage + score + MARGIN_DAMAGE) * (1 + ACCURACY) ** attack.accuracy
    return damage * (AT_RANGE if reach(option) > 1 else 1) / max(1, option.ability.time)
