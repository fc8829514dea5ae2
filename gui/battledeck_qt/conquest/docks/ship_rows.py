"""The ships of a sector, to tick for a move, to inspect or to scrap."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from battledeck.board import Cell
from battledeck.conquest import hulls, lanes
from battledeck.conquest.commands import Scrap
from battledeck.conquest.state import ConquestView, Vessel
from battledeck.core.words import count
from battledeck_qt.conquest.docks.inspection import inspect_vessel
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.conquest.pieces.colours import colour, tone
from battledeck_qt.conquest.pieces.tokens import paint_hull
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, paint_tick, small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Deed, Spot

_TOPIC = "Ships and moving"
_ROW, _TOOL = 34, 22


def draw_fleets(page: Page, spots: list[Spot], owner: QWidget, orders: Orders, cell: Cell) -> None:
    view = orders.view
    present = {vessel.seat for vessel in view.galaxy.vessels if vessel.cell == cell}
    for seat in sorted(present, key=lambda seat: seat != orders.seat):
        fleet, limit = view.galaxy.fleet_at(cell, seat), lanes.stack_limit(view, seat, cell)
        strength = hulls.strength(view, fleet)
        title = "Your ships" if seat == orders.session.seat else view.setup.sides[seat]
        line = caption(
            page, title, f"{len(fleet)} of {limit} · strength {strength}", tone(view, seat)
        )
        words = f"This sector holds {count(limit, 'ship')} of the realm. Strength captures systems."
        page.explain(line, view.setup.sides[seat], words, _TOPIC)
        for vessel in fleet:
            _draw_ship(page, spots, owner, orders, vessel)


def tick(orders: Orders, vessel: Vessel) -> None:
    orders.select(vessel.cell, tuple(sorted({*orders.ships} ^ {vessel.id})))


def _draw_ship(
    page: Page, spots: list[Spot], owner: QWidget, orders: Orders, vessel: Vessel
) -> None:
    view, painter, line = orders.view, page.painter, page.take(_ROW, 2)
    plate, ticked = line.adjusted(-4, 0, 4, 0), vessel.id in orders.ships
    name, mine = hulls.name_of(view, vessel), orders.live and vessel.seat == orders.seat
    look: Deed = partial(inspect_vessel, owner, view, vessel)
    fill = theme.colour("hover") if ticked else theme.colour("raised", 0.45)
    paint.box(painter, plate, fill, radius=5)
    tools = [("search", f"Inspect {name}", look, "Shows its card, as refitted.")]
    if mine and not view.galaxy.fighting:
        paint_tick(painter, start_of(line, 8), 13, ticked=ticked)
        hint = f"Click to {'leave it behind' if ticked else 'tick it for a move'}."
        spots.append(Spot(plate, name, partial(tick, orders, vessel), hint, inspect=look))
        scrap = partial(orders.give, Scrap(vessel.id))
        tools.append(("delete", f"Scrap {name}", scrap, "Frees its supply, and pays nothing."))
    _paint_ship(page, line.adjusted(18, 0, -2 * _TOOL - 2, 0), view, vessel)
    for index, (icon, title, act, help) in enumerate(tools):
        left = line.right() - (len(tools) - index) * _TOOL + 2
        rect = QRectF(left, line.center().y() - _TOOL / 2, _TOOL, _TOOL)
        art.draw_icon(painter, icon, rect.center(), 14, theme.colour("muted"))
        page.explain(rect, title, help, _TOPIC)
        spots.append(Spot(rect, title, act, f"{title}. {help}"))


def _paint_ship(page: Page, rect: QRectF, view: ConquestView, vessel: Vessel) -> None:
    painter, design = page.painter, hulls.design_of(view, vessel.seat, vessel.hull)
    paint_hull(painter, start_of(rect, 17), 32, view, vessel.seat, vessel.hull)
    upper = QRectF(rect.left() + 38, rect.top() + 2, rect.width() - 38, 16)
    kind = paint.width_of(design.ship_class, theme.font("small")) + 4
    small(painter, upper.adjusted(0, 0, -kind, 0), design.name, "text", bold=True)
    small(painter, upper, design.ship_class, align=paint.RIGHT)
    strength = hulls.strength(view, [vessel])
    page.explain(upper, design.name, f"It has {strength} strength to capture with.", _TOPIC)

    bar, boxes = QRectF(upper.left(), upper.bottom() + 4, 62, 6), hulls.boxes(view, vessel)
    health = hulls.health(view, vessel)
    paint.meter(painter, bar, health, theme.colour("warning" if vessel.damage else "good"))
    left = hulls.boxes_left(view, vessel)
    words = f"{left} of {boxes} boxes are left. Damage lasts until a yard or a card mends it."
    page.explain(
        bar.adjusted(0, -4, 0, 4), "Damage" if vessel.damage else "Undamaged", words, _TOPIC
    )
    _paint_steps(page, QRectF(bar.right() + 8, bar.top() - 4, upper.width() - 70, 14), view, vessel)


def _paint_steps(page: Page, rect: QRectF, view: ConquestView, vessel: Vessel) -> None:
    speed = hulls.speed(view, vessel.seat, vessel.hull)
    left = lanes.steps_left(view, vessel) if vessel.seat == view.galaxy.active else speed
    pitch = min(10, rect.width() / speed)
    for step in range(speed):
        shade = colour(view, vessel.seat) if step < left else theme.colour("faint", 0.5)
        spot = start_of(rect, rect.width() - (speed - step - 0.5) * pitch)
        art.draw_icon(page.painter, "chevron-right", spot, 12, shade)
    page.explain(rect, "Steps", f"{left} of {count(speed, 'step')} left for this turn.", _TOPIC)
