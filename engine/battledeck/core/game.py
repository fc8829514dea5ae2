"""The bus: commands go in, and each seat's events and view come out."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple, Self

from battledeck.core.digest import digest
from battledeck.core.errors import Refused
from battledeck.core.history import History
from battledeck.core.ruleset import EVERYTHING, PUBLIC, Record, Ruleset, Status

Turn = tuple[int, Sequence[Any]]
"""A seat and its commands."""


@dataclass
class Moment:
    """One step's events, and the state after them. A loaded game rebuilds states on demand."""

    events: tuple[Any, ...]
    state: Any = None
    round: int = 0
    """That state's, once it is known, which can be kept when the state is not."""


class Step(NamedTuple):
    name: str
    moment: Moment


class Game:
    def __init__(self, ruleset: Ruleset, history: History[Moment]) -> None:
        self.ruleset = ruleset
        self.history = history
        self._listeners: dict[object, tuple[int, Callable[[Any], object]]] = {}

    @classmethod
    def start(cls, ruleset: Ruleset, setup: Any, seed: int) -> Self:
        return cls.at(ruleset, ruleset.start(setup, seed))

    @classmethod
    def at(cls, ruleset: Ruleset, state: Any) -> Self:
        """With no past."""
        return cls(ruleset, History(Moment((), state)))

    @property
    def state(self) -> Any:
        """Everything, secrets included. Widgets and computer players use `view`."""
        return self.state_at(self.history.cursor)

    def state_at(self, step: int) -> Any:
        kept = step
        while self.history[kept].state is None:
            kept -= 1
        for index in range(kept + 1, step + 1):
            moment = self.history[index]
            moment.state = reduce(self.ruleset.apply, moment.events, self.history[index - 1].state)
        return self.history[step].state

    def round_at(self, step: int) -> int:
        moment = self.history[step]
        moment.round = moment.round or self.ruleset.status(self.state_at(step)).round
        return moment.round

    def step_of(self, round: int) -> int:
        """The first step that had reached a round, or else the present one."""
        return bisect_left(range(self.history.cursor), round, key=self.round_at)

    @property
    def status(self) -> Status:
        return self.ruleset.status(self.state)

    @property
    def finished(self) -> bool:
        return self.status.outcome is not None

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that the game is waiting for."""
        return self.status.to_act

    @property
    def winners(self) -> tuple[int, ...]:
        outcome = self.status.outcome
        return outcome.winners if outcome else ()

    @property
    def rounds(self) -> int:
        """How many rounds have been played, counting the one in which the game ended."""
        return self.status.round - (not self.finished)

    def view(self, seat: int) -> Any:
        self._check_viewer(seat)
        return self.ruleset.view(self.state, seat)

    def digest(self) -> str:
        """A hash of the whole state."""
        return digest(self.state)

    def submit(self, seat: int, *commands: Any) -> None:
        """Plays a seat's commands as one undo step. If one is refused, nothing changes."""
        self.submit_together([(seat, commands)])

    def submit_together(self, turns: Sequence[Turn], name: str = "") -> None:
        """Plays several seats' commands, in order, as one undo step."""
        self.take(self.work_out(turns, name))

    def work_out(self, turns: Sequence[Turn], name: str = "") -> Step:
        """What they would come to. Nothing changes until it is taken."""
        record = Record(self.state, self.ruleset.apply)
        seats = len(self.status.seats)
        for seat, commands in turns:
            _check_seat(seat, seats)
            for command in commands:
                self.ruleset.check(record.state, seat, command)
                name = name or self.ruleset.describe(record.state, command)
                self.ruleset.execute(record, seat, command)
        return Step(name, Moment(tuple(record.events), record.state))

    def take(self, worked_out: Step) -> None:
        """A step that was worked out from the present state."""
        if not worked_out.moment.events:
            return
        self.history.record(*worked_out)
        step, listeners = self.history.cursor, self._listeners.values()
        for callback, heard in [(each, list(self._shown(seat, step))) for seat, each in listeners]:
            for event, _ in heard:
                callback(event)

    def undo(self) -> bool:
        """Takes back one step. False if there is none."""
        return self.history.undo()

    def redo(self) -> bool:
        return self.history.redo()

    def subscribe(self, seat: int, callback: Callable[[Any], object]) -> Callable[[], None]:
        """Delivers each new event that the seat may see. Returns a function that stops it."""
        if seat != PUBLIC:
            _check_seat(seat, len(self.status.seats))
        key = object()
        self._listeners[key] = seat, callback

        def stop() -> None:
            self._listeners.pop(key, None)

        return stop

    def frames(self, seat: int, step: int) -> Iterator[tuple[Any, Any]]:
        """Each event of a step that the seat may see, with the seat's view after it."""
        self._check_viewer(seat)
        for event, state in self._shown(seat, step):
            yield event, self.ruleset.view(state, seat)

    def _shown(self, seat: int, step: int) -> Iterator[tuple[Any, Any]]:
        state = self.state_at(step - 1)
        for event in self.history[step].events:
            state = self.ruleset.apply(state, event)
            if (shown := self.ruleset.reveal(state, event, seat)) is not None:
                yield shown, state

    def story(self, seat: int) -> Iterator[tuple[Any, Any]]:
        """The frames of every step up to the present."""
        for step in range(1, self.history.cursor + 1):
            yield from self.frames(seat, step)

    def _check_viewer(self, seat: int) -> None:
        if seat == EVERYTHING and not self.finished:
            raise Refused("Everything is shown only once the game is over.")
        if seat not in (PUBLIC, EVERYTHING):
            _check_seat(seat, len(self.status.seats))


def _check_seat(seat: int, count: int) -> None:
    if type(seat) is not int or not 0 <= seat < count:
        raise Refused(f"There is no seat {seat!r}. The seats are 0 to {count - 1}.")
