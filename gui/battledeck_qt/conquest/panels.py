"""The map and the panels round it, which follow the view that `Orders` has on show."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QStackedWidget, QWidget

from battledeck.board import Cell
from battledeck.conquest.state import ConquestView
from battledeck_qt.conquest.annals.log import Chronicle
from battledeck_qt.conquest.annals.worth import WorthChart
from battledeck_qt.conquest.docks import realms
from battledeck_qt.conquest.docks.sector import Sector, followed
from battledeck_qt.conquest.docks.tableau import Tableau
from battledeck_qt.conquest.map.showing import Show
from battledeck_qt.conquest.map.star_map import StarMap
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.conquest.research.tree import TechnologyTree
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.actions import action, keyed, tool
from battledeck_qt.look.widgets import column, row
from battledeck_qt.sheets.touchable import Snug
from battledeck_qt.shell.panelled import Panelled
from battledeck_qt.shell.session import Frame, Session

Area = Qt.DockWidgetArea
_PAGES = {
    "Galaxy": ("galaxy-page", "hex", "Show the map"),
    "Cards": ("cards-page", "copy", "Show a realm's cards at full size"),
    "Technology": ("technology-page", "science", "Show the technologies, and research one"),
    "Worth": ("worth-page", "chart", "Show each realm's worth, turn by turn"),
}
_REALMS_HEIGHT = 440
_LEDGER = "ledger"
"""Which of the tableau and the log is open. The next screen of the game keeps to it."""


class Panels(Panelled):
    layout_name = "galaxy"

    def __init__(self, session: Session) -> None:
        super().__init__()
        orders = self.orders = Orders(session)
        orders.setParent(self)
        self.stage = StarMap(orders)
        self.showing = Show(orders, self.stage)
        self.playback, self.transport = self.showing.playback, self.showing.transport
        self.realms, self.sector = realms.Realms(orders), Sector(orders)
        self.tableau, self.cards = Tableau(orders), Tableau(orders, full=True)
        self.tree, self.chart, self.log = (
            TechnologyTree(orders),
            WorthChart(orders),
            Chronicle(orders),
        )
        self._picked: int | None = None
        self._lay_out_pages()
        self._lay_out_docks()
        views = [*self.stage.view_actions(), None, *self.transport.menu]
        others = [
            action(self, "Log or tableau", self._turn_ledger, "galaxy-log"),
            action(self, "Next realm's cards", self._pick_next, "next-realm"),
        ]
        toggles = [dock.toggleViewAction() for dock in self._docks]
        self.menus = {"View": [*self._turners.values(), *others, None, *views, None, *toggles]}
        self.setFocusProxy(self.stage)
        orders.changed.connect(self.refresh)
        self.realms.picked.connect(self.pick_realm)
        self.log.sector_picked.connect(self._reveal)
        for stack in (self.pages, self._ledgers):
            stack.currentChanged.connect(self._tell)
        for sheet in (self.realms, self.sector, self.tableau, self.cards):
            sheet.led.connect(self.go_to)
        for tableau in (self.tableau, self.cards):
            tableau.opened.connect(self.turn_to)

    def _lay_out_pages(self) -> None:
        self.pages, group = QStackedWidget(), QActionGroup(self)
        self._turners: dict[str, QAction] = {}
        self._pages = self.stage, widgets.scrolling(self.cards), self.tree, self.chart
        for page, (name, (command, icon, help)) in zip(self._pages, _PAGES.items(), strict=True):
            self.pages.addWidget(page)
            turner = keyed(self, name, help, partial(self._flip, name), command, icon=icon)
            turner.setCheckable(True)
            self._turners[name] = group.addAction(turner)
        self._turners["Galaxy"].setChecked(True)
        self.tabs = widgets.frame(row(*(tool(each, "page") for each in group.actions()), gap=2))
        """The pages' buttons, for a bar."""
        self.set_stage(self.pages, self.transport)

    def _lay_out_docks(self) -> None:
        marks = self.orders.session.marks
        ledgers = {"Tableau": widgets.scrolling(self.tableau), "Log": self.log}
        self._ledger_tabs, self._ledgers = widgets.tabbed(ledgers, "slim", marks.get(_LEDGER, 0))
        self._ledgers.currentChanged.connect(partial(marks.__setitem__, _LEDGER))
        self._ledger_tabs.setContentsMargins(6, 0, 6, 0)
        left = column(Snug(self.realms, _REALMS_HEIGHT), self._ledger_tabs, self._ledgers, gap=3)
        left.setStretchFactor(self._ledgers, 1)
        self.sector_column = column(widgets.scrolling(self.sector), gap=0)
        self.sector_column.setStretch(0, 1)
        self.side = QStackedWidget()
        """The sector's panel, and whatever may stand in for it."""
        self.side.addWidget(widgets.frame(self.sector_column))
        self.side.setMinimumWidth(theme.size("sheet_width"))
        self._ledgers.setMinimumWidth(realms.WIDTH)
        self._docks = [
            widgets.dock("Realms", widgets.frame(left), titled=False),
            widgets.dock("Sector", self.side, titled=False),
        ]
        self.addDockWidget(Area.LeftDockWidgetArea, self._docks[0])
        self.addDockWidget(Area.RightDockWidgetArea, self._docks[1])

    @property
    def view(self) -> ConquestView:
        return self.orders.view

    @property
    def page(self) -> str:
        return list(_PAGES)[self.pages.currentIndex()]

    def story(self) -> Sequence[Frame]:
        """All that has happened, up to the view on show. Here, that is a replay's part."""
        return self.playback.frames[: self.playback.shown] if self.playback.running else ()

    def play(
        self, opening: ConquestView, frames: Sequence[Frame], *, lingers: bool = False
    ) -> None:
        self.showing.play(opening, frames, lingers=lingers)

    def arrange(self, height: int) -> None:
        widths = [theme.nudged(realms.WIDTH), theme.nudged(theme.size("sheet_width"))]
        self.resizeDocks(self._docks, widths, Qt.Orientation.Horizontal)

    def retire(self) -> None:
        self.showing.stop()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def refresh(self) -> None:
        seat = followed(self.orders) if self._picked is None else self._picked
        self.realms.refresh(seat)
        self.tableau.refresh(seat)
        self.cards.refresh(seat)
        self.sector.refresh()
        self._tell()

    def _tell(self) -> None:
        """A long war is put into words only once somebody looks."""
        if self._ledgers.currentWidget() is self.log:
            self.log.tell(self.story())
        if self.pages.currentWidget() is self.chart:
            self.chart.tell(self.story())

    def pick_realm(self, seat: int) -> None:
        self._picked = seat
        self._open_ledger(0)
        self.refresh()

    def _pick_next(self) -> None:
        order = realms.in_order(self.view)
        self.pick_realm(order[(order.index(self.tableau.seat) + 1) % len(order)])

    def _turn_ledger(self) -> None:
        self._docks[0].show()
        self._open_ledger(1 - self._ledgers.currentIndex())

    def _open_ledger(self, index: int) -> None:
        self._ledgers.findChildren(QButtonGroup)[0].buttons()[index].click()

    def turn_to(self, name: str) -> None:
        self._turners[name].setChecked(True)
        if name != self.page:
            self.pages.setCurrentWidget(page := self._pages[list(_PAGES).index(name)])
            page.setFocus()

    def _flip(self, name: str) -> None:
        """A page's key also leads back from it."""
        self.turn_to("Galaxy" if name == self.page else name)

    def go_to(self, cell: Cell) -> None:
        self.orders.pick_fleet(cell)
        self._reveal(cell)

    def _reveal(self, cell: Cell) -> None:
        self.turn_to("Galaxy")
        self.stage.reveal(cell)

    def bring_forward(self, panel: QWidget | None) -> None:
        """In place of the sector's panel. With none, that comes back."""
        self.side.setCurrentIndex(self.side.indexOf(panel) if panel else 0)

    def show_side(self) -> None:
        """Even if the player has closed it."""
        self._docks[1].show()
