"""Pages of cards, to be cut apart.

Nine cards with a bleed each would need 208.5 x 284.7 mm, which is more than Letter has and leaves
A4 no margin. So they touch: each card's rim serves as its neighbour's bleed, one cut parts two
cards, and a bleed is added only around the outside.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from battledeck_qt.look import paint, theme
from battledeck_qt.printing.lettering import write
from battledeck_qt.printing.pieces import (
    BLEED,
    CARD,
    PAPERS,
    UNITS,
    Card,
    Leaf,
    Options,
    Paint,
    placed,
)

_ACROSS = 3
PER_PAGE = _ACROSS * _ACROSS
_HAIR, _CROSS, _CLEAR, _MARK = 0.15, 1.2, 1.0, 8.0
_ADVICE = "Print at actual size. Each card is 63.5 × 88.9 mm."


def slots(paper: QSizeF, *, mirrored: bool = False) -> list[QRectF]:
    """In reading order. Mirrored, each lies behind its own when the page turns on its long edge."""
    corner = (paper - CARD * _ACROSS) / 2
    columns = range(_ACROSS)[:: -1 if mirrored else 1]
    first = QRectF(QPointF(corner.width(), corner.height()), CARD)
    return [
        first.translated(column * CARD.width(), row * CARD.height())
        for row in range(_ACROSS)
        for column in columns
    ]


def nine_up(cards: Sequence[Card], options: Options, look: str) -> Iterator[Leaf]:
    paper, bleed = PAPERS[options.paper], BLEED * options.bleed
    for start in range(0, len(cards), PER_PAGE):
        some = cards[start : start + PER_PAGE]
        places = slots(paper)[: len(some)]
        which = f"{start + 1} to {start + len(some)}" if len(some) > 1 else str(start + 1)
        front = _leaf(paper, look, [card.face for card in some], places, bleed, f"Fronts {which}")
        yield front._replace(strokes=[*front.strokes, partial(_crop_marks, places, bleed)])
        if options.backs:
            places = slots(paper, mirrored=True)[: len(some)]
            yield _leaf(paper, look, [card.back for card in some], places, bleed, f"Backs {which}")


def singles(cards: Sequence[Card], options: Options, look: str) -> Iterator[Leaf]:
    """Each on a page of its own size, as a print shop asks for them."""
    bleed = BLEED * options.bleed
    size, place = CARD + QSizeF(2, 2) * bleed, QRectF(QPointF(bleed, bleed), CARD)
    for number, card in enumerate(cards, 1):
        yield _leaf(size, look, [card.face], [place], bleed, f"Front {number}")
        if options.backs:
            yield _leaf(size, look, [card.back], [place], bleed, f"Back {number}")


def _leaf(
    size: QSizeF, look: str, sides: list[Paint], places: list[QRectF], bleed: float, caption: str
) -> Leaf:
    return Leaf(size, look, [partial(_rims, places, bleed), *map(placed, sides, places)], caption)


def _rims(places: Sequence[QRectF], bleed: float, painter: QPainter) -> None:
    """Squares the cards' corners. As one shape, so that no seam shows between neighbours."""
    shape = QPainterPath()
    shape.setFillRule(Qt.FillRule.WindingFill)
    for place in places:
        shape.addRect(place + QMarginsF(bleed, bleed, bleed, bleed))
    painter.fillPath(shape, theme.colour("rim"))


def _crop_marks(places: Sequence[QRectF], bleed: float, painter: QPainter) -> None:
    """Lines in the margins, and a cross at each corner for when those have been cut off."""
    block = places[0].united(places[-1]).united(places[:_ACROSS][-1])
    corners = [
        QPointF(x, y)
        for place in places
        for x in (place.left(), place.right())
        for y in (place.top(), place.bottom())
    ]
    arms = QPointF(_CROSS, 0), QPointF(0, _CROSS)
    crosses = [QLineF(corner - arm, corner + arm) for corner in corners for arm in arms]
    # A printer may not reach past the bleed, so the marks begin on it, in a shade that shows.
    _rule(painter, crosses + _marks(block, corners, _CLEAR, max(_CLEAR, bleed)), "muted")
    with theme.using(theme.INK_SAVING), paint.saved(painter):
        _rule(painter, _marks(block, corners, max(_CLEAR, bleed), _MARK), "text")
        painter.translate(block.left() - BLEED - 3, places[0].bottom())
        painter.rotate(-90)
        painter.scale(1 / UNITS, 1 / UNITS)
        line = QRectF(0, 0, CARD.height() * UNITS, 10)
        write(painter, line, _ADVICE, 8, theme.colour("faint"), paint.CENTRE)


def _marks(block: QRectF, corners: Sequence[QPointF], near: float, far: float) -> list[QLineF]:
    """In line with every cut, between two distances from the block of cards."""
    lines = []
    for x in sorted({round(corner.x(), 3) for corner in corners}):
        lines.append(QLineF(x, block.top() - near, x, block.top() - far))
        lines.append(QLineF(x, block.bottom() + near, x, block.bottom() + far))
    for y in sorted({round(corner.y(), 3) for corner in corners}):
        lines.append(QLineF(block.left() - near, y, block.left() - far, y))
        lines.append(QLineF(block.right() + near, y, block.right() + far, y))
    return [line for line in lines if not line.isNull()]


def _rule(painter: QPainter, lines: Sequence[QLineF], colour: str) -> None:
    painter.setPen(QPen(theme.colour(colour), _HAIR, c=Qt.PenCapStyle.FlatCap))
    painter.drawLines(lines)
