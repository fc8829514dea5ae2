"""An open game: whose screen is on show, and what stands between one screen and the next."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QMessageBox, QWidget

from battledeck.core.nesting import Host
from battledeck.core.ruleset import PUBLIC
from battledeck.files.bouts import Bout, fought, in_play
from battledeck.files.branches import branch
from battledeck.files.games import Match
from battledeck.files.saves import Seating
from battledeck.lab.review import Review
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import action, button
from battledeck_qt.shell.curtain import Curtain
from battledeck_qt.shell.filing import Filing
from battledeck_qt.shell.hosting import mode_of
from battledeck_qt.shell.keeper import Keeper
from battledeck_qt.shell.mode import Mode, Screen
from battledeck_qt.shell.opponents import Opponents
from battledeck_qt.shell.pages import Pages
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.result import ResultPage
from battledeck_qt.shell.saves import progress
from battledeck_qt.shell.seats import opponents_dialog
from battledeck_qt.shell.session import Session, humans, last_move, travel

_FIRST_PAINT_MS = 200
"""No worker is started for so long, so that none competes with the opening of a game."""


class Sitting(Pages):
    page_changed = Signal()
    rematch_wanted = Signal(tuple)
    """Who is to play each seat."""
    branched = Signal(object)
    left = Signal()
    said = Signal(str)

    def __init__(
        self,
        mode: Mode,
        game: Match,
        source: Path | None,
        *,
        keeper: Keeper | None = None,
        opponents: Opponents | None = None,
    ) -> None:
        super().__init__()
        self._whole, self._whole_mode = game, mode
        self._game, self._mode = game, mode
        """The part that is in play: the whole game, or a battle nested in it."""
        self._sessions: dict[int, Session] = {}
        self._authors: dict[str, int] = {}
        self._replay_next = False
        self._watched = dict.fromkeys(humans(game), game.history.cursor)
        """In a game of turns, the step up to which each player has seen it."""
        self._secretive = False
        """Whether the others were told to look away when this player sat down."""
        self._after_replay: Callable[[], object] | None = None
        self._review: Review | None = None
        """It outlives the result's page, so that it is worked out only once."""
        self.opponents = opponents or Opponents(game)
        self.opponents.setParent(self)
        self.opponents.decided.connect(self._prompt)
        self.opponents.faltered.connect(self.said)
        self._prompter = QTimer(self, singleShot=True)
        self._prompter.timeout.connect(self._prompt)
        self.keeper = keeper or Keeper(game, source)
        self.filing = Filing(self, self.keeper)
        self._undo = action(self, "Undo", self._step_back, "undo", icon="undo")
        self._redo = action(self, "Redo", self._step_on, "redo", icon="redo")
        self._concede = action(self, "Concede…", self._ask_to_concede)
        self._replay = action(self, "Replay", self.show_replay, "replay")
        change = action(self, "Change the opponent…", self._ask_for_opponents)
        change.setEnabled(len(humans(game)) < len(game.seating.players))
        self._own: dict[str, list[QAction | None]] = {
            "Game": [
                action(self, "Save", self.filing.save, "save"),
                action(self, "Save as…", self.filing.save_as, "save-as"),
                *(None, self._replay, change, self._concede),
                action(self, "Rematch", lambda: self._rematch(0)),
                action(self, "Rematch on the other side", lambda: self._rematch(1)),
            ],
            "Edit": [self._undo, self._redo],
            "View": [action(self, "Reset panels", self.reset_panels)],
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
        way = widgets.tool(back, "" if after_replay else "worded")
        self._bar_row.addWidget(way, alignment=Qt.AlignmentFlag.AlignLeft)
        self._after_replay = go if after_replay else None

    def open(self, seat: int | None = None, *, replay: bool = False) -> None:
        """With no seat, a game for several people starts behind the curtain."""
        self._follow()
        self._replay_next = replay and self.begun
        if seat is None:
            self._carry_on(self._game.history.cursor)
        else:
            self._seat(self._game.seat_of(seat) if isinstance(self._game, Bout) else seat)

    def _follow(self) -> bool:
        """Turns to the part of the game that is now in play. False if that is the same one."""
        if (part := in_play(self._whole, self._game)) is self._game:
            return False
        self._game, self._mode = part, mode_of(part, self._whole_mode)
        self._sessions, self._seated = {}, False
        self._watched = dict.fromkeys(people := humans(part), part.history.cursor)
        self.opponents.attend(part)
        self.session = self._session_for(people[0] if len(people) == 1 else PUBLIC)
        return True

    def _cross(self, step: Callable[[], object]) -> None:
        """Moves the whole game over an edge of the battle in play."""
        self.clear()  # No screen of the battle may outlast it.
        step()
        self.keeper.autosave()
        self._carry_on(0)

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
        if self._follow():
            since = self._game.history.cursor
            if self._game.finished:
                self.show_result()
                return
        game, people = self._game, humans(self._game)
        then, now = game.ruleset.status(game.state_at(since)), game.status
        waiting = [seat for seat in now.to_act if seat in people]
        if len(people) < 2:
            self._seat(people[0] if people else PUBLIC)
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
        self.put_up(page)
        self._seated = seated
        if self.game_screen:
            self.game_screen.desk_changed.connect(self._refresh)
        self._refresh()
        self.page_changed.emit()
        page.setFocus()
        if self.isVisible():
            self._prompter.start(0)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._prompter.start(_FIRST_PAINT_MS)

    @property
    def _desk(self) -> Session | None:
        """Undo follows whatever is being edited. Behind the curtain, even its name would tell."""
        if isinstance(self.currentWidget(), ResultPage):
            return self.session
        return self.game_screen.desk if self.game_screen else None

    def _refresh(self) -> None:
        desk = self._desk
        back, on = (desk.undo_name, desk.redo_name) if desk else (None, None)
        if self._nested(desk) and not self.session.waiting:
            back, on = back or last_move(self._whole), on or self._whole.history.redo_name
        widgets.name_step(self._undo, "Undo", back)
        widgets.name_step(self._redo, "Redo", on)
        status = self._game.status
        self._concede.setEnabled(
            self._seated and self.session.seat in status.to_act and not status.stage
        )
        self._replay.setEnabled(self.begun and bool(status.outcome or self._seated))

    def _nested(self, desk: Session | None) -> bool:
        """Whether Undo and Redo go on into the whole game, once the battle has no more steps."""
        return desk is self.session and self._game is not self._whole

    def _step_back(self) -> None:
        if not (desk := self._desk):
            return
        if self._nested(desk) and not desk.undo_name:
            game, name, consent = self._whole, last_move(self._whole), True
            go = partial(self._cross, partial(travel, game, game.undo))
        else:
            game, name, consent = self._game, desk.undo_name, desk.undo_needs_consent
            go = partial(self._travel, desk.undo)
        if consent:
            words = f"This takes back a step that was already sealed: {name}."
            self._with_consent(game, "Undo?", words, go)
        else:
            go()

    def _step_on(self) -> None:
        if (desk := self._desk) and self._nested(desk) and not desk.redo_name:
            self._cross(partial(travel, self._whole, self._whole.redo))
        elif desk:
            self._travel(desk.redo)

    def _travel(self, step: Callable[[], object]) -> None:
        page = self.currentWidget()
        step()
        if isinstance(page, ResultPage) and page is self.currentWidget():
            self._seat(self.session.seat)

    def _with_consent(
        self, game: Match, title: str, words: str, go_on: Callable[[], object]
    ) -> None:
        """Asks each other player in turn. They are called to a curtain, which shows no secret."""
        seat, names, people = self.session.seat, game.status.seats, humans(game)
        if isinstance(self._game, Bout) and game is self._whole and seat != PUBLIC:
            seat = self._game.seats[seat]
        back = "Refuse", partial(self._carry_on, self._game.history.cursor)

        def ask(others: list[int]) -> None:
            if not others:
                go_on()
                return
            asker = f"{names[seat]} asks" if seat != PUBLIC else "Everyone must agree"
            agree = f"{names[others[0]]} agrees", partial(ask, others[1:])
            self._turn_to(Curtain(others[0], (asker, title, words), agree, back))

        ask([other for other in people if other != seat and len(people) > 1])

    def show_result(self) -> None:
        if self.session.hotseat:
            self.session = self._session_for(PUBLIC)
        if isinstance(self._game.ruleset, Host):
            self._review = None  # Playing on from each of its rounds would take hours.
        elif not self._review or self._review.ending is not self._game.state:
            self._review = Review(self._game)
        page = ResultPage(self._mode, self.session, self._review, self._ways_on())
        page.replay_wanted.connect(self._replay_from)
        page.branch_wanted.connect(partial(self._branch, self._game))
        self._turn_to(page)

    def _ways_on(self) -> list[widgets.Part]:
        """The buttons under a result."""
        game, large = self._game, partial(button, large=True)
        long = isinstance(game.ruleset, Host)
        look, again = ("Look back", "Begin again") if long else ("Look at the board", "Rematch")
        ways: list[widgets.Part] = [
            large(look, lambda: self._seat(self.session.seat), "back"),
            large("Replay", self.show_replay, "replay"),
        ]
        if isinstance(game, Bout):
            return [*ways, large("Continue", partial(self._cross, game.leave), "play", "primary")]
        ways.append(large("Start screen", self.left.emit))
        if not self.session.hotseat:
            ways.append(large("Swap sides", lambda: self._rematch(1), "rebalance"))
        return [*ways, large(again, lambda: self._rematch(0), "play", "primary")]

    def show_replay(self) -> None:
        self._replay_from(None)

    def _replay_from(self, round: int | None) -> None:
        back = self.show_result if self._game.finished else lambda: self._seat(self.session.seat)
        self._play_reel(self._game, self.session.seat, round, self._after_replay or back)

    def _replay_battle(self, number: int) -> None:
        self._play_reel(fought(self._whole)[number], PUBLIC, None, self.show_replay)

    def _play_reel(
        self, game: Match, seat: int, round: int | None, back: Callable[[], object]
    ) -> None:
        mode = mode_of(game, self._whole_mode)
        reel = Reel(game, seat, mode.recall, round)
        reel.branch_wanted.connect(partial(self._branch, game))
        reel.battle_wanted.connect(self._replay_battle)
        screen = mode.replay(reel)
        screen.closed.connect(back)
        self._turn_to(screen)

    def _branch(self, game: Match, round: int) -> None:
        def go() -> None:
            QTimer.singleShot(0, self, lambda: self.branched.emit(branch(game, round)))

        if self._whole.finished:
            go()
            return
        words = f"A new game would start from round {round}, with the same dice. This one is kept."
        self._with_consent(self._whole, "Branch?", words, go)

    def _rematch(self, seats_along: int) -> None:
        players = self._whole.seating.players
        self.rematch_wanted.emit(
            players[-seats_along:] + players[:-seats_along] if seats_along else players
        )

    def _ask_for_opponents(self) -> None:
        opponents_dialog(self, self._whole, self._reseat).open()

    def _reseat(self, players: tuple[str, ...]) -> None:
        self._whole.seating = Seating(players, self._whole.seating.seed)
        self.keeper.touch()
        self.session.waited.emit()
        self._prompt()

    def _ask_to_concede(self) -> None:
        self.session.withdraw()  # The game must stand still while the question is open.
        words = f"Your side leaves the {'game' if self._game is self._whole else 'battle'}."
        box = widgets.message(self, "Concede?", f"{words} Undo takes this back.")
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
