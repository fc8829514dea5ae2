"""The panels that every screen of a variant has, and how they follow a playback."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget

from battledeck.fleet.ship import Ship
from battledeck.variants.standings import result_of
from battledeck_qt.fleet.roster import Badge, Roster
from battledeck_qt.look import theme, widgets
from battledeck_qt.sheets.sheet import Sheet
from battledeck_qt.shell.log import Log
from battledeck_qt.shell.narrated import Narrated
from battledeck_qt.shell.session import Frame, Session
from battledeck_qt.shell.soundtrack import Soundtrack
from battledeck_qt.shell.transport import Transport
from battledeck_qt.variants.beats import beats_of
from battledeck_qt.variants.kit import Kit
from battledeck_qt.variants.planner import Planner

Area = Qt.DockWidgetArea
_SHEET, _MODULE, _LEAST_LOG = 130, 20, 200
"""Heights: of a sheet but for its modules, of each of those, and of the log."""


class Panels(Narrated):
    def __init__(self, kit: Kit, session: Session) -> None:
        super().__init__(partial(beats_of, kit.seconds, kit.cues), kit.narrate)
        self.kit, self.vitals, self.layout_name = kit, kit.vitals, session.view.ruleset
        self.planner = Planner(session, kit.book, self.playback)
        self.planner.setParent(self)
        soundtrack = Soundtrack(self.playback, session)
        self.planner.refused.connect(soundtrack.refuse)
        self.planner.committed.connect(soundtrack.commit)
        self.stage, self.panel = kit.stage(self.planner), kit.panel(self.planner)
        self.transport = Transport(self.playback, session.view.setup.round_name, "step")
        self.roster = Roster(session.view, self, session.opponents)
        self.sheet, self.log = Sheet(), Log(kit.welcome)
        for part in (self, self.log):
            part.setProperty("topic", kit.topic)
        self._moment = (-1, -1)

        self._docks = self._lay_out()
        docks = [dock.toggleViewAction() for dock in self._docks]
        self.menus = {"View": [*self.transport.menu, None, *docks]}
        self.setFocusProxy(self.stage)
        self.planner.changed.connect(self.refresh)
        self.playback.advanced.connect(self._animate)
        self.roster.ships_picked.connect(lambda id, _: self.planner.select(id))
        self.log.unit_picked.connect(self.planner.select)

    def _lay_out(self) -> list[QDockWidget]:
        self.set_stage(self.stage, self.transport)
        self.setCorner(Qt.Corner.BottomRightCorner, Area.RightDockWidgetArea)
        self.setCorner(Qt.Corner.TopRightCorner, Area.RightDockWidgetArea)
        self.roster.setMinimumWidth(theme.size("roster_width"))
        self.sheet.setMinimumWidth(theme.size("sheet_width") - 12)
        self.log.setMinimumWidth(theme.size("sheet_width"))
        docks = [
            (Area.LeftDockWidgetArea, widgets.dock("Roster", self.roster)),
            (
                Area.RightDockWidgetArea,
                widgets.dock("Sheet", widgets.scrolling(self.sheet), titled=False),
            ),
            (Area.RightDockWidgetArea, widgets.dock("Log", self.log)),
            (Area.BottomDockWidgetArea, widgets.dock("Orders", self.panel, titled=False)),
        ]
        for area, dock in docks:
            self.addDockWidget(area, dock)
        return [dock for _, dock in docks]

    def arrange(self, height: int) -> None:
        roster, sheet, log, orders = self._docks
        widths = [theme.scaled(theme.size(name)) for name in ("roster_width", "sheet_width")]
        self.resizeDocks([roster, sheet], widths, Qt.Orientation.Horizontal)
        modules = max(len(ship.modules) for ship in self.view.ships)
        whole = min(theme.scaled(_SHEET + _MODULE * modules), height - _LEAST_LOG)
        upper = max(min(round(height * 0.44), 400), whole)
        heights = [upper, height - upper, orders.sizeHint().height()]
        self.resizeDocks([sheet, log, orders], heights, Qt.Orientation.Vertical)

    def retire(self) -> None:
        super().retire()
        self.planner.session.edited.disconnect(self.planner.follow_draft)

    @property
    def view(self) -> Any:
        return self.planner.view

    def health(self, ship: Ship) -> tuple[int, int]:
        return self.kit.health(self.roster.view, ship)

    def play(self, opening: Any, frames: Sequence[Frame], *, lingers: bool = False) -> None:
        super().play(opening, frames, lingers=lingers)
        self._moment = (-1, -1)
        self.transport.refresh()
        self._animate()

    def stop_playing(self) -> None:
        self.playback.stop()
        self.transport.refresh()

    def _animate(self) -> None:
        """The stage turns to whichever bout is being fought."""
        playback, planner = self.playback, self.planner
        if (moment := (playback.beat.frames.start, playback.shown)) == self._moment:
            return
        self._moment = moment
        for event in playback.events:
            ids = getattr(event, "ships", None) or [getattr(event, "ship", None)]
            here = planner.bout.ships if planner.bout else ()
            if isinstance(ids[0], int) and ids[0] not in here:
                own = (id for id in ids if playback.view.ships[id].seat == playback.view.seat)
                planner.selected = next(own, ids[0])
        planner.changed.emit()

    def badges(self) -> dict[int, Badge]:
        results = {ship.id: result_of(self.view, ship) for ship in self.view.ships}
        return {id: result for id, result in results.items() if result}

    def refresh(self) -> None:
        playback, view = self.playback, self.view
        ship = view.ships[self.planner.selected]
        self.roster.show_ships(view, [ship.id], self.badges())
        left, full = self.health(ship)
        self.sheet.show_page(
            f"{ship.name}, {self.vitals} {left} of {full}",
            lambda page: self.kit.sheet(page, view, ship),
        )
        replaying = playback.running and playback.lingers
        self.hint_line.setVisible(not replaying)
        self.log.show_entries(self.lines)
