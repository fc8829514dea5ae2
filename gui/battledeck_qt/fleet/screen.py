"""The battle screen: lays the panels out, and shows each the plan or the round in motion."""

from collections.abc import Sequence
from itertools import takewhile

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QDockWidget

from battledeck.core.story import Entry
from battledeck.fleet.events import RoundEnded
from battledeck.fleet.narration import narrate
from battledeck.fleet.state import FleetView
from battledeck.fleet.timeline import Timeline, timelines
from battledeck_qt.fleet import advice
from battledeck_qt.fleet.battle_board import BattleBoard
from battledeck_qt.fleet.controls import Controls
from battledeck_qt.fleet.deck_panel import DeckPanel
from battledeck_qt.fleet.faces import planned_cards
from battledeck_qt.fleet.playback import Frame, Playback
from battledeck_qt.fleet.plotter import Plotter
from battledeck_qt.fleet.roster import Roster
from battledeck_qt.look import paint, theme, widgets
from battledeck_qt.sheets.sheet import Sheet
from battledeck_qt.sheets.ship import paint_sheet
from battledeck_qt.shell.log import Log
from battledeck_qt.shell.mode import Screen
from battledeck_qt.shell.session import Session

Area = Qt.DockWidgetArea


class BattleScreen(Screen):
    def __init__(self, session: Session, history: Sequence[QAction]) -> None:
        super().__init__()
        self._session = session
        self.plotter, self.playback = Plotter(session), Playback()
        self.board = BattleBoard(self.plotter, self.playback)
        self.bar = self.controls = Controls(self.plotter, self.playback, self.board, history)
        self.roster, self.sheet, self.log = Roster(session.view), Sheet(), Log(advice.WELCOME)
        self.decks = DeckPanel(self.plotter, (self.controls.suggest, self.controls.clear))
        self.hint = ("", "muted")
        self._hint_line = widgets.Drawing(self._paint_hint)
        self._every_card = widgets.action(self, "Log every card", self._show_log)
        self._every_card.setCheckable(True)
        self._told: list[Entry] = []
        self._telling: list[Entry] = []
        """The lines of the round being shown, each waiting for its frame."""
        self._ran: dict[int, Timeline] = {}
        self._shown = -1

        panels = self._lay_out()
        self.menus = {**self.controls.menus}
        self.menus["View"] += [None, self._every_card, *(p.toggleViewAction() for p in panels)]
        self.setFocusProxy(self.board)
        self._connect()
        self._read_game()

    def _lay_out(self) -> list[QDockWidget]:
        self._hint_line.setFixedHeight(24)
        middle = widgets.column(self.board, self._hint_line, gap=0)
        self.setCentralWidget(widgets.frame(middle, "panel"))
        self.setCorner(Qt.Corner.BottomRightCorner, Area.RightDockWidgetArea)
        self.setCorner(Qt.Corner.TopRightCorner, Area.RightDockWidgetArea)
        self.roster.setMinimumWidth(theme.size("roster_width"))
        self.sheet.setMinimumWidth(theme.size("sheet_width") - 12)
        self.log.setMinimumWidth(theme.size("sheet_width"))
        roster = widgets.dock("Roster", self.roster)
        sheet = widgets.dock("Sheet", widgets.scrolling(self.sheet), titled=False)
        log, deck = widgets.dock("Log", self.log), widgets.dock("Deck", self.decks, titled=False)
        self.addDockWidget(Area.LeftDockWidgetArea, roster)
        self.addDockWidget(Area.RightDockWidgetArea, sheet)
        self.addDockWidget(Area.RightDockWidgetArea, log)
        self.addDockWidget(Area.BottomDockWidgetArea, deck)
        self._panels = [roster, sheet, log, deck]
        return self._panels

    def arrange(self, height: int) -> None:
        roster, sheet, log, deck = self._panels
        roomy = max(1, min(1.25, height / 850))
        widths = [round(theme.size(name) * roomy) for name in ("roster_width", "sheet_width")]
        self.resizeDocks([roster, sheet], widths, Qt.Orientation.Horizontal)
        upper = min(round(height * 0.62), 500)
        heights = [upper, height - upper, round(deck.minimumSizeHint().height() * roomy)]
        self.resizeDocks([sheet, log, deck], heights, Qt.Orientation.Vertical)

    def _connect(self) -> None:
        self._session.played.connect(self._watch)
        self._session.jumped.connect(self._read_game)
        self.plotter.changed.connect(self._refresh)
        self.plotter.refused.connect(lambda reason: self._say(reason, "warning"))
        self.board.pointer.changed.connect(self._follow_pointer)
        self.playback.advanced.connect(self._animate)
        self.playback.ended.connect(self._finish_watching)
        self.controls.result_wanted.connect(self.result_wanted)
        self.roster.ship_picked.connect(self._select)
        self.log.unit_picked.connect(self._select)

    @property
    def view(self) -> FleetView:
        """The one on show, which lags behind the game while a round is being watched."""
        return self.playback.view if self.playback.running else self.plotter.view

    def _select(self, id: int) -> None:
        self.plotter.select(id)
        self.board.reveal(self.view.ships[id].cell)

    def _read_game(self) -> None:
        self.playback.stop()
        self.board.pointer.active = True
        self._told, self._telling = list(narrate(self._session.story())), []
        self._show_log()
        self.plotter.new_round()

    def _watch(self, opening: FleetView, frames: list[Frame]) -> None:
        self.board.pointer.active = False
        self.board.drop_cursor()
        self._telling = list(narrate(frames))
        one_round = takewhile(lambda frame: not isinstance(frame[0], RoundEnded), frames)
        self._ran = timelines(opening, one_round, opening.seat)
        self.playback.start(opening, frames)
        self._refresh()

    def _finish_watching(self) -> None:
        self._read_game()
        self.plotter.select((self.plotter.fleet or self.view.ships)[0].id)
        if self.view.status.outcome:
            self.result_wanted.emit()

    def _refresh(self) -> None:
        plotter = self.plotter
        if self.playback.running:
            self._shown = -1
            self._animate()
            return
        self.controls.refresh()
        self.board.show_plotting()
        self.roster.show_ships(plotter.view, plotter.selected, advice.badges(plotter))
        self.decks.show_plotting()
        self.decks.show_playhead(None)
        self._follow_pointer()

    def _animate(self) -> None:
        playback, selected = self.playback, self.plotter.selected
        if playback.shown != self._shown:
            self._shown = playback.shown
            self.controls.refresh()
            self.roster.show_ships(playback.view, selected, {})
            self.decks.show_round(playback.view, self._ran.get(selected))
            self._show_log()
            self._follow_pointer()
        self.controls.show_tick()
        self.decks.show_playhead(playback.tick)
        self.board.show_playback()

    def _follow_pointer(self) -> None:
        view, pointer, watching = self.view, self.board.pointer, self.playback.running
        ship = view.ships[pointer.ship.id if pointer.ship else self.plotter.selected]
        planned = {} if watching else planned_cards(self.plotter.plans.get(ship.id))
        self.sheet.show_page(
            f"{ship.name}, hull {ship.hull} of {ship.full_hull}",
            lambda page: paint_sheet(page, view.setup, ship, planned),
        )
        if watching:
            self._say("Every deck runs on one clock. Space pauses, and Esc skips.", "muted")
        else:
            self._say(*((pointer.hint, "text") if pointer.hint else advice.next_step(self.plotter)))

    def _show_log(self) -> None:
        due = [entry for entry in self._telling if entry.frame < self._shown]
        every = self._every_card.isChecked()
        # Frames count from the start of a telling, so they are left out of the comparison.
        self.log.show_entries(
            [e._replace(frame=0) for e in (*self._told, *due) if every or e.kind != "minor"]
        )

    def _say(self, words: str, colour: str) -> None:
        self.hint = words, colour
        self._hint_line.setAccessibleName(words)
        self._hint_line.setToolTip(widgets.tip(words))
        self._hint_line.update()

    def _paint_hint(self, painter: QPainter, rect: QRectF) -> None:
        (words, colour), line = self.hint, rect.adjusted(10, 0, -8, 0)
        fits = paint.width_of(words, theme.font()) <= line.width()
        paint.text(
            painter, line, words, theme.font("body" if fits else "small"), theme.colour(colour)
        )
