"""A ship's likeness: its silhouette inside its shield, or its designer's own picture."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.board import QUADRANTS
from battledeck.fleet.design import Design
from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker.scenery import decoded, paint_picture, paint_space
from battledeck_qt.poker.stamps import stamped
from battledeck_qt.sheets.shields import angle_of, arc

UP = -90
"""A ship is shown nose up, so that its quadrants lie as they do on every dial of arcs."""
_ZOOM = {"frigate": 1.4, "destroyer": 1.2, "cruiser": 1.1, "dreadnought": 1}
"""The art of small classes is small, to suit the board."""


def paint_portrait(painter: QPainter, rect: QRectF, design: Design, picture: bytes) -> None:
    layers = tuple(map(design.shield.layers_in, QUADRANTS))
    _portrait(painter, rect, design.colour, design.outline, layers, picture)


@stamped
def _portrait(
    painter: QPainter, rect: QRectF, tint: str, outline: str, layers: tuple[int, ...], data: bytes
) -> None:
    colour, centre = theme.colour(tint), rect.center()
    paint_space(painter, rect, colour, outline)
    if (picture := decoded(data)) is not None:
        paint_picture(painter, rect, picture)
        if any(layers):
            centre = rect.bottomRight() - QPointF(56, 20)
            paint.dot(painter, centre, 17, theme.colour("panel"))
            _rings(painter, centre, 6, 15.5, layers)
            art.draw_icon(painter, "chevron-up", centre, 9, theme.colour("shield"))
        return
    outer = min(rect.height() / 2 - 4, rect.width() * 0.29)
    inner = outer * (1 - min(0.3, 0.065 * max(layers)))
    _rings(painter, centre, inner, outer, layers)
    for quadrant, standing in zip(QUADRANTS, layers, strict=True):
        if not standing:
            arc(painter, centre, outer, angle_of(quadrant, UP), 80, theme.faded(colour, 0.5), 0.7)
    # The art is shaded for pale hulls, which the colours of ink are not.
    with theme.using("dark"):
        hull = theme.colour(tint)
    if theme.saving_ink():
        hull = theme.blend(hull, theme.colour("panel"), 0.6)
    size = 2 * inner * _ZOOM.get(outline.split("-")[0], 0.96)
    art.draw_turned(painter, f"ships/{outline}", centre, size, UP, hull)


def _rings(
    painter: QPainter, centre: QPointF, inner: float, outer: float, layers: tuple[int, ...]
) -> None:
    pitch, colour = min(4.5, (outer - inner) / max(1, *layers)), theme.colour("shield")
    for quadrant, standing in zip(QUADRANTS, layers, strict=True):
        for layer in range(standing):
            radius = outer - (max(layers) - layer - 0.5) * pitch
            arc(painter, centre, radius, angle_of(quadrant, UP), 80, colour, pitch * 0.6)
