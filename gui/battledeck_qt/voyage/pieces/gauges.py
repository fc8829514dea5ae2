"""A bar that fills toward a level that matters."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from battledeck_qt.look import paint, theme


def paint_gauge(
    painter: QPainter, bar: QRectF, *fills: tuple[float, QColor], notch: float | None = None
) -> None:
    """Each fill has its share of the bar, and lies over those before it."""
    radius = min(3, bar.height() / 2)
    paint.box(painter, bar, theme.colour("faint", 0.33), radius=radius)
    for share, colour in fills:
        part = QRectF(bar.left(), bar.top(), bar.width() * min(1, share), bar.height())
        paint.box(painter, part, colour, radius=radius)
    if notch is not None:
        mark = QRectF(bar.left() + bar.width() * notch - 0.6, bar.top(), 1.2, bar.height())
        reach = bar.height() / 4
        paint.box(painter, mark.adjusted(0, -reach, 0, reach), theme.colour("text"), radius=0)
