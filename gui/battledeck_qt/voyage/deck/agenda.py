"""The turn's other orders, as chips that lead to where they are given."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QMenu

from battledeck.core.words import capital
from battledeck.voyage.counsel.deck.agenda import Item, Matter, agenda, gathered
from battledeck.voyage.counsel.telling.meeting import ICONS
from battledeck.voyage.systems import SYSTEMS
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.sheets.lettering import small
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.report.links import PAGES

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
    "gate": ("star-gate", "Map", "A living galaxy"),
    **{system: (ICONS[system], PAGES[system], "A living galaxy") for system in SYSTEMS},
}
_ROWS, _PITCH, _GAP, _COUNT, _CROSS = 3, 20, 3, 26, 15
_LISTED = 420
"""The width of an order's words, in the list of them all."""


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
        room = page.take(int(_ROWS / page.painter.transform().m22()) * _PITCH)
        if self._helm.planning and not self.items:
            room.setHeight(_PITCH)
            small(page.painter, room, "No other orders this turn")
            words = "Trades, bids, refits and the like show here, and lead to their pages."
            page.explain(room, "Other orders", words, self.property("topic"))
        crowded = len(_places(self.items, room)) < len(self.items)
        items = gathered(self.items) if crowded else self.items
        places = _places(items, room)
        for item, rect in zip(items, places, strict=False):
            self._draw_chip(page, item, rect)
        if rest := items[len(places) :]:
            rect = QRectF(room.right() - _COUNT, room.bottom() - _PITCH, _COUNT, _PITCH - 1)
            paint.chip(page.painter, rect, f"+{len(rest)}", theme.colour("accent"))
            words = "\n".join(item.words for item in rest)
            page.explain(rect, "More orders", words, self.property("topic"))
            self.spots.append(Spot(rect, "More orders", self._list, "Click to list them all."))

    def _list(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for item in self.items:
            words = widgets.literal(widgets.elided(item.words.replace("\n", " "), _LISTED))
            if item.without:
                choices = menu.addMenu(words)
                choices.addAction("Show it", partial(self._show, item))
                choices.addAction("Withdraw it", partial(self._withdraw, item))
            else:
                menu.addAction(words, partial(self._show, item))
        menu.popup(self.mapToGlobal(self.rect().topRight()))

    def _show(self, item: Item) -> None:
        self._helm.page_wanted.emit(_PLACES[item.matter][1], item.subject)

    def _withdraw(self, item: Item) -> None:
        if item.without:
            self._helm.adopt(f"withdraw {item.name}", item.without)

    def _draw_chip(self, page: Page, item: Item, rect: QRectF) -> None:
        (icon, name, topic), painter = _PLACES[item.matter], page.painter
        tint = theme.colour("warning" if item.fault else "text")
        body = rect.adjusted(0, 0, -_CROSS * bool(item.without), 0)
        if item.without:
            paint.box(painter, rect, theme.colour("raised"), radius=rect.height() / 2)
        paint.chip(painter, body, item.name, tint, "warning" if item.fault else icon)
        words = item.words + f"\nIt will fail: {item.fault}." * bool(item.fault)
        single = item in self.items
        click = f"A click shows the {name} page." if single else "A click lists them."
        page.explain(body, item.name, f"{words}\n{click}", topic)
        go = partial(self._show, item) if single else self._list
        self.spots.append(Spot(body, item.name, go, words.replace("\n", " ")))
        if item.without:
            cross, step = rect.adjusted(body.width(), 0, 0, 0), f"withdraw {item.name}"
            art.draw_icon(painter, "cancel", cross.center(), 8, theme.colour("muted"))
            withdraw = partial(self._withdraw, item)
            self.spots.append(Spot(cross, capital(step), withdraw, f"Withdraw: {item.words}"))


def _places(items: list[Item], room: QRectF) -> list[QRectF]:
    """Of as many as fit. If that is not all, room is left to count the rest."""
    rects, corner = list[QRectF](), room.topLeft()
    for item in items:
        rect = paint.chip_rect(corner, item.name, item.matter)
        rect.setWidth(rect.width() + _CROSS * bool(item.without))
        if rects and corner.x() + rect.width() > room.right():
            corner = QPointF(room.left(), corner.y() + _PITCH)
        if corner.y() >= room.bottom():
            return rects[:-1] if rects[-1].right() + _GAP + _COUNT > room.right() else rects
        rect.moveTopLeft(corner)
        rects.append(rect)
        corner = rect.topRight() + QPointF(_GAP, 0)
    return rects
