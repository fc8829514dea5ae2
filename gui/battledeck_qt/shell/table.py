"""Whose screen is on show, and what stands between one screen and the next."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from battledeck.core.nesting import Host, all_at_once
from battledeck.core.ruleset import PUBLIC, View
from battledeck.files.bouts import Bout, in_play
from battledeck.files.games import Match
from battledeck_qt.look import theme
from battledeck_qt.shell.curtain import Curtain
from battledeck_qt.shell.hosting import banner, liveries, mode_of, stand_in, with_a_say
from battledeck_qt.shell.keeper import Keeper
from battledeck_qt.shell.mode import Mode, Screen
from battledeck_qt.shell.opponents import Opponents, people_to_act
from battledeck_qt.shell.pages import Pages
from battledeck_qt.shell.saves import progress
from battledeck_qt.shell.session import Session, humans


class Table(Pages):
    page_changed = Signal()
    stirred = Signal()
    """The page, the game or a draft has changed."""
    said = Signal(str)

    def __init__(self, mode: Mode, game: Match, keeper: Keeper, opponents: Opponents) -> None:
        super().__init__()
        self.whole, self._whole_mode = game, mode
        self.game, self._mode = game, mode
        """The part that is in play: the whole game, or a battle nested in it."""
        self._history: Sequence[QAction] = ()
        """Undo and Redo, for each screen's bar."""
        self._sessions: dict[int, Session] = {}
        self._authors: dict[str, int] = {}
        self._marks: dict[str, int] = {}
        self._replay_next = False
        self._watched = dict.fromkeys(humans(game), game.history.cursor)
        """The step up to which each player has seen the part in play."""
        self._private = len(humans(game)) > 1 and all_at_once(game.ruleset, game.state)
        """Whether several people each see the whole game only as their own seat does."""
        self._caught_up = self._watched
        """The same of the whole game, which must outlast its battles if it is private."""
        self._secretive = False
        """Whether the others were told to look away when this player sat down."""
        self._seated = False
        """Whether the page on show is a seat's own screen."""
        self.keeper, self.opponents = keeper, opponents
        opponents.setParent(self)
        opponents.decided.connect(self._prompt)
        opponents.faltered.connect(self.said)
        self._prompter = QTimer(self, singleShot=True)
        self._prompter.timeout.connect(self._prompt)
        self.session = self._session_for(PUBLIC)

    def show_result(self) -> None:
        raise NotImplementedError

    def show_replay(self) -> None:
        raise NotImplementedError

    def show_battle(self, number: int) -> None:
        raise NotImplementedError

    def dress(self, part: Match | None = None) -> None:
        """Gives the sides their colours, for some part of the game or else the one in play."""
        theme.dress(liveries(part or self.game, self._whole_mode))

    @property
    def begun(self) -> bool:
        """Whether there is anything to replay."""
        status = self.game.status
        return bool(
            status.outcome or status.round > 1 or (status.in_turns and self.game.history.cursor)
        )

    @property
    def _apart(self) -> bool:
        """Whether a private game is between its battles."""
        return self._private and self.game is self.whole

    def open(self, seat: int | None = None, *, replay: bool = False) -> None:
        """With no seat, a game for several people starts behind the curtain."""
        self._follow()
        self._replay_next = replay and self.begun
        if seat is None:
            self._carry_on(self.game.history.cursor)
        else:
            self._seat(self.game.seat_of(seat) if isinstance(self.game, Bout) else seat)

    def _follow(self) -> bool:
        """Turns to the part of the game that is now in play. False if that is the same one."""
        if (part := in_play(self.whole, self.game)) is self.game:
            return False
        self.game, self._mode = part, mode_of(part, self._whole_mode)
        self._sessions, self._seated = {}, False
        self._watched = dict.fromkeys(people := humans(part), part.history.cursor)
        if self._apart:
            self._watched = self._caught_up
        self.opponents.attend(part)
        self.session = self._session_for(people[0] if len(people) == 1 else PUBLIC)
        return True

    def cross(self, step: Callable[[], object]) -> None:
        """Moves the whole game over an edge of the battle in play."""
        self.clear()  # No screen of the battle may outlast it.
        step()
        self.keeper.autosave()
        self._carry_on(0)

    def leave_battle(self) -> None:
        """Goes on from its result, and shows what came of it."""
        assert isinstance(self.game, Bout)
        since = self.whole.history.cursor
        self.cross(self.game.leave)
        if screen := self.game_screen:
            screen.watch(self.session.view_at(since), self.session.story(since))

    def _session_for(self, seat: int) -> Session:
        if seat not in self._sessions:
            session = Session(self.game, seat, self._mode.recall, self.opponents)
            self._sessions[seat] = session
            session.authors, session.marks = self._authors, self._marks
            session.edited.connect(self.keeper.touch)
            session.jumped.connect(self.keeper.touch)
            session.played.connect(self._keep)
            session.passed.connect(self.keeper.keep_up)
            session.passed.connect(self._carry_on)
            session.released.connect(partial(self._prompter.start, 0))
            session.battle_wanted.connect(self.show_battle)
            for signal in (session.edited, session.jumped, session.played, session.waited):
                signal.connect(self.stirred)
        self._sessions[seat].look()
        return self._sessions[seat]

    def _keep(self, before: View) -> None:
        """A run of the computer's commands is saved at its end, and a player's once it pauses."""
        then, now = before.status, self.session.view.status
        if self._apart:
            stand_in(self._mode, self.game, self.session, self._session_for)
            self.opponents.follow()
            self._watched[self.session.seat] = self.game.history.cursor
        same = (then.round, then.to_act, then.revealed) == (now.round, now.to_act, now.revealed)
        if self.session.waiting or (now.in_turns and same):
            self.keeper.touch()
        else:
            self.keeper.keep_up()

    def _prompt(self) -> None:
        """The computer thinks behind any page, but plays only while a seat's screen is on show."""
        if self._seated:
            self.session.proceed()
        else:
            self.opponents.follow()

    def _carry_on(self, since: int) -> None:
        """Shows whatever comes after a step: a round for all to watch, or someone's turn."""
        sitter = self._whole_seat(self.session.seat) if self._seated else None
        crossed = self._follow()
        self.dress()
        if crossed:
            since = self.game.history.cursor
            if self.game.finished:
                self.show_result()
                return
        game, people = self.game, humans(self.game)
        then, now = game.ruleset.status(game.state_at(since)), game.status
        waiting = people_to_act(game, now)
        sealed = [s for s in then.to_act if s not in now.to_act and s in people]
        unrevealed = (then.round, then.stage) == (now.round, now.stage)
        last = sealed[0] if sealed and unrevealed and {*now.to_act} <= {*then.to_act} else None
        if len(people) < 2:
            if self._private and people and self._whole_seat(people[0]) != sitter:
                self._hand_over(people[0], None)
            else:
                self._seat(people[0] if people else PUBLIC)
        elif now.in_turns:
            self._next_turn(waiting)
        elif self._apart:
            self._next_in_private((waiting or people)[0], last, since)
        elif (then.round, then.outcome) != (now.round, now.outcome):
            words = (
                then.title,
                "Everyone may look",
                "The orders are in. Only what is public will be shown.",
            )
            self._turn_to(Curtain(None, words, ("Watch", partial(self._watch, since))))
        elif waiting:
            self._hand_over(waiting[0], last)
        else:
            self._seat(PUBLIC)

    def _whole_seat(self, seat: int) -> int:
        """For one of the part in play."""
        return self.game.seats[seat] if isinstance(self.game, Bout) and seat != PUBLIC else seat

    def _next_in_private(self, seat: int, last: int | None, since: int) -> None:
        """An onlooker would see next to nothing, so nobody is called to watch."""
        step = self.game.history.cursor
        self._watched |= {each: min(seen, step) for each, seen in self._watched.items()}
        if not self.game.finished:
            self._hand_over(seat, last)
        elif since < step:
            self.show_result()
        else:
            self._seat(PUBLIC)

    def _next_turn(self, waiting: list[int]) -> None:
        """While nothing is secret, everyone watches one screen, and there is no curtain."""
        step, seat = self.game.history.cursor, self.session.seat
        # A host's secrets stay in its battles, so whatever page was on show can have left none.
        hosting = isinstance(self.game.ruleset, Host)
        open_table = (self._seated or hosting) and not self.game.status.secrets
        everyone = open_table and (hosting or not self._secretive)
        watching = self._watched if everyone else [seat] * self._seated
        self._watched |= dict.fromkeys(watching, step)
        if not waiting:
            self._seat(PUBLIC)
        elif open_table:
            self._seat(waiting[0])
        else:
            self._hand_over(waiting[0], None)

    def _hand_over(self, seat: int, last: int | None) -> None:
        """`last` has just committed, and nothing has been revealed since."""
        status = self.game.status
        name, task = status.seats[seat], "choose a fleet" if status.stage else "give orders"
        task = "see the replay, which shows their orders" if self._replay_next else task
        words = (
            progress(self.game),
            f"Pass to {name}",
            f"Everyone else, look away while they {task}.",
        )
        back = None
        if last is not None:
            back = f"Back to {status.seats[last]}", partial(self._take_back, last)
        self._turn_to(Curtain(seat, words, (f"I am {name}", partial(self._seat, seat)), back))

    def _take_back(self, seat: int) -> None:
        self.game.undo()
        self.keeper.touch()
        self._hand_over(seat, None)

    def sit_after_consent(self) -> None:
        """Whoever agreed may still be looking."""
        if self._private:
            self._carry_on(self.game.history.cursor)
        else:
            self.sit_again()

    def sit_again(self) -> None:
        if self.session.seat in self._watched:
            self._watched[self.session.seat] = self.game.history.cursor
        self._seat(self.session.seat)

    def _seat(self, seat: int) -> None:
        self.clear()  # A screen hears the focus leave as it goes, so its view must still stand.
        self.session = self._session_for(seat)
        self.session.hold(False)
        self.dress()
        screen = self._mode.screen(self.session, self._history)
        if strip := banner(self.game, self._whole_mode):
            screen.setMenuWidget(strip)
        screen.result_wanted.connect(self.show_result)
        self._turn_to(screen, seated=True)
        if self._replay_next:
            self.show_replay()
        elif self.session.hotseat and (self.game.status.in_turns or self._apart):
            self._catch_up(screen)
        self._replay_next = False

    def _catch_up(self, screen: Screen) -> None:
        """Shows a player whatever happened while they were looking away."""
        session, step = self.session, self.game.history.cursor
        self._secretive = self.game.status.secrets
        if (since := self._watched.get(session.seat, step)) < step:
            screen.watch(session.view_at(since), session.story(since))
        self._watched[session.seat] = step

    def _watch(self, since: int) -> None:
        self._seat(PUBLIC)
        assert self.game_screen is not None
        self.game_screen.watch(self.session.view_at(since), self.session.story(since))

    def _turn_to(self, page: QWidget, *, seated: bool = False) -> None:
        self.put_up(page)
        self._seated = seated
        if self.game_screen:
            self.game_screen.desk_changed.connect(self.stirred)
        self.stirred.emit()
        self.page_changed.emit()
        page.setFocus()
        if self.isVisible():
            self._prompter.start(0)

    def with_consent(self, title: str, words: str, go_on: Callable[[], object]) -> None:
        """Asks each other player in turn. They are called to a curtain, which shows no secret."""
        seat, names = self._whole_seat(self.session.seat), self.whole.status.seats
        back = "Refuse", partial(self._carry_on, self.game.history.cursor)

        def ask(others: list[int]) -> None:
            if not others:
                go_on()
                return
            asker = f"{names[seat]} asks" if seat != PUBLIC else "Everyone must agree"
            agree = f"{names[others[0]]} agrees", partial(ask, others[1:])
            self.dress(self.whole)
            self._turn_to(Curtain(others[0], (asker, title, words), agree, back))

        voters = with_a_say(self.whole, self._whole_mode) if len(humans(self.whole)) > 1 else []
        ask([other for other in voters if other != seat])
