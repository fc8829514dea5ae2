"""A raider, drawn alike on the map, on its card and in a fight."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from battledeck_qt.look import art, theme

TONE = "locals"
"""The seat that plays it in a battle has the same."""


def paint_raider(painter: QPainter, rect: QRectF, angle: float = 0) -> None:
    side = min(rect.width(), rect.height())
    art.draw_turned(painter, "ships/raider", rect.center(), side, angle, theme.colour(TONE))
