"""The way through a lesson: every position that its steps lead to, found by playing them.

The seed and the opponent are fixed, so a player is on the route exactly when their view and their
draft are those of one of its stops, however they came there.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from battledeck.core.driver import computer_turns, seat_bots
from battledeck.core.errors import BadFile, Refused, suggestion
from battledeck.core.game import Game, Turn
from battledeck.core.history import History
from battledeck.core.ruleset import DEFAULT_LEVEL, Bot
from battledeck.files.games import Match
from battledeck_qt.tutorial.lesson import DRILL, PUPIL, Lesson
from battledeck_qt.tutorial.tutor import Step, Tutor

_MOST_REPEATS = 30


class Position(NamedTuple):
    draft: Any
    view: Any


class Stop(NamedTuple):
    position: Position
    step: Step
    """What to do from there."""
    number: int
    """The step's, from 1. One that is done several times has a stop for each."""
    left: int
    """How many times it is still to be done."""


class Drilled(NamedTuple):
    tutor: Tutor

    def choose(self, view: Any) -> Sequence[Any]:
        return [self.tutor.drill(view)]


class Route:
    def __init__(self, lesson: Lesson, tutor: Tutor, fresh: Match) -> None:
        """It plays a copy of the game. Raises `BadFile` for steps that fail, or do not win."""
        self.stops: list[Stop] = []
        self._game = game = Game(fresh.ruleset, History(fresh.history[0]))
        self._draft, self._seed = None, fresh.seating.seed
        self._interludes: list[tuple[Any, int]] = []
        """Views that pass while the computer plays, each with the stop that comes next."""
        self._bots: dict[int, Bot] = seat_bots(game, fresh.seating.players, self._seed)
        if lesson.opponent == DRILL:
            self._bots = dict.fromkeys(self._bots, Drilled(tutor))
        self._let_the_enemy_play()
        for number, step in enumerate(lesson.steps(tutor.steps), 1):
            try:
                if step.show and step.show not in tutor.sights:
                    hint = suggestion(step.show, tutor.sights)
                    raise Refused(f'there is no sight "{step.show}". {hint}')
                self._do(step, number)
            except Refused as refusal:
                raise BadFile(lesson.path, f"steps[{number}]: {refusal}") from refusal
        if PUPIL not in game.winners:
            raise BadFile(lesson.path, "its steps do not win the game")
        self._positions = [*(stop.position for stop in self.stops), self._here]

    @property
    def _here(self) -> Position:
        return Position(self._draft, self._game.view(PUPIL))

    def _do(self, step: Step, number: int) -> None:
        for left in range(step.times, 0, -1):
            self._take(Stop(self._here, step, number, left))
        for _ in range(_MOST_REPEATS):
            draft, view = self._here
            if self._game.finished or not step.unfinished(view, draft):
                return
            self._take(Stop(self._here, step, number, 1))
        raise Refused("it never comes to an end")

    def _take(self, stop: Stop) -> None:
        game, (draft, view) = self._game, stop.position
        if game.finished:
            raise Refused("the game is already over")
        self.stops.append(stop)
        self._draft = stop.step.plot(view, draft)
        if (command := stop.step.command(view, draft)) is not None:
            game.submit_together([(PUPIL, [command]), *computer_turns(game, self._bots)])
            self._draft = None
            self._let_the_enemy_play()

    def _let_the_enemy_play(self) -> None:
        game = self._game
        while not game.finished and (game.status.delegated or PUPIL not in game.to_act):
            self._interludes.append((game.view(PUPIL), len(self.stops)))
            game.submit_together(self._computer_turns())

    def _computer_turns(self) -> list[Turn]:
        """In a battle that is resolved at once, they are those of both sides."""
        game = self._game
        delegates = game.status.delegated and seat_bots(game, [DEFAULT_LEVEL], self._seed)
        return computer_turns(game, delegates or self._bots)

    def locate(self, position: Position, last: int) -> int | None:
        """The stop that someone has come to from another. Past the last stop lies the win."""
        found = [index for index, each in enumerate(self._positions) if each == position]
        back = [index for index in found if index <= last]
        if last + 1 in found and last not in found:
            return last + 1
        return back[-1] if back else next(iter(found), None)

    def heading_for(self, view: Any) -> int | None:
        """The stop that the computer's play will lead to."""
        return next((index for each, index in self._interludes if each == view), None)

    def stays_put(self, index: int) -> bool:
        """Whether a stop's deed changes nothing but the window."""
        return self._positions[index] == self._positions[index + 1]

    def passes(self, view: Any) -> bool:
        return any(position.view == view for position in self._positions)

    def remedy(self, position: Position) -> int | None:
        """A stop whose deed would bring a stray draft back, as one move replaces another."""
        draft, view = position
        for index, stop in enumerate(self.stops):
            with suppress(Refused):
                if stop.position.view == view and (
                    Position(stop.step.plot(view, draft), view) in self._positions
                ):
                    return index
        return None
