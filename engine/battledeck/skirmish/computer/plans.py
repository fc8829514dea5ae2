"""Plans the rest of a character's turn, and gives the plan's first command."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from battledeck.board import Cell
from battledeck.core.dice import Dice
from battledeck.skirmish import stats
from battledeck.skirmish.commands import Command, EndTurn, Face
from battledeck.skirmish.computer.builds import reach
from battledeck.skirmish.computer.deeds import LATER, Deed, best_deeds, readied, spend, value_of
from battledeck.skirmish.computer.openings import Openings
from battledeck.skirmish.computer.places import Places
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.options import Option
from battledeck.skirmish.readiness import is_ready
from battledeck.skirmish.targets import destinations, stride

WHIM = 0.3
"""In steps. The dice choose among cells that are so near the best, which varies the opening."""
RESTLESS = 0.4
"""In steps, what a move must gain."""


class Plan(NamedTuple):
    value: float
    first: Command | None = None
    """None if there is nothing worth doing."""


def next_command(survey: Survey, dice: Dice, known: list[Option] | None = None) -> Command:
    """`known` is the abilities that it thinks of. By default it thinks of them all."""
    scene, fighter = survey.scene, survey.fighter
    known = survey.build.options if known is None else known
    ready = [option for option in known if is_ready(scene, fighter, option)]
    places, time = Places(survey), stats.time(scene, fighter)
    deeds = best_deeds(survey, ready, dice)
    plans = [_spend(survey, deeds, time), *readying(survey, ready, deeds, time)]
    if moves := [option for option in ready if option.ability.move]:
        plans = [Plan(plan.value + places.value(fighter.cell), plan.first) for plan in plans]
        walk = max(stride(scene, fighter, o.ability.move) for o in moves if o.ability.move)
        openings = Openings(survey, ready, walk)
        for move in moves:
            plans += _moving(survey, move, deeds, places, openings, dice)
    return max(plans, key=lambda plan: plan.value).first or finish(survey, places, dice)


def _spend(survey: Survey, deeds: list[Deed], time: int) -> Plan:
    value, done = spend(deeds, time)
    return Plan(value, done[0].command(survey.fighter) if done else None)


def readying(survey: Survey, ready: list[Option], deeds: list[Deed], time: int) -> Iterator[Plan]:
    """Taking an aspect, and then making one attack by the odds that it gives."""
    if not (attack := next((deed for deed in deeds if deed.option.attack), None)):
        return
    for option in ready:
        fits = option.ability.time + attack.option.ability.time <= time
        if fits and not option.ability.move and (user := readied(survey, option)):
            value = value_of(survey, attack.option, user, attack.cells)
            if value > attack.value:
                yield Plan(value - survey.cost(option.ability), option.command(survey.fighter))


def _moving(
    survey: Survey, move: Option, deeds: list[Deed], places: Places, openings: Openings, dice: Dice
) -> Iterator[Plan]:
    """The best plans that move last, move first, and move twice."""
    scene, fighter, ability = survey.scene, survey.fighter, move.ability
    left = stats.time(scene, fighter) - ability.time
    if not (ends := _ends(survey, move, fighter, places)):
        return
    if (before := _spend(survey, deeds, left)).first:
        yield Plan(before.value + max(ends.values()), before.first)
    totals = {c: value + LATER * openings.value(c, left) for c, value in ends.items()}
    best = _about_best(totals, WHIM * survey.pull, dice)
    yield Plan(totals[best], move.command(fighter, (best,)))
    armed = any(deed.option.attack for deed in deeds) and survey.mission.fights
    if survey.route and 0 < ability.time <= left and not (ability.once or armed):
        furthest = _about_best({cell: -survey.route[cell] for cell in ends}, 0, dice)
        if places.gap(furthest) and (onward := _ends(survey, move, survey.at(furthest), places)):
            first = on_arrival(survey, move, furthest) - RESTLESS * survey.pull
            yield Plan(first + max(onward.values()), move.command(fighter, (furthest,)))


def _about_best(values: Mapping[Cell, float], within: float, dice: Dice) -> Cell:
    least = max(values.values()) - within
    return dice.choice([cell for cell, value in values.items() if value >= least])


def _ends(survey: Survey, move: Option, mover: Fighter, places: Places) -> dict[Cell, float]:
    """What it is worth to end a turn with a move to each cell."""
    assert move.ability.move is not None
    cells, cost = destinations(survey.scene, mover, move.ability.move), RESTLESS * survey.pull
    if move.ability.targets:
        return {c: places.value(c) + on_arrival(survey, move, c) - cost for c in cells}
    cost -= on_arrival(survey, move, mover.cell)
    return {cell: places.value(cell) - cost for cell in cells}


def on_arrival(survey: Survey, move: Option, cell: Cell) -> float:
    """What a move costs, and whatever else it does, such as a charge's blow."""
    ability, grid = move.ability, survey.scene.board.grid
    if ability.targets:
        if any(grid.range(cell, enemy.cell) <= reach(move) for enemy in survey.enemies):
            return value_of(survey, move, survey.at(cell), (cell,))
    elif ability.does:
        return survey.gain(move, survey.fighter, [survey.fighter])
    return -survey.cost(ability)


def finish(survey: Survey, places: Places, dice: Dice) -> Command:
    """It turns its back on as little danger as it can, and then ends its turn."""
    fighter, facings = survey.fighter, range(survey.scene.board.grid.facings)
    if survey.style.caution and (exposed := places.exposure(*fighter.pose)):
        best = min(dice.shuffled(facings), key=lambda f: places.exposure(fighter.cell, f))
        if places.exposure(fighter.cell, best) < exposed:
            return Face(fighter.id, best)
    return EndTurn(fighter.id)
