"""The main window: one page at a time, and the menus that go with it."""

from collections.abc import Callable, Mapping
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QCloseEvent, QCursor, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenuBar, QSizePolicy, QWidget

from battledeck.core.errors import BattledeckError
from battledeck.core.ruleset import DEFAULT_LEVEL, HUMAN, Ruleset
from battledeck.files import shelf
from battledeck.files.games import Match, begin, is_save, load, prepare
from battledeck.files.library import Library
from battledeck.files.saves import Seating
from battledeck.rulesets import RULESETS
from battledeck_qt.look import art, theme, widgets
from battledeck_qt.look.explained import topic_at
from battledeck_qt.look.widgets import action, button, label
from battledeck_qt.shell import settings
from battledeck_qt.shell.briefing import BriefingPage, preview
from battledeck_qt.shell.manual import Manual
from battledeck_qt.shell.mode import Maker, Mode
from battledeck_qt.shell.saves import SavesDialog, progress
from battledeck_qt.shell.session import humans
from battledeck_qt.shell.sitting import Sitting
from battledeck_qt.shell.start import Offer, StartPage

Key = QKeySequence.StandardKey
_MENUS = ("Game", "Edit", "Orders", "View", "Help")
_NOTICE_MS = 4000
_BAR_HEIGHT = 39
_CREDITS = "The typefaces are Inter and Play, under the SIL Open Font License. Built with Qt."


class Window(QMainWindow):
    def __init__(self, modes: Mapping[str, Mode]) -> None:
        super().__init__()
        self._modes = modes
        self._manual: Manual | None = None
        self._closing = False
        self.setWindowIcon(art.picture("logo"))
        self._notice = label(look="notice")
        self._notice.setParent(self)
        self._notice.hide()
        menus = QMenuBar()
        menus.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._menus = {title: menus.addMenu(f"&{title}") for title in _MENUS}
        self._bar = widgets.row(4, menus, gap=14)
        top = widgets.frame(self._bar, "bar")
        top.setFixedHeight(_BAR_HEIGHT)
        self._bar.addStretch()
        self.setMenuWidget(top)
        self._light = action(self, "Light theme", self._switch_theme)
        self._light.setCheckable(True)
        self._light.setChecked(theme.current() == "light")
        self._first: dict[str, list[QAction | None]] = {
            "Game": [
                action(self, "Start screen", self.show_start, Key.New),
                *(action(self, name, show) for name, _, show in self._makers()),
                action(self, "Open…", self.show_saves, Key.Open),
            ],
            "Help": [
                action(self, "Players' guide", partial(self.show_manual, "")),
                action(self, "Rule under the pointer", self._explain, "F1"),
                action(self, "About Battledeck", self._about),
            ],
        }
        self._last: dict[str, list[QAction | None]] = {
            "Game": [action(self, "Quit", self.close, "Ctrl+Q")],
            "View": [self._light],
        }

    @property
    def sitting(self) -> Sitting | None:
        page = self.centralWidget()
        return page if isinstance(page, Sitting) else None

    def open(
        self, what: str, seat: int | None = None, *, briefing: bool = True, replay: bool = False
    ) -> None:
        """A save, scenario or design. If it is bad this raises, and the open game stays."""
        if is_save(what):
            self.play(load(what), Path(what).absolute(), seat, replay=replay)
            return
        library = Library()
        document = library.lookup(what, "scenario", "ship")
        ruleset = RULESETS[document.kind.ruleset]
        if document.kind is ruleset.scenario:
            setup = prepare(document, library)[1]
        else:
            setup = self._modes[ruleset.name].trial(document, library)
        if briefing:
            self.show_briefing(ruleset, setup)
        else:
            self.play(begin(ruleset, setup), None, seat)

    def try_to_open(self, what: str, replay: bool = False) -> None:
        self._trying("That cannot be opened", partial(self.open, what, replay=replay))

    def _trying(self, title: str, attempt: Callable[[], object]) -> None:
        try:
            attempt()
        except BattledeckError as error:
            widgets.message(self, title, str(error)).open()

    def play(
        self,
        game: Match,
        source: Path | None = None,
        seat: int | None = None,
        *,
        replay: bool = False,
    ) -> None:
        if seat is not None:
            game.view(seat)  # Refuses a seat that is not there.
        if len(people := humans(game)) < 2:
            solo = seat if seat is not None else people[0] if people else 0
            players = (
                HUMAN if other == solo else DEFAULT_LEVEL if player == HUMAN else player
                for other, player in enumerate(game.seating.players)
            )
            game.seating = Seating(tuple(players), game.seating.seed)
        sitting = Sitting(self._modes[game.ruleset.name], game, source)
        sitting.open(seat, replay=replay)
        setup = game.ruleset.setup_of(game.state)
        sitting.rematch_wanted.connect(partial(self._begin, game.ruleset, setup))
        sitting.branched.connect(self._play_branch)
        sitting.left.connect(self.show_start)
        sitting.page_changed.connect(self._fill_menus)
        sitting.filing.saved.connect(lambda name: self._say(f"Saved {name}"))
        self._turn_to(lambda: sitting)

    def _play_branch(self, game: Match) -> None:
        self.play(game)
        if self.sitting and self.sitting.keeper.game is game:
            self.sitting.keeper.autosave()

    def _begin(self, ruleset: Ruleset, setup: Any, players: tuple[str, ...]) -> None:
        game = begin(ruleset, setup)
        game.seating = Seating(tuple(players), game.seating.seed)
        self.play(game)

    def show_briefing(self, ruleset: Ruleset, source: Any) -> None:
        page = BriefingPage(self._modes[ruleset.name], ruleset, source, self.show_start)
        page.begun.connect(partial(self._begin, ruleset))
        self._turn_to(lambda: page)

    def _makers(self) -> list[tuple[str, str, Callable[[], None]]]:
        """The name, the icon and the action of each way to make up a game."""

        def show(ruleset: str, make: Callable[[Library], Maker]) -> None:
            self._trying(
                "That game cannot be made up",
                lambda: self.show_briefing(RULESETS[ruleset], make(Library())),
            )

        return [
            (name, icon, partial(show, ruleset, make))
            for ruleset, mode in self._modes.items()
            for (name, icon), make in mode.makers.items()
        ]

    def show_start(self) -> None:
        self._turn_to(self._start_page)

    def _start_page(self) -> QWidget:
        library = Library()
        offers = []
        for id, scenario in library.documents("scenarios").items():
            ruleset, setup = prepare(scenario, library)
            mode, view = self._modes[ruleset.name], preview(ruleset, setup)
            brief, draw = mode.brief(view), partial(mode.paint_map, view=view)
            offer = Offer(
                brief.shelf, view.status.title, brief.summary, draw, partial(self.try_to_open, id)
            )
            order = list(self._modes).index(ruleset.name), brief.shelf, len(brief.pieces)
            offers.append((order, sum(map(len, brief.pieces)), offer))
        offers.sort(key=lambda entry: entry[:2])

        latest, faults = shelf.game_to_continue()
        choices: list[widgets.Part] = []
        if latest:
            entry, game = latest
            resume = partial(self.try_to_open, str(entry.path))
            choices += [
                button("Continue", resume, "play", "primary", large=True),
                label(progress(game.status), "muted", wrap=True),
                4,
            ]
        choices += [
            *(
                button(name, show, icon, "" if latest or number else "primary", large=True)
                for number, (name, icon, show) in enumerate(self._makers())
            ),
            button("Saved games", self.show_saves, "open", large=True),
            button("How to play", partial(self.show_manual, ""), "book", large=True),
        ]
        problems = [str(fault) for fault in (*faults, *library.problems)]
        return StartPage(choices, [entry[2] for entry in offers], problems)

    def _turn_to(self, make: Callable[[], QWidget]) -> None:
        def turn() -> None:
            page = make()
            for old in (self.sitting and self.sitting.bar, self.takeCentralWidget()):
                if old:
                    old.hide()
                    old.deleteLater()
            self.setCentralWidget(page)
            self._fill_menus()
            sitting = self.sitting
            if sitting:
                self._bar.insertWidget(2, sitting.bar, stretch=1)
            title = f"{sitting.session.view.status.title} – " if sitting else ""
            self.setWindowTitle(f"{title}Battledeck".replace("[*]", "[*][*]"))
            ((sitting and sitting.currentWidget()) or page).setFocus()

        if self.sitting:
            self.sitting.leave(turn)
        else:
            turn()

    def _fill_menus(self) -> None:
        own = self.sitting.menus if self.sitting else {}
        for title, menu in self._menus.items():
            for old in menu.actions():
                menu.removeAction(old)
            groups = (part.get(title, ()) for part in (self._first, own, self._last))
            items = [item for group in groups for item in (*group, None)]
            for item in items:
                if item is None:
                    menu.addSeparator()
                else:
                    menu.addAction(item)
            menu.menuAction().setVisible(any(items))

    def show_saves(self) -> None:
        if self.sitting:
            self.sitting.keeper.flush()
        dialog = SavesDialog(self, self._modes)
        dialog.chosen.connect(self.try_to_open)
        dialog.open()

    def show_manual(self, topic: str) -> None:
        self._manual = self._manual or Manual(self)
        self._manual.open_at(topic)

    def _explain(self) -> None:
        pointer = QCursor.pos()
        self.show_manual(topic_at(QApplication.widgetAt(pointer), pointer))

    def _about(self) -> None:
        widgets.message(self, f"Battledeck {version('battledeck')}", _CREDITS).open()

    def _say(self, words: str) -> None:
        self._notice.setText(words)
        self._notice.adjustSize()
        self._notice.move((self.width() - self._notice.width()) // 2, _BAR_HEIGHT + 8)
        self._notice.show()
        self._notice.raise_()
        QTimer.singleShot(_NOTICE_MS, self._notice, self._notice.hide)

    def _switch_theme(self) -> None:
        theme.use("light" if self._light.isChecked() else "dark")
        settings.remember("theme", theme.current())
        if self._manual:
            self._manual.deleteLater()
            self._manual = None
        widgets.retint(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        def allow() -> None:
            self._closing = True
            QTimer.singleShot(0, self, self.close)

        if self.sitting and not self._closing:
            self.sitting.leave(allow)
            event.setAccepted(self._closing)
        settings.remember("geometry", self.saveGeometry())
