"""The four kinds of mana, as gauges toward prophethood, with the officers who use each."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from battledeck.voyage.counsel.religion import mana
from battledeck.voyage.counsel.religion.mana import Calling, Gauge
from battledeck.voyage.religion.records import Creed
from battledeck.voyage.specialities import TABLES
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces import keys
from battledeck_qt.voyage.pieces.gauges import paint_gauge
from battledeck_qt.voyage.pieces.ledger import Ledger, plate
from battledeck_qt.voyage.pieces.portraits import TONES, paint_portrait
from battledeck_qt.voyage.religion.tones import CREEDS

_FACE, _FACES = 28, 2
_NOTCH = 0.7
"""How far along a gauge prophethood is."""


class Gauges(Ledger):
    def __init__(self, helm: Helm, choose: Callable[[Creed], None]) -> None:
        super().__init__(helm, "Mana", "Mana", 280)
        self._choose = choose
        self._creed: Creed | None = None

    def show_creed(self, creed: Creed | None) -> None:
        self._creed = creed
        self.follow(self.helm.view, self.helm.orders, self.helm.live, creed)

    def draw(self, page: Page) -> None:
        view = self.helm.view
        caption(page, "Mana", f"{view.setup.laws.religion.prophet} makes a prophet")
        if view.own is None:
            page.prose("Each captain's is a secret.")
            return
        for gauge in mana.gauges(view, self.helm.forecast):
            self._draw_gauge(page, page.take(36, 3), gauge)

    def _draw_gauge(self, page: Page, line: QRectF, gauge: Gauge) -> None:
        view, painter, creed = self.helm.view, page.painter, gauge.creed
        rect = plate(page, line, chosen=creed == self._creed)
        hint = "Click to prophesy with it." if gauge.users else "None of your officers uses it."
        spot = Spot(rect, f"{creed.title()} mana", partial(self._choose, creed), hint)
        self.touch(page, spot, mana.gauge_words(view, gauge))
        with paint.saved(painter, 1 if gauge.users or gauge.held else 0.5):
            art.draw_icon(painter, creed, start_of(line, 14), 24, theme.colour(CREEDS[creed]))
            middle = line.adjusted(33, 2, -_FACES * (_FACE + 2) - 2, -15)
            change = f" → {gauge.planned}" * (gauge.planned != gauge.held)
            small(painter, middle, f"{creed.title()} {gauge.held}{change}", "text", bold=True)
            bar = QRectF(middle.left(), middle.bottom() + 3, middle.width(), 7)
            _paint_bar(page, bar, gauge, view.setup.laws.religion.prophet)
        for number, officer in enumerate(gauge.users[:_FACES], 1):
            face = QRectF(line.right() + 2 - number * (_FACE + 2), line.top() + 4, _FACE, _FACE)
            paint_portrait(painter, face, officer)
        if self.helm.planning and (calling := mana.calling(view, self.helm.orders, gauge)):
            self._draw_calling(page, middle, calling)
        elif view.setup.devotion:
            self._draw_deeds(page, middle, creed)

    def _draw_deeds(self, page: Page, line: QRectF, creed: Creed) -> None:
        for place, table in enumerate(reversed(mana.pleasing(creed))):
            spot = start_of(line, line.width() - 7 - 17 * place)
            art.draw_icon(page.painter, table, spot, 13, theme.colour(TONES[table]))
            help = f"A turn that scores in it earns 1 {creed.title()} mana."
            self.explain(page, paint.square(spot, 8), TABLES[table], help, "Devotion")

    def _draw_calling(self, page: Page, line: QRectF, calling: Calling) -> None:
        words = calling.name
        rect = paint.chip_rect(line.center(), words, "commit" * calling.given)
        rect.moveRight(line.right())
        barred, urged = not self.helm.live, calling.order.creed is not None
        keys.paint_key(page.painter, rect, words, barred=barred, given=calling.given, urged=urged)
        answer = partial(self.helm.toggle, calling.order, mana.ordinations(self.helm.orders))
        hint = "Click to withdraw the order." if calling.given else calling.help.partition("\n")[0]
        self.touch(page, Spot(rect, words, answer, hint), calling.help, "Prophets")


def _paint_bar(page: Page, bar: QRectF, gauge: Gauge, prophet: int) -> None:
    """What the orders would add or spend is paler."""
    least, most = sorted(_NOTCH * amount / prophet for amount in (gauge.held, gauge.planned))
    tint = theme.colour(CREEDS[gauge.creed])
    paint_gauge(page.painter, bar, (most, theme.faded(tint, 0.4)), (least, tint), notch=_NOTCH)
