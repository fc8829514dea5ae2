"""The selected star, and what can be done there."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QScrollArea

from battledeck.core.words import count
from battledeck.voyage import fleets
from battledeck.voyage.counsel.ashore import outings
from battledeck.voyage.counsel.goods.dealing import Stand
from battledeck.voyage.counsel.guidance import leaving
from battledeck.voyage.counsel.prospects import charts, meetings, ways
from battledeck.voyage.counsel.prospects.options import Options, options_at
from battledeck.voyage.counsel.prospects.work import Order
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import sky_of
from battledeck_qt.sheets.lettering import caption
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.map import galaxy, pieces, rows
from battledeck_qt.voyage.map.layer import Badge, Row, Signpost
from battledeck_qt.voyage.pieces import keys
from battledeck_qt.voyage.pieces.ledger import Ledger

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
_HAVEN = Badge(
    "squad", "muted", "No fighting is allowed here", "Lists them, to follow one.", "The star map"
)


def _signposts(helm: Helm, star: int) -> Iterator[Signpost]:
    """To the pages that deal with what is there."""
    for mark in charts.marks_of(helm.view).get(star, ()):
        if page := _PAGES.get(mark.kind):
            subject = Stand(star, mark.ore) if mark.kind == "post" else mark.secret
            yield Signpost(pieces.badge_of(mark), page, subject)


class StarSheet(Ledger):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Star", "The star map", 0)
        self._options = Options()
        self._star: int | None = None
        self._rows: list[Row] = []
        self._unfolded = False
        """Whether a crowd at Earth is listed."""

    def refresh(self) -> None:
        helm = self.helm
        if not self.follow(helm.view, helm.star, helm.orders, helm.planning):
            return
        self._star, self._options = charts.on_map(helm.view, helm.star), Options()
        if (star := self._star) is None:
            return
        if seen := helm.forecast:
            self._options = options_at(helm.view, helm.orders, star, seen.captain.star)
        self._rows = [*_signposts(helm, star), *self._options.first, *galaxy.rows_at(helm, star)]

    def draw(self, page: Page) -> None:
        helm, options = self.helm, self._options
        if self._star is None:
            page.prose("Click a star to see what is there.")
            return
        star = sky_of(helm.view).star(self._star)
        rows.heading(page, helm.view, star)
        rows.facts(page, helm.view, star)
        if options.lead:
            idle = not (helm.orders.deck or helm.orders.errand or leaving(helm.orders))
            # An adventure here may be what the ship came for, so leaving it is not urged.
            free = idle and not outings.at(helm.view, star.id)
            rect = rows.lead(page, options.lead, urged=free or options.way is not None)
            self._offer(page, rect, options.lead)
            self._draw_way(page, idle=idle)
            page.take(3)
        for row in self._rows:
            self._draw_row(page, row)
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
        view, way = self.helm.view, self._options.way
        if way is None:
            page.prose(_CHOOSE if idle else "The ship has its orders. Commit plays the turn.")
            return
        if way.gate is not None:
            page.prose(ways.gate_words(view, way.gate))
        elif way.hop is None:
            page.prose("This turn the ship waits for its cards to come back.")
        if way.hop:
            if way.hop.star != way.goal:
                caption(page, "This turn", f"to {sky_of(view).star(way.hop.star).name}")
            rows.roll(page, "Navigate", way.hop.navigation)
            rows.roll(page, "Jump", way.hop.jump)
            if way.hop.chance < 1:
                page.prose(ways.miss_words(view, way.hop))

    def _draw_row(self, page: Page, row: Row) -> None:
        if isinstance(row, Order):
            self._offer(page, rows.order_row(page, row), row)
        elif isinstance(row, Signpost):
            turn = partial(self.helm.page_wanted.emit, row.page, row.subject)
            rect = rows.link_row(page, row.badge, row.page)
            self.spots.append(Spot(rect, row.badge.title, turn, row.badge.help))
        else:
            row(page)

    def _draw_ships(self, page: Page, star: int) -> None:
        view, captain = self.helm.view, self.helm.captain
        if not (met := meetings.meetings(view, star)):
            return
        caption(
            page, "Ships", count(len(met), "other" if captain and captain.star == star else "ship")
        )
        if star == EARTH and len(met) > _CROWD and not self._unfolded:
            rect = rows.link_row(page, _HAVEN, "List")
            self.spots.append(Spot(rect, "List the ships", self._unfold, _HAVEN.help))
            return
        for each in met:
            orders = self._options.dealings.get(each.ship.seat, ())
            yours = fleets.strength(view, captain) if captain else None
            line = rows.ship_row(page, view, each, yours)
            for number, order in enumerate(orders):
                left = line.right() - (len(orders) - number) * (_BUTTON + 2) + 2
                rect = QRectF(left, line.top() + 4, _BUTTON, rows.ROW)
                verb, barred = order.name.split()[0], bool(order.barred)
                keys.paint_key(page.painter, rect, verb, barred=barred, given=order.given)
                self._offer(page, rect, order)

    def _unfold(self) -> None:
        self._unfolded = True
        self.update()

    def _offer(self, page: Page, rect: QRectF, order: Order) -> None:
        self.offer(page, rect, order, _TOPICS.get(order.icon, ""))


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
