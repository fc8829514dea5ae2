"""The best use of each ability but a move, from where a character stands."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import Cell, Terrain
from battledeck.core.dice import Dice
from battledeck.skirmish.compendium import HIDDEN
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.fighter import NOWHERE, Fighter, Held
from battledeck.skirmish.locks import lock_at
from battledeck.skirmish.options import Cells, Option, affected, candidates, choices

MOST_CHOICES = 24
"""Of targets, that are weighed for one ability."""
HACKING = 0.8
"""Of an average character's worth, for an attempt on a goal's lock."""
DOORWAY = 6
"""In steps, for working on a door that bars its way."""
SEARCHING = 0.06
"""Of an average character's worth, for looking when an enemy is hidden."""
TOO_SOON = 0.2
"""Of the worth of readying itself, while no enemy is near."""


class Deed(NamedTuple):
    value: float
    option: Option
    cells: Cells = ()


def best_use(survey: Survey, option: Option, dice: Dice) -> Deed | None:
    """None if it has no target that is worth it."""
    deeds = (
        Deed(value, option, cells)
        for cells in _choices(survey, option, dice)
        if (value := value_of(survey, option, survey.fighter, cells)) > 0
    )
    return max(deeds, key=lambda deed: round(deed.value, 6), default=None)


def _choices(survey: Survey, option: Option, dice: Dice) -> Iterator[Cells]:
    """In an order of the dice's. A blast is tried only on or beside a character."""
    scene, fighter, chosen = survey.scene, survey.fighter, option.ability.chosen
    if len(chosen) == 1 and chosen[0].what == "cell":
        wanted = survey.enemies if option.attack else list(scene.on_board())
        away = {
            cell: far
            for cell in candidates(scene, fighter, option)
            if (far := min((scene.board.grid.range(cell, f.cell) for f in wanted), default=2)) < 2
        }
        nearest = sorted(dice.shuffled(away), key=away.__getitem__)
        return ((cell,) for cell in nearest[:MOST_CHOICES])
    every = islice(choices(scene, fighter, option), MOST_CHOICES**2)
    return islice(dice.shuffled(every), MOST_CHOICES)


def value_of(survey: Survey, option: Option, user: Fighter, cells: Cells) -> float:
    scene, ability = survey.scene, option.ability
    kinds = {target.what for target in ability.targets}
    if kinds & {"door", "lock"}:
        return sum(errand(survey, user.cell, cell) for cell in cells)
    if "character" not in kinds:
        value = survey.gain(option, user, [user])
    elif targets := affected(scene, user, option, cells):
        value = survey.gain(option, user, targets)
    else:
        seeks = not ability.chosen and any(HIDDEN in target.has for target in ability.targets)
        lurking = any(f.standing and f.cell == NOWHERE for f in scene.fighters)
        return SEARCHING * survey.stake if seeks and lurking else 0
    if not option.attack and _buffs(survey, option) and not _in_contact(survey):
        value *= TOO_SOON
    return value


def errand(survey: Survey, origin: Cell, cell: Cell) -> float:
    """For opening a door or hacking a lock. It never shuts a door."""
    scene, route, lock = survey.scene, survey.route, lock_at(survey.scene, cell)
    goals = (goal for goal in scene.setup.goals if goal.seat == survey.fighter.seat)
    if lock is not None and any(goal.lock == lock for goal in goals):
        return HACKING * survey.stake
    bars = scene.board.terrain(cell) == Terrain.DOOR and cell in route
    return DOORWAY * survey.pull if bars and route[cell] < route.get(origin, 0) else 0


def readied(survey: Survey, option: Option) -> Fighter | None:
    """The character as it would be after an ability that surely gives it aspects, if this does."""
    fighter, ability = survey.fighter, option.ability
    if ability.targets or ability.test or not _buffs(survey, option):
        return None
    gained = {
        act.aspect: Held(act.aspect, act.amount) for act in ability.does if act.does == "attach"
    }
    aspects = gained | {held.id: held for held in fighter.aspects}
    return replace(fighter, aspects=tuple(sorted(aspects.values())))


def _buffs(survey: Survey, option: Option) -> bool:
    attached = (act.aspect for act in option.ability.does if act.does == "attach")
    return any(not survey.scene.book.aspect(id).bad for id in attached)


def _in_contact(survey: Survey) -> bool:
    """Whether it could attack by its next turn."""
    build, grid = survey.build, survey.scene.board.grid
    near = build.reach + 2 * build.stride
    return any(grid.range(survey.fighter.cell, enemy.cell) <= near for enemy in survey.enemies)
