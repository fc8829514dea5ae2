"""The modules that are up for auction, are to come, or can be had from the yard or sold."""

from functools import partial

from PySide6.QtCore import QLineF, QRectF, Signal

from battledeck.voyage import ships
from battledeck.voyage.counsel.goods import bidding, fittings, supplies
from battledeck.voyage.counsel.goods.bidding import Stall, Ware
from battledeck.voyage.stars import EARTH
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, grid, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.ledger import Ledger, beside, plate
from battledeck_qt.voyage.pieces.ore import paint_ore
from battledeck_qt.voyage.pieces.parts import berths, paint_berth, part_face, part_title

_SOURCES = {
    "held": ("commit", "good"),
    "known": ("commit", "good"),
    "bought": ("tokens", "income"),
    "unknown": ("warning", "warning"),
}
"""An icon and its colour, for each way of getting a module's ore."""
_BELOW, _LOTS_WIDTH, _GUTTER = 32, 288, 18


class Stalls(Ledger):
    picked = Signal()

    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Modules for sale", "Auctions and the yard", 604)
        self.wares: list[Ware] = []
        self._key: object = None
        self._sources: dict[str, supplies.Source] = {}

    @property
    def chosen(self) -> Ware:
        return next((ware for ware in self.wares if ware.key == self._key), self.wares[0])

    def choose(self, ware: Ware) -> None:
        self._key = ware.key
        self.update()
        self.picked.emit()

    def refresh(self) -> None:
        view, captain = self.helm.view, self.helm.captain
        if self.follow(view, self.helm.orders):
            self.wares = bidding.wares(view, captain, self.helm.orders)
            ores = {ships.fuel_of(view.setup, ware.part) for ware in self.wares}
            self._sources = {ore: supplies.source(view, captain, ore) for ore in ores if captain}

    def draw(self, page: Page) -> None:
        captain, top = self.helm.captain, page.top
        with beside(page, _LOTS_WIDTH, _GUTTER) as (left, right):
            self._draw_stall(left, "lot", "Auctioned here this turn", "Nothing is, at this star.")
            self._draw_stall(right, "spare", "Your spares", "None. Take one out on the Ship page.")
        divide = right.left - _GUTTER / 2
        page.painter.setPen(paint.pen(theme.colour("border")))
        page.painter.drawLine(QLineF(divide, top + 6, divide, page.top - 6))
        self._draw_stall(page, "coming", "To come at Earth", "Nothing more is known.")
        here = captain is not None and captain.star == EARTH
        caption(page, "Earth's yard", "Tech 1 modules" + ", for ships at Earth" * (not here))
        plain = [ware for ware in self.wares if ware.stall == "plain"]
        for cell, ware in zip(grid(page, len(plain), 5, 22, 3), plain, strict=True):
            with paint.saved(page.painter, 1 if here else 0.55):
                self._draw_plain(page, cell.adjusted(4, 0, -4, 0), ware)

    def _draw_stall(self, page: Page, stall: Stall, name: str, empty: str) -> None:
        caption(page, name)
        page.take(3)
        if not (wares := [ware for ware in self.wares if ware.stall == stall]):
            page.prose(empty)
        for berth, ware in zip(berths(page, len(wares), _BELOW), wares, strict=True):
            self._draw_card(page, berth, ware)

    def _spot(self, rect: QRectF, ware: Ware) -> Spot:
        name = part_title(self.helm.view.setup, ware.part)
        return Spot(rect, name, partial(self.choose, ware), "Click to weigh it up.")

    def _draw_card(self, page: Page, berth: QRectF, ware: Ware) -> None:
        setup, captain, painter = self.helm.view.setup, self.helm.captain, page.painter
        face, ore = part_face(setup, ware.part), ships.fuel_of(setup, ware.part)
        below = paint_berth(painter, berth, face, chosen=ware == self.chosen)
        upper, lower = below.adjusted(0, 0, 0, -15), below.adjusted(0, 15, 0, -1)
        words, ordered = self._tag(ware)
        small(painter, upper, words, "accent" if ordered else "text", paint.CENTRE, bold=ordered)
        paint_ore(painter, lower, ore)
        said = [face.help]
        if captain:
            source, merit = self._sources[ore], bidding.merit(setup, captain, ware.part)
            icon, tone = _SOURCES[source.means]
            art.draw_icon(painter, icon, start_of(lower, 41), 11, theme.colour(tone))
            gain = f"{'▲' if merit.gain > 0 else '▼'}{abs(merit.gain)}" if merit.gain else "="
            small(painter, lower, gain, "good" if merit.gain > 0 else "muted", paint.RIGHT)
            said += [merit.words, source.words]
        self.touch(page, self._spot(berth, ware), "\n".join(said))

    def _tag(self, ware: Ware) -> tuple[str, bool]:
        """A word or two under a card, and whether they tell of an order."""
        orders = self.helm.orders
        if ware.stall == "coming":
            return f"turn {ware.turn}", False
        if ware.stall == "spare":
            return (fate := fittings.fate(orders, ware.part)) or "kept", bool(fate)
        bid = bidding.bid_on(orders, ware.part)
        return f"bid {bid}" if bid else f"from {ware.price}", bool(bid)

    def _draw_plain(self, page: Page, line: QRectF, ware: Ware) -> None:
        face, painter = part_face(self.helm.view.setup, ware.part), page.painter
        self.touch(page, self._spot(plate(page, line, chosen=ware == self.chosen), ware), face.help)
        art.draw_icon(painter, face.icon, start_of(line, 7), 14, theme.colour(face.family))
        small(painter, line.adjusted(19, 0, -18, 0), face.name, "text")
        if ordered := self.helm.orders.buy.count(ware.part.type):
            small(painter, line, f"×{ordered}", "accent", paint.RIGHT, bold=True)
        else:
            small(painter, line, str(ware.price), align=paint.RIGHT)
