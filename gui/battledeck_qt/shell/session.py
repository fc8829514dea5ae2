"""One seat at one game: its view, its draft orders, and undo across both."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from battledeck.core.driver import stopped
from battledeck.core.game import Turn
from battledeck.core.history import History
from battledeck.core.nesting import REPORT, Host, all_at_once
from battledeck.core.ruleset import DEFAULT_LEVEL, HUMAN
from battledeck.files.bouts import whole_of
from battledeck.files.branches import sandbox
from battledeck.files.chronicle import Chronicle
from battledeck.files.games import Match
from battledeck.files.saves import Seating
from battledeck_qt.shell.interlude import Plan
from battledeck_qt.shell.opponents import Opponents, people_to_act
from battledeck_qt.shell.seats import Introductions

Frame = tuple[Any, Any]
"""An event, and the view after it."""
Recall = Callable[[Iterator[Frame]], Any]
"""Finds the seat's own command again in a step that it played, or gives None."""


def humans(game: Match) -> list[int]:
    return [seat for seat, player in enumerate(game.seating.players) if player == HUMAN]


def seat_player(game: Match, seat: int | None) -> None:
    """A game that is not for several people gets just one: in this seat, or else their own."""
    if seat is not None:
        game.view(seat)  # Refuses a seat that is not there.
    if len(people := humans(game)) < 2:
        solo = seat if seat is not None else people[0] if people else 0
        players = (
            HUMAN if other == solo else DEFAULT_LEVEL if player == HUMAN else player
            for other, player in enumerate(game.seating.players)
        )
        game.seating = Seating(tuple(players), game.seating.seed)


def at_a_stop(game: Match, step: int | None = None) -> bool:
    """Whether a game is over or has a person to wait for, now or after some step."""
    status = game.status if step is None else game.ruleset.status(game.state_at(step))
    return stopped(status, game.seating.players)


def last_move(game: Match) -> str | None:
    """The name of the latest step that the computer did not play alone."""
    steps = range(game.history.cursor, 0, -1)
    return next((game.history.name(step) for step in steps if at_a_stop(game, step - 1)), None)


def travel(game: Match, step: Callable[[], bool]) -> None:
    """Steps that the computer played alone are passed over, never taken back by themselves."""
    while step() and not at_a_stop(game):
        pass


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
    waited = Signal()
    """The seat has begun or ceased to wait for the computer, or has another one to face."""
    released = Signal()
    """Its screen is ready for the computer to play on."""
    battle_wanted = Signal(int)
    """Of a game that holds battles, which of those fought to replay, from 0."""

    def __init__(
        self, game: Match, seat: int, recall: Recall, opponents: Opponents | None = None
    ) -> None:
        super().__init__()
        self.seat = seat
        self.hotseat = len(humans(game)) > 1
        self._game, self._recall = game, recall
        self._opponents = opponents or Opponents(game)
        self._held: tuple[Any, ...] = ()
        """The seat's command, if one is waiting to share a step with the computer's."""
        self._drafts: dict[int, tuple[Any, History[Any]]] = {}
        """By step: the state that some drafts were made for, and those drafts."""
        self.authors: dict[str, int] = {}
        """Shared by a game's seats: who saved each document during it, and so alone may see it."""
        self.marks: dict[str, int] = {}
        """Shared likewise: what one screen leaves for the next, such as how far it has read."""
        self._holding = False
        self.chronicle = Chronicle(game, seat)
        """Of a game that holds battles, any part of its story."""
        self.look()

    def look(self) -> None:
        """Catches up with whatever other seats have done."""
        self.view = self._game.view(self.seat)

    @property
    def draft(self) -> Any | None:
        return self._history.present

    @property
    def to_act(self) -> bool:
        status = self.view.status
        return self.seat in status.to_act and not (self._held or status.delegated)

    @property
    def opponents(self) -> Introductions:
        players = enumerate(self._game.seating.players)
        return {s: self._opponents.introduce(name) for s, name in players if name != HUMAN}

    @property
    def waiting(self) -> bool:
        """Whether the game can go on only once the computer has decided."""
        return bool(self._held) or not at_a_stop(self._game)

    @property
    def waiting_words(self) -> str:
        if self.view.status.delegated:
            return "The battle is being resolved…"
        if not self.waiting:
            return ""
        if seats := self._opponents.undecided:
            return f"The computer is thinking for {self._opponents.naming(seats)}…"
        return f"The {self.view.status.round_name} is being played…" * self._opponents.resolving

    def view_at(self, step: int) -> Any:
        return self._game.ruleset.view(self._game.state_at(step), self.seat)

    def story(self, since: int = 0) -> list[Frame]:
        """The frames after a step. A nested battle has a story of its own."""
        if isinstance(self._game.ruleset, Host):
            return self.chronicle.since(since)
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
        self._held = ()
        self._history.record(name, draft)
        # What followed was the result of other orders.
        game.history.forget_redo()
        self._draft_moved()

    def submit_all(self, name: str, commands: Sequence[Any]) -> None:
        """In a game of turns, several commands as one step."""
        self._play([(self.seat, commands)], name)

    def submit(self, command: Any) -> None:
        """Plays it as one step, with the computer's orders if no other person is left to act."""
        game = self._game
        game.ruleset.check(game.state, self.seat, command)
        if {*people_to_act(game, game.status)} - {self.seat}:
            self._play([(self.seat, [command])], game.ruleset.describe(game.state, command))
            return
        self._held = (command,)
        self.proceed()

    def proceed(self) -> None:
        """Plays the step that is waiting for the computer, if that has decided."""
        self._opponents.follow()
        if not self.waiting:
            return
        game, held, opponents = self._game, self._held, self._opponents
        turns = sorted(opponents.turns + [(self.seat, held)] * bool(held), key=lambda turn: turn[0])
        name = game.ruleset.describe(game.state, held[0]) if held else ""
        if opponents.undecided or self._holding or not (plan := opponents.plan(turns, name)):
            self.waited.emit()
            return
        self._held = ()
        self._take(plan)

    def hold(self, holding: bool) -> None:
        """Keeps the computer from playing, though not from thinking, while a screen catches up."""
        released, self._holding = self._holding and not holding, holding
        if released:
            self.released.emit()

    def withdraw(self) -> None:
        """Takes back a commit that is still waiting. The computer thinks on."""
        self._held = ()
        self.waited.emit()

    def resign(self, command: Any) -> None:
        """Unless the seat has left the game since it was asked."""
        if self.seat in self._game.to_act:
            self._play([(self.seat, [command])], own=False)

    def give_way(self) -> None:
        """To whoever is next, now that this seat has seen what there is to see."""
        if self.hotseat and not self.waiting:
            self.passed.emit(self._game.history.cursor)

    def _play(self, turns: list[Turn], name: str = "", *, own: bool = True) -> None:
        self._take(Plan(self._game.work_out(turns, name), []), own=own)

    def _take(self, plan: Plan, *, own: bool = True) -> None:
        game = self._game
        first, before, by_itself = game.history.cursor, self.view, not at_a_stop(game)
        game.take(plan.first)
        for step in plan.then:
            game.submit_together(step)
        self._opponents.follow()
        wanted_again = game.finished or self.seat in people_to_act(game, game.status)
        sits_on = before.status.in_turns or (wanted_again and all_at_once(game.ruleset, game.state))
        if self._stays(by_itself or (own and sits_on)):
            self.played.emit(before, self.story(first))
        else:
            self.passed.emit(first)

    def _stays(self, shown: bool) -> bool:
        """Whether this screen can go on showing the game. If so, its view is brought up to date.

        In hotseat it does so only for a step that is `shown` to whoever is sitting there: one of
        their own in a game of turns, one that the computer played by itself, or one after which a
        long game wants their orders again. So two people change places only once in its round.
        """
        same_stage = self._game.status.stage == self.view.status.stage
        if stays := same_stage and (shown or not self.hotseat):
            self.look()
        return stays

    @property
    def undo_name(self) -> str | None:
        if self._held:
            return "commit"
        return self._history.undo_name or last_move(self._game)

    @property
    def redo_name(self) -> str | None:
        return None if self._held else self._history.redo_name or self._game.history.redo_name

    @property
    def undo_needs_consent(self) -> bool:
        """Whether it would go back past the seat's own plotting, with other people at the table."""
        game = self._game
        if len(humans(whole_of(game))) < 2 or self._held or self._history.undo_name is not None:
            return False
        last = max(0, game.history.cursor - 1)
        then, now = game.ruleset.status(game.state_at(last)), game.status
        if then.stage == REPORT:  # Leaving a battle decides nothing.
            return False
        # A step of one's own turn that rolled nothing and found nobody is plotting too.
        own = now.in_turns and then.to_act == (self.seat,) and at_a_stop(game, last)
        return not (own and then.revealed == now.revealed)

    def undo(self) -> None:
        if self._held:
            self.withdraw()
        else:
            self._travel(self._history.undo, self._game.undo, own=not self.undo_needs_consent)

    def redo(self) -> None:
        self._travel(self._history.redo, self._game.redo, own=True)

    def _travel(
        self, in_draft: Callable[[], bool], in_game: Callable[[], bool], *, own: bool
    ) -> None:
        if in_draft():
            self._draft_moved()
            return
        travel(self._game, in_game)
        self._opponents.follow()
        if self._stays(own and self._game.status.in_turns and self.seat in self._game.to_act):
            self._game.keep_draft(self.seat, self.draft)
            self.jumped.emit()
        else:
            self.passed.emit(self._game.history.cursor)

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
