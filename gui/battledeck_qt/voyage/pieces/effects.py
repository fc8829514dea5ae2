"""What would come of an order, in a list or run together."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt

from battledeck.voyage.counsel.effects import Effect, Sense
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.sheet import Page

TONES: dict[Sense, str] = {"good": "good", "bad": "warning", "plain": "text"}
_GAP = 9


def entry(page: Page, icon: str, words: str, tone: str = "text") -> QRectF:
    """An icon, and words that wrap beside it."""
    painter, room = page.painter, QRectF(page.left + 19, page.top + 1, page.width - 19, 1e4)
    painter.setFont(theme.font("small"))
    painter.setPen(theme.colour(tone))
    line = page.take(painter.drawText(room, Qt.TextFlag.TextWordWrap, words).height() + 2, 1)
    shade = theme.colour("muted" if tone == "text" else tone)
    art.draw_icon(painter, icon, line.topLeft() + QPointF(7, 8), 13, shade)
    return line


def list_effects(page: Page, effects: Iterable[Effect]) -> None:
    for effect in effects:
        entry(page, effect.icon, effect.words, TONES[effect.sense])


def flow(effects: Sequence[Effect], first: QRectF) -> list[tuple[QRectF, Effect]]:
    """A place for each, along as many lines as they need. One that fits on none is broken up."""
    places, line, font = list[tuple[QRectF, Effect]](), QRectF(first), theme.font("small")
    for effect in effects:
        whole = paint.width_of(effect.words, font) <= first.width()
        for number, words in enumerate([effect.words] if whole else effect.words.split()):
            width = paint.width_of(words, font)
            if places and (width > line.width() or not (whole or number)):
                line = first.translated(0, line.bottom() - first.top())
            places.append((QRectF(line), effect._replace(words=words)))
            line.setLeft(line.left() + width + (_GAP if whole else paint.width_of(" ", font)))
    return places
