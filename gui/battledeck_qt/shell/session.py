"""One seat at one game: its view, its draft orders, and undo across both."""

from collections.abc import Callable, Iterator
from typing import Any

from PySide6.QtCore import QObject, Signal

from battledeck.core.driver import computer_turns, seat_bots
from battledeck.core.history import History
from battledeck.core.ruleset import DEFAULT_LEVEL, HUMAN
from battledeck.files.games import Match
from battledeck.files.saves import Seating

Frame = tuple[Any, Any]
"""An event, and the view after it."""
Recall = Callable[[Iterator[Frame]], Any]
"""Finds the seat's own command again in a step that it played, or gives None."""


def human_seat(game: Match) -> int:
    players = game.seating.players
    return players.index(HUMAN) if HUMAN in players else 0


class Session(QObject):
    """Widgets reach the game only through this, so they see nothing but the seat's view."""

    edited = Signal()
    """The draft has changed."""
    played = Signal(object, list)
    """The game has gone forward: the view before, and the frames since."""
    jumped = Signal()
    """Undo or redo has moved the game."""

    def __init__(self, game: Match, seat: int, recall: Recall) -> None:
        super().__init__()
        self.view = game.view(seat)
        self.seat = seat
        self._game, self._recall = game, recall
        players = tuple(
            HUMAN if other == seat else DEFAULT_LEVEL if player == HUMAN else player
            for other, player in enumerate(game.seating.players)
        )
        game.seating = Seating(players, game.seating.seed)
        self._bots = seat_bots(game, players, game.seating.seed)
        self._drafts: dict[int, History[Any]] = {}

    @property
    def draft(self) -> Any | None:
        return self._history.present

    @property
    def to_act(self) -> bool:
        return self.seat in self.view.status.to_act

    @property
    def opening(self) -> Any:
        """The view before the first step."""
        return self._game.ruleset.view(self._game.state_at(0), self.seat)

    def story(self) -> list[Frame]:
        return list(self._game.story(self.seat))

    def edit(self, name: str, draft: Any) -> None:
        """Raises `Refused` for a draft that could not be committed."""
        game = self._game
        if draft == self.draft:
            return
        game.ruleset.check(game.state, self.seat, draft)
        self._history.record(name, draft)
        # What followed was the result of other orders.
        game.history.forget_redo()
        self._draft_moved()

    def submit(self, *commands: Any) -> None:
        """Plays the seat's commands and the computer's as one step, in seat order."""
        game, before, first = self._game, self.view, self._game.history.cursor
        turns = [(self.seat, commands), *computer_turns(game, self._bots)]
        name = game.ruleset.describe(game.state, commands[0]) if commands else ""
        game.submit_together(sorted(turns, key=lambda turn: turn[0]), name)
        self._play_on(before, first)

    def resign(self, command: Any) -> None:
        before, first = self.view, self._game.history.cursor
        self._game.submit(self.seat, command)
        self._play_on(before, first)

    def _play_on(self, before: Any, first: int) -> None:
        game = self._game
        while not self._at_a_stop():
            game.submit_together(computer_turns(game, self._bots))
        self._drafts = {step: drafts for step, drafts in self._drafts.items() if step <= first}
        self.view = game.view(self.seat)
        steps = range(first + 1, game.history.cursor + 1)
        self.played.emit(
            before, [frame for step in steps for frame in game.frames(self.seat, step)]
        )

    @property
    def undo_name(self) -> str | None:
        return self._history.undo_name or self._game.history.undo_name

    @property
    def redo_name(self) -> str | None:
        return self._history.redo_name or self._game.history.redo_name

    def undo(self) -> None:
        self._travel(self._history.undo, self._game.undo)

    def redo(self) -> None:
        self._travel(self._history.redo, self._game.redo)

    def _travel(self, in_draft: Callable[[], bool], in_game: Callable[[], bool]) -> None:
        if in_draft():
            self._draft_moved()
            return
        # Steps that the computer played alone are passed over, never taken back by themselves.
        while in_game() and not self._at_a_stop():
            pass
        self.view = self._game.view(self.seat)
        self._game.keep_draft(self.seat, self.draft)
        self.jumped.emit()

    def _at_a_stop(self) -> bool:
        return self._game.finished or self.seat in self._game.to_act

    def _draft_moved(self) -> None:
        self._game.keep_draft(self.seat, self.draft)
        self.edited.emit()

    @property
    def _history(self) -> History[Any]:
        game, step = self._game, self._game.history.cursor
        if step not in self._drafts:
            draft = game.draft(self.seat)
            if draft is None and game.history.redo_name is not None:
                draft = self._recall(game.frames(self.seat, step + 1))
            self._drafts[step] = History(draft)
        return self._drafts[step]
