"""The painter of episode cards."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPolygonF, QRadialGradient

from battledeck.core.words import count
from battledeck.voyage.counsel.ashore.spreads import Laid
from battledeck.voyage.counsel.ashore.terms import Term
from battledeck.voyage.episodes import Episode
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.pieces import coins

TOPIC = "Adventures"
LEAST_HEIGHT = 212
TONES = {"cost": "text", "risk": "warning", "win": "good"}
"""Of each sort of term."""
_FEET = {
    "faced": ("commit", "good"),
    "skipped": ("skip", "muted"),
    "barred": ("lock", "warning"),
    "lost": ("warning", "warning"),
    "unreached": ("minus", "muted"),
}
_BAND, _PICTURE, _FOOT, _INDENT = 19, 46, 20, 16
_WRAP = Qt.TextFlag.TextWordWrap


def _family(episode: Episode) -> tuple[str, str]:
    """Its name, and its colour."""
    if episode.prize:
        return "Prize", "good"
    if episode.fight:
        return "Skirmish", "weapon"
    return ("Risky trial", "troops") if episode.risk else ("Trial", "doctrine")


def paint_episode(page: Page, rect: QRectF, card: Laid) -> None:
    painter, episode = page.painter, card.episode
    (family, tone), up = _family(episode), card.up
    colour = theme.colour(tone if up else "faint")
    paint.box(painter, rect.translated(0, 2), theme.colour("shade", 0.35 * up), radius=7)
    paint.box(painter, rect, theme.colour("card" if up else "panel"), colour, 7, 1.4 if up else 1)
    page.explain(rect, f"{episode.name} ({family.lower()})", f"{episode.text}\n{card.why}", TOPIC)

    inner = rect.adjusted(4, 4, -4, -4)
    band = QRectF(inner.left(), inner.top(), inner.width(), _BAND)
    paint.box(painter, band, colour if up else theme.colour("raised"), radius=4)
    small(painter, band, episode.name, "on-accent" if up else "muted", paint.CENTRE, bold=True)
    spare = (rect.height() - LEAST_HEIGHT) * 0.7
    window = QRectF(inner.left(), band.bottom() + 3, inner.width(), _PICTURE + spare)
    _paint_picture(painter, window, episode.icon, colour)
    _paint_points(page, window.topLeft() + QPointF(14, 14), episode, theme.colour(tone))

    foot = QRectF(inner.left(), inner.bottom() - _FOOT, inner.width(), _FOOT)
    _paint_foot(painter, foot, card)
    body = QRectF(window.bottomLeft(), foot.topRight()).adjusted(2, 3, -2, -3)
    body.setBottom(_paint_terms(page, body, card.terms, lit=up))
    if card.roll:
        # The best try comes first, since not all may fit.
        tray = QRectF(body.left(), body.bottom() - coins.HEIGHT - 2, body.width(), coins.HEIGHT)
        coins.paint_coins(painter, sorted(card.roll.runs, reverse=True), card.roll.difficulty, tray)
        page.explain(tray, "The coins", card.why, "The coin roll")
        body.setBottom(tray.top())
    _paint_text(painter, body, episode.text, theme.colour("text" if up else "muted", 0.85))


def _paint_picture(painter: QPainter, window: QRectF, icon: str, colour: QColor) -> None:
    glow = QRadialGradient(window.center(), window.width() * 0.6)
    glow.setColorAt(0, theme.faded(colour, 0.34))
    glow.setColorAt(1, theme.faded(colour, 0.06))
    painter.setPen(paint.pen(None))
    painter.setBrush(glow)
    painter.drawRoundedRect(window, 4, 4)
    side = min(window.height() * 0.8, window.width() * 0.55)
    art.draw_icon(painter, icon, window.center(), side, colour)


def paint_lozenge(
    painter: QPainter, centre: QPointF, words: str, colour: QColor, *, solid: bool
) -> QRectF:
    """The shape that adventure points always have."""
    corners = ((-13, 0), (-7, -10), (7, -10), (13, 0), (7, 10), (-7, 10))
    shape = QPolygonF([centre + QPointF(x, y) for x, y in corners])
    paint.ink(painter, colour if solid else theme.colour("panel"), colour, 1.3)
    painter.drawPolygon(shape)
    rect = shape.boundingRect()
    small(painter, rect, words, "on-accent" if solid else "text", paint.CENTRE, bold=True)
    return rect


def _paint_points(page: Page, centre: QPointF, episode: Episode, colour: QColor) -> None:
    number = abs(episode.points)
    sign, verb = ("−", "Takes") if episode.prize else ("+", "Gives")
    rect = paint_lozenge(page.painter, centre, f"{sign}{number}", colour, solid=not episode.prize)
    words = "Trials give adventure points, and prizes take them. They do not carry over."
    page.explain(rect, f"{verb} {count(number, 'point')}", words, TOPIC)


def _paint_foot(painter: QPainter, foot: QRectF, card: Laid) -> None:
    icon, tone = _FEET[card.lie]
    paint.box(painter, foot, theme.colour(tone, 0.14), radius=4)
    width = min(foot.width() - 22, paint.width_of(card.verdict, theme.font("small", bold=True)))
    line = foot.adjusted((foot.width() - width - _INDENT) / 2, 0, 0, 0)
    art.draw_icon(painter, icon, start_of(line, 6), 12, theme.colour(tone))
    small(painter, line.adjusted(_INDENT, 0, 0, 0), card.verdict, tone, bold=True)


def _paint_terms(page: Page, body: QRectF, terms: Sequence[Term], *, lit: bool) -> float:
    """From the bottom up, as far as there is room. Gives where they begin."""
    painter, font, top = page.painter, theme.font("small", bold=True), body.bottom()
    for term in reversed(terms):
        room, words = body.adjusted(_INDENT, 0, 2, 0), term.words.replace(": ", ":\n")
        height = QFontMetricsF(font).boundingRect(room, _WRAP, words).height()
        if top - height < body.top():
            break
        line, top = QRectF(body.left(), top - height, body.width() + 2, height), top - height - 1
        colour = theme.colour(TONES[term.sort] if lit else "muted")
        art.draw_icon(painter, term.icon, line.topLeft() + QPointF(6.5, 7), 13, colour)
        painter.setFont(font)
        painter.setPen(colour)
        painter.drawText(line.adjusted(_INDENT, 0, 0, 0), _WRAP, words)
        page.explain(line, term.words, term.help, TOPIC)
    return top


def _paint_text(painter: QPainter, room: QRectF, text: str, colour: QColor) -> None:
    """In smaller type if need be, and then cut short. The tooltip has it all."""
    font, words = QFont(theme.font("small")), text.split()
    while words and QFontMetricsF(font).boundingRect(room, _WRAP, text).height() > room.height():
        if font.pixelSize() > theme.size("tiny"):
            font.setPixelSize(font.pixelSize() - 1)
        else:
            words = words[: len(words) * 9 // 10]
            text = f"{' '.join(words)}…"
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(room, _WRAP | Qt.AlignmentFlag.AlignHCenter, text)
