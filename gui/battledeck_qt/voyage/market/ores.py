"""Every ore, with those that matter to the ship first."""

from functools import partial

from PySide6.QtCore import QRectF, Signal

from battledeck.voyage.counsel.gates import freight
from battledeck.voyage.counsel.goods import dealing, supplies
from battledeck.voyage.ores import every_ore
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import CareerView
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.ledger import Ledger, plate
from battledeck_qt.voyage.pieces.ore import paint_ore

_Prices = tuple[int | None, int | None]
_COLUMN = 31
_AFAR = " In brackets, it is Earth's, since nobody deals in the ore here."
_HEADINGS = (
    ("Held", "muted", "Units in your hold."),
    ("Bid", "bid", "The most that anyone here would pay for a unit. You can sell at this." + _AFAR),
    (
        "Offer",
        "offer",
        "The least that anyone here would take for a unit. You can buy at this." + _AFAR,
    ),
)


def home_of(helm: Helm) -> int:
    """The star whose markets are listed. A seat with no ship is shown Earth's."""
    return helm.captain.star if helm.captain else EARTH


class OreList(Ledger):
    picked = Signal(str)

    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Ores", "Markets", 168)
        self.chosen = ""
        self._priced: CareerView | None = None
        self._prices: dict[str, _Prices] = {}
        self._earths: dict[str, _Prices] = {}
        """Of those that have none here."""
        self._gated: list[str] = []
        """Those whose prices are the gate market's, for want of any at the star."""

    def refresh(self) -> None:
        if (view := self.helm.view) is not self._priced:
            ores, star = every_ore(view.setup.catalogue.almanac.letters), home_of(self.helm)
            self._priced, self._prices = view, {o: dealing.listing(view, star, o) for o in ores}
            gated = {o: freight.listing(view, star, o) for o in ores if not any(self._prices[o])}
            self._gated = [ore for ore, prices in gated.items() if any(prices)]
            self._prices |= gated
            unpriced = (ore for ore in ores if not any(self._prices[ore]))
            self._earths = {ore: dealing.listing(view, EARTH, ore) for ore in unpriced}
        self.follow(view, self._quoted, self.chosen)

    @property
    def _quoted(self) -> list[str]:
        captain = self.helm.captain
        return [q.ore for q in dealing.quotes_of(captain, self.helm.orders)] if captain else []

    @property
    def groups(self) -> dict[str, list[str]]:
        """They follow the view, and not the draft, so that no line moves under the pointer."""
        captain, prices = self.helm.captain, self._prices
        own = supplies.ores_of_note(self.helm.view, captain) if captain else []
        rest = [ore for ore in prices if ore not in own]
        return {
            "Yours": own,
            "Dealt in here": [ore for ore in rest if any(prices[ore]) and ore not in self._gated],
            "Through the gate": [ore for ore in rest if ore in self._gated],
            "Others": [ore for ore in rest if not any(prices[ore])],
        }

    def draw(self, page: Page) -> None:
        for cell, (name, tone, help) in zip(_cells(page.take(14, -4)), _HEADINGS, strict=True):
            small(page.painter, cell, name, tone, paint.RIGHT)
            self.explain(page, cell, name, help)
        quoted = self._quoted
        for name, ores in self.groups.items():
            if ores:
                caption(page, name, "(at Earth)" * any(ore in self._earths for ore in ores))
            for ore in ores:
                self._draw_ore(page, ore, quoted=ore in quoted)

    def _draw_ore(self, page: Page, ore: str, *, quoted: bool) -> None:
        setup, captain, line = self.helm.view.setup, self.helm.captain, page.take(22, 1)
        rect = plate(page, line, chosen=ore == self.chosen)
        spot = Spot(rect, ore, partial(self.picked.emit, ore), "Click to see its market.")
        standing = "\nThese are its prices through the gate." * (ore in self._gated)
        standing += "\nYou have an order for it." * quoted
        self.touch(page, spot, supplies.ore_help(setup, ore) + standing)
        paint_ore(page.painter, line.adjusted(-1, 3, 0, -3), ore)
        if quoted:
            art.draw_icon(page.painter, "trade", start_of(line, 45), 12, theme.colour("accent"))
        held, (first, *rest) = captain.ore.get(ore, 0) if captain else 0, _cells(line)
        if captain and supplies.short_of(setup, captain, ore):
            small(page.painter, first, f"{held}!", "warning", paint.RIGHT, bold=True)
        elif held:
            small(page.painter, first, str(held), "text", paint.RIGHT, bold=True)
        afar = self._earths.get(ore)
        for cell, price, tone in zip(
            rest, afar or self._prices[ore], ("bid", "offer"), strict=True
        ):
            words = "–" if price is None else f"({price})" if afar else str(price)
            small(page.painter, cell, words, tone if price and not afar else "faint", paint.RIGHT)


def _cells(line: QRectF) -> list[QRectF]:
    lefts = (line.right() - _COLUMN * place for place in range(len(_HEADINGS), 0, -1))
    return [QRectF(left, line.top(), _COLUMN, line.height()) for left in lefts]
