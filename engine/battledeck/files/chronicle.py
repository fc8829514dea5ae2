"""The story of a game that holds battles, told without going through them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from battledeck.core.game import Game, Moment
from battledeck.core.nesting import Host, Nested, Opened

Frame = tuple[Any, Any]
_REMEMBERED = 400
"""The steps whose frames are kept, unless more have been asked for at once."""


class Dated(NamedTuple):
    round: int
    event: Any


class _Told(NamedTuple):
    moment: Moment
    frames: list[Frame]
    state: Any
    """With any battle in it still as it opened."""


class Chronicle:
    """What one seat has been shown. A battle's events touch nothing outside it, so are passed over.

    It is told only from the step that is wanted, and remembers only what it lately told,
    so the end of a long game costs no more than its beginning.
    """

    def __init__(self, game: Game, seat: int) -> None:
        self._game, self._seat = game, seat
        self.until: int | None = None
        """The step that it stops at, if that is not the present one."""
        self._told: dict[int, _Told] = {}
        self._room = _REMEMBERED
        self._picked: dict[tuple[type, ...], dict[int, tuple[Moment, list[Dated]]]] = {}

    @property
    def _end(self) -> int:
        return self._game.history.cursor if self.until is None else self.until

    def since(self, step: int) -> list[Frame]:
        """The frames after a step."""
        return self._between(step, self._end)

    def rounds(self, first: int, last: int) -> list[Frame]:
        """The frames of some rounds, as far as they have been played."""
        start, stop = (self._game.step_of(round) for round in (first, last + 1))
        return self._between(start, min(stop, self._end))

    def recent(self, rounds: int) -> list[Frame]:
        """The frames of so many whole rounds, and of what there has been of the present one."""
        return self.since(self._back(rounds))

    def events(self, *kinds: type, rounds: int | None = None) -> list[Dated]:
        """Those of some kinds, with no views: from the start, or from the `recent` rounds."""
        picked, found = self._picked.setdefault(kinds, {}), []
        history, before = self._game.history, _Cursor(self._game)
        for step in range(self._back(rounds) + 1 if rounds else 1, self._end + 1):
            if step not in picked or picked[step][0] is not history[step]:
                picked[step] = history[step], list(self._pick(step, kinds, before))
            found += picked[step][1]
        return found

    def _back(self, rounds: int) -> int:
        return self._game.step_of(self._game.round_at(self._end) - rounds)

    def _pick(self, step: int, kinds: tuple[type, ...], before: "_Cursor") -> Iterator[Dated]:
        game, ruleset = self._game, self._game.ruleset
        assert isinstance(ruleset, Host)
        wanted = [event for event in game.history[step].events if isinstance(event, kinds)]
        shown = (ruleset.reveal(game.state, event, self._seat) for event in wanted)
        if any(isinstance(event, ruleset.overheard) for event in wanted):
            folded = _folded(game, step, before.at(step - 1))
            shown = (ruleset.reveal(s, e, self._seat) for e, s in folded if isinstance(e, kinds))
        return (Dated(game.round_at(step - 1), event) for event in shown if event is not None)

    def _between(self, first: int, last: int) -> list[Frame]:
        history, known, told = self._game.history, self._told, dict[int, _Told]()
        for step in range(first + 1, last + 1):
            if step in known and known[step].moment is history[step]:
                told[step] = known[step]
            else:
                state = told[step - 1].state if told else _Cursor(self._game).at(first)
                told[step] = self._tell(step, state)
        self._room = max(self._room, len(told))
        older = [(step, each) for step, each in known.items() if step not in told]
        self._told = dict([*older, *told.items()][-self._room :])
        return [frame for each in told.values() for frame in each.frames]

    def _tell(self, step: int, before: Any) -> _Told:
        ruleset, frames, state = self._game.ruleset, [], before
        for event, state in _folded(self._game, step, before):
            # Once a battle is fought in person, the view is that battle's.
            in_person = isinstance(event, Opened) and not event.battle.delegated
            if not in_person and (shown := ruleset.reveal(state, event, self._seat)) is not None:
                frames.append((shown, ruleset.view(state, self._seat)))
        return _Told(self._game.history[step], frames, state)


class _Cursor:
    """Finds the states of steps in rising order, with any battle left as it was, and keeps none."""

    def __init__(self, game: Game) -> None:
        self._game, self._step, self._state = game, 0, game.state_at(0)

    def at(self, wanted: int) -> Any:
        history = self._game.history
        for step in range(wanted, self._step, -1):
            if history[step].state is not None:
                self._step, self._state = step, history[step].state
                break
        while self._step < wanted:
            self._step += 1
            for _, state in _folded(self._game, self._step, self._state):
                self._state = state
        return self._state


def _folded(game: Game, step: int, state: Any) -> Iterator[tuple[Any, Any]]:
    """Each of a step's own events, with the state after it."""
    for event in game.history[step].events:
        if not isinstance(event, Nested):
            state = game.ruleset.apply(state, event)
            yield event, state
