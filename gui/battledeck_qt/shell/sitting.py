"""An open game: its menu, its result and replays, and the ways on from it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QMessageBox

from battledeck.core.errors import Refused
from battledeck.core.nesting import Host
from battledeck.core.ruleset import PUBLIC
from battledeck.files.bouts import Bout, past_battle
from battledeck.files.branches import branch
from battledeck.files.games import Match
from battledeck.files.saves import Seating
from battledeck.lab.review import Review
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.actions import action, tool
from battledeck_qt.look.widgets import button
from battledeck_qt.shell.filing import Filing
from battledeck_qt.shell.hosting import Ranked, liveries, mode_of, price_of_conceding
from battledeck_qt.shell.keeper import Keeper
from battledeck_qt.shell.mode import Mode
from battledeck_qt.shell.opponents import Opponents, people_to_act
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.result import ResultPage
from battledeck_qt.shell.seats import opponents_dialog
from battledeck_qt.shell.session import humans
from battledeck_qt.shell.table import Table
from battledeck_qt.shell.undoing import Undoing

_FIRST_PAINT_MS = 200
"""No worker is started for so long, so that none competes with the opening of a game."""


class Sitting(Table):
    rematch_wanted = Signal(tuple)
    """Who is to play each seat."""
    branched = Signal(object)
    left = Signal()

    def __init__(
        self, mode: Mode, game: Match, keeper: Keeper, opponents: Opponents | None = None
    ) -> None:
        super().__init__(mode, game, keeper, opponents or Opponents(game))
        self._after_replay: Callable[[], object] | None = None
        self._review: Review | None = None
        """It outlives the result's page, so that it is worked out only once."""
        self.filing = Filing(self, self.keeper)
        self._undo, self._redo = self._history = Undoing(self).actions
        self._concede = action(self, "Concede…", self._ask_to_concede)
        self._replay = action(self, "Replay", self.show_replay, "replay")
        change = action(self, "Change the opponent…", self._ask_for_opponents)
        solo = _is_solo(mode, game)
        change.setEnabled(not solo and len(humans(game)) < len(game.seating.players))
        self._swappable = not (solo or isinstance(mode, Ranked))
        again = "Begin the whole game again" if isinstance(game.ruleset, Host) else "Rematch"
        swap = action(self, f"{again} on the other side", lambda: self._rematch(1))
        self._own: dict[str, list[QAction | None]] = {
            "Game": [
                action(self, "Save", self.filing.save, "save"),
                action(self, "Save as…", self.filing.save_as, "save-as"),
                *(None, self._replay, change, self._concede),
                action(self, again, lambda: self._rematch(0)),
                *[swap] * self._swappable,
            ],
            "Edit": [self._undo, self._redo],
            "View": [action(self, "Reset panels", self.reset_panels)],
        }
        self.stirred.connect(self._refresh)

    @property
    def menus(self) -> dict[str, list[QAction | None]]:
        added = self.game_screen.menus if self.game_screen else {}
        titles = self._own | added
        return {title: [*self._own.get(title, ()), None, *added.get(title, ())] for title in titles}

    def offer_way_back(
        self, name: str, icon: str, go: Callable[[], object], *, after_replay: bool
    ) -> None:
        """To the tool that began this game. If that was only to replay it, Close leads there."""
        back = action(self, name, go, icon=icon)
        back.setToolTip(f"Back to the {name}")
        way = tool(back, "" if after_replay else "worded")
        self._bar_row.addWidget(way, alignment=Qt.AlignmentFlag.AlignLeft)
        self._after_replay = go if after_replay else None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._prompter.start(_FIRST_PAINT_MS)

    def _refresh(self) -> None:
        self._concede.setText("Retire…" if isinstance(self._mode, Ranked) else "Concede…")
        self._concede.setEnabled(self._seated and self._may_concede())
        self._replay.setEnabled(self.begun and (self.game.finished or self._seated))

    def _may_concede(self) -> bool:
        game, seat, status = self.game, self.session.seat, self.game.status
        if status.stage or seat not in people_to_act(game, status):
            return False
        try:
            game.ruleset.check(game.state, seat, self._mode.concession())
        except Refused:
            return False
        return True

    def show_result(self) -> None:
        self.dress()
        if self.session.hotseat:
            self.session = self._session_for(PUBLIC)
        if isinstance(self.game.ruleset, Host):
            self._review = None  # Playing on from each of its rounds would take hours.
        elif isinstance(self.game, Bout) and self.game.rejudged:
            self._review = None  # It would give the chance of some other kind of win.
        elif not self._review or self._review.ending is not self.game.state:
            self._review = Review(self.game)
        outcome = self.game.verdict if isinstance(self.game, Bout) else self.game.status.outcome
        assert outcome is not None
        ways, nested = self._ways_on(), isinstance(self.game, Bout)
        page = ResultPage(self._mode, self.session, outcome, self._review, ways, nested=nested)
        page.replay_wanted.connect(self._replay_from)
        page.branch_wanted.connect(partial(self._branch, self.game))
        self._turn_to(page)

    def _ways_on(self) -> list[widgets.Part]:
        """The buttons under a result."""
        game, large = self.game, partial(button, large=True)
        again = "Begin again" if isinstance(game.ruleset, Host) else "Rematch"
        ways: list[widgets.Part] = [
            large("Look back", self.sit_again, "back"),
            large("Replay", self.show_replay, "replay"),
        ]
        if isinstance(game, Bout):
            return [*ways, large("Continue", self.leave_battle, "play", "primary")]
        ways.append(large("Start screen", self.left.emit))
        if self._swappable and not self.session.hotseat:
            ways.append(large("Swap sides", lambda: self._rematch(1), "rebalance"))
        return [*ways, large(again, lambda: self._rematch(0), "play", "primary")]

    def show_replay(self) -> None:
        self._replay_from(None)

    def _replay_from(self, round: int | None, bookmark: object = None) -> None:
        back = self.show_result if self.game.finished else self.sit_again
        self._play_reel(self.game, self.session.seat, round, self._after_replay or back, bookmark)

    def show_battle(self, number: int) -> None:
        self._replay_battle(self.sit_again, number)

    def _replay_battle(self, back: Callable[[], object], number: int) -> None:
        if bout := past_battle(self.whole, number):
            self._play_reel(bout, PUBLIC, 1, back)
        else:
            self.said.emit("That battle was played in a single step, so it has no replay.")

    def _play_reel(
        self,
        game: Match,
        seat: int,
        round: int | None,
        back: Callable[[], object],
        bookmark: object = None,
    ) -> None:
        def watch_battle(number: int) -> None:
            self._replay_battle(partial(self._replay_from, None, reel.bookmark), number)

        self.clear()
        self.dress(game)
        mode = mode_of(game, self._whole_mode)
        reel = Reel(game, seat, mode.recall, round)
        reel.bookmark = bookmark
        reel.branch_wanted.connect(partial(self._branch, game))
        reel.battle_wanted.connect(watch_battle)
        screen = mode.replay(reel)
        screen.closed.connect(back)
        self._turn_to(screen)

    def _branch(self, game: Match, round: int) -> None:
        def go() -> None:
            QTimer.singleShot(0, self, lambda: self.branched.emit(branch(game, round)))

        if self.whole.finished:
            go()
            return
        start = f"{game.status.round_name} {round}"
        words = f"A new game would start from {start}, with the same dice. This one is kept."
        self.with_consent("Branch?", words, go)

    def _rematch(self, seats_along: int) -> None:
        """A long game is not left unfinished without a question."""
        players = self.whole.seating.players
        moved = players[-seats_along:] + players[:-seats_along] if seats_along else players
        if self.whole.finished or not isinstance(self.whole.ruleset, Host):
            self.rematch_wanted.emit(moved)
            return
        words = f"This starts {self.whole.status.title} from its beginning."
        kept = "The game so far is autosaved, and stays under Saved games."
        box = widgets.message(self, "Begin the whole game again?", f"{words} {kept}")
        again = box.addButton("Begin again", QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(box.addButton("Play on", QMessageBox.ButtonRole.RejectRole))
        again.clicked.connect(lambda: QTimer.singleShot(0, self, partial(self._begin_again, moved)))
        box.open()

    def _begin_again(self, players: tuple[str, ...]) -> None:
        self.keeper.touch()  # Even a game that has only been opened is kept.
        self.rematch_wanted.emit(players)

    def _ask_for_opponents(self) -> None:
        with theme.dressed(liveries(self.whole, self._whole_mode)):
            opponents_dialog(self, self.whole, self._reseat).open()

    def _reseat(self, players: tuple[str, ...]) -> None:
        self.whole.seating = Seating(players, self.whole.seating.seed)
        self.keeper.touch()
        self.session.waited.emit()
        self._prompt()

    def _ask_to_concede(self) -> None:
        self.session.withdraw()  # The game must stand still while the question is open.
        verb, stay = "Concede", "Fight on"
        words = price_of_conceding(self.game, self._whole_mode, self.session.seat)
        give_up: Callable[[], object] = partial(self.session.resign, self._mode.concession())
        if isinstance(self._mode, Ranked):
            verb, stay, words = "Retire", "Play on", self._mode.price_of_retiring(self.session.view)
            give_up = partial(self.with_consent, "Retire?", "It ends the game for all.", give_up)
        box = widgets.message(self, f"{verb}?", f"{words} Undo takes this back.")
        box.addButton(verb, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: give_up())
        box.setDefaultButton(box.addButton(stay, QMessageBox.ButtonRole.RejectRole))
        box.open()

    def leave(self, go_on: Callable[[], object]) -> None:
        def go() -> None:
            self._prompter.stop()
            self.opponents.stop()
            go_on()

        self.remember_layout()
        self.filing.leave(go)


def _is_solo(mode: Mode, game: Match) -> bool:
    """Such as a puzzle, whose other side is scripted."""
    if isinstance(game.ruleset, Host):
        return False
    return mode.brief(game.ruleset.view(game.state_at(0), PUBLIC)).solo
