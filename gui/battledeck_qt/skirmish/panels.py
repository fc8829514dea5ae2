"""The board and the panels round it, which follow a seat's view or else a playback."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from battledeck.skirmish.fighter import NOWHERE
from battledeck.skirmish.narration import narrate
from battledeck.skirmish.state import SkirmishView
from battledeck_qt.look import theme, widgets
from battledeck_qt.sheets.character import paint_character
from battledeck_qt.sheets.sheet import Sheet
from battledeck_qt.shell.log import Log
from battledeck_qt.shell.narrated import Narrated
from battledeck_qt.shell.session import Frame, Session
from battledeck_qt.shell.soundtrack import Soundtrack
from battledeck_qt.shell.transport import Transport
from battledeck_qt.skirmish.beats import beats_of
from battledeck_qt.skirmish.board import SkirmishBoard
from battledeck_qt.skirmish.commander import Commander
from battledeck_qt.skirmish.roster import Roster

Area = Qt.DockWidgetArea

_WELCOME = (
    "The sides take turns, one character at a time.\n\nWhat happens will be told here. Click a "
    "line to see every step of it."
)


class Panels(Narrated):
    layout_name = "skirmish"

    def __init__(self, session: Session) -> None:
        super().__init__(beats_of, narrate)
        self.commander = Commander(session)
        self.commander.setParent(self)
        self.commander.refused.connect(Soundtrack(self.playback, session).refuse)
        self.stage = SkirmishBoard(self.commander, self.playback)
        self.transport = Transport(self.playback, "round", "turn")
        self.roster, self.sheet, self.log = Roster(), Sheet(), Log(_WELCOME)
        self._shown = -1
        self.set_stage(self.stage, self.transport)
        self.log.setMinimumWidth(theme.size("sheet_width"))
        self.log.setProperty("topic", "Attacking")
        self.roster.setMinimumWidth(theme.size("roster_width") - 12)
        self._docks = [
            widgets.dock("Roster", widgets.scrolling(self.roster)),
            widgets.dock("Sheet", widgets.scrolling(self.sheet), titled=False),
            widgets.dock("Log", self.log),
        ]
        for area, dock in zip(
            (Area.LeftDockWidgetArea, *[Area.RightDockWidgetArea] * 2), self._docks, strict=True
        ):
            self.addDockWidget(area, dock)
        self.view_actions = self.stage.view_actions()
        toggles = [dock.toggleViewAction() for dock in self._docks]
        self.menus = {"View": [*self.view_actions, None, *self.transport.menu, None, *toggles]}
        self.setFocusProxy(self.stage)
        self.commander.changed.connect(self.refresh)
        self.commander.repointed.connect(self.follow_pointer)
        self.playback.advanced.connect(self._animate)
        self.roster.picked.connect(self._select)
        self.log.unit_picked.connect(self._select)

    @property
    def view(self) -> SkirmishView:
        return self.stage.view

    def arrange(self, height: int) -> None:
        roster, sheet, log = self._docks
        widths = [
            theme.scaled(theme.size("roster_width")),
            theme.scaled(theme.size("sheet_width") + 8),
        ]
        self.resizeDocks([roster, sheet], widths, Qt.Orientation.Horizontal)
        upper = min(round(height * 0.6), 480)
        self.resizeDocks([sheet, log], [upper, height - upper], Qt.Orientation.Vertical)

    def _select(self, id: int) -> None:
        self.commander.select(id)
        if (cell := self.view.scene.fighters[id].cell) != NOWHERE:
            self.stage.reveal(cell)

    def play(
        self, opening: SkirmishView, frames: Sequence[Frame], *, lingers: bool = False
    ) -> None:
        self._shown, self.commander.locked = -1, True
        super().play(opening, frames, lingers=lingers)
        self.refresh()

    def _animate(self) -> None:
        if self.playback.shown == self._shown:
            self.stage.refresh()
            return
        self._shown = self.playback.shown
        self._show()
        scene = self.view.scene
        if scene.active is not None and scene.fighters[scene.active].cell != NOWHERE:
            self.stage.reveal(scene.fighters[scene.active].cell)

    def refresh(self) -> None:
        self.transport.refresh()
        self._show()

    def _show(self) -> None:
        self.log.show_entries(self.lines)
        running, session = self.playback.running, self.commander.session
        marked = self.view.scene.active if running or session.waiting else self.commander.selected
        self.roster.show_view(self.view, marked, session.opponents)
        self.follow_pointer()

    def follow_pointer(self) -> None:
        scene, cell = self.view.scene, self.commander.pointed
        acting = self.playback.running and not self.playback.paused and scene.active is not None
        fighter = (cell and scene.at(cell)) or scene.fighters[
            (scene.active or 0) if acting else self.commander.selected
        ]
        self.sheet.show_page(fighter.name, lambda page: paint_character(page, scene, fighter))
        self.stage.refresh()
