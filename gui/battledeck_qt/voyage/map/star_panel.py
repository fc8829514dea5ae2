"""The selected star, and what can be done there."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QScrollArea

from battledeck.core.words import count
from battledeck.voyage import fleets
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.counsel.ashore import outings
from battledeck.voyage.counsel.goods.dealing import Stand
from battledeck.voyage.counsel.prospects import charts, meetings, ways
from battledeck.voyage.counsel.prospects.options import Options, options_at
from battledeck.voyage.counsel.prospects.work import Order
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import sky_of
from battledeck_qt.sheets.lettering import caption
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.map import pieces, rows

_TOPICS = {
    "navigate": "Errands",
    "compass": "Errands",
    "wait": "Errands",
    "jump": "Jumps",
    "prospect": "Prospecting and collecting",
    "collect": "Prospecting and collecting",
    "salvage": "Salvage",
    "beacon": "Beacons",
    "fire": "Fights in a voyage",
    "flag": "Following a leader",
}
"""By an order's icon."""
_PAGES: dict[charts.Kind, str] = {"post": "Market", "site": "Adventure", "stage": "Adventure"}
_BUTTON = 48
_CHOOSE = "Or click a star on the map, and again to go."
_CROWD = 3


class StarSheet(Touchable):
    def __init__(self, helm: Helm) -> None:
        super().__init__("Star", "The star map")
        self._helm, self._options = helm, Options()
        self._star: int | None = None
        self._unfolded = False
        """Whether a crowd at Earth is listed."""
        helm.take_hints(self)

    def refresh(self) -> None:
        helm = self._helm
        if not self.follow(helm.view, helm.star, helm.orders, helm.planning):
            return
        self._star, self._options = charts.on_map(helm.view, helm.star), Options()
        if (seen := helm.forecast) and self._star is not None:
            self._options = options_at(helm.view, helm.orders, self._star, seen.captain.star)

    def draw(self, page: Page) -> None:
        helm, options = self._helm, self._options
        if self._star is None:
            page.prose("Click a star to see what is there.")
            return
        star = sky_of(helm.view).star(self._star)
        rows.heading(page, helm.view, star)
        rows.facts(page, helm.view, star)
        if options.lead:
            idle = not (helm.orders.deck or helm.orders.errand or helm.orders.wormhole)
            # An adventure here may be what the ship came for, so leaving it is not urged.
            free = idle and not outings.at(helm.view, star.id)
            rect = rows.lead(page, options.lead, urged=free or options.way is not None)
            self._offer(page, rect, options.lead)
            self._draw_way(page, idle=idle)
            page.take(3)
        self._draw_links(page, star.id)
        for order in options.first:
            self._offer(page, rows.order_row(page, order), order)
        if options.searches:
            rects = rows.search_rows(page, options.searches)
            for rect, search in zip(rects, options.searches, strict=True):
                self._offer(page, rect, search.order)
        if options.chores:
            caption(page, "Add to the deck")
        for order in options.chores:
            self._offer(page, rows.order_row(page, order), order)
        self._draw_ships(page, star.id)
        page.take(4)

    def _draw_way(self, page: Page, *, idle: bool) -> None:
        view, way = self._helm.view, self._options.way
        if way is None:
            page.prose(_CHOOSE if idle else "The ship has its orders. Commit plays the turn.")
        elif way.hop is None:
            page.prose("This turn the ship waits for its cards to come back.")
        else:
            if way.hop.star != way.goal:
                caption(page, "This turn", f"to {sky_of(view).star(way.hop.star).name}")
            rows.roll(page, "Navigate", way.hop.navigation)
            rows.roll(page, "Jump", way.hop.jump)
            if way.hop.chance < 1:
                page.prose(ways.miss_words(view, way.hop))

    def _draw_links(self, page: Page, star: int) -> None:
        """To the pages that deal with what is there."""
        for mark in charts.marks_of(self._helm.view).get(star, ()):
            if name := _PAGES.get(mark.kind):
                icon, tone, topic = pieces.BADGES[mark.kind]
                rect = rows.link_row(page, icon, tone, mark.title, name)
                subject = Stand(star, mark.ore) if mark.kind == "post" else mark.secret
                turn = partial(self._helm.page_wanted.emit, name, subject)
                page.explain(rect, mark.title, mark.help, topic)
                self.spots.append(Spot(rect, mark.title, turn, mark.help))

    def _draw_ships(self, page: Page, star: int) -> None:
        view, captain = self._helm.view, self._helm.captain
        if not (met := meetings.meetings(view, star)):
            return
        caption(
            page, "Ships", count(len(met), "other" if captain and captain.star == star else "ship")
        )
        if star == EARTH and len(met) > _CROWD and not self._unfolded:
            rect = rows.link_row(page, "squad", "muted", "No fighting is allowed here", "List")
            self.spots.append(
                Spot(rect, "List the ships", self._unfold, "Lists them, to follow one.")
            )
            return
        for each in met:
            orders = self._options.dealings.get(each.ship.seat, ())
            yours = fleets.strength(view, captain) if captain else None
            line = rows.ship_row(page, view, each, yours)
            for number, order in enumerate(orders):
                left = line.right() - (len(orders) - number) * (_BUTTON + 2) + 2
                rect = QRectF(left, line.top() + 4, _BUTTON, rows.ROW)
                rows.button(page.painter, rect, order)
                self._offer(page, rect, order)

    def _unfold(self) -> None:
        self._unfolded = True
        self.update()

    def _offer(self, page: Page, rect: QRectF, order: Order) -> None:
        help = f"{order.barred}\n{order.help}".strip()
        page.explain(rect, order.name, help, _TOPICS.get(order.icon, "The star map"))
        hint = order.barred or order.help.partition("\n")[0]
        self.spots.append(Spot(rect, order.name, partial(self._give, order), hint))

    def _give(self, order: Order) -> None:
        helm, step = self._helm, order.name[0].lower() + order.name[1:]
        if order.barred:
            helm.refused.emit(order.barred)
        elif isinstance(order.does, Errand):
            helm.send(step, order.does)
        elif isinstance(order.does, Commit):
            helm.adopt(step, order.does)
        else:
            helm.add_job(step, order.does)


class StarPanel(QScrollArea):
    def __init__(self, helm: Helm) -> None:
        super().__init__(widgetResizable=True)
        self._helm, self._star, self.sheet = helm, helm.star, StarSheet(helm)
        self.setWidget(self.sheet)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName("Selected star")

    def refresh(self) -> None:
        if self._star != self._helm.star:
            self._star = self._helm.star
            self.verticalScrollBar().setValue(0)
        self.sheet.refresh()
