"""One bout: the two ships, the range between them, and each one's modules."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.core.words import count
from battledeck.duel.actions import first_range
from battledeck.duel.pairing import hits
from battledeck.duel.state import Bout, Scene, arms, bout_of
from battledeck.fleet.ship import Ship
from battledeck_qt.duel.picture import paint_duellist
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.explained import Note
from battledeck_qt.sheets.modules import paint_pips

_COLUMN = 186
_GAPS = {"short": 0.42, None: 0.58, "long": 0.74}
"""Between the ships, as a share of the room."""
_RANGE = (
    "The first attack sets the range: long if either ship has primed more sensor levels than the "
    "other has cloak levels, and otherwise short. After that, Open and Close change it."
)


class Spot(NamedTuple):
    """Something that can be pointed at: a ship, or one of its modules."""

    rect: QRectF
    ship: int
    module: int | None = None


def places(rect: QRectF, bout: Bout | None, ships: Sequence[Ship]) -> dict[int, QPointF]:
    gap = (rect.width() - 2 * _COLUMN) * _GAPS[bout.range] if bout else 0
    return {ship.id: rect.center() + QPointF((ship.seat - 0.5) * gap, -6) for ship in ships}


def paint_ring(
    painter: QPainter, rect: QRectF, scene: Scene, ships: Sequence[Ship], lit: Spot | None
) -> tuple[list[Spot], list[Note]]:
    bout = bout_of(scene, ships[0].id)
    spots, at = [], places(rect, bout, ships)
    size = min(rect.height() * 0.55, (rect.width() - 2 * _COLUMN) * 0.32)
    for ship in ships:
        spots += _paint_modules(painter, rect, ship, bout, lit)
        body = QRectF(-size / 2, -size / 2, size, size).translated(at[ship.id])
        spots.append(Spot(body, ship.id))
        if spots[-1] == lit:
            paint.dot(painter, body.center(), size * 0.52, None, theme.colour("text", 0.6), 1.5)
        paint_duellist(painter, ship, body.center(), size)
        _paint_state(painter, scene, ship, bout, QPointF(body.center().x(), body.bottom() + 6))
    plate = QRectF(rect.center().x() - 170, rect.top() + 12, 340, 46)
    title, note = _range_words(bout, ships)
    paint.text(
        painter,
        plate.adjusted(0, 0, 0, -20),
        title,
        theme.font("heading", display=True),
        theme.colour("accent"),
        paint.CENTRE,
    )
    paint.text(
        painter,
        plate.adjusted(0, 24, 0, 0),
        note,
        theme.font("small"),
        theme.colour("muted"),
        paint.CENTRE,
    )
    if bout:
        line = QLineF(*at.values())
        inset = size * 0.5 / line.length()
        painter.setPen(paint.pen(theme.colour("accent", 0.5), 1.5, dashed=True))
        painter.drawLine(line.pointAt(inset), line.pointAt(1 - inset))
    return spots, [Note(plate, title, _RANGE, "Range")]


def _range_words(bout: Bout | None, ships: Sequence[Ship]) -> tuple[str, str]:
    if bout is None:
        return "No opponent", "A spare ship can only send its fighters to cover a fleet mate."
    if bout.over:
        winners = [ship.name for ship in ships if ship.id == bout.winner]
        return f"{winners[0]} wins" if winners else "Drawn", ""
    if bout.range:
        return f"{bout.range.title()} range", "Weapons that do not reach are dimmed."
    now = first_range(*ships)
    change = "sensors" if now == "short" else "cloaks"
    return "Range not set", f"An attack makes it {now}, unless {change} are primed."


def _paint_modules(
    painter: QPainter, rect: QRectF, ship: Ship, bout: Bout | None, lit: Spot | None
) -> list[Spot]:
    pitch = min(26, (rect.height() - 16) / max(1, len(ship.modules)))
    left = rect.right() - _COLUMN + 2 if ship.seat else rect.left() + 8
    top, spots = rect.center().y() - pitch * len(ship.modules) / 2, []
    for index, module in enumerate(ship.modules):
        line, colour = (
            QRectF(left, top + index * pitch, _COLUMN - 10, pitch - 3),
            theme.colour(module.type.role),
        )
        spots += [Spot(line, ship.id, index)] * module.fitted
        edge = theme.colour("text") if lit == Spot(line, ship.id, index) else None
        paint.box(painter, line, theme.colour("panel", 0.9), edge, 4)
        useless = module.broken or (hits(module) and bout and not hits(module, bout.range))
        with paint.saved(painter, 0.4 if useless else 1):
            art.draw_icon(
                painter, module.type.icon, QPointF(line.left() + 11, line.center().y()), 14, colour
            )
            name = f"T{module.level} {module.name}"
            paint.text(
                painter,
                line.adjusted(22, 0, -72, 0),
                name,
                theme.font("small"),
                theme.colour("text"),
            )
            paint_pips(
                painter,
                QRectF(line.right() - 71, line.center().y() - 9.5, 70, 19),
                module,
                0,
                colour,
            )
    return spots


def _paint_state(
    painter: QPainter, scene: Scene, ship: Ship, bout: Bout | None, foot: QPointF
) -> None:
    name = QRectF(foot.x() - 100, foot.y() - 8, 200, 20)
    paint.text(
        painter,
        name,
        ship.name,
        theme.font("heading", display=True),
        theme.side(ship.seat),
        paint.CENTRE,
    )
    surplus = bout.surplus[bout.ships.index(ship.id)] if bout else 0
    cover = scene.arena.cover[ship.id]
    chips = [
        (count(arms(ship), "weapon card"), "weapon", "fire"),
        (f"{ship.card_ticks} ticks a card", "muted", "clock"),
        *[(f"surplus {surplus}", "impulse", "impulse")] * bool(surplus),
        *[(f"cover {cover}", "good", "cover")] * bool(cover),
    ]
    for number, (words, colour, icon) in enumerate(chips):
        place = paint.chip_rect(foot + QPointF(0, 26 + 22 * number), words, icon)
        paint.chip(painter, place, words, theme.colour(colour), icon)
