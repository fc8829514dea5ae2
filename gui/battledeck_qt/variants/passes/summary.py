"""The head of a pass's report: each side's armour, round by round."""

from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QWidget

from battledeck.variants.passes.report import Mark, armour_by_round
from battledeck.variants.passes.state import PassView
from battledeck_qt.look import paint, theme, widgets
from battledeck_qt.shell.session import Frame


def summary(opening: PassView, frames: list[Frame]) -> QWidget:
    chart = widgets.Drawing(paint.enlarging(partial(_paint, armour_by_round(frames))))
    chart.setAccessibleName("Armour left, round by round")
    widgets.fit_text(chart, height=190)
    return chart


def _paint(marks: list[Mark], painter: QPainter, rect: QRectF) -> None:
    small, muted, plot = theme.font("small"), theme.colour("muted"), rect.adjusted(38, 28, -40, -24)
    title = QRectF(rect.left(), rect.top(), rect.width(), 18)
    paint.text(painter, title, "ARMOUR LEFT", theme.font("small", bold=True), muted)

    def spot(place: int, share: float) -> QPointF:
        along = place / max(1, len(marks) - 1)
        return QPointF(plot.left() + along * plot.width(), plot.bottom() - share * plot.height())

    for share in (0, 0.5, 1):
        y = spot(0, share).y()
        painter.setPen(paint.pen(theme.colour("border", 0.7)))
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
        paint.text(
            painter, QRectF(rect.left(), y - 8, 32, 16), f"{share:.0%}", small, muted, paint.RIGHT
        )
    for place, mark in enumerate(marks):
        if mark.round == 1:
            start = spot(place - 1, 0)
            painter.setPen(paint.pen(theme.colour("border"), dashed=True))
            painter.drawLine(start, spot(place - 1, 1))
            label = QRectF(start.x(), start.y() + 4, 60, 16)
            paint.text(painter, label, f"Pass {mark.pass_number}", small, muted)
    for seat in (0, 1) if marks else ():
        spots = [spot(place, mark.shares[seat]) for place, mark in enumerate(marks)]
        painter.setPen(paint.pen(theme.side(seat), 2))
        painter.drawPolyline(QPolygonF(spots))
        for each in spots:
            paint.side_mark(painter, each, 3.5, seat)
        shares = marks[-1].shares
        rise = 15 if (shares[seat], seat) > (shares[1 - seat], 1 - seat) else 1
        label = QRectF(spots[-1].x() + 8, spots[-1].y() - rise, 34, 16)
        paint.text(painter, label, f"{shares[seat]:.0%}", small, theme.side(seat))
