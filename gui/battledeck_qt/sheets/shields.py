"""A layered shield, as rings in four quadrants."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from battledeck.board import QUADRANTS, Quadrant
from battledeck.fleet.ship import Ship
from battledeck_qt.look import paint, theme

_SWEEP = 80


def arc(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    middle: float,
    sweep: float,
    colour: QColor,
    width: float,
    *,
    dashed: bool = False,
) -> None:
    """Angles are degrees clockwise from east."""
    circle = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    path = QPainterPath()
    path.arcMoveTo(circle, -middle - sweep / 2)
    path.arcTo(circle, -middle - sweep / 2, sweep)
    pen = paint.pen(colour, width, dashed=dashed)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.strokePath(path, pen)


def angle_of(quadrant: Quadrant, heading: float) -> float:
    return heading + 90 * QUADRANTS.index(quadrant)


def paint_rings(
    painter: QPainter, centre: QPointF, inner: float, outer: float, heading: float, ship: Ship
) -> None:
    """The outermost layer goes first. Wear shortens it, and a burnout leaves it dotted."""
    shield = ship.design.shield
    most = max(map(shield.layers_in, QUADRANTS))
    pitch = min((outer - inner) / max(1, most), outer / 9)
    for quadrant in QUADRANTS:
        middle, standing = angle_of(quadrant, heading), ship.layers_left(quadrant)
        for layer in range(shield.layers_in(quadrant)):
            radius = outer - (most - layer - 0.5) * pitch
            if layer >= standing:
                colour = theme.colour("warning", 0.8)
                arc(painter, centre, radius, middle, _SWEEP, colour, pitch / 4, dashed=True)
                continue
            worn = ship.layer(quadrant).wear / shield.value if layer == standing - 1 else 0
            for share, alpha in ((1, 0.22), (1 - worn, 1)):
                colour = theme.colour("shield", alpha)
                arc(painter, centre, radius, middle, _SWEEP * share, colour, pitch * 0.62)
