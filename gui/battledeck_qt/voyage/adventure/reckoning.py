"""What a whole row costs, risks and wins."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from battledeck.voyage.counsel.ashore.terms import Sort, Term
from battledeck_qt.sheets.lettering import small
from battledeck_qt.sheets.sheet import Page, Token
from battledeck_qt.voyage.adventure.cards import TONES, TOPIC

_PLANNED: dict[Sort, str] = {"cost": "Costs", "risk": "Risks", "win": "Wins"}
_PAST: dict[Sort, str] = {"cost": "Cost", "risk": "Harm", "win": "Won"}
_MARGIN = 46


def paint_reckoning(page: Page, terms: Sequence[Term], *, past: bool) -> None:
    page.take(2)
    for sort, heading in (_PAST if past else _PLANNED).items():
        line = QRectF(page.left, page.top, page.width, 19)
        small(page.painter, line, heading.upper(), bold=True)
        tokens = [
            Token(term.icon, term.words, term.words, term.help, TOPIC, TONES[sort])
            for term in terms
            if term.sort == sort
        ]
        beside = Page(page.painter, line.adjusted(_MARGIN, 0, 0, 0))
        beside.tokens(tokens)
        if not tokens:
            small(page.painter, line.adjusted(_MARGIN + 4, 0, 0, 0), "Nothing")
        page.top = beside.top
        page.notes += beside.notes
