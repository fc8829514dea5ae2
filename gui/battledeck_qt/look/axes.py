"""The marks along a drawn chart's axes, and the names at its lines' ends."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from battledeck_qt.look import paint, theme


def round_step(span: float, most: int) -> int:
    """Between an axis's marks, of which there is room for so many."""
    steps = (n * int(10**power) for power in range(12) for n in (1, 2, 5))
    return next(step for step in steps if span / step <= max(1, most))


def paint_scale(painter: QPainter, plot: QRectF, top: int, step: int, margin: float) -> None:
    """A rule across the plot at each step, with its figure in the margin to the left."""
    font, muted = theme.font("small"), theme.colour("muted")
    for value in range(0, top + 1, step):
        y = round(plot.bottom() - plot.height() * value / top) + 0.5
        painter.setPen(paint.pen(theme.colour("border", 0.5 if value else 1)))
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
        figure = QRectF(plot.left() - margin, y - 8, margin - 5, 16)
        paint.text(painter, figure, str(value), font, muted, paint.RIGHT)


def pushed_apart(heights: Sequence[float], plot: QRectF, line: float) -> list[float]:
    """For labels from the top down, each as near its height as leaves a line between them."""
    placed = [plot.top() - line]
    for place, y in enumerate(heights):
        lowest = plot.bottom() - line * (len(heights) - 1 - place)
        placed.append(min(lowest, max(y, placed[-1] + line)))
    return placed[1:]
