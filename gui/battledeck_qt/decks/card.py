"""The one painter of cards."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QLinearGradient, QPainter, QPixmap, QPixmapCache

from battledeck_qt.look import art, paint, theme

_BLEED = 3
"""Room around a card for its shadow."""
_MOST_WORDS = 20
_CLOSEST = 0.75
"""The share of its width that type can be narrowed to."""


class Face(NamedTuple):
    name: str
    icon: str
    family: str
    """A colour of the theme. Modules have an open band, and all other cards a solid one."""
    line: str
    tech: int = 0
    left: int | None = None
    """How many are in hand, if they can run out."""
    help: str = ""
    topic: str = ""
    warning: str = ""
    condition: str = ""
    """A sentence, which takes the place of the picture."""
    barred: str = ""
    """Why it cannot be played now."""
    stars: int = 0
    unready: str = ""
    """Why it would do nothing at the end of the deck. It can still be dragged to any place."""
    figure: str = ""
    """Its chance or its yield, on a plate under the picture."""
    alarm: bool = False
    """Whether it is drawn in red."""

    @property
    def solid(self) -> bool:
        return self.family in ("action", "officer", "doctrine")


def card_size(scale: float = 1) -> QSizeF:
    return QSizeF(theme.size("card_width"), theme.size("card_height")) * scale


def paint_card(painter: QPainter, rect: QRectF, face: Face, *, lit: bool = False) -> None:
    """A narrower one keeps its height, and sets its words closer."""
    scale = rect.height() / card_size().height()
    size = rect.size() / scale
    # Its text grows with the card, and not by itself.
    with paint.saved(painter), theme.using(theme.current()):
        painter.translate(rect.topLeft())
        painter.scale(scale, scale)
        _paint_front(painter, QRectF(QPointF(), size).adjusted(0.5, 0.5, -0.5, -0.5), face, lit)


def stamp_card(painter: QPainter, rect: QRectF, face: Face, *, lit: bool = False) -> None:
    """From a kept picture, since a deck is repainted on every frame of a round."""
    ratio, room = (
        painter.device().devicePixelRatioF(),
        rect.adjusted(-_BLEED, -_BLEED, _BLEED, _BLEED),
    )
    key = repr((face._replace(help=""), lit, rect.size(), ratio, theme.current()))
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap((room.size() * ratio).toSize())
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with paint.smooth(picture) as fresh:
            paint_card(fresh, rect.translated(-room.topLeft()), face, lit=lit)
        QPixmapCache.insert(key, picture)
    painter.drawPixmap(room.topLeft(), picture)


def _paint_front(painter: QPainter, card: QRectF, face: Face, lit: bool) -> None:
    colour, action = theme.colour("red" if face.alarm else face.family), face.solid
    paint.box(painter, card.translated(0, 1.5), theme.colour("shade", 0.35), radius=6)
    edge = theme.colour("text") if lit else theme.faded(colour, 0.8)
    paint.box(painter, card, theme.colour("card"), edge, 6, 2 if lit else 1)

    window = QRectF(card.left() + 3, 19, card.width() - 6, card.height() - 36)
    glow = QLinearGradient(window.topLeft(), window.bottomLeft())
    glow.setColorAt(0, theme.faded(colour, 0.05))
    glow.setColorAt(1, theme.faded(colour, 0.3))
    painter.setPen(paint.pen(None))
    painter.setBrush(glow)
    painter.drawRoundedRect(window, 3, 3)
    lift = 6 if face.figure else 3.5 if face.tech else 0
    ink = theme.faded(colour, 0.14) if face.condition else colour
    art.draw_icon(painter, face.icon, window.center() - QPointF(0, lift), 32 - lift, ink)
    if face.condition:
        _paint_sentence(painter, window.adjusted(1, 0, -1, -2 * lift), face.condition)
    if face.figure:
        _paint_figure(painter, window, face.figure)
    for star in range(face.stars):
        art.draw_icon(
            painter, "suggest", window.bottomLeft() + QPointF(6, -6 - 9 * star), 9, colour
        )
    for pip in range(face.tech):
        spot = QPointF(window.center().x() + (pip - (face.tech - 1) / 2) * 7, window.bottom() - 5)
        paint.dot(painter, spot, 2.2, theme.colour("text"))

    band = QRectF(window.left(), 3.5, window.width(), 14)
    if action:
        paint.box(painter, band, colour)
    name_colour = theme.colour("on-accent" if action else "text")
    name = _squeezed(face.name, theme.font("small", bold=True), band.width() - 2)
    paint.text(painter, band, name[0], name[1], name_colour, paint.CENTRE)
    foot = QRectF(card.left() + 2, window.bottom() + 1, card.width() - 4, 14)
    line = _squeezed(face.line, theme.font("small"), foot.width())
    paint.text(painter, foot, line[0], line[1], theme.colour("muted"), paint.CENTRE)

    if face.left is not None:
        corner = QRectF(window.right() - 19, window.top() + 1, 17, 11)
        font = theme.font("tiny", bold=True)
        paint.text(painter, corner, f"×{face.left}", font, theme.colour("text"), paint.RIGHT)
    if face.warning:
        spot = (
            card.topLeft() + QPointF(7, 8) if face.condition else window.topLeft() + QPointF(8, 8)
        )
        paint.dot(painter, spot, 9, theme.colour("card"))
        art.draw_icon(painter, "warning", spot, 14, theme.colour("warning"))


def _paint_figure(painter: QPainter, window: QRectF, figure: str) -> None:
    plate = QRectF(window.left() + 1, window.bottom() - 14, window.width() - 2, 13)
    paint.box(painter, plate, theme.colour("card", 0.85), radius=2.5)
    words, font = _squeezed(figure, theme.font("small", bold=True), plate.width())
    paint.text(painter, plate, words, font, theme.colour("text"), paint.CENTRE)


def _paint_sentence(painter: QPainter, rect: QRectF, sentence: str) -> None:
    """As many words as fit. The tooltip has them all."""
    font, flags = theme.font("tiny"), paint.CENTRE | Qt.TextFlag.TextWordWrap
    words, shown = sentence.split(" ")[:_MOST_WORDS], sentence
    while (
        len(words) > 1
        and QFontMetricsF(font).boundingRect(rect, flags, shown).height() > rect.height() + 2
    ):
        words.pop()
        shown = f"{' '.join(words)}…"
    painter.setFont(font)
    painter.setPen(theme.colour("text"))
    painter.drawText(rect, flags, shown)


def _squeezed(words: str, font: QFont, room: float) -> tuple[str, QFont]:
    """Smaller and then closer type for long words, and the first word alone if that is too wide."""
    font = QFont(font)
    while paint.width_of(words, font) > room and font.pixelSize() > theme.size("tiny"):
        font.setPixelSize(font.pixelSize() - 1)
    if room < (width := paint.width_of(words, font)) <= room / _CLOSEST:
        font.setStretch(int(100 * room / width) - 2)
    first = words.split(" ")[0]
    return (first if paint.width_of(words, font) > room and len(first) > 6 else words), font
