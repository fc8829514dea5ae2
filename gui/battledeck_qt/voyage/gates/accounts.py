"""One company's books, drawn; or else how a company works."""

from functools import partial

from PySide6.QtCore import QRectF

from battledeck.voyage.counsel.gates import books
from battledeck.voyage.counsel.wording import star_name, who
from battledeck.voyage.gates.records import Company
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, grid, notice, small
from battledeck_qt.sheets.sheet import Page, Token
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.gates.backing import draw_backing
from battledeck_qt.voyage.gates.charts import draw_chart
from battledeck_qt.voyage.gates.crests import paint_crest, tone_of
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.ledger import Ledger, beside

_CHART, _LEAST_CHART, _REST = 190, 84, 290
"""Heights. The chart has what the rest leaves."""


class Accounts(Ledger):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "The company's books", "Gate companies", 330)
        self._company: Company | None = None

    def show_company(self, company: Company | None) -> None:
        self._company = company
        if self.follow(self.helm.view, company):
            self.setAccessibleDescription(books.backing_words(company) if company else "")

    def draw(self, page: Page) -> None:
        if (company := self._company) is None:
            self._draw_primer(page)
            return
        view = self.helm.view
        self._draw_heading(page, company)
        if offer := books.offer_words(view, company):
            notice(page, "shares", offer, "warning", "on-accent")
        self._draw_figures(page, company)
        caption(page, "Worth", "Dashed: its takings so far")
        viewport = self.parentWidget() or self
        room = viewport.height() / theme.text_scale() - _REST - 42 * bool(offer)
        height = max(_LEAST_CHART, min(_CHART, room))
        draw_chart(page, books.history(view, company), tone_of(company.livery), height)
        caption(page, "Its holders, and what backs their shares")
        draw_backing(page, view, company)
        self._draw_gates(page, company)

    def _draw_heading(self, page: Page, company: Company) -> None:
        painter, view, rect = page.painter, self.helm.view, page.take(46, 2)
        paint_crest(painter, QRectF(rect.left(), rect.top() + 3, 42, 42), company.livery)
        font, upper = theme.font("heading", display=True), rect.adjusted(50, 5, 0, -19)
        paint.text(painter, upper, company.name, font, theme.colour("text"))
        lower, drafted = rect.adjusted(50, 27, 0, -3), company not in view.world.exchange.companies
        after = "After your orders" * drafted
        chair = lower.adjusted(0, 0, -100 * drafted, 0)
        small(painter, chair, f"Chair: {who(view, company.chair)}")
        small(painter, lower, after, "accent", paint.RIGHT, bold=True)
        self.explain(page, chair, "The chair", books.CHAIR, "The chair")

    def _draw_figures(self, page: Page, company: Company) -> None:
        figures, painter = books.figures(self.helm.view, company), page.painter
        for cell, figure in zip(
            grid(page, len(figures), len(figures), 40, 3), figures, strict=True
        ):
            paint.box(painter, cell, theme.colour("raised", 0.6), radius=4)
            font, upper = theme.font("heading", display=True), cell.adjusted(0, 2, 0, -16)
            paint.text(painter, upper, figure.value, font, theme.colour("text"), paint.CENTRE)
            small(painter, cell.adjusted(0, 22, 0, -2), figure.name, align=paint.CENTRE)
            self.explain(page, cell, figure.name, figure.help)

    def _draw_gates(self, page: Page, company: Company) -> None:
        help, tone = "It has a gate there.", tone_of(company.livery)
        names = [star_name(self.helm.view, star) for star in company.gates]
        tokens = [Token("compass", name, name, help, "Taking a gate", tone) for name in names]
        for star, name, rect in zip(company.gates, names, page.tokens(tokens), strict=True):
            self.spots.append(
                Spot(rect, name, partial(self.helm.reveal, star), "Click for the map.")
            )

    def _draw_primer(self, page: Page) -> None:
        font, ink = theme.font("heading", display=True), theme.colour("text")
        paint.text(page.painter, page.take(40, 4), "How a company works", font, ink)
        for icon, title, words in books.primer(self.helm.view):
            with beside(page, 44, 10) as (left, right):
                middle = left.take(48).center()
                paint.dot(page.painter, middle, 22, theme.colour("raised"))
                art.draw_icon(page.painter, icon, middle, 28, theme.colour("accent"))
                paint.text(page.painter, right.take(18), title, theme.font(bold=True), ink)
                right.prose(words)
            page.take(14)
