"""Plans the rest of a character's turn, and gives the plan's first command."""

from collections.abc import Iterator
from typing import NamedTuple

from battledeck.board import Cell
from battledeck.core.dice import Dice
from battledeck.skirmish import stats
from battledeck.skirmish.commands import Command, EndTurn, Face
from battledeck.skirmish.computer.builds import reach
from battledeck.skirmish.computer.deeds import Deed, best_use, readied, value_of
from battledeck.skirmish.computer.openings import Openings, repeats
from battledeck.skirmish.computer.places import Places
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.options import Option, destinations, is_ready, stride

MOST_DEEDS = 5
"""The best so many are tried in every combination."""
LATER = 0.9
"""Of its worth, for what is left until after a move: a deed in hand is surer."""
WHIM = 0.5
"""In steps, the most that the dice add to a cell. They break ties, and vary the opening."""
RESTLESS = 0.6
"""In steps, what a move must gain. It is more than any whim."""


class Plan(NamedTuple):
    value: float
    first: Command | None = None
    """None if there is nothing worth doing."""


def next_command(survey: Survey, dice: Dice) -> Command:
    scene, fighter = survey.scene, survey.fighter
    ready = [option for option in survey.build.options if is_ready(scene, fighter, option)]
    places, time = Places(survey), stats.time(scene, fighter)
    uses = (best_use(survey, option, dice) for option in ready if not option.ability.move)
    deeds = sorted(dice.shuffled(filter(None, uses)), key=_rate, reverse=True)[:MOST_DEEDS]
    standing = max(_spend(survey, deeds, time), *_readying(survey, ready, deeds, time), key=_value)
    plans = [Plan(standing.value + places.value(fighter.cell), standing.first)]
    if moves := [option for option in ready if option.ability.move]:
        walk = max(stride(scene, fighter, o.ability.move) for o in moves if o.ability.move)
        openings = Openings(survey, ready, walk)
        for move in moves:
            plans += _moving(survey, move, deeds, places, openings, dice)
    return max(plans, key=_value).first or _finish(survey, places, dice)


def _value(plan: Plan) -> float:
    return plan.value


def _rate(deed: Deed) -> float:
    return deed.value / (deed.option.ability.time or LATER)


def _spend(survey: Survey, deeds: list[Deed], time: int) -> Plan:
    """The best deeds that fit in some Time. Any attack comes last, since that may end the turn."""
    if not deeds:
        return Plan(0)
    (deed, *others), best = deeds, _spend(survey, deeds[1:], time)
    for times in range(1, repeats(deed.option, time) + 1):
        rest = _spend(survey, others, time - times * deed.option.ability.time)
        if (value := times * deed.value + rest.value) > best.value:
            own = deed.option.command(survey.fighter, deed.cells)
            best = Plan(value, (deed.option.attack and rest.first) or own)
    return best


def _readying(survey: Survey, ready: list[Option], deeds: list[Deed], time: int) -> Iterator[Plan]:
    """Taking an aspect, and then making one attack by the odds that it gives."""
    yield Plan(0)
    attack = next((deed for deed in deeds if deed.option.attack), None)
    for option in ready if attack else ():
        assert attack is not None
        fits = option.ability.time + attack.option.ability.time <= time
        if fits and not option.ability.move and (user := readied(survey, option)):
            value = value_of(survey, attack.option, user, attack.cells)
            cost = survey.own.spending(option.ability.advantages, option.ability.fatigue)
            if value > attack.value:
                yield Plan(value + cost, option.command(survey.fighter))


def _moving(
    survey: Survey, move: Option, deeds: list[Deed], places: Places, openings: Openings, dice: Dice
) -> Iterator[Plan]:
    """The best plan that moves first, and the best that moves last."""
    scene, fighter, ability = survey.scene, survey.fighter, move.ability
    assert ability.move is not None
    left = stats.time(scene, fighter) - ability.time
    whim, cost = WHIM * survey.pull, RESTLESS * survey.pull
    ends = {
        cell: places.value(cell) + _on_arrival(survey, move, cell) + whim * dice.fraction() - cost
        for cell in destinations(scene, fighter, ability.move)
    }
    if not ends:
        return
    if (before := _spend(survey, deeds, left)).first:
        yield Plan(before.value + max(ends.values()), before.first)
    if left:
        onward = survey.build.stride * (left >= ability.time)
        for cell in ends:
            running = survey.pull * min(onward, places.gap(cell))
            ends[cell] += LATER * max(running, openings.value(cell, left))
    best = max(ends, key=ends.__getitem__)
    yield Plan(ends[best], move.command(fighter, (best,)))


def _on_arrival(survey: Survey, move: Option, cell: Cell) -> float:
    """What a move costs, and whatever else it does, such as a charge's blow."""
    ability, grid = move.ability, survey.scene.board.grid
    if ability.targets:
        if any(grid.range(cell, enemy.cell) <= reach(move) for enemy in survey.enemies):
            return value_of(survey, move, survey.at(cell), (cell,))
    elif ability.does:
        return survey.gain(move, survey.fighter, [survey.fighter])
    return survey.own.spending(ability.advantages, ability.fatigue)


def _finish(survey: Survey, places: Places, dice: Dice) -> Command:
    """It turns its back on as little danger as it can, and then ends its turn."""
    fighter, facings = survey.fighter, range(survey.scene.board.grid.facings)
    if exposed := places.exposure(*fighter.pose):
        best = min(dice.shuffled(facings), key=lambda f: places.exposure(fighter.cell, f))
        if places.exposure(fighter.cell, best) < exposed:
            return Face(fighter.id, best)
    return EndTurn(fighter.id)
