"""What each realm's worth is made of, as a bar in four parts."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.conquest.economy import Worth, worth
from battledeck.conquest.state import ConquestView
from battledeck_qt.conquest.pieces.colours import colour
from battledeck_qt.conquest.pieces.tokens import paint_mark
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.explained import Note

NAMED_WIDTH = 380
"""With less room, a realm is known by its mark alone."""
_ROW = 22
PARTS = {
    "systems": ("world", 1.0, "What their stages and improvements would cost to build."),
    "ships": ("line-of-battle", 0.42, "Their price, less the share that is damaged."),
    "technologies": ("science", 0.8, "Their price before any discount."),
    "tokens": ("tokens", 0.22, "Those that lie unspent on its systems."),
}
"""Each has an icon, a depth of colour and an explanation."""


def holdings_height(view: ConquestView) -> int:
    return _ROW * (len(view.galaxy.standing) + 1) + 10


def paint_holdings(painter: QPainter, rect: QRectF, view: ConquestView) -> list[Note]:
    """It gives what there is to say of each part."""
    worths = {seat: worth(view, seat) for seat in view.galaxy.standing}
    most, notes = max(1, *map(sum, worths.values())), []
    names = 130 if (named := rect.width() >= NAMED_WIDTH) else 18
    line = QRectF(rect.left(), rect.top() + 8, rect.width(), _ROW)
    _paint_key(painter, line.adjusted(names * named, 0, 0, 0))
    for seat, parts in sorted(worths.items(), key=lambda pair: -sum(pair[1])):
        line.translate(0, _ROW)
        paint_mark(painter, QPointF(line.left() + 6, line.center().y()), 4.5, view, seat)
        if named:
            name, side = (
                QRectF(line.left() + 18, line.top(), names - 22, _ROW),
                view.setup.sides[seat],
            )
            paint.text(painter, name, side, theme.font("small"), theme.colour("text"))
        bar = line.adjusted(names, 2, 0, -2)
        bar.setWidth(bar.width() * sum(parts) / most)
        notes += _paint_bar(painter, bar, view, seat, parts)
    return notes


def _paint_key(painter: QPainter, line: QRectF) -> None:
    font, muted = theme.font("small" if line.width() > 300 else "tiny"), theme.colour("muted")
    for name, (icon, _, _) in PARTS.items():
        art.draw_icon(painter, icon, QPointF(line.left() + 6, line.center().y()), 13, muted)
        paint.text(painter, line.adjusted(16, 0, 0, 0), name, font, muted)
        line.setLeft(line.left() + paint.width_of(name, font) + 2.5 * font.pixelSize())


def _paint_bar(
    painter: QPainter, bar: QRectF, view: ConquestView, seat: int, parts: Worth
) -> list[Note]:
    notes, left, font = [], bar.left(), theme.font("small", bold=True)
    for name, tokens in parts._asdict().items():
        if not tokens:
            continue
        icon, depth, help = PARTS[name]
        part = QRectF(left, bar.top(), bar.width() * tokens / sum(parts), bar.height())
        left = part.right()
        paint.box(painter, part.adjusted(0, 0, -1, 0), colour(view, seat, depth), radius=2)
        ink = theme.colour("panel" if depth > 0.5 else "text")
        spare = part.width() - paint.width_of(str(tokens), font) - 4
        if spare > 18:
            art.draw_icon(painter, icon, QPointF(part.left() + 10, part.center().y()), 12, ink)
            paint.text(painter, part.adjusted(19, 0, 0, 0), str(tokens), font, ink)
        elif spare > 0:
            paint.text(painter, part, str(tokens), font, ink, paint.CENTRE)
        notes.append(
            Note(part, f"{view.setup.sides[seat]}: {tokens} in {name}", help, "Winning the galaxy")
        )
    return notes
