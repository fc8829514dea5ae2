"""An open game: whose screen is on show, and what stands between one screen and the next."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication, QMessageBox, QStackedWidget, QToolTip, QWidget

from battledeck.core.ruleset import PUBLIC
from battledeck.files.branches import branch
from battledeck.files.games import Match
from battledeck.files.saves import Seating
from battledeck.lab.review import Review
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import action, button
from battledeck_qt.shell import settings
from battledeck_qt.shell.curtain import Curtain
from battledeck_qt.shell.filing import Filing
from battledeck_qt.shell.keeper import Keeper
from battledeck_qt.shell.mode import Mode, Screen
from battledeck_qt.shell.opponents import Opponents
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.result import ResultPage
from battledeck_qt.shell.saves import progress
from battledeck_qt.shell.seats import opponents_dialog
from battledeck_qt.shell.session import Session, humans

Key = QKeySequence.StandardKey
_FIRST_PAINT_MS = 200
"""No worker is started for so long, so that none competes with the opening of a game."""


class Sitting(QStackedWidget):
    """It holds one page at a time. A seat's screen is destroyed, not hidden, when it is done."""

    rematch_wanted = Signal(tuple)
    """Who is to play each seat."""
    branched = Signal(object)
    left = Signal()
    page_changed = Signal()
    said = Signal(str)

    def __init__(self, mode: Mode, game: Match, source: Path | None) -> None:
        super().__init__()
        self._mode, self._game = mode, game
        self._sessions: dict[int, Session] = {}
        self._authors: dict[str, int] = {}
        self._arranged = self._replay_next = False
        self._watched = dict.fromkeys(humans(game), game.history.cursor)
        """In a game of turns, the step up to which each player has seen it."""
        self._secretive = False
        """Whether the others were told to look away when this player sat down."""
        self._after_replay: Callable[[], object] | None = None
        self._review: Review | None = None
        """It outlives the result's page, so that it is worked out only once."""
        self.game_screen: Screen | None = None
        self._bar_row = widgets.row()
        self.bar = widgets.frame(self._bar_row)
        self.opponents = Opponents(game)
        self.opponents.setParent(self)
        self.opponents.decided.connect(self._prompt)
        self.opponents.faltered.connect(self.said)
        self._prompter = QTimer(self, singleShot=True)
        self._prompter.timeout.connect(self._prompt)
        self.keeper = Keeper(game, source)
        self.filing = Filing(self, self.keeper)
        self._undo = action(self, "Undo", self._step_back, Key.Undo, icon="undo")
        self._redo = action(self, "Redo", self._step_on, Key.Redo, "Ctrl+Y", icon="redo")
        self._concede = action(self, "Concede…", self._ask_to_concede)
        self._replay = action(self, "Replay", self.show_replay, "Ctrl+P")
        change = action(self, "Change the opponent…", self._ask_for_opponents)
        change.setEnabled(len(humans(game)) < len(game.seating.players))
        self._own: dict[str, list[QAction | None]] = {
            "Game": [
                action(self, "Save", self.filing.save, Key.Save),
                action(self, "Save as…", self.filing.save_as, "Ctrl+Shift+S"),
                *(None, self._replay, change, self._concede),
                action(self, "Rematch", lambda: self._rematch(0)),
                action(self, "Rematch on the other side", lambda: self._rematch(1)),
            ],
            "Edit": [self._undo, self._redo],
            "View": [action(self, "Reset panels", self._reset_panels)],
        }
        self.session = self._session_for(PUBLIC)
        self._seated = False
        """Whether the page on show is a seat's own screen."""

    @property
    def menus(self) -> dict[str, list[QAction | None]]:
        added = self.game_screen.menus if self.game_screen else {}
        titles = self._own | added
        return {title: [*self._own.get(title, ()), None, *added.get(title, ())] for title in titles}

    @property
    def begun(self) -> bool:
        """Whether there is anything to replay."""
        status = self._game.status
        return bool(
            status.outcome or status.round > 1 or (status.in_turns and self._game.history.cursor)
        )

    def offer_way_back(
        self, name: str, icon: str, go: Callable[[], object], *, after_replay: bool
    ) -> None:
        """To the tool that began this game. If that was only to replay it, Close leads there."""
        back = action(self, name, go, icon=icon)
        back.setToolTip(f"Back to the {name}")
        self._bar_row.addWidget(widgets.tool(back, "" if after_replay else "worded"))
        self._after_replay = go if after_replay else None

    def open(self, seat: int | None = None, *, replay: bool = False) -> None:
        """With no seat, a game for several people starts behind the curtain."""
        self._replay_next = replay and self.begun
        if seat is None:
            self._carry_on(self._game.history.cursor)
        else:
            self._seat(seat)

    def _session_for(self, seat: int) -> Session:
        if seat not in self._sessions:
            session = Session(self._game, seat, self._mode.recall, self.opponents)
            self._sessions[seat] = session
            session.authors = self._authors
            session.edited.connect(self.keeper.touch)
            session.jumped.connect(self.keeper.touch)
            session.played.connect(self._keep)
            session.passed.connect(self.keeper.autosave)
            session.passed.connect(self._carry_on)
            for signal in (session.edited, session.jumped, session.played, session.waited):
                signal.connect(self._refresh)
        self._sessions[seat].look()
        return self._sessions[seat]

    def _keep(self) -> None:
        """A run of the computer's commands is saved once, at its end."""
        if self.session.waiting:
            self.keeper.touch()
        else:
            self.keeper.autosave()

    def _prompt(self) -> None:
        """The computer thinks behind any page, but plays only while a seat's screen is on show."""
        if self._seated:
            self.session.proceed()
        else:
            self.opponents.follow()

    def _carry_on(self, since: int) -> None:
        """Shows whatever comes after a step: a round for all to watch, or someone's turn."""
        game, people = self._game, humans(self._game)
        then, now = game.ruleset.status(game.state_at(since)), game.status
        waiting = [seat for seat in now.to_act if seat in people]
        if len(people) == 1:
            self._seat(people[0])
        elif now.in_turns:
            self._next_turn(waiting)
        elif (then.round, then.outcome) != (now.round, now.outcome):
            words = (
                then.title,
                "Everyone may look",
                "The orders are in. Only what is public will be shown.",
            )
            self._turn_to(Curtain(None, words, ("Watch", partial(self._watch, since))))
        elif waiting:
            sealed = [s for s in then.to_act if s not in now.to_act and s in people]
            self._hand_over(waiting[0], sealed[0] if sealed and then.stage == now.stage else None)
        else:
            self._seat(PUBLIC)

    def _next_turn(self, waiting: list[int]) -> None:
        """While nothing is secret, everyone watches one screen, and there is no curtain."""
        step, seat = self._game.history.cursor, self.session.seat
        open_table = self._seated and not self._game.status.secrets
        watching = self._watched if open_table and not self._secretive else [seat] * self._seated
        self._watched |= dict.fromkeys(watching, step)
        if not waiting:
            self._seat(PUBLIC)
        elif open_table:
            self._seat(waiting[0])
        else:
            self._hand_over(waiting[0], None)

    def _hand_over(self, seat: int, last: int | None) -> None:
        """`last` has just committed, and nothing has been revealed since."""
        status = self._game.status
        name, task = status.seats[seat], "choose a fleet" if status.stage else "give orders"
        task = "see the replay, which shows their orders" if self._replay_next else task
        words = (
            progress(status),
            f"Pass to {name}",
            f"Everyone else, look away while they {task}.",
        )
        back = None
        if last is not None:
            back = f"Back to {status.seats[last]}", partial(self._take_back, last)
        self._turn_to(Curtain(seat, words, (f"I am {name}", partial(self._seat, seat)), back))

    def _take_back(self, seat: int) -> None:
        self._game.undo()
        self.keeper.touch()
        self._hand_over(seat, None)

    def _seat(self, seat: int) -> None:
        self.session = self._session_for(seat)
        screen = self._mode.screen(self.session, (self._undo, self._redo))
        screen.result_wanted.connect(self.show_result)
        self._turn_to(screen, seated=True)
        if self._replay_next and self._replay.isEnabled():
            self.show_replay()
        elif self.session.hotseat and self._game.status.in_turns:
            self._catch_up(screen)
        self._replay_next = False

    def _catch_up(self, screen: Screen) -> None:
        """Shows a player whatever happened while they were looking away."""
        session, step = self.session, self._game.history.cursor
        self._secretive = self._game.status.secrets
        if (since := self._watched.get(session.seat, step)) < step:
            screen.watch(session.view_at(since), session.story(since))
        self._watched[session.seat] = step

    def _watch(self, since: int) -> None:
        self._seat(PUBLIC)
        assert self.game_screen is not None
        self.game_screen.watch(self.session.view_at(since), self.session.story(since))

    def _turn_to(self, page: QWidget, *, seated: bool = False) -> None:
        self.remember_layout()
        QToolTip.hideText()
        while popup := QApplication.activePopupWidget():
            popup.close()
        for old in (self.currentWidget(), self.game_screen and self.game_screen.bar):
            if old:
                old.hide()
                old.setParent(None)
                old.deleteLater()
        if self.game_screen:
            self.game_screen.retire()
        self.addWidget(page)
        self.game_screen, self._seated = page if isinstance(page, Screen) else None, seated
        if screen := self.game_screen:
            self._first_layout = screen.saveState()
            self._arranged = screen.restoreState(settings.recall_bytes(self._layout_key(screen)))
            screen.desk_changed.connect(self._refresh)
            self._bar_row.addWidget(screen.bar)
            self._arrange()
        self._refresh()
        self.page_changed.emit()
        page.setFocus()
        if self.isVisible():
            self._prompter.start(0)

    def _layout_key(self, screen: Screen) -> str:
        return f"layout/{screen.layout_name}"

    def remember_layout(self) -> None:
        if self.game_screen and self._arranged:
            settings.remember(self._layout_key(self.game_screen), self.game_screen.saveState())

    def _reset_panels(self) -> None:
        if screen := self.game_screen:
            screen.restoreState(self._first_layout)
            screen.arrange(self.window().height())

    def showEvent(self, _: QShowEvent) -> None:
        self._arrange()
        self._prompter.start(_FIRST_PAINT_MS)

    def _arrange(self) -> None:
        if self.game_screen and self.isVisible() and not self._arranged:
            self._arranged = True
            self.game_screen.show()
            self.game_screen.arrange(self.window().height())

    @property
    def _desk(self) -> Session | None:
        """Undo follows whatever is being edited. Behind the curtain, even its name would tell."""
        if isinstance(self.currentWidget(), ResultPage):
            return self.session
        return self.game_screen.desk if self.game_screen else None

    def _refresh(self) -> None:
        desk = self._desk
        widgets.name_step(self._undo, "Undo", desk.undo_name if desk else None)
        widgets.name_step(self._redo, "Redo", desk.redo_name if desk else None)
        status = self._game.status
        self._concede.setEnabled(
            self._seated and self.session.seat in status.to_act and not status.stage
        )
        self._replay.setEnabled(self.begun and bool(status.outcome or self._seated))

    def _step_back(self) -> None:
        if (desk := self._desk) and desk.undo_needs_consent:
            words = f"This takes back a step that was already sealed: {desk.undo_name}."
            self._with_consent("Undo?", words, partial(self._travel, desk.undo))
        elif desk:
            self._travel(desk.undo)

    def _step_on(self) -> None:
        if desk := self._desk:
            self._travel(desk.redo)

    def _travel(self, step: Callable[[], object]) -> None:
        step()
        if isinstance(self.currentWidget(), ResultPage):
            self._seat(self.session.seat)

    def _with_consent(self, title: str, words: str, go_on: Callable[[], object]) -> None:
        """Asks each other player in turn. They are called to a curtain, which shows no secret."""
        seat, names = self.session.seat, self._game.status.seats
        back = "Refuse", partial(self._carry_on, self._game.history.cursor)

        def ask(others: list[int]) -> None:
            if not others:
                go_on()
                return
            asker = f"{names[seat]} asks" if seat != PUBLIC else "Everyone must agree"
            agree = f"{names[others[0]]} agrees", partial(ask, others[1:])
            self._turn_to(Curtain(others[0], (asker, title, words), agree, back))

        ask([other for other in humans(self._game) if other != seat])

    def show_result(self) -> None:
        if self.session.hotseat:
            self.session = self._session_for(PUBLIC)
        again = [
            button("Look at the board", lambda: self._seat(self.session.seat), "back", large=True),
            button("Replay", self.show_replay, "replay", large=True),
            button("Start screen", self.left.emit, large=True),
            button("Swap sides", lambda: self._rematch(1), "rebalance", large=True),
            button("Rematch", lambda: self._rematch(0), "play", "primary", large=True),
        ]
        if self.session.hotseat:
            del again[3]
        if not self._review or self._review.ending is not self._game.state:
            self._review = Review(self._game)
        page = ResultPage(self._mode, self.session, self._review, again)
        page.replay_wanted.connect(self._replay_from)
        page.branch_wanted.connect(self._branch)
        self._turn_to(page)

    def show_replay(self) -> None:
        self._replay_from(None)

    def _replay_from(self, round: int | None) -> None:
        reel = Reel(self._game, self.session.seat, self._mode.recall, round)
        reel.branch_wanted.connect(self._branch)
        screen = self._mode.replay(reel)
        back = self.show_result if self._game.finished else lambda: self._seat(self.session.seat)
        screen.closed.connect(self._after_replay or back)
        self._turn_to(screen)

    def _branch(self, round: int) -> None:
        def go() -> None:
            QTimer.singleShot(0, self, lambda: self.branched.emit(branch(self._game, round)))

        if self.session.hotseat and not self._game.finished:
            words = (
                f"A new game would start from round {round}, with the same dice. This one is kept."
            )
            self._with_consent("Branch?", words, go)
        else:
            go()

    def _rematch(self, seats_along: int) -> None:
        players = self._game.seating.players
        self.rematch_wanted.emit(
            players[-seats_along:] + players[:-seats_along] if seats_along else players
        )

    def _ask_for_opponents(self) -> None:
        opponents_dialog(self, self._game, self._reseat).open()

    def _reseat(self, players: tuple[str, ...]) -> None:
        self._game.seating = Seating(players, self._game.seating.seed)
        self.keeper.touch()
        self.session.waited.emit()
        self._prompt()

    def _ask_to_concede(self) -> None:
        self.session.withdraw()  # The game must stand still while the question is open.
        box = widgets.message(self, "Concede?", "Your side leaves the game. Undo takes this back.")
        give_up = box.addButton("Concede", QMessageBox.ButtonRole.AcceptRole)
        box.addButton("Fight on", QMessageBox.ButtonRole.RejectRole)
        give_up.clicked.connect(lambda: self.session.resign(self._mode.concession()))
        box.open()

    def leave(self, go_on: Callable[[], object]) -> None:
        def go() -> None:
            self._prompter.stop()
            self.opponents.stop()
            go_on()

        self.remember_layout()
        self.filing.leave(go)
