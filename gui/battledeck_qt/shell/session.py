"""One seat at one game: its view, its draft orders, and undo across both."""

from collections.abc import Callable, Iterator
from typing import Any

from PySide6.QtCore import QObject, Signal

from battledeck.core.driver import computer_turns, seat_bots
from battledeck.core.game import Turn
from battledeck.core.history import History
from battledeck.core.ruleset import HUMAN
from battledeck.files.branches import sandbox
from battledeck.files.games import Match

Frame = tuple[Any, Any]
"""An event, and the view after it."""
Recall = Callable[[Iterator[Frame]], Any]
"""Finds the seat's own command again in a step that it played, or gives None."""


def humans(game: Match) -> list[int]:
    return [seat for seat, player in enumerate(game.seating.players) if player == HUMAN]


class Session(QObject):
    """Widgets reach the game only through this, so they see nothing but the seat's view."""

    edited = Signal()
    """The draft has changed."""
    played = Signal(object, list)
    """The game has gone forward: the view before, and the frames since."""
    jumped = Signal()
    """Undo or redo has moved the game."""
    passed = Signal(int)
    """The game has moved on from a step to another player or stage, so this screen is done."""

    def __init__(self, game: Match, seat: int, recall: Recall) -> None:
        super().__init__()
        self.seat = seat
        self.hotseat = len(humans(game)) > 1
        self._game, self._recall = game, recall
        self._bots = seat_bots(game, game.seating.players, game.seating.seed)
        self._drafts: dict[int, tuple[Any, History[Any]]] = {}
        """By step: the state that some drafts were made for, and those drafts."""
        self.authors: dict[str, int] = {}
        """Shared by a game's seats: who saved each document during it, and so alone may see it."""
        self.look()

    def look(self) -> None:
        """Catches up with whatever other seats have done."""
        self.view = self._game.view(self.seat)

    @property
    def draft(self) -> Any | None:
        return self._history.present

    @property
    def to_act(self) -> bool:
        return self.seat in self.view.status.to_act

    def view_at(self, step: int) -> Any:
        return self._game.ruleset.view(self._game.state_at(step), self.seat)

    def story(self, since: int = 0) -> list[Frame]:
        """The frames after a step."""
        steps = range(since + 1, self._game.history.cursor + 1)
        return [frame for step in steps for frame in self._game.frames(self.seat, step)]

    def pretend(self, state: Any, seat: int) -> "Session":
        """A seat at an imagined state, with drafts and undo of its own."""
        return Session(sandbox(self._game.ruleset, state, seat), seat, self._recall)

    def edit(self, name: str, draft: Any | None) -> None:
        """Raises `Refused` for a draft that could not be committed."""
        game = self._game
        if draft == self.draft:
            return
        if draft is not None:
            game.ruleset.check(game.state, self.seat, draft)
        self._history.record(name, draft)
        # What followed was the result of other orders.
        game.history.forget_redo()
        self._draft_moved()

    def submit(self, *commands: Any) -> None:
        """Plays the seat's commands as one step, with the computer's if no human is left to act."""
        game, first = self._game, self._game.history.cursor
        turns: list[Turn] = [(self.seat, commands)] if commands else []
        if not set(humans(game)) & set(game.to_act) - {self.seat}:
            turns += computer_turns(game, self._bots)
        for command in commands[:1]:  # Only a sound command can be described.
            game.ruleset.check(game.state, self.seat, command)
        name = game.ruleset.describe(game.state, commands[0]) if commands else ""
        game.submit_together(sorted(turns, key=lambda turn: turn[0]), name)
        self._play_on(first, own=bool(commands))

    def resign(self, command: Any) -> None:
        first = self._game.history.cursor
        self._game.submit(self.seat, command)
        self._play_on(first)

    def _play_on(self, first: int, *, own: bool = False) -> None:
        game, before = self._game, self.view
        while not self._at_a_stop():
            game.submit_together(computer_turns(game, self._bots))
        if self._stays(own):
            self.played.emit(before, self.story(first))
        else:
            self.passed.emit(first)

    def _stays(self, own: bool) -> bool:
        """Whether this screen can go on showing the game. If so, its view is brought up to date.

        In a game of turns, a player sees what their own command did before the next one sits down.
        """
        status = self._game.status
        alone = not self.hotseat or (own and status.in_turns)
        if stays := alone and status.stage == self.view.status.stage:
            self.look()
        return stays

    @property
    def undo_name(self) -> str | None:
        return self._history.undo_name or self._game.history.undo_name

    @property
    def redo_name(self) -> str | None:
        return self._history.redo_name or self._game.history.redo_name

    @property
    def undo_needs_consent(self) -> bool:
        """Whether it would go back past the seat's own plotting, with other people at the table."""
        game = self._game
        if not self.hotseat or self._history.undo_name is not None:
            return False
        then, now = game.ruleset.status(game.state_at(max(0, game.history.cursor - 1))), game.status
        # A step of one's own turn that rolled nothing and found nobody is plotting too.
        own = now.in_turns and then.to_act == now.to_act == (self.seat,)
        return not (own and then.revealed == now.revealed)

    def undo(self) -> None:
        self._travel(self._history.undo, self._game.undo, own=not self.undo_needs_consent)

    def redo(self) -> None:
        self._travel(self._history.redo, self._game.redo, own=True)

    def _travel(
        self, in_draft: Callable[[], bool], in_game: Callable[[], bool], *, own: bool
    ) -> None:
        if in_draft():
            self._draft_moved()
            return
        # Steps that the computer played alone are passed over, never taken back by themselves.
        while in_game() and not self._at_a_stop():
            pass
        if self._stays(own and self.seat in self._game.to_act):
            self._game.keep_draft(self.seat, self.draft)
            self.jumped.emit()
        else:
            self.passed.emit(self._game.history.cursor)

    def _at_a_stop(self) -> bool:
        return self._game.finished or bool(set(humans(self._game)) & set(self._game.to_act))

    def _draft_moved(self) -> None:
        self._game.keep_draft(self.seat, self.draft)
        self.edited.emit()

    @property
    def _history(self) -> History[Any]:
        game, step = self._game, self._game.history.cursor
        if step not in self._drafts or self._drafts[step][0] is not game.state:
            draft = game.draft(self.seat)
            if draft is None and game.history.redo_name is not None:
                draft = self._recall(game.frames(self.seat, step + 1))
            self._drafts[step] = game.state, History(draft)
        return self._drafts[step][1]
