"""A company's gate, drawn. Each company has a shape of its own, as well as a colour."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from battledeck_qt.look import paint, theme

_FRAMES = ((6, 90), (4, 90), (3, 90), (5, 90), (4, 45), (3, -90), (8, 22.5), (5, -90))
"""By livery: the pylons, and the angle of the first."""


def tone_of(livery: int) -> str:
    return f"company{livery % len(_FRAMES)}"


def paint_frame(
    painter: QPainter, centre: QPointF, radius: float, livery: int, tint: QColor
) -> None:
    """Pylons, and the struts between them."""
    pylons, first = _FRAMES[livery % len(_FRAMES)]
    spokes = (QLineF.fromPolar(radius, first + 360 * n / pylons) for n in range(pylons))
    corners = [centre + spoke.p2() for spoke in spokes]
    paint.ink(painter, theme.faded(tint, 0.16), tint, min(2, max(1.1, radius / 8)))
    painter.drawPolygon(corners)
    for corner in corners:
        paint.dot(painter, corner, min(3, radius / 5), tint)


def paint_crest(painter: QPainter, rect: QRectF, livery: int) -> None:
    centre, radius = rect.center(), 0.41 * min(rect.width(), rect.height())
    paint_frame(painter, centre, radius, livery, tint := theme.colour(tone_of(livery)))
    rays = (QLineF.fromPolar(radius * (0.14 if n % 2 else 0.46), 45 * n) for n in range(8))
    paint.ink(painter, tint, None)
    painter.drawPolygon([centre + ray.p2() for ray in rays])
