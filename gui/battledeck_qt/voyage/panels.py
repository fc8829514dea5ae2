"""The pages of a career and the docks round them, which follow the view that `Helm` has on show."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QShowEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from battledeck.voyage.counsel.wording import shown
from battledeck.voyage.systems import SYSTEMS
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.actions import action, keyed
from battledeck_qt.shell.panelled import Panelled
from battledeck_qt.shell.session import Session
from battledeck_qt.voyage.adventure.page import AdventurePage
from battledeck_qt.voyage.captains.page import CaptainsPage
from battledeck_qt.voyage.crew.page import CrewPage
from battledeck_qt.voyage.fight.page import FightPage
from battledeck_qt.voyage.gates.page import GatesPage
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.intrigue.page import SecretsPage
from battledeck_qt.voyage.invasions.page import InvasionPage
from battledeck_qt.voyage.map.star_map import StarMap
from battledeck_qt.voyage.map.star_panel import StarPanel
from battledeck_qt.voyage.market.page import MarketPage
from battledeck_qt.voyage.peoples.page import PeoplesPage
from battledeck_qt.voyage.religion.page import ReligionPage
from battledeck_qt.voyage.report.links import PAGES
from battledeck_qt.voyage.report.panel import ReportPanel
from battledeck_qt.voyage.senate.page import SenatePage
from battledeck_qt.voyage.ship.page import ShipPage
from battledeck_qt.voyage.ship.stores import Stores
from battledeck_qt.voyage.side import Side
from battledeck_qt.voyage.tabs import Rail, Tabs

Area = Qt.DockWidgetArea
_PAGES = {
    "Map": (StarMap, "map-page", "compass", "Show the stars"),
    "Market": (MarketPage, "market-page", "trade", "Buy and sell ore and modules"),
    "Ship": (ShipPage, "ship-page", "module", "Fit modules"),
    "Crew": (CrewPage, "crew-page", "officer", "Show the officers' sheets"),
    "Adventure": (AdventurePage, "adventure-page", "book", "Send an officer ashore"),
    "Captains": (CaptainsPage, "captains-page", "trophy", "Show the ranking tables and fleets"),
    "Peoples": (PeoplesPage, "peoples-page", "pod", "Call on pods, and see your influence"),
    "Secrets": (SecretsPage, "secrets-page", "key", "Share, sell or publish secrets"),
    "Invasion": (InvasionPage, "invasion-page", "raider", "Show the invading fleet"),
    "Religion": (ReligionPage, "religion-page", "temple", "Show luck, mana and prophets"),
    "Senate": (SenatePage, "senate-page", "senate", "Vote, and draft proposals"),
    "Gates": (GatesPage, "gates-page", "star-gate", "Run gate companies, and deal in shares"),
}
FIGHT = "Fight"
"""The page that has no tab, since it comes up by itself."""
_STORES_WIDTH = 196


class Panels(Panelled):
    """Each page and panel has `refresh`, and may have `attend` and a list of `menu` actions."""

    layout_name = "voyage"

    def __init__(self, session: Session) -> None:
        super().__init__()
        helm = self.helm = Helm(session)
        helm.setParent(self)
        self.pages = QStackedWidget()
        self._made: dict[str, Any] = {}
        """Each page is made when it is first wanted."""
        self.stores, self.star, self.report = Stores(helm), StarPanel(helm), ReportPanel(helm)
        self.page_menu = QMenu(self)
        """The actions of the page on show, whose keys work only for so long."""
        self._selected = helm.star
        self._lay_out_tabs()
        self._lay_out_docks()
        self.page = "Map"
        self.stage: StarMap = self.page_named("Map")
        self.set_stage(widgets.frame(widgets.row(self.rail, self.pages, gap=0)), QWidget())
        toggles = [dock.toggleViewAction() for dock in self.docks]
        read = action(self, "Go to the report", self._read, "turn-report")
        own = self.stage.menu
        for each in own:
            each.triggered.connect(self._show_map)
        self.menus = {"View": [*self._turners.values(), read, None, *own, None, *toggles]}
        self.setFocusProxy(self.stage)
        helm.changed.connect(self.refresh)
        helm.page_wanted.connect(self.turn_to)
        helm.star_wanted.connect(lambda star: self.turn_to("Map", star))

    def _lay_out_tabs(self) -> None:
        group = QActionGroup(self)
        group.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        self._turners: dict[str, QAction] = {}
        for name, (_, command, icon, help) in _PAGES.items():
            turner = keyed(self, name, help, partial(self.turn_to, name), command, icon=icon)
            turner.setCheckable(True)
            self._turners[name] = group.addAction(turner)
        self._turners["Map"].setChecked(True)
        galaxy = {PAGES[system]: self._turners[PAGES[system]] for system in SYSTEMS}
        self.rail = Rail(galaxy)
        self.tabs = Tabs({name: each for name, each in self._turners.items() if name not in galaxy})
        """For a bar."""

    def _lay_out_docks(self) -> None:
        self._side = Side(self.star, self.report)
        self.stores.setMinimumWidth(_STORES_WIDTH)
        self.docks = [
            widgets.dock("Stores", self.stores, titled=False),
            widgets.dock("Star and report", self._side, titled=False),
        ]
        self.addDockWidget(Area.LeftDockWidgetArea, self.docks[0])
        self.addDockWidget(Area.RightDockWidgetArea, self.docks[1])
        self.setCorner(Qt.Corner.BottomRightCorner, Area.RightDockWidgetArea)

    def page_named(self, name: str) -> Any:
        if name not in self._made:
            make = _PAGES[name][0] if name in _PAGES else FightPage
            self._made[name] = make(self.helm)
            self.pages.addWidget(self._made[name])
        return self._made[name]

    def turn_to(self, name: str, subject: object = None) -> None:
        if not self._open(name):
            name, subject = "Map", None
        page, self.page = self.page_named(name), name
        for each, turner in self._turners.items():
            turner.setChecked(each == name)
        self.pages.setCurrentWidget(page)
        self.page_menu.clear()
        self.page_menu.addActions([] if page is self.stage else getattr(page, "menu", []))
        self.page_menu.setTitle(name)
        self.page_menu.menuAction().setVisible(not self.page_menu.isEmpty())
        page.refresh()
        if subject is not None and hasattr(page, "attend"):
            page.attend(subject)
        page.setFocus()

    def _open(self, name: str) -> bool:
        return all(shown(self.helm.view, system) for system in SYSTEMS if PAGES[system] == name)

    def _show_map(self) -> None:
        """Its keys work from any page."""
        if self.page != "Map":
            self.turn_to("Map")

    def _read(self) -> None:
        self.docks[1].show()
        self._side.favour(self.report)
        self.report.setFocus()

    def arrange(self, height: int) -> None:
        widths = [theme.nudged(_STORES_WIDTH), theme.nudged(theme.size("sheet_width"))]
        self.resizeDocks(self.docks[:2], widths, Qt.Orientation.Horizontal)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def refresh(self) -> None:
        self.rail.offer([PAGES[system] for system in SYSTEMS if shown(self.helm.view, system)])
        if not self._open(self.page):  # As when the turn that met it is undone.
            self.turn_to("Map")
        if self._selected != self.helm.star:
            self._selected = self.helm.star
            self._side.favour(self.star)
        for part in (self.page_named(self.page), self.stores, self.star, self.report):
            part.refresh()
