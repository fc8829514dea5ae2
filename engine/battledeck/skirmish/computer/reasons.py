"""Why a command is worth giving, in a sentence. Each fact in it is read from the rules."""

from collections.abc import Iterator

from battledeck.board import Cell, Terrain
from battledeck.fleet.sentences import count
from battledeck.skirmish import stats
from battledeck.skirmish.check import option_for
from battledeck.skirmish.commands import Command, Concede, EndTurn, Face
from battledeck.skirmish.computer.builds import works_fixtures
from battledeck.skirmish.computer.styles import Style
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.locks import lock_at, points_left
from battledeck.skirmish.options import Cells, Option, affected, candidates, is_ready, options
from battledeck.skirmish.prospects import Prospect, after_moving, exposure, prospects, worth
from battledeck.skirmish.state import Scene
from battledeck.skirmish.wording import acts_in_words

WORTH_TELLING = 0.05
"""The least chance of felling or of panic that is mentioned."""


def reason(scene: Scene, command: Command, seed: int) -> str:
    assert not isinstance(command, Concede)
    fighter = scene.fighters[command.character]
    if isinstance(command, Face):
        return f"{fighter.name} turns, so as to have less danger at its back."
    if isinstance(command, EndTurn):
        spent = not stats.time(scene, fighter)
        return f"{fighter.name} has {'no Time left' if spent else 'no better use for its Time'}."
    option, cells = option_for(scene, command), command.targets
    if option.ability.move:
        return _moving(Survey(scene, fighter, seed, Style()), option, cells[0])
    if works_fixtures(option):
        return _working(scene, fighter, cells[0] if cells else fighter.cell)
    return _using(scene, fighter, option, cells)


def _using(scene: Scene, fighter: Fighter, option: Option, cells: Cells) -> str:
    ability, found = option.ability, prospects(scene, fighter, option, cells)
    lead = f"{fighter.name} uses {option.name}"
    if option.attack and found:
        best = max(found, key=lambda prospect: worth(fighter, [prospect]))
        others = f", and attacks {count(len(found) - 1, 'other')} too" * (len(found) > 1)
        return f"{lead}, with {_odds(best)}{others}."
    targets = affected(scene, fighter, option, cells)
    if ability.targets and not targets:
        return f"{lead}, in case an enemy is hidden nearby."
    names = [target.name for target in targets]
    who = (
        "it" if names in ([], [fighter.name]) else names[0] if len(names) == 1 else "each in reach"
    )
    result = acts_in_words(scene.book, ability.does, who)
    if found and ability.test:
        return f"{lead}, with {_chance(found[0].chance)} that {result}."
    return f"{lead}, so that {result}."


def _odds(prospect: Prospect) -> str:
    words, odds = f"{_chance(prospect.chance)} to hit {prospect.target.name}", prospect.odds
    if odds and odds.fells >= WORTH_TELLING:
        return f"{words} and {_chance(odds.fells)} to bring it down"
    if odds and odds.panics >= WORTH_TELLING:
        return f"{words} and {_chance(odds.panics)} to make it panic"
    return words


def _chance(chance: float) -> str:
    percent = round(100 * chance)
    article = "an" if percent in (8, 11, 18) or percent // 10 == 8 else "a"
    return f"{article} {percent}% chance"


def _working(scene: Scene, fighter: Fighter, cell: Cell) -> str:
    if (lock := lock_at(scene, cell)) is not None and (
        left := points_left(scene, lock, fighter.seat)
    ):
        name = scene.setup.locks[lock].name
        return f"{fighter.name} works on {name}, which has {count(left, 'point')} to go."
    if scene.board.terrain(cell) == Terrain.DOOR:
        return f"{fighter.name} opens the door, to clear the way."
    return f"{fighter.name} shuts the door, to bar the way."


def _moving(survey: Survey, option: Option, cell: Cell) -> str:
    after, _ = after_moving(survey.scene, survey.fighter, option, cell)
    moved = after.fighters[survey.fighter.id]
    where = next(_shelters(after, moved), "")
    if shots := list(_attacks(after, moved)):
        best = max(shots, key=lambda prospect: worth(moved, [prospect]))
        behind = " from behind" * stats.has(after, best.target, "behind", moved)
        then = f"it can attack {best.target.name}{behind}, with {_chance(best.chance)} to hit"
        return f"{moved.name} moves{where}, to where {then}."
    return f"{moved.name} moves{_heading(survey, cell)}{',' * bool(where)}{where}."


def _attacks(scene: Scene, fighter: Fighter) -> Iterator[Prospect]:
    """Those on one enemy that it has the Time for."""
    for option in options(scene, fighter):
        single = [target.what for target in option.ability.targets] == ["character"]
        if option.attack and single and option.ability.chosen and is_ready(scene, fighter, option):
            for cell in candidates(scene, fighter, option):
                found = prospects(scene, fighter, option, (cell,))
                yield from (each for each in found if each.target.seat != fighter.seat)


def _shelters(scene: Scene, fighter: Fighter) -> Iterator[str]:
    watchers = list(exposure(scene, fighter.seat, fighter.cell))
    if scene.enemies(fighter.seat) and not watchers:
        yield " out of the enemy's sight"
    if covering := [enemy.name for enemy, covered in watchers if covered]:
        whom = covering[0] if len(covering) == 1 else f"{len(covering)} enemies"
        yield f" into cover from {whom}"


def _heading(survey: Survey, cell: Cell) -> str:
    scene, start, grid = survey.scene, survey.fighter.cell, survey.scene.board.grid
    goals = scene.setup.goals
    if any(cell in goal.cells for goal in goals):
        return " onto the marked ground"
    nearer = survey.route.get(cell, 0) < survey.route.get(start, 0)
    if nearer and not survey.mission.fights:
        for goal in goals:
            if survey.mission.ends.intersection(goal.cells):
                return " toward the marked ground"
            if goal.lock is not None and scene.setup.locks[goal.lock].cell in survey.mission.ends:
                return f" toward {scene.setup.locks[goal.lock].name}"
    if not survey.enemies:
        return " to look for the hidden enemy"
    nearest = min(survey.enemies, key=lambda enemy: grid.range(cell, enemy.cell))
    now, then = grid.range(start, nearest.cell), grid.range(cell, nearest.cell)
    if then == 1:
        return f" up to {nearest.name}"
    way = "in, to" if then < now else "away, to" if then > now else "round, staying"
    return f" {way} {count(then, 'cell')} from {nearest.name}"
