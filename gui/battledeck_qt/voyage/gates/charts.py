"""A company's worth over the turns."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from battledeck.voyage.counsel.gates.books import mark_words
from battledeck.voyage.gates.records import PAR, Mark
from battledeck_qt.look import paint, theme
from battledeck_qt.look.axes import paint_scale, round_step
from battledeck_qt.sheets.lettering import small
from battledeck_qt.sheets.sheet import Page

_MARGIN, _FOOT = 38, 15
_FEWEST_TURNS = 10


def _left(plot: QRectF, marks: Sequence[Mark], turn: int) -> float:
    span = max(_FEWEST_TURNS, marks[-1].turn + 1 - marks[0].turn)
    return plot.left() + plot.width() * (turn - marks[0].turn) / span


def _steps(
    plot: QRectF, marks: Sequence[Mark], top: int, value: Callable[[Mark], int]
) -> list[QPointF]:
    return [
        QPointF(_left(plot, marks, turn), plot.bottom() - plot.height() * value(mark) / top)
        for mark in marks
        for turn in (mark.turn, mark.turn + 1)
    ]


def _fill(painter: QPainter, upper: list[QPointF], lower: list[QPointF], tint: QColor) -> None:
    paint.ink(painter, tint, None)
    painter.drawPolygon([*upper, *reversed(lower)])


def paint_worth(
    painter: QPainter, plot: QRectF, marks: Sequence[Mark], top: int, tone: str
) -> None:
    """Profit lies on top of what backs the shares."""
    backing = _steps(plot, marks, top, lambda mark: PAR * mark.shares)
    worth = _steps(plot, marks, top, lambda mark: mark.value)
    _fill(painter, backing, _steps(plot, marks, top, lambda _: 0), theme.colour(tone, 0.25))
    _fill(painter, worth, backing, theme.colour("income", 0.55))
    painter.setPen(paint.pen(theme.colour(tone), 1.5))
    painter.drawPolyline(worth)


def draw_chart(page: Page, marks: Sequence[Mark], tone: str, height: float) -> None:
    painter, plot = page.painter, page.take(height, 2).adjusted(_MARGIN, 8, 0, -_FOOT)
    most = max(max(mark.value, mark.takings) for mark in marks)
    step = round_step(most, int(plot.height()) // 24)
    paint_scale(painter, plot, top := step * (most // step + 1), step, _MARGIN)
    paint_worth(painter, plot, marks, top, tone)
    painter.setPen(paint.pen(theme.colour("text"), 1.3, dashed=True))
    painter.drawPolyline(_steps(plot, marks, top, lambda mark: mark.takings)[::2])
    foot = QRectF(plot.left(), plot.bottom() + 1, plot.width(), _FOOT)
    small(painter, foot, f"turn {marks[0].turn}")
    if len(marks) >= _FEWEST_TURNS:
        small(painter, foot, f"turn {marks[-1].turn}", align=paint.RIGHT)
    for mark in marks:
        left, right = (_left(plot, marks, turn) for turn in (mark.turn, mark.turn + 1))
        strip = QRectF(left, plot.top(), right - left, plot.height())
        page.explain(strip, f"Turn {mark.turn}", mark_words(mark), "Shares and their backing")
