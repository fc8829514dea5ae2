"""The sky as a still picture, for thumbnails and briefings."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import CareerView, sky_of
from battledeck_qt.look import paint
from battledeck_qt.voyage.map import overlay
from battledeck_qt.voyage.map.chart import Chart
from battledeck_qt.voyage.map.lens import FURTHEST, Lens

_PARSECS = 14
"""Across its shorter side, if that leaves the stars room."""


def paint_sky(painter: QPainter, rect: QRectF, view: CareerView) -> None:
    """About the seat's ship, or else Earth. A briefing's shows nothing that has yet to be met."""
    if view.own is None:
        view = replace(view, setup=replace(view.setup, systems=()))
    star = sky_of(view).star(view.own.star if view.own else EARTH)
    scale = max(FURTHEST, min(rect.width(), rect.height()) / _PARSECS)
    chart, middle = Chart(view, Lens(star.x, star.y, scale)), rect.center().toPoint()
    with paint.saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.translate(middle)
        chart.paint(painter, rect.translated(-middle))
        overlay.paint_ships(painter, chart, overlay.Plot())
