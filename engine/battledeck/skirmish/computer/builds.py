"""What a character is good for, at a glance."""

from typing import NamedTuple

from battledeck.skirmish import stats
from battledeck.skirmish.abilities import Attack
from battledeck.skirmish.attributes import SCORES, Stat
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.makeup import makeup_of
from battledeck.skirmish.options import Option, options
from battledeck.skirmish.state import Scene
from battledeck.skirmish.targets import stride

MARGIN_DAMAGE = 10
"""About what the dice add to a hit."""
ACCURACY = 0.15
"""The share by which each point of accuracy raises an attack's mean damage."""
AT_RANGE = 1.4
"""How much better an attack is for not having to close."""
BODIES = 2
"""Injury is spread over the locations, so about twice one's Body Points fell a character."""
_FIGURES: tuple[Stat, ...] = ("hands", "mov", "stress", *SCORES)
"""The stats that a build is judged on."""


class Build(NamedTuple):
    options: list[Option]
    """Less any attack that another always betters."""
    basics: list[Option]
    """Its usual attack and move, and whatever works doors and locks."""
    arm: Option | None
    """The attack that it would rather make."""
    reach: int
    move: Option | None
    """Its longest ordinary move."""
    stride: int
    life: int
    """The damage that fells it, from fresh."""
    opens: bool
    hacks: bool


def build_of(scene: Scene, fighter: Fighter) -> Build:
    makeup = makeup_of(scene, fighter)
    unsure = [name for name in _FIGURES if name not in makeup.steady]
    figures = [stats.stat(scene, fighter, name) for name in _FIGURES] if unsure else ()
    notes, key = makeup.notes, (Build, fighter.body, fighter.heads, *figures)
    if key not in notes:
        notes[key] = _build(scene, fighter)
    found: Build = notes[key]
    return found


def _build(scene: Scene, fighter: Fighter) -> Build:
    known = [
        option
        for option in options(scene, fighter)
        if not any(fighter.strength(aspect) for aspect in option.ability.lacks)
    ]
    usual = [o for o in known if not (o.ability.charges or o.ability.advantages or o.ability.has)]
    arms = [option for option in usual if option.attack and option.ability.targets]
    arm = max(arms, key=lambda option: _force(scene, fighter, option), default=None)
    moves = [(stride(scene, fighter, move), o) for o in usual if (move := o.ability.move)]
    furthest, longest = max(moves, key=lambda entry: entry[0], default=(0, None))
    deeds = {act.does for option in known for act in option.ability.does}
    bodies = BODIES if fighter.located else fighter.heads
    return Build(
        [o for o in known if not any(_outclasses(scene, fighter, best, o) for best in arms)],
        [o for o in known if o is arm or o is longest or works_fixtures(o)],
        arm,
        reach(arm) if arm else 0,
        longest,
        furthest,
        max(0, stats.stat(scene, fighter, "stress")) + fighter.body * bodies,
        "open" in deeds,
        "hack" in deeds,
    )


def weakness(scene: Scene, fighter: Fighter) -> float:
    """From 0, when it is fresh, to 1."""
    shaken = fighter.stress_lost / max(1, fighter.stress_lost + stats.stress(scene, fighter))
    return (shaken + 1 - fighter.health) / 2


def works_fixtures(option: Option) -> bool:
    return any(target.what in ("door", "lock") for target in option.ability.targets)


def reach(option: Option) -> int:
    return option.range(option.ability.targets[0])


def _force(scene: Scene, fighter: Fighter, option: Option) -> float:
    """Roughly, its damage for each point of Time."""
    attack = option.attack
    assert attack is not None
    damage = (_figure(scene, fighter, attack) + MARGIN_DAMAGE) * (1 + ACCURACY) ** attack.accuracy
    return damage * (AT_RANGE if reach(option) > 1 else 1) / max(2, option.ability.time)


def _figure(scene: Scene, fighter: Fighter, attack: Attack) -> float:
    score = stats.stat(scene, fighter, attack.score) if attack.score else 0
    return attack.damage + attack.share * score


def _outclasses(scene: Scene, fighter: Fighter, better: Option, worse: Option) -> bool:
    """As a sword does a punch."""
    ours, theirs, ability = better.attack, worse.attack, better.ability
    if not (ours and theirs) or theirs.aspect or worse.ability.does or worse.ability.move:
        return False
    return (
        not (ability.once or ability.fatigue or ability.lacks or ability.test)
        and (ours.kind, ability.targets) == (theirs.kind, worse.ability.targets)
        and ability.time <= worse.ability.time
        and reach(better) >= reach(worse)
        and ours.accuracy >= theirs.accuracy
        and _figure(scene, fighter, ours) > _figure(scene, fighter, theirs)
    )
