"""A ship's card."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage

from battledeck.fleet import legends
from battledeck.fleet.contest import Terms
from battledeck.fleet.design import Design
from battledeck.fleet.points import price
from battledeck.fleet.ship import Ship, commission
from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker import frame, portrait
from battledeck_qt.poker.mounts import paint_mount
from battledeck_qt.printing.lettering import write
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.shields import paint_rings
from battledeck_qt.sheets.ship_tokens import officer_tokens

_LEAST_WINDOW, _FAIR_WINDOW = 96, 112
"""Modules may squeeze the window to the first height, and flavour text only to the second."""
_LINE, _DEFENCES = 16.5, 27
_ONE_COLUMN = 12
_COLOURS = {"ecm": "yellow", "deflector": "green"}


def paint_ship(page: Page, terms: Terms, design: Design, picture: QImage | None) -> None:
    ship, colour = commission(design, terms.catalogue), theme.colour(design.colour)
    frame.ground(page, colour)
    defences = legends.defences(design)
    room = frame.FOOT - page.top - 4 - (_DEFENCES + 3 if defences else 0)
    columns = 1 if len(ship.modules) <= _ONE_COLUMN else 2
    rows = ceil(len(ship.modules) / columns)
    table = min(rows * _LINE, room - _LEAST_WINDOW)
    prose = frame.flavour_height(page, design.text, min(56, room - table - _FAIR_WINDOW))

    window = frame.window(page, room - table - prose, colour, design.outline)
    _likeness(page, window, ship, picture)
    _figures(page, window, ship)
    _officers(page, window, ship)
    if defences:
        cells = frame.spread(page.take(_DEFENCES, 3), len(defences))
        for cell, defence in zip(cells, defences, strict=True):
            paint_figure(page, cell, defence)
    halves = frame.spread(page.take(table), columns, 2)
    for index, module in enumerate(ship.modules):
        half, pitch = halves[index // rows], table / rows
        line = QRectF(half.left(), half.top() + index % rows * pitch, half.width(), pitch - 1.2)
        paint_mount(page, line, terms, ship, module)
    frame.flavour(page, design.text)

    medal, bill = (
        frame.title(page, design.name, legends.kind(design), colour),
        price(design, terms.catalogue),
    )
    frame.medal(page.painter, medal, colour, str(bill.points), "points")
    words = f"Grows with offence times defence. The crew's share is {bill.crew}."
    page.explain(medal, "Points", words, "Points and victory")


def _likeness(page: Page, window: QRectF, ship: Ship, picture: QImage | None) -> None:
    if picture is None:
        radius = min(window.height() / 2 - 4, 66)
        portrait.paint_silhouette(page.painter, window.center(), radius, ship)
        return
    portrait.paint_picture(page.painter, window.adjusted(0, 0, 0, -0.4), picture)
    if legends.shield_layers(ship.design):
        centre = window.bottomRight() - QPointF(56, 20)
        paint.dot(page.painter, centre, 17, theme.colour("panel"))
        paint_rings(page.painter, centre, 6, 15.5, portrait.UP, ship)
        art.draw_icon(page.painter, "chevron-up", centre, 9, theme.colour("shield"))


def _figures(page: Page, window: QRectF, ship: Ship) -> None:
    """Hull, Thrust and mass, down the window's left side."""
    painter, colour = page.painter, theme.colour(ship.design.colour)
    pitch = min(34, (window.height() - 5) / 3)
    for index, figure in enumerate(legends.figures(ship)):
        cell = QRectF(page.left, window.top() + 4 + index * pitch, 42, pitch - 3)
        frame.plate(painter, cell, colour, 0.06)
        upper = cell.adjusted(17, 1, -2, -10)
        art.draw_icon(
            painter, figure.icon, QPointF(cell.left() + 10, upper.center().y()), 12, colour
        )
        write(painter, upper, figure.value, 15, theme.colour("text"), paint.CENTRE, "display")
        lower = cell.adjusted(1, cell.height() - 11.5, -1, -1.5)
        write(painter, lower, figure.name, 7.5, theme.colour("muted"), paint.CENTRE, "capitals")
        page.explain(cell, figure.name, figure.help, figure.topic)


def _officers(page: Page, window: QRectF, ship: Ship) -> None:
    """Down the window's right side, under the medal."""
    painter, colour = page.painter, theme.colour("officer")
    pitch = min(21, (window.height() - 12) / 5)
    for index, token in enumerate(officer_tokens(ship)):
        top = window.top() + 11 + index * pitch
        cell = QRectF(page.left + page.width - 32, top, 32, pitch - 2.5)
        frame.plate(painter, cell, colour, 0.08)
        art.draw_icon(
            painter, token.icon, QPointF(cell.left() + 9.5, cell.center().y()), 12, colour
        )
        skill = cell.adjusted(16, 0, -1, 0)
        write(painter, skill, token.words, 12, theme.colour("text"), paint.CENTRE, "display")
        page.explain(cell, token.title, token.help, token.topic)


def paint_figure(page: Page, cell: QRectF, figure: legends.Figure) -> None:
    """An icon, a value and a name: on one line if the cell is wide, and otherwise on two."""
    painter, colour = page.painter, theme.colour(_COLOURS.get(figure.icon, figure.icon))
    frame.plate(painter, cell, colour, 0.14)
    if cell.width() > 100:
        side, split = 17, cell.width() * 0.58
        value, name = (
            cell.adjusted(split, 1, -7, -1),
            cell.adjusted(27, 1, split - cell.width(), -1),
        )
        aligns, spot = (paint.RIGHT, paint.LEFT), QPointF(cell.left() + 14, cell.center().y())
    else:
        value, name = cell.adjusted(18, 1, -3, -10), cell.adjusted(2, cell.height() - 11.5, -2, -1)
        side, aligns = 12, (paint.CENTRE, paint.CENTRE)
        spot = QPointF(cell.left() + 11, value.center().y())
    art.draw_icon(painter, figure.icon, spot, side, colour)
    write(painter, value, figure.value, side + 1, theme.colour("text"), aligns[0], "display")
    write(painter, name, figure.name, 5.5 + side / 4, colour, aligns[1], "bold")
    page.explain(cell, figure.name, figure.help, figure.topic)
