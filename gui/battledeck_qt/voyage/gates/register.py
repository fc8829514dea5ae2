"""Every company, with a small chart of its worth."""

from functools import partial

from PySide6.QtCore import QRectF, Signal

from battledeck.core.words import count
from battledeck.voyage.counsel.gates import books
from battledeck.voyage.counsel.wording import who
from battledeck.voyage.gates.records import Company
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.gates.charts import paint_worth
from battledeck_qt.voyage.gates.crests import paint_crest, tone_of
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.ledger import Ledger, plate

FOUND = "Found a company"
_ROW, _CREST = 62, 26


class Register(Ledger):
    picked = Signal(str)
    """A company's name, or none to found one."""

    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "Companies", "Gate companies", 164)
        self._companies: list[Company] = []
        self._chosen = ""

    def show_companies(self, companies: list[Company], chosen: str) -> None:
        self._companies, self._chosen = companies, chosen
        self.follow(self.helm.view, self.helm.planning, companies, chosen)

    def draw(self, page: Page) -> None:
        caption(page, "Companies", "Worth")
        for company in self._companies:
            self._draw_company(page, company)
        if not self._companies:
            page.prose("There are none yet.")
        if self.helm.planning:
            line = page.take(28, 4)
            rect = plate(page, line, chosen=not self._chosen)
            art.draw_icon(page.painter, "plus", start_of(line, 11), 14, theme.colour("accent"))
            small(page.painter, line.adjusted(_CREST, 0, 0, 0), FOUND, "text", bold=True)
            spot = Spot(rect, FOUND, partial(self.picked.emit, ""), "Click to see what it takes.")
            self.touch(page, spot, "Buying its first share makes you its chair.")

    def _draw_company(self, page: Page, company: Company) -> None:
        painter, view, whole = page.painter, self.helm.view, page.take(_ROW, 4)
        rect = plate(page, whole, chosen=company.name == self._chosen)
        spot = Spot(
            rect, company.name, partial(self.picked.emit, company.name), "Click for its books."
        )
        offer = books.offer_words(view, company)
        self.touch(page, spot, f"Its chair: {who(view, company.chair)}. {offer}")
        paint_crest(painter, QRectF(whole.left() - 1, whole.top() + 5, 24, 24), company.livery)
        upper = QRectF(whole.left() + _CREST, whole.top() + 3, whole.width() - _CREST, 15)
        small(painter, upper, company.name, "text", bold=True)
        lower, held = upper.translated(0, 14), company.holdings.get(view.seat, 0)
        small(painter, lower, count(len(company.gates), "gate"))
        small(painter, lower, f"{company.worth:,}", "text", paint.RIGHT, bold=True)
        marks, plot = books.history(view, company), whole.adjusted(0, 35, -52, -5)
        paint_worth(painter, plot, marks, max(m.value for m in marks), tone_of(company.livery))
        own = "Chair" if company.chair == view.seat else f"Hold {held}" * bool(held)
        tag, tone = ("Offer", "warning") if offer else (own, "accent")
        small(painter, whole.adjusted(0, 42, 0, -4), tag, tone, paint.RIGHT, bold=True)
