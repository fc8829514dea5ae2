"""The story of a game that holds battles, told without going through them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from battledeck.core.game import Game, Moment
from battledeck.core.nesting import Nested, Opened

Frame = tuple[Any, Any]


class _Told(NamedTuple):
    moment: Moment
    frames: list[Frame]
    state: Any
    """With any battle in it still as it opened."""


class Chronicle:
    """A battle's events touch nothing outside it, so they are passed over. A step is told once."""

    def __init__(self, game: Game, seat: int) -> None:
        self._game, self._seat = game, seat
        self._told = [_Told(game.history[0], [], game.state_at(0))]

    def since(self, step: int) -> list[Frame]:
        """The frames after a step, up to the present."""
        history, told = self._game.history, self._told
        del told[history.cursor + 1 :]
        while told[-1].moment is not history[len(told) - 1]:
            told.pop()
        while len(told) <= history.cursor:
            told.append(self._tell(history[len(told)], told[-1].state))
        return [frame for each in told[step + 1 :] for frame in each.frames]

    def _tell(self, moment: Moment, state: Any) -> _Told:
        ruleset, frames = self._game.ruleset, []
        for event in _own(moment):
            state = ruleset.apply(state, event)
            # Once a battle is fought in person, the view is that battle's.
            in_person = isinstance(event, Opened) and not event.battle.delegated
            if not in_person and (shown := ruleset.reveal(state, event, self._seat)) is not None:
                frames.append((shown, ruleset.view(state, self._seat)))
        return _Told(moment, frames, state)


def _own(moment: Moment) -> Iterator[Any]:
    return (event for event in moment.events if not isinstance(event, Nested))
