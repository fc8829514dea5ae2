"""Who holds a company's shares, drawn over what backs them, to one scale."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF

from battledeck.core.words import capital
from battledeck.voyage.counsel.gates import books
from battledeck.voyage.counsel.wording import star_name, who
from battledeck.voyage.gates.records import GATE, PAR, Company
from battledeck.voyage.state import CareerView
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.colours import tone
from battledeck_qt.voyage.gates.crests import tone_of

_TOPIC = "Shares and their backing"
_FINEST = 3
"""Pixels, under which single shares are not ruled off."""


class Block(NamedTuple):
    credits: int
    tone: str
    icon: str
    labels: tuple[str, ...]
    """The first that fits is written on it."""
    title: str
    help: str


def _holders(view: CareerView, company: Company) -> Iterator[Block]:
    for seat, shares in books.holders(company):
        name, help = capital(who(view, seat)), books.holding_words(company, seat)
        labels = f"{name} {shares}", f"{name.split(' ')[-1]} {shares}", str(shares)
        title = name + ", in the chair" * (seat == company.chair)
        yield Block(PAR * shares, tone(view.setup, seat), "", labels, title, help)


def _assets(view: CareerView, company: Company) -> Iterator[Block]:
    for star in company.gates:
        name, help = star_name(view, star), f"It backs {GATE // PAR} shares."
        yield Block(GATE, tone_of(company.livery), "star-gate", (name,), f"Gate at {name}", help)
    held = company.tender
    funds = (
        (company.capital, "muted", "treasury", "Capital", "It builds gates, and backs shares."),
        (held.capital if held else 0, "warning", "lock", "On offer", "It is held for a takeover."),
        (company.worth - company.backing, "income", "coins", "Profit", "It pays the dividends."),
    )
    for credits, shade, icon, name, help in funds:
        if credits:
            yield Block(credits, shade, icon, (f"{credits:,}",), f"{name}: {credits:,}", help)


def _draw_row(page: Page, row: QRectF, blocks: Iterator[Block], scale: float) -> None:
    painter, left, font = page.painter, row.left(), theme.font("small", bold=True)
    for block in blocks:
        rect = QRectF(left, row.top(), max(1.5, block.credits * scale - 1), row.height())
        left += block.credits * scale
        paint.box(painter, rect, theme.colour(block.tone, 0.24), theme.colour(block.tone), 2)
        page.explain(rect, block.title, block.help, _TOPIC)
        label = next((w for w in block.labels if paint.width_of(w, font) + 4 < rect.width()), "")
        text = rect.adjusted(0, 17, 0, 0) if block.icon else rect.adjusted(0, 0, 0, -3)
        small(painter, text, label, "text", paint.CENTRE, bold=True)
        if block.icon and rect.width() > 12:
            middle = rect.adjusted(0, 2, 0, -15 * bool(label)).center()
            art.draw_icon(
                painter, block.icon, middle, min(15, rect.width() - 3), theme.colour(block.tone)
            )


def draw_backing(page: Page, view: CareerView, company: Company) -> None:
    """The shares end just where the gates and capital do. Profit lies beyond."""
    shares, assets = page.take(24, 2), page.take(35, 2)
    scale = page.width / company.worth
    _draw_row(page, shares, _holders(view, company), scale)
    _draw_row(page, assets, _assets(view, company), scale)
    page.painter.setPen(paint.pen(theme.colour("text", 0.5)))
    for share in range(1, company.shares) if PAR * scale >= _FINEST else ():
        x = shares.left() + share * PAR * scale - 0.5
        page.painter.drawLine(QLineF(x, shares.bottom() - 3, x, shares.bottom()))
    line, profit = page.take(16, 2), f"Profit {company.worth - company.backing:,}"
    room = paint.width_of(profit, theme.font("small", bold=True)) + 6
    small(page.painter, line.adjusted(0, 0, -room, 0), books.backing_words(company))
    small(page.painter, line, profit, "income", paint.RIGHT, bold=True)
    page.explain(line, "Backing", f"{books.backing_words(company)}.\n{books.BACKING}", _TOPIC)
