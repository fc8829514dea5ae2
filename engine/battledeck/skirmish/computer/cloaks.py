"""The abilities by which a character hides, whatever they are called."""

from msgspec.structs import replace

from battledeck.skirmish import stats
from battledeck.skirmish.compendium import HIDDEN
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.options import Option, options
from battledeck.skirmish.readiness import is_ready
from battledeck.skirmish.state import Scene


def hides(option: Option) -> bool:
    """Whether it surely hides its user, and involves nobody else."""
    ability = option.ability
    if ability.targets or ability.move or ability.test:
        return False
    return any(act.does == "attach" and act.aspect == HIDDEN for act in ability.does)


def cloaks(scene: Scene, fighter: Fighter) -> list[Option]:
    """Those that it could use in the right place, even if it is hidden just now."""
    if any(HIDDEN in scene.book.aspect(held.id).immune for held in fighter.aspects):
        return []
    seen = replace(fighter, aspects=tuple(held for held in fighter.aspects if held.id != HIDDEN))
    return [
        option
        for option in filter(hides, options(scene, seen))
        if is_ready(scene, seen, option._replace(ability=replace(option.ability, has=())))
    ]


def can_hide(scene: Scene, fighter: Fighter, cloak: Option) -> bool:
    """Where it stands."""
    return stats.fits(scene, fighter, cloak.ability.has, ())
