"""Paints what will happen before it does: reach, paths, captures and building sites."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPolygonF

from battledeck.board import Cell
from battledeck.conquest.control import captures
from battledeck.conquest.foresight import Siege, Site, siege
from battledeck_qt.conquest.map.easel import Easel
from battledeck_qt.conquest.map.fleets import berth, fleets_of, paint_formation
from battledeck_qt.conquest.map.preview import Aim, Line, Options
from battledeck_qt.conquest.pieces import legend, tokens
from battledeck_qt.conquest.pieces.colours import colour
from battledeck_qt.look import paint, theme
from battledeck_qt.look.tips import clearest

_WIDEST_CALLOUT, _PADDING = 230, 7
_SIDES = (0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)
_WRAPPED = Qt.TextFlag.TextWordWrap.value


def paint_reach(easel: Easel, options: Options) -> None:
    if options.reach:
        easel.area(set(options.reach), theme.colour("reach", 0.13), theme.colour("reach", 0.9))
    for cell in options.further:
        paint.dot(
            easel.painter, easel.at(cell), 5 * easel.unit, None, theme.colour("reach", 0.7), 1.5
        )
    for cell in options.reach:
        if easel.view.galaxy.rivals_at(cell, easel.view.galaxy.active):
            easel.tile(cell, theme.colour("warning", 0.25), theme.colour("warning"), dashed=True)
    for cell, site in options.sites:
        if not site.refusal:
            easel.tile(cell, theme.colour("reach", 0.35), None)
            easel.brackets(cell, theme.colour("reach"))


def paint_prospects(easel: Easel, options: Options) -> None:
    """The sieges that are laid, and those that the ships in hand could lay."""
    view, seat = easel.view, easel.view.galaxy.active
    for cell, (fleet, *rivals) in fleets_of(view).items():
        laid = None if rivals or fleet[0].seat != seat else siege(view, seat, cell)
        if laid and cell not in options.reach and not view.galaxy.victory:
            _paint_siege(easel, cell, laid)
    for cell, laid in options.prizes:
        _paint_siege(easel, cell, laid)
    for cell, site in options.sites:
        _paint_site(easel, cell, site)


def paint_claims(easel: Easel) -> None:
    """Battles to be fought, and systems about to change hands, in their next holder's colour."""
    view = easel.view
    for cell in view.galaxy.contested:
        waits = view.galaxy.assault and view.galaxy.assault.cell != cell
        size, tone = (135, "faint") if waits else (160, "warning")
        easel.stamp("galaxy/clash", easel.at(cell), size, theme.colour(tone))
    for system in captures(view, view.galaxy.active):
        fill, edge = (colour(view, view.galaxy.active, alpha) for alpha in (0.12, 1))
        easel.tile(system.cell, fill, edge, dashed=True)


def _paint_siege(easel: Easel, cell: Cell, laid: Siege) -> None:
    if not easel.labelled:
        return
    words = "" if laid.enough else f"{laid.strength}/{laid.hold}"
    tint, em = theme.colour("good" if laid.enough else "warning"), easel.font.pixelSize()
    width = em + 5 + paint.width_of(words, easel.font)
    plate = easel.plate(easel.at(cell, 33, -38) + QPointF(width / 2 - 3, 0), width, tint)
    flag = QPointF(plate.left() + 2.5 + em / 2, plate.center().y())
    easel.stamp("icons/flag", flag, em / easel.unit, tint)
    easel.write(plate.adjusted(em + 1, 0, 0, 0), words, tint)
    easel.explain(plate, partial(legend.siege, easel.view, easel.view.galaxy.active, laid))


def _paint_site(easel: Easel, cell: Cell, site: Site) -> None:
    if site.refusal:
        easel.tile(cell, theme.colour("void", 0.55), None)
    if site.price is not None:
        words, tint = str(site.price), theme.colour("warning" if site.refusal else "text")
        # There is no room above the top row.
        rect = paint.chip_rect(easel.at(cell, 0, -68 if cell[1] else 70), words, "coin", "body")
        paint.box(easel.painter, rect, theme.colour("panel"), tint, rect.height() / 2, 1.5)
        radius = rect.height() / 2 - 3
        tokens.paint_coin(easel.painter, rect.topLeft() + QPointF(1, 1) * (radius + 3), radius)
        room = rect.adjusted(2 * radius, 0, 0, 0)
        paint.text(easel.painter, room, words, theme.font(bold=True), tint, paint.CENTRE)


def paint_path(easel: Easel, aim: Aim) -> None:
    """With an arrowhead, or with a bar where the ships are stopped."""
    if not aim.path:
        return
    painter, spots = easel.painter, [berth(easel, aim.path[0]), *map(easel.at, aim.path[1:])]
    painter.setPen(paint.pen(theme.colour("text", 0.8), easel.pen_width(3.5), dashed=True))
    painter.drawPolyline(QPolygonF([easel.at(cell) for cell in aim.onward]))
    first, last = QLineF(spots[0], spots[1]), QLineF(spots[-1], spots[-2])
    spots[0] = first.pointAt(min(0.3, 24 * easel.unit / first.length()))
    goal = aim.path[-1]
    clear = 54 if easel.view.galaxy.system_at(goal) else 36 * bool(aim.ships)
    spots[-1] = tip = last.pointAt(min(0.6, clear * easel.unit / last.length()))
    spread = 90 if aim.halted else 35
    barbs = [
        tip + QLineF.fromPolar(17 * easel.unit, last.angle() + t).p2() for t in (spread, -spread)
    ]
    tint = theme.colour("warning" if aim.refusal else "text")
    for line, width in ((theme.colour("void", 0.8), 10), (tint, 5)):
        painter.setPen(paint.pen(line, easel.pen_width(width)))
        painter.drawPolyline(QPolygonF(spots))
        painter.drawPolyline(QPolygonF([barbs[0], tip, barbs[1]]))
    for step in spots[1:-1]:
        paint.dot(painter, step, 6 * easel.unit, tint)
    if aim.ships and not any(vessel.cell == goal for vessel in easel.view.galaxy.vessels):
        scale = 0.68 if easel.view.galaxy.system_at(goal) else 0.85
        with paint.saved(painter, 0.6):
            paint_formation(easel, aim.ships, berth(easel, goal), 180 - last.angle(), scale)


def paint_callout(
    easel: Easel, cell: Cell, lines: Sequence[Line], bounds: QRectF, taken: Sequence[QRectF]
) -> None:
    """On the side of a sector where it hides the least."""
    font = theme.font("small", bold=True)
    room, metrics = QRectF(0, 0, theme.scaled(_WIDEST_CALLOUT), 0), QFontMetricsF(font)
    sizes = [metrics.boundingRect(room, _WRAPPED, line.words).size() for line in lines]
    width, height = max(size.width() for size in sizes) + 2, sum(size.height() for size in sizes)
    box = QRectF(0, 0, width + 2 * _PADDING, height + _PADDING + 1)
    across, down = ((side + 116 * easel.unit) / 2 for side in (box.width(), box.height()))
    box.moveCenter(easel.at(cell))
    places = [box.translated(x * across, y * down) for x, y in _SIDES]
    box = QRectF(clearest(places, bounds.adjusted(2, 2, -2, -2), taken).toRect())
    edge = theme.colour(lines[-1].tone, 0.8)
    paint.box(easel.painter, box, theme.colour("panel", 0.96), edge, 5)
    easel.painter.setFont(font)
    top = box.top() + _PADDING / 2
    for line, size in zip(lines, sizes, strict=True):
        easel.painter.setPen(theme.colour(line.tone))
        place = QRectF(box.left() + _PADDING, top, width, size.height())
        easel.painter.drawText(place, _WRAPPED, line.words)
        top += size.height()
