"""The panels that every screen of a battle or a duel has, and how they follow a playback."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDockWidget, QStackedWidget

from battledeck.fleet.timeline import Timeline
from battledeck.fleet.watching import deck_as_run
from battledeck_qt.fleet.beats import beats_of
from battledeck_qt.fleet.deck_panel import DeckPanel
from battledeck_qt.fleet.faces import planned_cards
from battledeck_qt.fleet.kit import Kit
from battledeck_qt.fleet.plotter import Plotter
from battledeck_qt.fleet.roster import Roster
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.actions import action
from battledeck_qt.sheets.sheet import Sheet
from battledeck_qt.shell.log import Log
from battledeck_qt.shell.narrated import Narrated
from battledeck_qt.shell.session import Frame, Session
from battledeck_qt.shell.soundtrack import Soundtrack
from battledeck_qt.shell.transport import Transport

Area = Qt.DockWidgetArea


class Panels(Narrated):
    layout_name = "decks"

    def __init__(self, kit: Kit, session: Session) -> None:
        super().__init__(partial(beats_of, kit.beats, kit.cues), kit.book.narrate)
        self.kit, self.plotter = kit, Plotter(session, kit.book)
        self.plotter.setParent(self)
        soundtrack = Soundtrack(self.playback, session)
        self.plotter.refused.connect(soundtrack.refuse)
        self.plotter.committed.connect(soundtrack.commit)
        self.stage = kit.stage(self.plotter, self.playback)
        self.transport = Transport(self.playback, session.view.setup.round_name)
        self.roster, self.sheet, self.log = (
            Roster(session.view, kit.book, session.opponents),
            Sheet(),
            Log(kit.welcome),
        )
        self.decks = DeckPanel(self.plotter)
        self.side_pages = QStackedWidget()
        """The sheet, and whatever a screen shows in its place."""
        self._every_card = action(self, "Log every card", self.show_log)
        self._every_card.setCheckable(True)
        self._ran: dict[tuple[int, int], Timeline | None] = {}
        self._shown = -1

        self._docks = self._lay_out()
        self.stage_menus = self.stage.menus()
        docks = [dock.toggleViewAction() for dock in self._docks]
        view: list[QAction | None] = [*self.stage_menus.get("View", ()), None, *self.transport.menu]
        self.menus = {"View": [*view, None, self._every_card, *docks]}
        self.setFocusProxy(self.stage.widget)
        self.plotter.changed.connect(self.refresh)
        self.stage.repointed.connect(self.follow_pointer)
        self.playback.advanced.connect(self._animate)
        self.roster.ships_picked.connect(self.select)
        self.log.unit_picked.connect(self.select)

    def _lay_out(self) -> list[QDockWidget]:
        self.set_stage(self.stage.widget, self.transport)
        self.setCorner(Qt.Corner.BottomRightCorner, Area.RightDockWidgetArea)
        self.setCorner(Qt.Corner.TopRightCorner, Area.RightDockWidgetArea)
        self.roster.setMinimumWidth(theme.size("roster_width"))
        self.sheet.setMinimumWidth(theme.size("sheet_width") - 12)
        self.log.setMinimumWidth(theme.size("sheet_width"))
        self.side_pages.addWidget(widgets.scrolling(self.sheet))
        roster, sheet = (
            widgets.dock("Roster", self.roster),
            widgets.dock("Sheet", self.side_pages, titled=False),
        )
        log, deck = widgets.dock("Log", self.log), widgets.dock("Deck", self.decks, titled=False)
        self.addDockWidget(Area.LeftDockWidgetArea, roster)
        self.addDockWidget(Area.RightDockWidgetArea, sheet)
        self.addDockWidget(Area.RightDockWidgetArea, log)
        self.addDockWidget(Area.BottomDockWidgetArea, deck)
        return [roster, sheet, log, deck]

    def arrange(self, height: int) -> None:
        roster, sheet, log, deck = self._docks
        roomy = max(1, min(1.25, height / 850))
        wide = max(roomy, theme.text_scale())
        widths = [round(theme.size(name) * wide) for name in ("roster_width", "sheet_width")]
        self.resizeDocks([roster, sheet], widths, Qt.Orientation.Horizontal)
        upper = min(round(height * 0.62), 500)
        cards = deck.minimumSizeHint().height()
        heights = [upper, height - upper, max(round(cards * roomy), theme.nudged(cards))]
        self.resizeDocks([sheet, log, deck], heights, Qt.Orientation.Vertical)

    def retire(self) -> None:
        super().retire()
        self.plotter.session.edited.disconnect(self.plotter.refresh)

    @property
    def view(self) -> Any:
        """The one on show, which lags behind the game while a round is being watched."""
        return self.playback.view if self.playback.running else self.plotter.view

    def select(self, id: int, others: Sequence[int] = ()) -> None:
        self.plotter.select(id, others)
        self.stage.reveal_ship(id)

    def play(self, opening: Any, frames: Sequence[Frame], *, lingers: bool = False) -> None:
        self.plotter.locked, self._ran = True, {}
        super().play(opening, frames, lingers=lingers)
        self.transport.refresh()
        self.refresh()

    def stop_playing(self) -> None:
        self.playback.stop()
        self.plotter.locked = False
        self.transport.refresh()
        self.show_log()

    def refresh(self) -> None:
        self._shown = -1
        if self.playback.running:
            self._animate()

    def _animate(self) -> None:
        playback, selected = self.playback, self.plotter.selected
        if playback.shown != self._shown:
            self._shown = playback.shown
            key = playback.beat.round, selected
            if key not in self._ran:
                self._ran[key] = deck_as_run(playback.frames, *key)
            self.roster.show_ships(playback.view, [selected], {})
            self.decks.show_round(playback.view, self._ran[key])
            self.show_log()
            self.follow_pointer()
        self.decks.show_playhead(playback.tick)
        self.stage.show_playback()

    def follow_pointer(self) -> None:
        view, hovered, watching = self.view, self.stage.hovered, self.playback.running
        ship = view.ships[hovered.id if hovered else self.plotter.selected]
        fresh = not watching and ship.id in self.plotter.decks
        planned = planned_cards(self.plotter.plans.get(ship.id)) if fresh else {}
        left, full = self.kit.book.health(ship)
        self.sheet.show_page(
            f"{ship.name}, {self.kit.book.vitals} {left} of {full}",
            lambda page: self.kit.sheet(page, view, ship, planned),
        )
        self.hint_line.setVisible(not (watching and self.playback.lingers))

    def show_log(self) -> None:
        every = self._every_card.isChecked()
        self.log.show_entries([line for line in self.lines if every or line.kind != "minor"])
