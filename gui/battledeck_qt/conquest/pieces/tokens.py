"""The pieces of the galaxy, for the map and the panels alike. Each is drawn about its centre."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainter

from battledeck.conquest.cards import Marker, Stage
from battledeck.conquest.hulls import design_of
from battledeck.conquest.state import ConquestView
from battledeck.fleet.design import Colour
from battledeck_qt.conquest.pieces.colours import colour, livery
from battledeck_qt.look import art, paint, theme


def stage_art(stage: Stage, nexus: Colour | None = None) -> str:
    return f"galaxy/nexus-{nexus or 'yellow'}" if stage == "nexus" else f"galaxy/{stage}"


def marker_art(marker: Marker) -> str:
    return f"galaxy/{marker}"


def hull_art(view: ConquestView, seat: int, hull: str) -> str:
    return f"ships/{design_of(view, seat, hull).outline}"


def paint_piece(painter: QPainter, centre: QPointF, size: float, name: str) -> None:
    """Art that has its own colours."""
    art.draw_turned(painter, name, centre, size, 0, theme.colour("text"))


def paint_system(
    painter: QPainter, centre: QPointF, size: float, stage: Stage, nexus: Colour | None = None
) -> None:
    """Only a nexus fills its size."""
    paint_piece(painter, centre, size, stage_art(stage, nexus))


def paint_marker(painter: QPainter, centre: QPointF, radius: float, marker: Marker) -> None:
    paint_piece(painter, centre, 2 * radius, marker_art(marker))


def paint_hull(
    painter: QPainter,
    centre: QPointF,
    size: float,
    view: ConquestView,
    seat: int,
    hull: str,
    angle: float = 0,
) -> None:
    art.draw_turned(painter, hull_art(view, seat, hull), centre, size, angle, livery(view, seat))


def paint_mark(
    painter: QPainter, centre: QPointF, radius: float, view: ConquestView, seat: int | None
) -> None:
    """A realm's shape, in its colour. Nobody's is an empty ring."""
    if seat is None:
        paint.dot(painter, centre, radius * 0.8, None, colour(view, None), radius / 3)
    else:
        paint.side_mark(painter, centre, radius, seat, colour(view, seat))


def paint_coin(painter: QPainter, centre: QPointF, radius: float, words: str = "") -> None:
    """A token, perhaps with a number on it."""
    face, rim = theme.colour("token"), theme.colour("token-rim")
    paint.dot(painter, centre, radius, face, rim, radius / 7)
    if words:
        size = radius * (1.45, 1.25, 0.95)[min(3, len(words)) - 1]
        paint_figure(painter, centre, size, words, "on-token")
    else:
        paint.dot(painter, centre, radius * 0.55, None, theme.faded(rim, 0.6), radius / 7)


def lettering(size: float) -> QFont:
    """For words that are part of a piece, and so grow with it."""
    return _lettering(max(1, round(size)))


@cache
def _lettering(pixels: int) -> QFont:
    font = QFont(theme.font(bold=True))
    font.setPixelSize(pixels)
    return font


def paint_figure(painter: QPainter, centre: QPointF, size: float, words: str, tone: str) -> None:
    painter.setFont(lettering(size))
    painter.setPen(theme.colour(tone))
    room = QRectF(0, 0, size * 2 * len(words), size * 2)
    room.moveCenter(centre)
    painter.drawText(room, paint.CENTRE, words)
