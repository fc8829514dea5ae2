"""The whole turns that `hard` thinks worth trying for a character, each with a first estimate."""

from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.board import Cell, Terrain
from battledeck.core.dice import Dice
from battledeck.core.stopping import checkpoint
from battledeck.skirmish import stats
from battledeck.skirmish.commands import Use
from battledeck.skirmish.computer.cloaks import can_hide, cloaks, hides
from battledeck.skirmish.computer.dangers import Dangers
from battledeck.skirmish.computer.deeds import LATER, Deed, best_deeds, given, spend
from battledeck.skirmish.computer.openings import Openings
from battledeck.skirmish.computer.places import Places
from battledeck.skirmish.computer.plans import RESTLESS, on_arrival, readying
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.computer.worth import FADING
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.makeup import makeup_of
from battledeck.skirmish.options import Option
from battledeck.skirmish.readiness import is_ready
from battledeck.skirmish.targets import candidates, destinations, stride

CELLS = 2
"""Of those that it could attack from, the best so many are tried."""
AMBUSH = 0.06
"""Of a character's worth, for the blow that it will strike from hiding."""
BARRING = 0.5
"""Of the danger that a shut door keeps out, since it can be opened again."""
CHARGING = 0.6
"""Of its caution, for one that must close to fight."""
WARINESS = 0.93
"""What is left of its caution after each round, so that two wary sides must meet."""


class Turn(NamedTuple):
    character: int
    uses: tuple[Use, ...]
    """As far as they can be foreseen."""
    deeds: float
    place: float
    """The worth of what it does, and of where and how that leaves it."""
    strikes: bool = False
    """Whether it means to go on, after those uses, to do the best that it can from there."""

    @property
    def value(self) -> float:
        return self.deeds + self.place


class _Doing(NamedTuple):
    value: float
    uses: tuple[Use, ...]
    hidden: bool
    """After them."""


class Turns:
    def __init__(self, survey: Survey, dice: Dice) -> None:
        scene, fighter = survey.scene, survey.fighter
        self._survey, self._scene, self._fighter, self._dice = survey, scene, fighter, dice
        self._time = stats.time(scene, fighter)
        self._ready = [o for o in survey.build.options if is_ready(scene, fighter, o)]
        self._deeds = best_deeds(survey, [o for o in self._ready if not hides(o)], dice)
        # These give nothing away, and can be done anywhere.
        self._quiet = [deed for deed in self._deeds if not deed.option.ability.targets]
        self._cloaks = cloaks(scene, fighter)
        self._places, self._dangers = Places(survey), Dangers(survey)
        caution = survey.style.caution * survey.mission.caution * WARINESS**scene.round
        self._caution = caution * (CHARGING if survey.build.reach == 1 else 1)
        self._ambush = AMBUSH * survey.own.whole * FADING**scene.round
        self._values: dict[Cell, tuple[float, float]] = {}

    def all(self) -> list[Turn]:
        """From the best."""
        found = [*self._staying(), *self._shutting()]
        for move in self._ready:
            if move.ability.move:
                checkpoint()
                found += self._moving(move)
        return sorted(self._dice.shuffled(found), key=lambda turn: -turn.value)

    def _place(self, cell: Cell, hidden: bool) -> float:
        """What it is worth to end the turn there."""
        if (values := self._values.get(cell)) is None:
            danger, value = self._dangers.at(cell), self._places.progress(cell)
            ambush = self._ambush * (danger.hidden < danger.seen)
            values = self._values[cell] = (
                value - self._caution * danger.seen,
                value - self._caution * danger.hidden + ambush,
            )
        return values[hidden]

    def _turn(self, uses: tuple[Use, ...], deeds: float, cell: Cell, hidden: bool) -> Turn:
        return Turn(self._fighter.id, uses, deeds, self._place(cell, hidden))

    def _doing(self, deeds: list[Deed], time: int) -> _Doing:
        value, done = spend(deeds, time)
        hidden = self._fighter.hidden and not any(deed.option.ability.targets for deed in done)
        return _Doing(value, tuple(deed.command(self._fighter) for deed in done), hidden)

    def _staying(self) -> Iterator[Turn]:
        survey, fighter, cell = self._survey, self._fighter, self._fighter.cell
        for deeds in (self._deeds, self._quiet) if fighter.hidden else (self._deeds,):
            value, uses, hidden = self._doing(deeds, self._time)
            yield self._turn(uses, value, cell, hidden)
        for value, first in readying(survey, self._ready, self._deeds, self._time):
            assert isinstance(first, Use)
            yield self._turn((first,), value, cell, False)._replace(strikes=True)
        for cloak in self._cloaks:
            if cloak.ability.time <= self._time and can_hide(self._scene, fighter, cloak):
                value, uses, hidden = self._doing(self._deeds, self._time - cloak.ability.time)
                if not hidden:
                    value -= survey.cost(cloak.ability)
                    yield self._turn((*uses, cloak.command(fighter)), value, cell, True)

    def _shutting(self) -> Iterator[Turn]:
        """Shutting a door that is not on its way, and then doing what needs no target."""
        survey, scene, fighter = self._survey, self._scene, self._fighter
        for option in self._ready:
            if [target.what for target in option.ability.targets] != ["door"]:
                continue
            for cell in candidates(scene, fighter, option):
                if kept_out := self._barring(cell):
                    value, uses, _ = self._doing(self._quiet, self._time - option.ability.time)
                    uses = option.command(fighter, (cell,)), *uses
                    value += BARRING * self._caution * kept_out - survey.cost(option.ability)
                    yield self._turn(uses, value, fighter.cell, False)

    def _barring(self, door: Cell) -> float:
        """The danger that shutting a door would keep out."""
        survey, scene, cell = self._survey, self._scene, self._fighter.cell
        ahead = survey.route.get(door, 0) < survey.route.get(cell, 0)
        if ahead or scene.board.terrain(door) != Terrain.DOORWAY:
            return 0
        shut = replace(scene, board=scene.board.with_terrain(door, Terrain.DOOR))
        left = Dangers(survey.of(self._fighter, shut)).at(cell).seen
        return max(0, self._dangers.at(cell).seen - left)

    def _moving(self, move: Option) -> Iterator[Turn]:
        """Moving last, moving first, and moving twice."""
        survey, fighter = self._survey, self._fighter
        left = self._time - move.ability.time
        if not (ends := self._ends(move, fighter)):
            return
        value, uses, hidden = self._doing(self._deeds, left)
        if uses:
            cell = self._best(ends, hidden)
            uses = *uses, move.command(fighter, (cell,))
            yield self._turn(uses, value + ends[cell], cell, hidden)
        yield from self._striking(move, ends, left)
        yield from self._settling(move, ends, left)
        armed = any(deed.option.attack for deed in self._deeds) and survey.mission.fights
        if 0 < move.ability.time <= left and not (move.ability.once or armed):
            midway = max(ends, key=self._places.progress)
            if onward := self._ends(move, survey.at(midway)):
                cell = self._best(onward, fighter.hidden)
                uses = move.command(fighter, (midway,)), move.command(fighter, (cell,))
                yield self._turn(uses, ends[midway] + onward[cell], cell, fighter.hidden)

    def _striking(self, move: Option, ends: dict[Cell, float], left: int) -> list[Turn]:
        """Moving, and then using an ability on someone or something."""
        survey, fighter = self._survey, self._fighter
        assert move.ability.move is not None
        spare = fighter.advantages - move.ability.advantages
        affordable = [option for option in self._ready if option.ability.advantages <= spare]
        walk = stride(self._scene, fighter, move.ability.move)
        openings = Openings(survey.of(_after_moving(survey)), affordable, walk)
        gains = {
            cell: value + LATER * opening
            for cell, value in ends.items()
            if (opening := openings.value(cell, left))
        }
        best = nlargest(CELLS, gains, key=lambda cell: gains[cell] + self._place(cell, False))
        turns = (self._turn((move.command(fighter, (c,)),), gains[c], c, False) for c in best)
        return [turn._replace(strikes=True) for turn in turns]

    def _settling(self, move: Option, ends: dict[Cell, float], left: int) -> Iterator[Turn]:
        """Moving, and then looking to itself or hiding."""
        survey, fighter = self._survey, self._fighter
        value, uses, hidden = self._doing(self._quiet, left)
        cell = self._best(ends, hidden)
        uses = move.command(fighter, (cell,)), *uses
        yield self._turn(uses, ends[cell] + LATER * value, cell, hidden)
        for cloak in self._cloaks:
            if hidden or cloak.ability.time > left:
                continue
            cells = sorted(ends, key=lambda cell: -ends[cell] - self._place(cell, True))
            if lair := next((c for c in cells if can_hide(self._scene, survey.at(c), cloak)), None):
                uses = move.command(fighter, (lair,)), cloak.command(fighter)
                yield self._turn(uses, ends[lair] - survey.cost(cloak.ability), lair, True)

    def _best(self, ends: dict[Cell, float], hidden: bool) -> Cell:
        return max(ends, key=lambda cell: ends[cell] + self._place(cell, hidden))

    def _ends(self, move: Option, mover: Fighter) -> dict[Cell, float]:
        """What the move itself is worth, to each cell. The dice order them, and so break ties."""
        survey, cost = self._survey, RESTLESS * self._survey.pull
        assert move.ability.move is not None
        cells = self._dice.shuffled(destinations(self._scene, mover, move.ability.move))
        if move.ability.targets:
            return {cell: on_arrival(survey, move, cell) - cost for cell in cells}
        return dict.fromkeys(cells, on_arrival(survey, move, mover.cell) - cost)


def _after_moving(survey: Survey) -> Fighter:
    """With the aspects that any move gives it, such as an unsteady aim."""
    answers = makeup_of(survey.scene, survey.fighter).answers.get("move", ())
    sure = (effect for _, _, effect in answers if not effect.conditional)
    return given(survey.fighter, [act for effect in sure for act in effect.does])
