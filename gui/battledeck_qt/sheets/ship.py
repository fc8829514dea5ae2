"""A ship's sheet."""

from math import ceil, cos, radians, sin

from PySide6.QtCore import QPointF, QRectF

from battledeck.board import QUADRANTS
from battledeck.core.words import count
from battledeck.fleet.contest import AnyView, Terms
from battledeck.fleet.legends import points_help
from battledeck.fleet.points import price
from battledeck.fleet.ship import Ship
from battledeck.mechanics import save_track, track
from battledeck.mechanics.toughness import thirds
from battledeck.mechanics.tracks import NO_SAVE
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets import sheet
from battledeck_qt.sheets.modules import paint_module
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.shields import angle_of, arc, paint_rings
from battledeck_qt.sheets.ship_tokens import ship_tokens

_UP = -90
_DIAL = 124
_DAMAGE = "Hull and damage checks"
_MOST_BOXES = 360
"""Past this many, boxes are too small to count, and a bar stands in for them."""


def silhouette(ship: Ship) -> str:
    return f"ships/{ship.design.outline}"


def paint_sheet(page: Page, view: AnyView, ship: Ship, planned: dict[int, int]) -> None:
    """`planned` is, by module, how many held cards the ship's deck will play."""
    setup = view.setup
    paint_heading(page, setup, ship)
    if setup.on_board:
        figures = page.take(_DIAL, 6)
        _dial(page, QRectF(figures.left(), figures.top(), _DIAL, _DIAL), ship)
        _tracks(page, figures.adjusted(_DIAL + 12, 2, 0, 0), ship)
        _boxes(page, ship)
    for index, module in enumerate(ship.modules):
        paint_module(page, setup, ship, module, planned.get(index, 0))
    page.take(4)
    page.tokens(ship_tokens(setup, ship))
    page.prose(ship.design.text)


def paint_heading(page: Page, setup: Terms, ship: Ship) -> None:
    painter, design, line = page.painter, ship.design, page.take(22)
    paint.side_mark(painter, QPointF(line.left() + 6, line.center().y()), 5.5, ship.seat)
    font = theme.font("heading", display=True)
    paint.text(painter, line.adjusted(18, 0, -64, 0), ship.name, font, theme.colour("text"))
    bill, small = price(design, setup.catalogue), theme.font("small")
    paint.text(painter, line, f"{bill.points} points", small, theme.colour("muted"), paint.RIGHT)
    words = points_help(bill)
    page.explain(line.adjusted(line.width() - 64, 0, 0, 0), "Points", words, "Points and victory")

    line = page.take(15, 4)
    kind = f"{design.name}-class {design.ship_class}"
    kind = design.ship_class.capitalize() if design.name == ship.name else kind
    paint.text(painter, line, f"{kind} · {setup.sides[ship.seat]}", small, theme.colour("muted"))
    page.explain(line, kind, design.text, "Ships")


def _dial(page: Page, rect: QRectF, ship: Ship) -> None:
    """The ship, nose up, inside its shield."""
    painter, centre, shield = page.painter, rect.center(), ship.design.shield
    shielded = any(map(shield.layers_in, QUADRANTS))
    tint = theme.side(ship.seat, 1 if ship.alive else 0.3)
    art.draw_turned(painter, silhouette(ship), centre, 64 if shielded else 100, _UP, tint)
    paint_rings(painter, centre, 32, 50, _UP, ship)
    for quadrant in QUADRANTS:
        angle = angle_of(quadrant, _UP)
        outward = QPointF(cos(radians(angle)), sin(radians(angle)))
        burnouts, wear = ship.layer(quadrant)
        words = "No shield covers this quadrant."
        if layers := shield.layers_in(quadrant):
            words = (
                f"It can still stop {ship.shield_left(quadrant)}: {layers - burnouts} of "
                f"{count(layers, 'layer')} of {shield.value}, with {wear} wear on the outermost."
            )
            spot = QRectF(-12, -7, 24, 14).translated(centre + outward * 57)
            font, left = theme.font("small", bold=True), ship.shield_left(quadrant)
            colour = theme.colour("shield" if left else "warning")
            paint.text(painter, spot, str(left), font, colour, paint.CENTRE)
        elif not shielded:
            arc(painter, centre, 58, angle, 80, theme.colour("border"), 1)
        title = f"{ship.design.name_of('shield')}, {quadrant}"
        page.explain(
            QRectF(-22, -22, 44, 44).translated(centre + outward * 42), title, words, "Shields"
        )


def _tracks(page: Page, rect: QRectF, ship: Ship) -> None:
    design = ship.design
    tracks = [
        (
            "thrust",
            "Thrust",
            [str(step) for step in track(ship.full_thrust)],
            ship.thrust_step,
            f"Each impulse card gives {count(ship.thrust, 'movement point')}.",
        )
    ]
    if design.ecm:
        words = f"Fire at this ship is at +{ship.ecm} shift. Every 2 of shift halve the damage."
        steps = [str(step) for step in track(design.ecm)]
        tracks.append(("ecm", design.name_of("ecm"), steps, ship.ecm_step, words))
    if design.deflector < NO_SAVE:
        words = f"Each shot is turned away on a roll of {ship.save} or more."
        steps = [f"{save}+" if save < NO_SAVE else "–" for save in save_track(design.deflector)]
        tracks.append(("deflector", design.name_of("deflector"), steps, ship.deflector_step, words))
    top = rect.center().y() - 20 * len(tracks) + 3
    for number, (icon, name, steps, step, words) in enumerate(tracks):
        place = QRectF(rect.left(), top + 40 * number, rect.width() + 2, 34)
        sheet.track(page.painter, place, icon, name, steps, step)
        page.explain(place, name, f"{words} Damage checks move it along the track.", _DAMAGE)


def _boxes(page: Page, ship: Ship) -> None:
    painter, armour, line = page.painter, ship.design.armour, page.take(16, 2)
    font, hull = theme.font("small", bold=True), f"Hull {ship.hull}/{ship.full_hull}"
    paint.text(painter, line, hull, font, theme.colour("hull"))
    if armour:
        words = f"{ship.design.name_of('armour')} {ship.armour}/{armour}"
        paint.text(
            painter, line.adjusted(90, 0, 0, 0), words, font, theme.colour("armour"), paint.RIGHT
        )
    if ship.boxes > _MOST_BOXES:
        paint.meter(painter, page.take(12), 1 - ship.damage / ship.boxes, theme.colour("hull"))
    else:
        _thirds(page, ship)
    words = (
        "Damage marks each third in turn: its armour (round), then its hull (square). Losing the "
        "first or second third brings a damage check, and losing the last destroys the ship."
    )
    page.explain(QRectF(line.topLeft(), QPointF(line.right(), page.top)), "Hull", words, _DAMAGE)
    page.take(7)


def _thirds(page: Page, ship: Ship) -> None:
    """Three blocks side by side, each filled row by row."""
    blocks = list(zip(thirds(ship.design.armour), thirds(ship.full_hull), strict=True))
    width, most = (page.width - 16) / 3, sum(blocks[0])
    columns = max(8, ceil((most * 2.6) ** 0.5))
    columns = max(7, ceil(most / ceil(most / columns)))  # Rows as even as they can be.
    pitch = width / columns
    area, passed = page.take(ceil(most / columns) * pitch), 0
    for third, (armour, hull) in enumerate(blocks):
        for index in range(armour + hull):
            row, column = divmod(index, columns)
            corner = area.topLeft() + QPointF(third * (width + 8) + column * pitch, row * pitch)
            rect = QRectF(corner.x(), corner.y(), pitch * 0.8, pitch * 0.8)
            colour = theme.colour("armour" if index < armour else "hull")
            marked = passed + index < ship.damage
            sheet.tick_box(page.painter, rect, colour, marked=marked, round=index < armour)
        passed += armour + hull
