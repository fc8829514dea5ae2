"""Both ships' cards on one timeline."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck_qt.decks.card import Face
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.explained import Note

HEIGHT = 92
_NAMES = 118
_LANE = 32


class Lane(NamedTuple):
    seat: int
    name: str
    note: str
    cards: Sequence[tuple[int, Face]]
    """Each with the tick at which it ends."""
    faded: bool = False


def paint_lanes(
    painter: QPainter, rect: QRectF, lanes: Sequence[Lane], last: int, playhead: float | None
) -> list[Note]:
    """The first lane lies above the ruler, and the second below it."""
    small, muted, notes = theme.font("small"), theme.colour("muted"), []
    painter.fillRect(rect, theme.colour("panel", 0.85))
    left, width, middle = rect.left() + _NAMES, rect.width() - _NAMES - 24, rect.center().y()

    def x_of(tick: float) -> float:
        return left + width * tick / last

    every = next((n for n in (5, 10, 20, 50, 100, 200, 500) if last / n <= 12), last // 10)
    for tick in range(0, last + 1, every):
        painter.setPen(paint.pen(theme.colour("border", 0.7)))
        for side in (-1, 1):
            painter.drawLine(
                QLineF(x_of(tick), middle + side * 8, x_of(tick), middle + side * (_LANE + 10))
            )
        paint.text(
            painter,
            QRectF(x_of(tick) - 20, middle - 7, 40, 14),
            str(tick),
            small,
            muted,
            paint.CENTRE,
        )
    for lane, top in zip(lanes, (middle - 9 - _LANE, middle + 9), strict=False):
        title = QRectF(rect.left() + 10, top, _NAMES - 14, _LANE / 2)
        paint.text(painter, title, lane.name, theme.font("small", bold=True), theme.side(lane.seat))
        paint.text(painter, title.translated(0, 15), lane.note, small, muted)
        for tick, face in lane.cards:
            card, colour = (
                QRectF(x_of(tick) - 24, top + 1, 24, _LANE - 2),
                theme.colour(face.family),
            )
            with paint.saved(painter, 0.45 if lane.faded else 1):
                paint.box(painter, card, colour if face.solid else theme.colour("card"), colour, 4)
                art.draw_icon(
                    painter,
                    face.icon,
                    card.center(),
                    17,
                    theme.colour("on-accent") if face.solid else colour,
                )
            notes.append(Note(card, f"{face.name}, tick {tick}", face.help, "Duels"))
    if playhead is not None:
        painter.setPen(paint.pen(theme.colour("accent"), 2))
        painter.drawLine(
            QPointF(x_of(playhead), rect.top() + 2), QPointF(x_of(playhead), rect.bottom() - 2)
        )
    return notes
