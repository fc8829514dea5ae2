"""Why a command is worth giving, in a sentence. Each fact in it is read from the rules."""

from collections.abc import Iterable, Iterator

from battledeck.board import Cell, Terrain
from battledeck.core.ruleset import Record
from battledeck.core.words import count
from battledeck.skirmish import stats
from battledeck.skirmish.apply import apply
from battledeck.skirmish.check import option_for
from battledeck.skirmish.commands import Command, Concede, EndTurn, Face, Use
from battledeck.skirmish.computer.builds import works_fixtures
from battledeck.skirmish.computer.cloaks import hides
from battledeck.skirmish.computer.missions import ground
from battledeck.skirmish.computer.styles import Style
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.computer.turns import Turn
from battledeck.skirmish.effects import Act
from battledeck.skirmish.execute import execute
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.locks import lock_at, points_to_open
from battledeck.skirmish.options import Cells, Option, options
from battledeck.skirmish.prospects import Prospect, exposure, prospects, worth
from battledeck.skirmish.readiness import is_ready
from battledeck.skirmish.state import Scene, Skirmish
from battledeck.skirmish.targets import affected, candidates
from battledeck.skirmish.wording import act_words

WORTH_TELLING = 0.05
"""The least chance of felling or of panic that is mentioned."""


def reason(scene: Scene, command: Command, turn: Turn, seed: int) -> str:
    """`turn` is the one that the command begins."""
    assert not isinstance(command, Concede)
    fighter = scene.fighters[command.character]
    if isinstance(command, Face):
        return f"{fighter.name} turns, so as to have less danger at its back."
    if isinstance(command, EndTurn):
        spent = not stats.time(scene, fighter)
        return f"{fighter.name} has {'no Time left' if spent else 'no better use for its Time'}."
    option, cells = option_for(scene, command), command.targets
    if option.ability.move:
        return _moving(Survey(scene, fighter, seed, Style()), command, turn)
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
    if hides(option):
        return f"{lead}, so that no enemy can pick it as a target while it stays hidden."
    targets = affected(scene, fighter, option, cells)
    if ability.targets and not targets:
        return f"{lead}, in case an enemy is hidden nearby."
    result = _results(scene, fighter, ability.does, targets or [fighter])
    if found and ability.test:
        return f"{lead}, with {_chance(found[0].chance)} that {result}."
    return f"{lead}, so that {result}."


def _results(scene: Scene, fighter: Fighter, acts: Iterable[Act], targets: list[Fighter]) -> str:
    clauses, last = [], ""
    for act in acts:
        subjects = [fighter] if act.to == "self" else targets
        who = "each of those in reach" if len(subjects) > 1 else subjects[0].name
        who = "it" if subjects == targets == [fighter] else who
        if act.does != "detach" or any(each.strength(act.aspect) for each in subjects):
            clauses.append(_result(scene, act, "" if who == last else who, subjects[0]).strip())
            last = who
    return " and ".join(clauses)


def _result(scene: Scene, act: Act, who: str, subject: Fighter) -> str:
    if act.does in ("stress", "fatigue") and act.amount > 0:
        return f"{who} recovers up to {act.amount} {act.does.title()}"
    room = scene.tuning.most_tokens - subject.advantages
    amount = min(act.amount, room or act.amount) if act.does == "advantage" else act.amount
    return act_words(scene.book, act, who, amount)


def _odds(prospect: Prospect) -> str:
    words, odds = f"{_chance(prospect.chance)} to hit {prospect.target.name}", prospect.odds
    if odds and odds.hit:
        # Any test must be passed before the attack is made.
        made = prospect.chance / odds.hit
        for chance, result in ((odds.fells, "bring it down"), (odds.panics, "make it panic")):
            if made * chance >= WORTH_TELLING:
                return f"{words} and {_chance(made * chance)} to {result}"
    return words


def _chance(chance: float) -> str:
    percent = round(100 * chance)
    article = "an" if percent in (8, 11, 18) or percent // 10 == 8 else "a"
    return f"{article} {percent}% chance"


def _working(scene: Scene, fighter: Fighter, cell: Cell) -> str:
    if (lock := lock_at(scene, cell)) is not None and (
        left := points_to_open(scene, lock, fighter.seat)
    ):
        name = scene.setup.locks[lock].name
        return f"{fighter.name} works on {name}, which has {count(left, 'point')} to go."
    if scene.board.terrain(cell) == Terrain.DOOR:
        return f"{fighter.name} opens the door, to clear the way."
    return f"{fighter.name} shuts the door, to bar the way."


def _moving(survey: Survey, move: Use, turn: Turn) -> str:
    """The move is made on the real rules, since it may spend a token or spoil an aim."""
    execute(record := Record(Skirmish(survey.scene, survey.seed), apply), survey.fighter.seat, move)
    after = record.state.scene
    moved = after.fighters[move.character]
    where = _shelter(after, moved)
    if turn.strikes and (shots := list(_attacks(after, moved))):
        best = max(shots, key=lambda prospect: worth(moved, [prospect]))
        behind = " from behind" * stats.has(after, best.target, "behind", moved)
        then = f"attack {best.target.name}{behind}, with {_chance(best.chance)} to hit"
        return f"{moved.name} moves {where and where + ', '}to where it can {then}."
    following = (after.book.abilities[use.ability] for use in turn.uses[1:])
    then = next((f", meaning to {each.name} there" for each in following if not each.move), "")
    return f"{moved.name} moves {_heading(survey, moved.cell)}{where and ', ' + where}{then}."


def _attacks(scene: Scene, fighter: Fighter) -> Iterator[Prospect]:
    """Those on one enemy that it has the Time for."""
    for option in options(scene, fighter):
        single = [target.what for target in option.ability.targets] == ["character"]
        if option.attack and single and option.ability.chosen and is_ready(scene, fighter, option):
            for cell in candidates(scene, fighter, option):
                found = prospects(scene, fighter, option, (cell,))
                yield from (each for each in found if each.target.seat != fighter.seat)


def _shelter(scene: Scene, fighter: Fighter) -> str:
    watchers = list(exposure(scene, fighter.seat, fighter.cell))
    if scene.enemies(fighter.seat) and not watchers:
        return "out of every known enemy's sight"
    if not (covering := [enemy.name for enemy, covered in watchers if covered]):
        return ""
    return f"into cover from {covering[0] if len(covering) == 1 else f'{len(covering)} enemies'}"


def _heading(survey: Survey, cell: Cell) -> str:
    scene, start, grid = survey.scene, survey.fighter.cell, survey.scene.board.grid
    goals = scene.setup.goals
    if any(cell in goal.cells for goal in goals):
        return "onto the marked ground"
    if survey.route.get(cell, 0) < survey.route.get(start, 0) and not survey.mission.fights:
        for goal in goals:
            if survey.mission.ends & ground(scene, goal):
                lock = None if goal.lock is None else scene.setup.locks[goal.lock]
                return f"toward {lock.name if lock else 'the marked ground'}"
    if not survey.enemies:
        return "while the enemy is hidden" if goals else "to look for the hidden enemy"
    nearest = min(survey.enemies, key=lambda enemy: grid.range(cell, enemy.cell))
    now, then = grid.range(start, nearest.cell), grid.range(cell, nearest.cell)
    if then == 1:
        return f"up to {nearest.name}"
    way = "in, to" if then < now else "away, to" if then > now else "round, staying"
    return f"{way} {then} cells from {nearest.name}"
