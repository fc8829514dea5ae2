"""Small drawings that the pass's stage, panels and sheets share."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.variants.passes.commands import RANGES, Range
from battledeck.variants.passes.state import Craft
from battledeck.variants.passes.systems import full_armour
from battledeck_qt.look import paint, theme

TOPIC = "The pass"


def paint_armour(
    painter: QPainter, rect: QRectF, craft: Craft, index: int, after: Craft | None = None
) -> None:
    """A module's armour as a bar. What a forecast would take `after` it is left hollow."""
    full = full_armour(craft.ship.modules[index], craft.figures)
    now, then = ((each.rig.armour[index] or 0) / full for each in (craft, after or craft))
    paint.box(painter, rect, theme.colour("faint", 0.35), radius=1.5)
    if then < now:
        lost = rect.adjusted(rect.width() * then, 0, -rect.width() * (1 - now), 0)
        paint.box(painter, lost, theme.colour("warning", 0.15), theme.colour("warning"), 1.5)
    if then:
        kept = rect.adjusted(0, 0, -rect.width() * (1 - then), 0)
        paint.box(painter, kept, theme.colour("armour"), radius=1.5)


def paint_range(painter: QPainter, centre: QPointF, range: Range, colour: str = "muted") -> None:
    """Two ships, as far apart as the range is."""
    reach = QPointF(2.5 + 2.8 * (len(RANGES) - 1 - RANGES.index(range)), 0)
    painter.setPen(paint.pen(theme.colour(colour, 0.6)))
    painter.drawLine(QLineF(centre - reach, centre + reach))
    for end in (centre - reach, centre + reach):
        paint.dot(painter, end, 2.4, theme.colour(colour))
