"""A round's steps, drawn as scores that meet in the middle and wear each other down."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter

from battledeck.variants.effort.ledger import Half, Line
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.explained import Note

_PITCH, _MIDDLE = 30, 96
_TOPIC = "The steps of a round"


def paint_ledger(
    painter: QPainter, rect: QRectF, lines: Sequence[Line], shown: int, progress: float = 1
) -> list[Note]:
    """The first so many lines, of which the last may be only part of the way through."""
    pitch, notes = min(_PITCH, rect.height() / max(1, len(lines))), []
    most = max((half.before for line in lines for half in line.halves), default=0) or 1
    for number, line in enumerate(lines[:shown]):
        row = QRectF(rect.left(), rect.top() + number * pitch, rect.width(), pitch - 2)
        _paint_line(painter, row, line, most, progress if number == shown - 1 else 1)
        notes.append(Note(row, line.told[0], "\n".join(line.told[1:]), _TOPIC))
    return notes


def _paint_line(painter: QPainter, row: QRectF, line: Line, most: int, progress: float) -> None:
    edge = theme.colour("accent") if progress < 1 else None
    paint.box(painter, row, theme.colour("raised", 0.6), edge, 4)
    middle = QRectF(row.center().x() - _MIDDLE / 2, row.top(), _MIDDLE, row.height())
    font = theme.font("small" if row.height() >= 13 else "tiny")
    left = middle.center().x() - (paint.width_of(line.step, font) + 17) / 2
    muted = theme.colour("muted")
    size = min(13, row.height() - 1)
    art.draw_icon(painter, line.icon, QPointF(left + 6, row.center().y()), size, muted)
    paint.text(painter, QRectF(left + 17, row.top(), _MIDDLE, row.height()), line.step, font, muted)
    width = (row.width() - _MIDDLE) / 2 - 4
    for seat, half in enumerate(line.halves):
        room = QRectF(middle.right() if seat else row.left() + 4, row.top(), width, row.height())
        _paint_bar(painter, room, seat, half, most, progress)
        _paint_words(painter, room, seat, half, progress)


def _worn(progress: float) -> float:
    """How much of its loss a score has taken. It first has to get to the middle."""
    return min(1, max(0, progress - 0.4) / 0.25)


def _paint_bar(
    painter: QPainter, room: QRectF, seat: int, half: Half, most: int, progress: float
) -> None:
    """What is lost is hatched, at the end that meets the enemy."""
    if not half.before:
        return
    length = max(3, room.width() * half.before / most)
    gap = (room.width() - length) * max(0, 1 - progress / 0.4) ** 2
    left = room.left() + gap if seat else room.right() - length - gap
    bar = QRectF(left, room.top() + 2, length, room.height() - 4)
    lost = length * _worn(progress) * (half.before - half.after) / half.before
    kept = bar.adjusted(lost, 0, 0, 0) if seat else bar.adjusted(0, 0, -lost, 0)
    gone = bar.adjusted(0, 0, lost - length, 0) if seat else bar.adjusted(length - lost, 0, 0, 0)
    painter.fillRect(gone, QBrush(theme.side(seat, 0.35), Qt.BrushStyle.BDiagPattern))
    painter.fillRect(kept, theme.side(seat, 0.42))
    paint.box(painter, bar, None, theme.side(seat, 0.6), 2)


def _paint_words(painter: QPainter, room: QRectF, seat: int, half: Half, progress: float) -> None:
    size, landed = "small" if room.height() >= 13 else "tiny", _worn(progress) == 1
    font, room = theme.font(size, bold=bool(half.before)), room.adjusted(6, 0, -6, 0)
    inner, outer = (paint.LEFT, paint.RIGHT) if seat else (paint.RIGHT, paint.LEFT)
    words = half.words if landed else ""
    if half.before:
        now = round(half.before - (half.before - half.after) * _worn(progress))
        words = f"{half.words} {half.before}" + f" → {now}" * (now != half.before)
    elif half.loss and paint.width_of(f"{words}    {half.loss}", font) > room.width():
        words = ""  # The loss matters more than what lessened it.
    paint.text(painter, room, words, font, theme.colour("text" if half.before else "muted"), inner)
    if half.loss and landed:
        taken = paint.width_of(words, font) + 6 * bool(words)
        rest = room.adjusted(taken, 0, 0, 0) if seat else room.adjusted(0, 0, -taken, 0)
        bold, ink = theme.font(size, bold=True), theme.colour("warning")
        paint.text(painter, rest, half.loss, bold, ink, outer if words else inner)
