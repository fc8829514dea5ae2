"""The chain of relics: how far a captain has dug, and how far the world knows."""

from PySide6.QtCore import QLineF, QPointF, QRectF

from battledeck.voyage.counsel.intrigue.hand import Chain
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, small
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.intrigue.cards import TONES

TOPIC = "The chain of relics"
HEIGHT = 76
_TONE, _RADIUS = TONES["archaeological"], 14


def paint_chain(page: Page, chain: Chain) -> None:
    caption(page, TOPIC, chain.words)
    line = page.take(HEIGHT - 26)
    pitch = line.width() / len(chain.links)
    cells = {
        depth: QRectF(line.left() + place * pitch, line.top(), pitch, line.height())
        for place, depth in enumerate(chain.links)
    }
    for depth, cell in cells.items():
        centre = QPointF(cell.center().x(), cell.top() + _RADIUS + 2)
        if depth - 1 in cells:
            known = bool(chain.links[depth])
            tint = theme.colour(_TONE if known else "faint")
            page.painter.setPen(paint.pen(tint, 3 if known else 1.2, dashed=not known))
            joint = QLineF(centre - QPointF(pitch, 0), centre)
            page.painter.drawLine(paint.shortened(joint, _RADIUS + 3))
        _paint_link(page, cell, centre, chain, depth)


def _paint_link(page: Page, cell: QRectF, centre: QPointF, chain: Chain, depth: int) -> None:
    """One that is published is solid, and one that only the captain knows is hollow."""
    painter, name, public = page.painter, chain.links[depth], depth <= chain.published
    tint = theme.colour(_TONE if name else "faint")
    paint.dot(painter, centre, _RADIUS, tint if public else None, tint, 1.5)
    ink = theme.colour("panel") if public else tint
    art.draw_icon(painter, "relic" if name else "lock", centre, 18 if name else 12, ink)
    marks = ["yours"] * (depth == chain.own) + ["published"] * (depth == chain.published)
    words = f"{depth}: {marks[-1]}" if marks else str(depth)
    foot = cell.adjusted(-8, 2 * _RADIUS + 4, 8, 0)
    small(painter, foot, words, "text" if marks else "muted", paint.CENTRE, bold=bool(marks))
    page.explain(cell, name or "An unknown relic", chain.help(depth), TOPIC)
