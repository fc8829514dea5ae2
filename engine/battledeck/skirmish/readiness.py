"""Whether a fighter may use an ability now, and if not, why not."""

from battledeck.core.words import count
from battledeck.skirmish import stats
from battledeck.skirmish.abilities import Ability
from battledeck.skirmish.compendium import HIDDEN
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.options import Option
from battledeck.skirmish.state import Scene
from battledeck.skirmish.targets import affected, choices
from battledeck.skirmish.wording import aspect_name

MOST_USES = 12
"""In one turn, so that abilities which give Time back cannot go on for ever."""


def hindrance(scene: Scene, fighter: Fighter, option: Option) -> str:
    """Why an ability cannot be used now on anything, if it cannot."""
    return _unready(scene, fighter, option) or _untargeted(scene, fighter, option)


def is_ready(scene: Scene, fighter: Fighter, option: Option) -> bool:
    """Whether it could use an ability now, given a target."""
    return option.ability.time <= stats.time(scene, fighter) and not _unready(
        scene, fighter, option
    )


def _unready(scene: Scene, fighter: Fighter, option: Option) -> str:
    ability, name = option.ability, option.ability.name
    if (ability.has or ability.lacks) and (unfit := _unfit(scene, fighter, ability)):
        return unfit
    if ability.charges and fighter.expended.count(option.id) >= ability.charges:
        return f"{name} is used up."
    if ability.once and option.id in fighter.used:
        return f"{name} can be used once in a turn."
    if len(fighter.used) >= MOST_USES:
        return f"Nobody uses more than {MOST_USES} abilities in a turn."
    if ability.time > stats.time(scene, fighter):
        return f"{name} takes {ability.time} Time."
    if ability.advantages > fighter.advantages:
        return f"{name} spends {count(ability.advantages, 'Advantage')}."
    if ability.fatigue and ability.fatigue >= stats.fatigue(scene, fighter):
        return f"{fighter.name} is too tired."
    return ""


def _unfit(scene: Scene, fighter: Fighter, ability: Ability) -> str:
    name, book = ability.name, scene.book
    if missing := [aspect_name(book, a) for a in ability.has if not stats.has(scene, fighter, a)]:
        return f"{name} is only for one who is {' and '.join(missing)}."
    if barring := [aspect_name(book, a) for a in ability.lacks if stats.has(scene, fighter, a)]:
        return f"{name} is not for one who is {' or '.join(barring)}."
    return ""


def _untargeted(scene: Scene, fighter: Fighter, option: Option) -> str:
    ability = option.ability
    if ability.chosen:
        if next(choices(scene, fighter, option), None) is None:
            return (
                "There is nowhere to go."
                if ability.move
                else f"{ability.name} has no target in reach."
            )
    # To look for the hidden is allowed whether or not any are there.
    elif ability.targets and not any(HIDDEN in target.has for target in ability.targets):
        return (
            "" if affected(scene, fighter, option, ()) else f"{ability.name} would affect nobody."
        )
    return ""
