"""What flies between two ships while a step is being shown."""

from collections.abc import Mapping

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.core.dice import Dice
from battledeck.fleet.ship import Ship
from battledeck.variants.effort import events as ev
from battledeck.variants.effort.commands import Order
from battledeck.variants.effort.wording import ICONS
from battledeck_qt.board.bursts import sparks
from battledeck_qt.look import art, paint, theme
from battledeck_qt.variants.beats import LANDS

Berth = tuple[Ship, QPointF]
_HULL = 68
"""From a ship's middle to where its shields stand."""
_WALLS: tuple[Order, ...] = ("shields", "screens")


def paint_shots(
    painter: QPainter, event: ev.BoutEvent, berths: Mapping[int, Berth], progress: float
) -> None:
    ours, theirs = (berths[id] for id in event.ships)
    match event:
        case ev.Engaged(orders=(first, second)):
            at_home = second[0] in (*_WALLS, "repel")
            _send(painter, first[0], ours, theirs, 1 if at_home else 0.5, progress)
            _send(painter, second[0], theirs, ours, 0 if at_home else 0.5, progress)
            _burst(painter, _way(ours, theirs).pointAt(1 if at_home else 0.5), 8, progress)
        case ev.Hindered(orders=orders, by=by):
            with paint.saved(painter, 1 - progress**3):
                _send(painter, orders[0], ours, theirs, 0.4 if by == "range" else 1, progress)
            if by == "shields":
                _send(painter, "shields", theirs, ours, 0, progress)
        case ev.Struck(lost=lost):
            _send(painter, "beams", ours, theirs, 1.1, progress)
            _burst(painter, theirs[1], 4 + 5 * len(lost), progress)
        case ev.Raided(taken=taken):
            for number, (place, _) in enumerate(taken):
                spot = _way(theirs, ours).pointAt(progress) + QPointF(0, 24 * number - 12)
                icon = theirs[0].modules[place].type.icon
                art.draw_icon(painter, icon, spot, 24, theme.colour("troops"))
        case ev.Contested(orders=given):
            for (ship, spot), order in zip((ours, theirs), given, strict=True):
                if order:
                    ink = theme.side(ship.seat, 1 - progress)
                    paint.dot(painter, spot, 30 + 50 * progress, None, ink, 2)


def _way(start: Berth, end: Berth) -> QLineF:
    step = QPointF(-_HULL if start[0].seat else _HULL, 0)
    return QLineF(start[1] + step, end[1] - step)


def _send(
    painter: QPainter, order: Order, start: Berth, end: Berth, reach: float, progress: float
) -> None:
    """An order's force, on its way to some share of the distance."""
    seat, way = start[0].seat, _way(start, end)
    fade = 1 - max(0, progress - LANDS) / (1 - LANDS)
    head = way.pointAt(reach * min(1, progress / LANDS))
    if order in _WALLS:
        painter.setPen(paint.pen(theme.colour("shield", min(1, 3 * progress) * fade), 4))
        ring = QRectF(start[1] - QPointF(_HULL, _HULL), start[1] + QPointF(_HULL, _HULL))
        painter.drawArc(ring, 16 * (180 * seat - 45), 16 * 90)
    elif order == "beams":
        for width, ink in ((7, theme.side(seat, 0.35 * fade)), (2, theme.colour("text", fade))):
            painter.setPen(paint.pen(ink, width))
            painter.drawLine(way.p1(), head)
    else:
        for back, down in ((0, 0), (15, -15), (15, 15)):
            spot = head + QPointF(back if seat else -back, down)
            angle = (-90 if seat else 90) * (order in ("strike", "intercept"))
            icon = "fighter" if angle else ICONS[order]
            art.draw_turned(painter, f"icons/{icon}", spot, 17, angle, theme.side(seat, fade))


def _burst(painter: QPainter, spot: QPointF, count: int, progress: float) -> None:
    if progress > LANDS:
        sparks(painter, spot, Dice(0, "effort"), count, (progress - LANDS) / (1 - LANDS), 46)
