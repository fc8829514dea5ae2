"""The best use of each ability but a move, from where a character stands."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import Cell, Terrain
from battledeck.core.dice import Dice
from battledeck.skirmish import stats
from battledeck.skirmish.commands import Use
from battledeck.skirmish.compendium import HIDDEN
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.effects import Act
from battledeck.skirmish.fighter import NOWHERE, Fighter, Held
from battledeck.skirmish.locks import lock_at
from battledeck.skirmish.options import Cells, Option
from battledeck.skirmish.targets import affected, candidates, choices

MOST_DEEDS = 5
"""The best so many are tried in every combination."""
LATER = 0.9
"""Of its worth, for what is left until after a move: a deed in hand is surer."""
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

    def command(self, fighter: Fighter) -> Use:
        return self.option.command(fighter, self.cells)


def best_deeds(survey: Survey, ready: list[Option], dice: Dice) -> list[Deed]:
    """From the most worth for its Time."""
    uses = (best_use(survey, option, dice) for option in ready if not option.ability.move)
    return sorted(dice.shuffled(filter(None, uses)), key=_rate, reverse=True)[:MOST_DEEDS]


def _rate(deed: Deed) -> float:
    return deed.value / (deed.option.ability.time or LATER)


def spend(deeds: list[Deed], time: int) -> tuple[float, tuple[Deed, ...]]:
    """The best deeds that fit in some Time. Attacks come last, since the others may help them."""
    if not deeds:
        return 0, ()
    deed, others = deeds[0], deeds[1:]
    best = spend(others, time)
    for times in range(1, repeats(deed.option, time) + 1):
        value, rest = spend(others, time - times * deed.option.ability.time)
        if (value := times * deed.value + value) > best[0]:
            own = (deed,) * times
            best = value, (rest + own if deed.option.attack else own + rest)
    return best


def repeats(option: Option, time: int) -> int:
    """How often an ability is worth using in so much Time. Only a plain attack is, twice."""
    ability = option.ability
    if ability.time > time:
        return 0
    limited = ability.once or ability.charges or ability.advantages or not ability.time
    return 1 if limited or not option.attack else time // ability.time


def best_use(survey: Survey, option: Option, dice: Dice) -> Deed | None:
    """None if it has no target that is worth it."""
    deeds = [
        Deed(value, option, cells)
        for cells in _choices(survey, option, dice)
        if (value := value_of(survey, option, survey.fighter, cells)) > 0
    ]
    return max(deeds, key=lambda deed: round(deed.value, 6)) if deeds else None


def _choices(survey: Survey, option: Option, dice: Dice) -> Iterator[Cells]:
    """In an order of the dice's. A blast is tried only on or beside a character."""
    scene, fighter, chosen = survey.scene, survey.fighter, option.ability.chosen
    if len(chosen) == 1 and chosen[0].what == "cell":
        wanted = [f.cell for f in (survey.enemies if option.attack else scene.on_board())]
        near = {cell: 1 for middle in wanted for cell in stats.beside(scene.board.shape, middle)}
        near |= dict.fromkeys(wanted, 0)
        away = {cell: near[cell] for cell in candidates(scene, fighter, option) if cell in near}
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
    return given(fighter, ability.does)


def given(fighter: Fighter, acts: Iterable[Act]) -> Fighter:
    """With the aspects that some acts attach."""
    gained = {act.aspect: Held(act.aspect, act.amount) for act in acts if act.does == "attach"}
    if not gained:
        return fighter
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
