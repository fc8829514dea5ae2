"""The stars where an ore is dealt in."""

from functools import partial

from PySide6.QtCore import QRectF, Signal

from battledeck.voyage.counsel.gates import freight
from battledeck.voyage.counsel.goods import dealing, tickets
from battledeck.voyage.counsel.goods.dealing import Outlet
from battledeck.voyage.counsel.wording import star_name
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, small
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.market.ores import home_of
from battledeck_qt.voyage.pieces.ledger import Ledger, plate

_TOOL = 24


class Outlets(Ledger):
    picked = Signal(object)
    """An outlet."""

    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Where it is dealt in", "Markets", 210)
        self._chosen, self._ore, self._outlets = (0, False), "", list[Outlet]()

    def show_ore(self, star: int, ore: str, *, gated: bool) -> None:
        if self.follow(view := self.helm.view, star, ore, gated):
            self._chosen, self._ore, home = (star, gated), ore, home_of(self.helm)
            self._outlets = dealing.outlets(view, home, ore)
            if gates := freight.outlet(view, home, ore):
                place = sum(1 for each in self._outlets[:1] if each.distance <= gates.distance)
                self._outlets.insert(place, gates)

    def draw(self, page: Page) -> None:
        caption(page, f"Where {self._ore} is dealt in")
        for outlet in self._outlets:
            self._draw_outlet(page, outlet)

    def _draw_outlet(self, page: Page, outlet: Outlet) -> None:
        painter, whole = page.painter, page.take(34, 2)
        name, rect = (
            "The gate market" if outlet.gated else star_name(self.helm.view, outlet.star),
            plate(page, whole, chosen=(outlet.star, outlet.gated) == self._chosen),
        )
        spot = Spot(rect, name, partial(self.picked.emit, outlet), "Click to see its market.")
        self.touch(page, spot, tickets.outlet_words(outlet))
        upper, lower = whole.adjusted(0, 2, -_TOOL, -16), whole.adjusted(0, 16, -_TOOL, -2)
        small(painter, upper.adjusted(0, 0, -38, 0), name, "text", bold=True)
        small(
            painter,
            upper,
            f"{outlet.distance} pc" if outlet.distance else "here",
            align=paint.RIGHT,
        )
        if outlet.bid or outlet.offer:
            small(painter, lower, f"bid {outlet.bid or '–'}", "bid")
            small(painter, lower.adjusted(50, 0, 0, 0), f"offer {outlet.offer or '–'}", "offer")
        elif outlet.last:
            small(painter, lower, f"went for {outlet.last.price} on turn {outlet.last.turn}")
        tool = QRectF(rect.right() - _TOOL, rect.top(), _TOOL, rect.height())
        art.draw_icon(painter, "compass", tool.center(), 15, theme.colour("muted"))
        reveal = partial(self.helm.reveal, outlet.star)
        self.touch(page, Spot(tool, f"Find {name}", reveal, "Click for the map."), "On the map.")
