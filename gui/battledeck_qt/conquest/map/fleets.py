"""Fleets on the map: their silhouettes, and a plate with a bar for each ship's health."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF, QTransform

from battledeck.board import Cell
from battledeck.conquest.foresight import movable
from battledeck.conquest.hulls import design_of, health, points
from battledeck.conquest.state import ConquestView, Vessel
from battledeck_qt.conquest.map.easel import Easel
from battledeck_qt.conquest.map.systems import over_name
from battledeck_qt.conquest.pieces import legend, tokens
from battledeck_qt.conquest.pieces.colours import colour, livery
from battledeck_qt.look import paint, theme

_FORMATIONS = (
    ((0, 0, 1),),
    ((7, -10, 0.84), (-11, 21, 0.62)),
    ((11, 0, 0.8), (-17, -25, 0.54), (-17, 25, 0.54)),
)
"""Each ship's place and scale, heading east. A larger fleet shows its three greatest."""
_AT_REST = -40
_DISC = 20
_SIZES = {"frigate": 100, "destroyer": 92, "cruiser": 86, "dreadnought": 80, "deathmoon": 76}
"""Of a class's art, which leaves a smaller ship a wider margin."""
_HURT = 0.5
_BARS_EMS = 1.7
"""The bars of a large fleet close up to about this width."""
_EDGE = 51
"""Of a sector, from its middle. A plate beside a system ends there."""


def fleets_of(view: ConquestView) -> dict[Cell, list[list[Vessel]]]:
    """By sector, with the attacker's first."""
    found: dict[Cell, dict[int, list[Vessel]]] = defaultdict(lambda: defaultdict(list))
    for vessel in sorted(view.galaxy.vessels, key=lambda each: each.seat != view.galaxy.active):
        found[vessel.cell][vessel.seat].append(vessel)
    return {cell: list(fleets.values()) for cell, fleets in found.items()}


def berth(easel: Easel, cell: Cell) -> QPointF:
    """Where a fleet lies that has its sector to itself."""
    beside = easel.view.galaxy.system_at(cell)
    return easel.at(cell, 27, -10) if beside else easel.at(cell, 0, -6 * easel.labelled)


def paint_fleets(easel: Easel, held: Collection[int] = ()) -> None:
    """`held` are the ships in hand."""
    for cell, fleets in fleets_of(easel.view).items():
        if len(fleets) > 1:
            _paint_face_off(easel, cell, fleets)
            continue
        fleet, spot, system = fleets[0], berth(easel, cell), easel.view.galaxy.system_at(cell)
        if system:
            _paint_flagship(easel, fleet, spot, _AT_REST)
            _paint_plate(easel, fleet, over_name(easel, cell, _EDGE), held, -1)
        else:
            paint_formation(easel, fleet, spot, _AT_REST)
            _paint_plate(easel, fleet, easel.at(cell, 0, 31), held)


def _paint_flagship(easel: Easel, fleet: Sequence[Vessel], spot: QPointF, angle: int) -> None:
    """Where there is room for only one ship, which a disc parts from whatever lies behind."""
    view, flagship = easel.view, _greatest_first(easel.view, fleet)[0]
    rim = colour(view, flagship.seat)
    paint.dot(
        easel.painter, spot, _DISC * easel.unit, theme.colour("plate"), rim, easel.pen_width(2)
    )
    _paint_ship(easel, flagship, spot, angle, 0.62)
    easel.explain(easel.rect(spot, 2 * _DISC, 2 * _DISC), partial(legend.fleet, view, fleet))


def _paint_face_off(easel: Easel, cell: Cell, fleets: Sequence[Sequence[Vessel]]) -> None:
    for fleet, side, angle in zip(fleets, (-1, 1), (0, 180), strict=False):
        _paint_flagship(easel, fleet, easel.at(cell, 31 * side, -10), angle)
        _paint_plate(easel, fleet, over_name(easel, cell, side), (), side)
    swords = easel.stamp("galaxy/battle", easel.at(cell, 0, -11), 32)
    easel.explain(swords, partial(legend.battle, easel.view, cell))


def paint_formation(
    easel: Easel, fleet: Sequence[Vessel], spot: QPointF, angle: float, scale: float = 1
) -> None:
    shown, turn = _greatest_first(easel.view, fleet)[: len(_FORMATIONS)], QTransform().rotate(angle)
    for vessel, (x, y, share) in zip(shown[::-1], _FORMATIONS[len(shown) - 1][::-1], strict=True):
        at = spot + turn.map(QPointF(x, y)) * scale * easel.unit
        _paint_ship(easel, vessel, at, angle, scale * share)
    easel.explain(
        easel.rect(spot, 62 * scale, 62 * scale), partial(legend.fleet, easel.view, fleet)
    )


def _paint_ship(easel: Easel, vessel: Vessel, spot: QPointF, angle: float, scale: float) -> None:
    """Headings are rounded, so that few pictures of it are kept."""
    view, seat = easel.view, vessel.seat
    size = _SIZES[design_of(view, seat, vessel.hull).ship_class] * scale
    name = tokens.hull_art(view, seat, vessel.hull)
    easel.stamp(name, spot, size, livery(view, seat), 5 * round(angle / 5))


def _greatest_first(view: ConquestView, fleet: Sequence[Vessel]) -> list[Vessel]:
    return sorted(fleet, key=lambda each: -points(view, design_of(view, each.seat, each.hull)))


def _paint_plate(
    easel: Easel, fleet: Sequence[Vessel], middle: QPointF, held: Collection[int], side: int = 0
) -> None:
    """Its realm's shape, its count and its bars, then an arrow while any of it can move.

    With a `side`, it lies to the left or the right of the middle. At the realm's own system
    the shape is left out, since the name below has it.
    """
    if not easel.labelled:
        return
    view, seat, em = easel.view, fleet[0].seat, easel.font.pixelSize()
    ready = {vessel.id for vessel in movable(view, seat, fleet[0].cell)}
    taken = sum(vessel.id in held for vessel in fleet)
    words = f"{taken}/{len(fleet)}" if 0 < taken < len(fleet) else str(len(fleet))
    room = paint.width_of(words, easel.font) + 3
    bar = max(2, round(em * min(0.36, _BARS_EMS / len(fleet))))
    system = view.galaxy.system_at(fleet[0].cell)
    at_home = system is not None and system.owner == seat
    lead = 2 if at_home else em
    width = lead + room + bar * len(fleet) + 3 + em * 0.7 * bool(ready)
    edge = theme.colour("text") if ready else colour(view, seat, 0.7)
    plate = easel.plate(middle + QPointF(side * width / 2, 0), width, edge)
    left, level = plate.left() + lead, plate.center().y()
    if not at_home:
        tokens.paint_mark(easel.painter, QPointF(left - em * 0.4, level), em * 0.3, view, seat)
    easel.write(QRectF(left, plate.top(), room, plate.height()), words, theme.colour("text"))
    for place, vessel in enumerate(_greatest_first(view, fleet)):
        slot = QRectF(round(left + room) + bar * place, plate.top() + 2, bar - 1, em)
        _paint_bar(easel, slot, health(view, vessel))
    if ready:
        tip = QPointF(plate.right() - em * 0.2, level)
        barbs = [tip + QPointF(-0.5, way * 0.36) * em for way in (-1, 1)]
        paint.ink(easel.painter, theme.colour("text"), None)
        easel.painter.drawPolygon(QPolygonF([tip, *barbs]))
    easel.explain(plate, partial(legend.fleet, view, fleet))


def _paint_bar(easel: Easel, slot: QRectF, share: float) -> None:
    """Any damage at all shows."""
    lost = 0 if share == 1 else max(1, min(slot.height() - 1, round(slot.height() * (1 - share))))
    easel.painter.fillRect(slot, theme.colour("faint", 0.4))
    tone = "good" if share == 1 else "fatigue" if share > _HURT else "injury"
    easel.painter.fillRect(slot.adjusted(0, lost, 0, 0), theme.colour(tone))
