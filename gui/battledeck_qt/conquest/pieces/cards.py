"""The one painter of the galaxy's cards: small for a tableau, wide for a list, and full."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QRadialGradient,
)

from battledeck_qt.conquest.pieces.faces import Face
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.kept import paint_kept

SMALL, WIDE, FULL = QSizeF(68, 82), QSizeF(208, 62), QSizeF(150, 210)
"""Each kind's usual size. A card takes the layout that suits its rectangle."""
_BLEED = 3
"""Room around a card for its shadow."""
_WRAP = Qt.TextFlag.TextWordWrap.value
_Layout = Callable[[QPainter, QRectF, Face], None]


def paint_card(
    painter: QPainter, rect: QRectF, face: Face, *, lit: bool = False, dim: bool = False
) -> None:
    # Its text grows with the card, and not by itself.
    with theme.using(theme.current()):
        paint_kept(painter, rect, _BLEED, _paint_front, face, lit, dim)


def _paint_front(painter: QPainter, size: QSizeF, face: Face, lit: bool, dim: bool) -> None:
    layout, usual = _layout_for(size)
    scale = min(size.width() / usual.width(), size.height() / usual.height())
    painter.scale(scale, scale)
    card = QRectF(QPointF(), size / scale).adjusted(0.5, 0.5, -0.5, -0.5)
    if dim:
        face = face._replace(tone="muted", solid=False)
    else:
        paint.box(painter, card.translated(0, 1.5), theme.colour("shade", 0.35), radius=6)
    edge = theme.colour("text") if lit else theme.colour(face.tone, 0.35 if dim else 0.8)
    paint.box(painter, card, theme.colour("panel" if dim else "card"), edge, 6, 2 if lit else 1)
    with paint.saved(painter, 0.8 if dim else 1):
        layout(painter, card, face)


def _layout_for(size: QSizeF) -> tuple[_Layout, QSizeF]:
    if size.width() > 1.5 * size.height():
        return _paint_wide, WIDE
    return (_paint_full, FULL) if size.height() >= 0.7 * FULL.height() else (_paint_small, SMALL)


def _paint_small(painter: QPainter, card: QRectF, face: Face) -> None:
    inner = card.adjusted(3, 3, -3, -2)
    band = QRectF(inner.left(), inner.top(), inner.width(), 22)
    window = QRectF(inner.left(), band.bottom() + 2, inner.width(), inner.height() - 38)
    _paint_band(painter, band, face)
    name = theme.font("small", bold=True)
    if paint.width_of(face.name, name) > band.width() - 2:
        name = theme.font("tiny", bold=True)
    _paint_words(painter, band.adjusted(0, -1, 0, 1), face.name, name, _on_band(face), paint.CENTRE)
    _paint_window(painter, window, face, 30)
    _paint_corner(painter, window.topRight() + QPointF(-7, 8), face, 8)
    foot = QRectF(card.left() + 1, window.bottom() + 1, card.width() - 2, 13)
    words = face.gist or face.kind.lower()
    paint.text(painter, foot, words, theme.font("tiny"), theme.colour("muted"), paint.CENTRE)


def _paint_wide(painter: QPainter, card: QRectF, face: Face) -> None:
    inner = card.adjusted(3, 3, -3, -3)
    window = QRectF(inner.left(), inner.top(), 42, inner.height())
    band = QRectF(window.right() + 3, inner.top(), inner.width() - 45, 16)
    _paint_window(painter, window, face, 32)
    _paint_band(painter, band, face)
    name = theme.font("small", bold=True)
    paint.text(painter, band.adjusted(3, 0, -22, 0), face.name, name, _on_band(face))
    _paint_corner(painter, QPointF(band.right() - 8, band.center().y()), face, 9.5)
    body = QRectF(band.left() + 3, band.bottom() + 2, band.width() - 3, inner.height() - 18)
    _paint_words(painter, body, face.text, theme.font("small"), theme.colour("muted"), paint.LEFT)


def _paint_full(painter: QPainter, card: QRectF, face: Face) -> None:
    inner = card.adjusted(5, 5, -5, -5)
    band = QRectF(inner.left(), inner.top(), inner.width(), 24)
    window = QRectF(inner.left(), band.bottom() + 3, inner.width(), inner.height() * 0.42)
    kind = QRectF(inner.left(), window.bottom() + 3, inner.width(), 13)
    _paint_band(painter, band, face)
    name = theme.font("body", display=True)
    _paint_words(painter, band, face.name, name, _on_band(face), paint.CENTRE)
    _paint_window(painter, window, face, 58)
    _paint_corner(painter, window.topRight() + QPointF(-15, 15), face, 12)
    caption, tone = theme.font("tiny", bold=True), theme.colour(face.tone)
    paint.text(painter, kind, face.kind.upper(), caption, tone, paint.CENTRE)
    body = QRectF(kind.bottomLeft(), inner.bottomRight()).adjusted(3, 0, -3, 0)
    words = face.text or face.help
    _paint_words(painter, body, words, theme.font("small"), theme.colour("text"), paint.CENTRE)


def _paint_band(painter: QPainter, band: QRectF, face: Face) -> None:
    if face.solid:
        paint.box(painter, band, theme.colour(face.tone))


def _on_band(face: Face) -> QColor:
    return theme.colour("on-accent" if face.solid else "text")


def _paint_window(painter: QPainter, window: QRectF, face: Face, icon: float) -> None:
    glow = QRadialGradient(window.center(), max(window.width(), window.height()) * 0.7)
    glow.setColorAt(0, theme.colour(face.tone, 0.3))
    glow.setColorAt(1, theme.colour(face.tone, 0.06))
    painter.setPen(paint.pen(None))
    painter.setBrush(glow)
    painter.drawRoundedRect(window, 3, 3)
    art.draw_icon(painter, face.icon, window.center(), icon, theme.colour(face.tone))


def _paint_corner(painter: QPainter, centre: QPointF, face: Face, radius: float) -> None:
    """A price is a token, which is hollow while it cannot be paid."""
    font = theme.font("small" if radius > 9 else "tiny", bold=True)
    plain, ink = theme.colour("card"), theme.colour("text")
    if face.badge:
        paint.dot(painter, centre, radius - 1, plain, theme.colour(face.tone))
        art.draw_icon(painter, face.badge, centre, radius * 1.15, ink)
    elif (figure := face.number if face.price is None else face.price) is not None:
        width = max(2 * radius, paint.width_of(str(figure), font) + 6)
        rect = QRectF(centre.x() + radius - width, centre.y() - radius, width, 2 * radius)
        if face.price is None:
            paint.box(painter, rect.adjusted(1, 1, -1, -1), plain, theme.colour(face.tone))
        elif face.dear:
            paint.box(painter, rect, plain, theme.colour("muted"), radius)
        else:
            paint.box(painter, rect, theme.colour("token"), theme.colour("token-rim"), radius)
            ink = theme.colour("on-token")
        paint.text(painter, rect, str(figure), font, ink, paint.CENTRE)


def _paint_words(
    painter: QPainter, rect: QRectF, words: str, font: QFont, colour: QColor, align: paint.Align
) -> None:
    """Wrapped, in smaller type if need be, and then cut short. The tooltip has it all."""
    font, flags = QFont(font), align.value | _WRAP

    def fits() -> bool:
        needed = QFontMetricsF(font).boundingRect(rect, flags, words)
        return needed.height() <= rect.height() + 1 and needed.width() <= rect.width()

    while not fits() and font.pixelSize() > theme.size("tiny"):
        font.setPixelSize(font.pixelSize() - 1)
    while not fits() and len(words) > 2:
        words = f"{words[: min(200, len(words) - 2)].rstrip()}…"
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(rect, flags, words)
