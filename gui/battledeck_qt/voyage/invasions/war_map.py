"""The invasion, drawn: its march, a card for each raider, and those that are past."""

from functools import partial

from PySide6.QtCore import QRectF, Qt

from battledeck.voyage.counsel.invasions import march, threat
from battledeck.voyage.counsel.invasions.scanning import scanning
from battledeck.voyage.counsel.prospects.work import Order
from battledeck.voyage.invasions.records import Legend
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, grid
from battledeck_qt.sheets.sheet import Page, Token
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.invasions import cards, front
from battledeck_qt.voyage.pieces import keys
from battledeck_qt.voyage.pieces.bouts import Bouts
from battledeck_qt.voyage.pieces.ledger import Ledger

TOPIC = "The Invasion page"
_LIKELY = 0.6
_LEAST_WIDTH, _ABREAST = 780, (5, 6)
"""The fewest and the most cards that a row has room for."""


class WarMap(Ledger):
    def __init__(self, helm: Helm, bouts: Bouts) -> None:
        super().__init__(helm, "The invasion", TOPIC, _LEAST_WIDTH)
        self._bouts = bouts
        self.chosen: int | None = None

    def draw(self, page: Page) -> None:
        view = self.helm.view
        page.take(3)
        if invasion := view.world.invasion:
            front.paint_head(page, view, invasion)
            front.paint_march(page, view)
            self._draw_foes(page, threat.foes(view))
        else:
            self._draw_calm(page)
        if view.world.legends:
            caption(page, "Past invasions")
            page.tokens([_token(legend) for legend in reversed(view.world.legends)])

    def _draw_calm(self, page: Page) -> None:
        painter, words = page.painter, threat.calm_words(self.helm.view)
        page.take(50)
        art.draw(painter, "stars/earth", paint.square(page.take(130).center(), 65))
        font, ink = theme.font("title", display=True), theme.colour("text")
        paint.text(painter, page.take(40), "No invasion is known of", font, ink, paint.CENTRE)
        room = page.take(44, 40).adjusted(page.width / 2 - 240, 0, 240 - page.width / 2, 0)
        painter.setFont(theme.font())
        painter.setPen(theme.colour("muted"))
        painter.drawText(room, Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignHCenter, words)

    def _draw_foes(self, page: Page, foes: list[threat.Foe]) -> None:
        """If they need a second row, they do without their pictures, places and wear."""
        pictured = len(foes) <= _ABREAST[1]
        abreast = max(_ABREAST[0], len(foes) * pictured)
        height = cards.height_of(pictured=pictured, planning=self.helm.planning)
        for cell, foe in zip(grid(page, len(foes), abreast, height, 7), foes, strict=True):
            self._draw_foe(page, cell, foe, pictured=pictured)

    def _draw_foe(self, page: Page, cell: QRectF, foe: threat.Foe, *, pictured: bool) -> None:
        helm, odds, number = self.helm, self._bouts.odds, foe.raider.number
        help = f"{foe.where}\n{threat.foe_help(helm.view, foe)}\n{threat.wear_words(foe)}"
        if foe.seen:
            show = partial(helm.reveal, foe.raider.star)
            self.spots.append(Spot(cell, foe.name, show, "Click to see it on the map."))
        self.explain(page, cell, foe.name, help, cards.TOPIC)
        known = (odds.get(foe.bout(weak=weak)) for weak in (foe.weak, True))
        chances = cards.Chances(next(known), next(known), self._bouts.failed)
        shown = chances if helm.planning else None
        chosen = number == self.chosen
        line = cards.paint_card(page, cell, foe, shown, chosen=chosen, pictured=pictured)
        if helm.planning and (scan := scanning(helm.view, helm.orders, foe)):
            words = f"Scan it: {scan.figure}"
            keys.paint_key(page.painter, line, words, barred=bool(scan.barred))
            self.offer(page, line, scan, "Doom secrets")
        else:
            cards.paint_weakness(page, line, foe)
        if helm.planning:
            foot = cell.adjusted(5, cell.height() - cards.FOOT - 5, -5, -5)
            order = march.intercepting(helm.view, helm.orders, number)
            likely = chances.now is not None and chances.now.chance > _LIKELY
            self._draw_order(page, foot, order._replace(name=f"Intercept {foe.name}"), likely)

    def _draw_order(self, page: Page, rect: QRectF, order: Order, likely: bool) -> None:
        """It is urged only if the ship is likely to win."""
        words = f"{'Meeting' if order.given else 'Intercept'} {order.figure}".strip()
        barred = bool(order.barred)
        keys.paint_key(page.painter, rect, words, barred=barred, given=order.given, urged=likely)
        self.offer(page, rect, order)


def _token(legend: Legend) -> Token:
    icon, end, tone = (
        ("flag", "beaten", "good") if legend.beaten else ("flame", "sacked Earth", "warning")
    )
    words = f"{legend.horde}: {end}, turn {legend.turn}"
    return Token(
        icon, words, f"The {legend.horde} horde", f"It ended on turn {legend.turn}.", TOPIC, tone
    )
