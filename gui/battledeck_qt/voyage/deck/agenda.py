"""The turn's other orders, as chips that lead to where they are given."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from battledeck.voyage.counsel.deck.agenda import Item, Matter, agenda
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.lettering import small
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.voyage.helm import Helm

# Each one's icon, its page and its heading in the manual.
_PLACES: dict[Matter, tuple[str, str, str]] = {
    "ore": ("trade", "Market", "Markets"),
    "bids": ("treasury", "Market", "Auctions and the yard"),
    "buy": ("shipyard", "Market", "Auctions and the yard"),
    "scrap": ("delete", "Market", "Auctions and the yard"),
    "sale": ("export", "Market", "Auctions and the yard"),
    "refit": ("module", "Ship", "Fitting modules"),
    "wormhole": ("wormhole", "Map", "The star map"),
    "follow": ("flag", "Captains", "Following a leader"),
    "refuse": ("lock", "Captains", "Following a leader"),
}
_ROWS, _PITCH, _GAP, _BARE = 2, 22, 3, 22


class Agenda(Touchable):
    def __init__(self, helm: Helm, width: int) -> None:
        super().__init__("Other orders", "A turn of a voyage", width)
        self._helm = helm
        self.items: list[Item] = []
        helm.take_hints(self)

    def refresh(self) -> None:
        helm = self._helm
        self.items = agenda(helm.view, helm.orders) if helm.planning else []
        if self.follow(self.items, helm.planning):
            self.setAccessibleDescription(" ".join(item.words for item in self.items))

    def draw(self, page: Page) -> None:
        room = page.take(_ROWS * _PITCH)
        if self._helm.planning and not self.items:
            room.setHeight(_PITCH)
            small(page.painter, room, "No other orders this turn")
            words = "Trades, bids, refits and the like show here, and lead to their pages."
            page.explain(room, "Other orders", words, self.property("topic"))
        for item, rect in zip(self.items, self._places(room), strict=True):
            icon, name, topic = _PLACES[item.matter]
            words = item.name if rect.width() > _BARE else ""
            paint.chip(page.painter, rect, words, theme.colour("text"), icon)
            page.explain(rect, item.name, f"{item.words}\nA click shows the {name} page.", topic)
            go = partial(self._helm.page_wanted.emit, name, item.subject)
            self.spots.append(Spot(rect, item.name, go, item.words.replace("\n", " ")))

    def _places(self, room: QRectF) -> list[QRectF]:
        """The last chips give up their words, until all fit."""
        for worded in range(len(self.items), -1, -1):
            rects, corner = [], room.topLeft()
            for number, item in enumerate(self.items):
                rect = paint.chip_rect(corner, item.name, item.matter)
                if number >= worded:
                    rect.setWidth(_BARE)
                if corner.x() + rect.width() > room.right():
                    corner = QPointF(room.left(), corner.y() + _PITCH)
                rect.moveTopLeft(corner)
                rects.append(rect)
                corner = rect.topRight() + QPointF(_GAP, 0)
            if corner.y() < room.bottom():
                break
        return rects
