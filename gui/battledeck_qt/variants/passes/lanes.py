"""A run, drawn as two ships' paths: time goes to the right, and the gap between is the range."""

from itertools import pairwise
from math import atan2, cos, degrees, pi

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from battledeck.variants.passes.approach import FLY_BY
from battledeck.variants.passes.commands import Range
from battledeck.variants.passes.state import Run
from battledeck_qt.look import paint, theme

_GAPS: dict[Range, float] = {"long": 0.86, "medium": 0.64, "short": 0.43, "contact": 0.24}
_STEPS = 8


class Lanes:
    """A moment is in rounds: the ships start at 0, and are abreast of round 1 at 1."""

    def __init__(self, rect: QRectF, run: Run, lower: int) -> None:
        """`lower` is the seat that flies along the bottom."""
        self.rect, self.run, self._lower = rect, run, lower
        self._gaps = [_GAPS[range] for range in (FLY_BY[0], *run)]
        self.pitch = rect.width() / (len(run or FLY_BY) + 1)

    def _outward(self, seat: int) -> int:
        """Down the screen, or up."""
        return 1 if seat == self._lower else -1

    def spot(self, seat: int, moment: float) -> QPointF:
        last = len(self.run)
        before, after = (self._gaps[max(0, min(last, int(moment) + step))] for step in (0, 1))
        gap = before + (after - before) * (1 - cos(moment % 1 * pi)) / 2
        across = self._outward(seat) * gap * self.rect.height() / 2
        return QPointF(
            self.rect.left() + (moment + 0.5) * self.pitch, self.rect.center().y() + across
        )

    def heading(self, seat: int, moment: float) -> float:
        step = self.spot(seat, moment + 0.05) - self.spot(seat, max(0, moment - 0.05))
        return degrees(atan2(step.y(), step.x()))

    def roomy(self, seat: int, number: int) -> int:
        """The way from a ship's path that has more room in a round: into the gap, or out."""
        return self._outward(seat) * (-1 if self._gaps[number] > 0.5 else 1)

    def paint(self, painter: QPainter, moment: float, rounds: int) -> None:
        """What has been flown is solid, and the rest dashed. Only so many `rounds` are expected."""
        for number in range(1, len(self.run) + 1):
            with paint.saved(painter, 1 if number <= rounds else 0.4):
                self._paint_band(painter, number, now=abs(moment - number) < 0.5)
        for seat in (0, 1):
            for dashed, span in enumerate(pairwise((0, moment, len(self.run) + 0.45))):
                painter.setPen(paint.pen(theme.side(seat, 0.7), 2, dashed=bool(dashed)))
                painter.drawPolyline(self._path(seat, *span))

    def _path(self, seat: int, start: float, end: float) -> QPolygonF:
        steps = max(1, round((end - start) * _STEPS))
        return QPolygonF(
            [self.spot(seat, start + (end - start) * n / steps) for n in range(steps + 1)]
        )

    def _paint_band(self, painter: QPainter, number: int, *, now: bool) -> None:
        rect, name = self.rect, self.run[number - 1].title()
        band = QRectF(rect.left() + number * self.pitch, rect.top(), self.pitch, rect.height())
        band.adjust(1, -14, -1, 14)
        fill = theme.colour("accent", 0.08) if now else theme.colour("text", 0.05)
        paint.box(painter, band, fill, radius=6)
        words = f"{number} {name}" if band.width() > 70 else name
        label = QRectF(band.left(), band.top() - 19, band.width(), 18)
        ink = theme.colour("accent" if now else "muted")
        paint.text(painter, label, words, theme.font("small", bold=True), ink, paint.CENTRE)
        painter.setPen(paint.pen(theme.colour("faint", 0.4)))
        painter.drawLine(QLineF(self.spot(0, number), self.spot(1, number)))
