"""The painter of secrets' cards. Each kind has its own colour, icon and pattern."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from battledeck.core.words import count
from battledeck.voyage.counsel.intrigue import names
from battledeck.voyage.counsel.intrigue.hand import Card
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import SecretKind
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small, start_of
from battledeck_qt.voyage.pieces.emblems import paint_emblem

WIDTH, HEIGHT = 108, 150
TONES: dict[SecretKind, str] = {
    "political": "weapon",
    "doom": "locals",
    "archaeological": "income",
    "religious": "officer",
    "adventure": "troops",
    "salvage": "impulse",
    "exploration": "good",
    "navigation": "warp",
}
_BAND, _PICTURE, _NAME, _LINE, _FOOT = 15, 50, 29, 29, 17
_SOON = 3
"""Turns, within which a card's end is a warning."""
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignCenter


def paint_card(painter: QPainter, rect: QRectF, setup: Setup, card: Card, *, chosen: bool) -> None:
    kind = card.secret.kind
    tint = theme.colour(TONES[kind])
    if chosen:
        halo = rect.adjusted(-3, -3, 3, 3)
        paint.box(painter, halo, None, theme.colour("accent"), 9, 2.2)
    paint.box(painter, rect.translated(0, 2), theme.colour("shade", 0.35), radius=7)
    paint.box(painter, rect, theme.colour("card"), tint, 7, 1.3)
    if card.offer:
        art.draw(painter, "card-back", rect)
    inner = rect.adjusted(4, 4, -4, -4)
    band = QRectF(inner.left(), inner.top(), inner.width(), _BAND)
    paint.box(painter, band, tint, radius=4)
    font, ink = theme.font("tiny", bold=True), theme.colour("on-accent")
    paint.text(painter, band, names.SORTS[kind].name.upper(), font, ink, paint.CENTRE)
    window = QRectF(inner.left(), band.bottom() + 2, inner.width(), _PICTURE)
    name = QRectF(inner.left(), window.bottom() + 1, inner.width(), _NAME)
    line = QRectF(inner.left(), name.bottom() - 1, inner.width(), _LINE)
    foot = QRectF(inner.left(), inner.bottom() - _FOOT, inner.width(), _FOOT)
    if card.offer:
        _paint_seal(painter, window, names.SORTS[kind].icon, tint)
        paint.box(painter, name.united(foot), theme.colour("card"), radius=4)
    else:
        _paint_picture(painter, window, kind, tint)
    if card.secret.people:
        corner = QRectF(window.right() - 24, window.top() + 2, 22, 22)
        paint_emblem(painter, corner, setup.gazetteer.culture[card.secret.people])
    _paint_words(painter, name, card.name, theme.font("small", bold=True), "text")
    _paint_words(painter, line, card.line, theme.font("small"), "muted")
    _paint_foot(painter, foot, card)
    if card.ribbon:
        ribbon = QRectF(rect.left() - 2, window.bottom() - 15, rect.width() + 4, 16)
        paint.box(painter, ribbon, theme.colour("accent" if card.pending else "text"), radius=2)
        small(painter, ribbon, card.ribbon, "panel", paint.CENTRE, bold=True)


def _paint_picture(painter: QPainter, window: QRectF, kind: SecretKind, tint: QColor) -> None:
    paint.box(painter, window, theme.faded(tint, 0.13), radius=4)
    art.draw(painter, f"secrets/{kind}", window, theme.faded(tint, 0.35))
    art.draw_icon(painter, names.SORTS[kind].icon, window.center(), 36, tint)


def _paint_seal(painter: QPainter, window: QRectF, icon: str, tint: QColor) -> None:
    centre = window.center() + QPointF(0, 1)
    paint.dot(painter, centre, 18, theme.colour("card"), tint, 1.5)
    art.draw_icon(painter, icon, centre, 22, tint)


def _paint_words(painter: QPainter, room: QRectF, words: str, font: QFont, tone: str) -> None:
    """In smaller type if need be, and then cut short. The tooltip has it all."""

    def fits(words: str) -> bool:
        taken = QFontMetricsF(font).boundingRect(room, _WRAPPED, words)
        return taken.height() <= room.height() and taken.width() <= room.width()

    font = QFont(font)
    while not fits(words) and words[1:]:
        if font.pixelSize() > theme.size("tiny"):
            font.setPixelSize(font.pixelSize() - 1)
        else:
            words = f"{words[:-2]}…"
    painter.setFont(font)
    painter.setPen(theme.colour(tone))
    painter.drawText(room, _WRAPPED, words)


def _paint_foot(painter: QPainter, foot: QRectF, card: Card) -> None:
    paint.box(painter, foot, theme.colour("raised"), radius=4)
    tone = "warning" if card.turns and card.turns <= _SOON and not card.offer else "muted"
    art.draw_icon(painter, "clock", start_of(foot, 9), 11, theme.colour(tone))
    words = count(card.turns, "turn") if card.turns else "No limit"
    small(painter, foot.adjusted(17, 0, 0, 0), words, tone)
    if card.offer:
        price = foot.adjusted(0, 0, -4, 0)
        small(painter, price, str(card.offer.price), "income", paint.RIGHT, bold=True)
    elif card.secret.published:
        spot = start_of(foot, foot.width() - 10)
        art.draw_icon(painter, "print", spot, 12, theme.colour("muted"))
