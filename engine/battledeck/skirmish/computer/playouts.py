"""Plays a turn out on the real rules, in a skirmish imagined from the view, with likely replies."""

from collections.abc import Sequence

from battledeck.core.dice import Dice
from battledeck.core.errors import Refused
from battledeck.core.ruleset import Record
from battledeck.skirmish.apply import apply
from battledeck.skirmish.check import check, option_for
from battledeck.skirmish.commands import Command, EndTurn, Use
from battledeck.skirmish.computer.activation import most_urgent
from battledeck.skirmish.computer.deeds import best_use, value_of
from battledeck.skirmish.computer.plans import next_command
from battledeck.skirmish.computer.styles import Style
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.computer.turns import Turn
from battledeck.skirmish.events import Event
from battledeck.skirmish.execute import execute
from battledeck.skirmish.readiness import is_ready
from battledeck.skirmish.secrets import as_seen
from battledeck.skirmish.state import Scene, Skirmish

WINNING = 2
"""Of an average character's worth. A play-out is one guess, so a win in it is not a sure one."""


class Playout:
    """Each ability is scored by its odds as it is used, so a lucky roll flatters no plan.

    The dice still decide who is left to reply, and with what.
    """

    def __init__(self, state: Skirmish, seat: int, style: Style, seed: int) -> None:
        self._record: Record[Skirmish, Event] = Record(state, apply)
        self._seat, self._seed = seat, seed
        # Replies are guessed at for their harm alone.
        self._style = style._replace(caution=0, distance=0, flanking=0)
        self._gained = 0.0

    @property
    def _scene(self) -> Scene:
        return self._record.state.scene

    def run(self, turns: Sequence[Turn], stake: float) -> float:
        """The side's gain from some characters' turns, each with the replies that follow it."""
        for turn in turns:
            if self._scene.seat == self._seat and self._scene.fighters[turn.character].standing:
                self._take(turn)
            for _ in self._scene.order[1:]:
                if not self._scene.outcome and self._scene.seat != self._seat:
                    self._reply()
            if outcome := self._scene.outcome:
                result = (self._seat in outcome.winners) - (self._seat not in outcome.winners)
                return self._gained + WINNING * stake * result * bool(outcome.winners)
        return self._gained

    def _take(self, turn: Turn) -> None:
        """Once a step proves impossible, it does what it can instead."""
        improvises, id = turn.strikes, turn.character
        for number, use in enumerate(turn.uses):
            if number and not self._acting(id):
                return
            try:
                check(self._record.state, self._seat, use)
            except Refused:
                improvises = True
                break
            self._give(self._survey(id), use)
        else:
            if turn.uses and not self._acting(id):
                return
        if improvises:
            self._improvise(id)
        else:
            execute(self._record, self._seat, EndTurn(id))

    def _reply(self) -> None:
        seat = self._scene.seat
        self._improvise(most_urgent(as_seen(self._scene, seat), seat, self._dice()).id)

    def _improvise(self, id: int) -> None:
        """To the end of its turn."""
        while True:
            survey = self._survey(id)
            self._give(survey, _reflex(survey, self._dice()))
            if not self._acting(id):
                return

    def _give(self, survey: Survey, command: Command) -> None:
        fighter = survey.fighter
        if isinstance(command, Use):
            option = option_for(survey.scene, command)
            if not option.ability.move:
                gain = value_of(survey, option, fighter, command.targets)
                self._gained += gain if fighter.seat == self._seat else -gain
        execute(self._record, fighter.seat, command)

    def _acting(self, id: int) -> bool:
        return self._scene.active == id and not self._scene.outcome

    def _survey(self, id: int) -> Survey:
        """As its own side sees things."""
        fighter = self._scene.fighters[id]
        return Survey(as_seen(self._scene, fighter.seat), fighter, self._seed, self._style)

    def _dice(self) -> Dice:
        return Dice(self._seed, "reflex", self._scene.round)


def _reflex(survey: Survey, dice: Dice) -> Command:
    """Its usual attack if that has a target and no goal calls, or else a plan of plain deeds."""
    scene, fighter, build = survey.scene, survey.fighter, survey.build
    ready = [option for option in build.basics if is_ready(scene, fighter, option)]
    if not ready:
        return EndTurn(fighter.id)
    free = not scene.setup.goals or survey.mission.fights
    if free and build.arm and build.arm in ready and (deed := best_use(survey, build.arm, dice)):
        return deed.command(fighter)
    return next_command(survey, dice, ready)
