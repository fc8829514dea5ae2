"""The main window: one page at a time, and the menus that go with it.

The start screen is painted before any ruleset is loaded, so whatever needs one is imported late.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QCursor
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from battledeck.core.errors import BattledeckError
from battledeck_qt.look import art, theme, widgets
from battledeck_qt.look.actions import action
from battledeck_qt.look.explained import topic_at
from battledeck_qt.shell import settings
from battledeck_qt.shell.about import show_about
from battledeck_qt.shell.mode import Door, Listing, Maker, Mode, Offer, Studio
from battledeck_qt.shell.preferring import Preferring
from battledeck_qt.shell.start import StartPage, Way
from battledeck_qt.shell.top_bar import Items, TopBar

if TYPE_CHECKING:
    from battledeck.core.ruleset import Ruleset
    from battledeck.files.games import Match
    from battledeck.files.library import Library
    from battledeck_qt.shell.manual import Manual
    from battledeck_qt.shell.sitting import Sitting


class Window(QMainWindow):
    def __init__(
        self,
        listings: Mapping[str, Listing],
        editor: Door,
        lessons: Callable[[Window], Sequence[Offer]],
    ) -> None:
        super().__init__()
        theme.wear(self)
        self._listings, self._editor, self._lessons = listings, editor, lessons
        self._preferring = Preferring(self)
        self.sitting: Sitting | None = None
        self._manual: Manual | None = None
        self._closing = False
        self._studios: dict[Door, Studio] = {}
        self.setWindowIcon(art.picture("logo"))
        first = {
            "Game": [
                action(self, "Start screen", self.show_start, "start-screen"),
                *(action(self, name, show) for name, _, show in self._makers()),
                action(self, "Open…", self.show_saves, "open"),
            ],
            "Design": [action(self, d.name, partial(self.show_studio, d)) for d in self._doors()],
            "Help": [
                action(self, "Rulebook", partial(self.show_manual, "")),
                action(self, "Rule under the pointer", self._explain, "rule"),
                action(self, "About Battledeck", partial(show_about, self, self.show_manual)),
            ],
        }
        last: Items = {
            "Game": [action(self, "Quit", self.close, "quit")],
            "View": self._preferring.menu,
        }
        self._bar = TopBar(self, first, last)
        self.setMenuWidget(self._bar)

    @cached_property
    def _modes(self) -> dict[str, Mode]:
        return {name: listing.mode() for name, listing in self._listings.items()}

    @property
    def studio(self) -> Studio | None:
        page = self.centralWidget()
        return page if isinstance(page, Studio) else None

    def open(
        self, what: str, seat: int | None = None, *, briefing: bool = True, replay: bool = False
    ) -> None:
        """A save, scenario, design or map. If it is bad this raises, and the open game stays."""
        from battledeck.files.documents import KINDS
        from battledeck.files.games import begin, is_save, load, prepare
        from battledeck.files.library import Library, roots_for
        from battledeck.files.tiled import is_tiled

        if is_tiled(Path(what)):
            self._import_map(Path(what))
            return
        if is_save(what):
            self.play(load(what), Path(what).absolute(), seat, replay=replay)
            return
        library = Library(roots_for([what]))
        document = library.lookup(what, "scenario", *(k.name for k in KINDS if k.design))
        listing = self._listings[document.kind.ruleset]
        if door := document.kind.design and listing.studio:
            self._studio_behind(door).open_document(document)
            self.show_studio(door)
        elif briefing:
            edit = partial(self.show_studio, self._editor, lambda s: s.open_document(document))
            self.show_briefing(*prepare(document, library), edit if listing.editable else None)
        else:
            self.play(begin(*prepare(document, library)), None, seat)

    def _import_map(self, path: Path) -> None:
        from battledeck.files.tiled.survey import survey_map

        survey_map(path)  # Refuses a bad one before the page turns.
        self.show_studio(self._editor, lambda studio: studio.import_map(path))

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
        came_from: Door | None = None,
    ) -> None:
        from battledeck_qt.shell.keeper import Keeper
        from battledeck_qt.shell.session import seat_player
        from battledeck_qt.shell.sitting import Sitting

        seat_player(game, seat)
        keeper = Keeper(game, source, trial=came_from is not None)
        sitting = Sitting(self._modes[game.ruleset.name], game, keeper)
        if came_from:
            back = partial(self.show_studio, came_from)
            sitting.offer_way_back(came_from.name, came_from.icon, back, after_replay=replay)
        sitting.open(seat, replay=replay)
        setup = game.ruleset.setup_of(game.state)
        sitting.rematch_wanted.connect(
            partial(self._begin, game.ruleset, setup, came_from=came_from)
        )
        sitting.branched.connect(partial(self._play_branch, came_from))
        sitting.filing.saved.connect(lambda name: self._bar.say(f"Saved {name}"))
        self.sit(sitting)
        if replay and not sitting.begun:
            self._bar.say("This game has not begun, so there is nothing to replay.")

    def sit(self, sitting: Sitting) -> None:
        """Turns to a sitting that is already open."""
        sitting.left.connect(self.show_start)
        sitting.page_changed.connect(self._fill_menus)
        sitting.page_changed.connect(partial(self._heed, sitting))
        sitting.said.connect(self._bar.say)
        self._heed(sitting)
        self._turn_to(lambda: sitting, sitting)

    def _heed(self, sitting: Sitting) -> None:
        if screen := sitting.game_screen:
            screen.open_wanted.connect(self._go_on_to, Qt.ConnectionType.UniqueConnection)

    def _go_on_to(self, scenario: str) -> None:
        if scenario:
            self.try_to_open(scenario)
        else:
            self.show_start()

    def _play_branch(self, came_from: Door | None, game: Match) -> None:
        self.play(game, came_from=came_from)
        if self.sitting and self.sitting.keeper.game is game:
            self.sitting.keeper.autosave()

    def _begin(
        self, ruleset: Ruleset, setup: Any, players: tuple[str, ...], came_from: Door | None = None
    ) -> None:
        from battledeck.files.games import begin
        from battledeck.files.saves import Seating

        game = begin(ruleset, setup)
        game.seating = Seating(tuple(players), game.seating.seed)
        self.play(game, came_from=came_from)

    def show_briefing(
        self, ruleset: Ruleset, source: Any, edit: Callable[[], object] | None = None
    ) -> None:
        from battledeck_qt.shell.briefing import BriefingPage

        page = BriefingPage(self._modes, ruleset, source, self.show_start, edit)
        page.begun.connect(self._begin)
        page.resumed.connect(self.try_to_open)
        self._turn_to(lambda: page)

    def _makers(self) -> list[Way]:
        """The ways to make up a game."""

        def show(ruleset: str, make: Callable[[Library], Maker]) -> None:
            from battledeck.files.library import Library
            from battledeck.rulesets import RULESETS

            self._trying(
                "That game cannot be made up",
                lambda: self.show_briefing(RULESETS[ruleset], make(Library())),
            )

        return [
            (name, icon, partial(show, ruleset, make))
            for ruleset, listing in self._listings.items()
            for (name, icon), make in listing.makers.items()
        ]

    def _doors(self) -> list[Door]:
        studios = [listing.studio for listing in self._listings.values() if listing.studio]
        return [*studios, self._editor]

    def _studio_behind(self, door: Door) -> Studio:
        if door not in self._studios:
            studio = self._studios[door] = door.make()
            studio.setParent(self)
            studio.said.connect(self._bar.say)
            studio.play_wanted.connect(
                lambda game, replay: self.play(game, replay=replay, came_from=door)
            )
        return self._studios[door]

    def show_studio(self, door: Door, then: Callable[[Studio], object] | None = None) -> None:
        """`then` waits for it to be on show, which the page before it may refuse."""

        def enter() -> Studio:
            if then:
                QTimer.singleShot(0, studio, partial(then, studio))
            return studio

        if (studio := self._studio_behind(door)) is self.studio:
            enter()
        else:
            self._turn_to(enter)

    def autosave(self) -> bool:
        """Of everything that is open. False if any of it failed."""
        saved = [studio.autosave() for studio in self._studios.values()]
        return all((*saved, not self.sitting or self.sitting.keeper.autosave()))

    def show_start(self) -> None:
        self._turn_to(self._start_page)

    def _start_page(self) -> QWidget:
        ways: dict[str, list[Way]] = {
            "Play": [*self._makers(), ("Saved games", "open", self.show_saves)],
            "Design": [(d.name, d.icon, partial(self.show_studio, d)) for d in self._doors()],
            "": [
                ("Rulebook", "book", partial(self.show_manual, "")),
                ("Preferences", "tuning", self._preferring.ask),
            ],
        }
        page = StartPage(ways, self.try_to_open)

        def fill() -> None:
            from battledeck.core.memory import uncollected

            with uncollected():
                page.fill(self._modes, self._lessons(self))

        if self.isVisible():
            fill()
        else:
            page.first_painted.connect(fill)
        return page

    def _turn_to(self, make: Callable[[], QWidget], sitting: Sitting | None = None) -> None:
        def turn() -> None:
            if not sitting:  # One that is open has dressed its own sides.
                theme.dress()
            page = make()
            if old := self.sitting or self.studio:
                old.bar.setParent(old)  # It goes, or waits, with its page.
            if studio := self.studio:
                self.takeCentralWidget()
                studio.setParent(self)
            self.setCentralWidget(page)  # Any other page is hidden, and deleted later.
            self.sitting = sitting
            self._fill_menus()
            if new := self.sitting or self.studio:
                self._bar.hold(new.bar)
            page.show()
            title = sitting.keeper.game.status.title if sitting else page.accessibleName()
            self.setWindowTitle(f"{title} – Battledeck".lstrip(" –").replace("[*]", "[*][*]"))
            ((sitting and sitting.currentWidget()) or page).setFocus()

        if page := self.sitting or self.studio:
            page.leave(turn)
        else:
            turn()

    def _fill_menus(self) -> None:
        self._bar.fill_menus(page.menus if (page := self.sitting or self.studio) else {})

    def show_saves(self) -> None:
        from battledeck_qt.shell.saves import SavesDialog

        if self.sitting:
            self.sitting.keeper.flush()
        dialog = SavesDialog(self, self._modes)
        dialog.chosen.connect(self.try_to_open)
        dialog.open()

    def show_manual(self, topic: str) -> None:
        from battledeck_qt.shell.manual import Manual

        self._manual = self._manual or Manual(self)
        self._manual.open_at(topic)

    def _explain(self) -> None:
        pointer = QCursor.pos()
        self.show_manual(topic_at(QApplication.widgetAt(pointer), pointer))

    def closeEvent(self, event: QCloseEvent) -> None:
        def allow() -> None:
            self._closing = True
            QTimer.singleShot(0, self, self.close)

        if (page := self.sitting or self.studio) and not self._closing:
            page.leave(allow)
            event.setAccepted(self._closing)
        settings.remember("geometry", self.saveGeometry())
