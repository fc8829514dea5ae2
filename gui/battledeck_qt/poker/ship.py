"""A ship's card."""

from math import ceil

from PySide6.QtCore import QRectF

from battledeck.fleet import legends
from battledeck.fleet.contest import Terms
from battledeck.fleet.design import Design
from battledeck.fleet.points import price
from battledeck.fleet.ship import Ship, commission
from battledeck.fleet.wording import module_help, module_line
from battledeck_qt.poker import frame
from battledeck_qt.poker.figures import paint_officer, place_figure
from battledeck_qt.poker.mounts import paint_mount
from battledeck_qt.poker.portrait import paint_portrait
from battledeck_qt.poker.scenery import night
from battledeck_qt.poker.shapes import spread
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.ship_tokens import officer_tokens

_LEAST_WINDOW, _FAIR_WINDOW = 96, 102
"""Modules may squeeze the window to the first height, and flavour text only to the second."""
_LINE, _DEFENCES, _MOST_PROSE = 16.2, 27, 56
_ONE_COLUMN = 12


def paint_ship(page: Page, terms: Terms, design: Design, picture: bytes) -> None:
    painter, ship = page.painter, commission(design, terms.catalogue)
    defences = legends.defences(design)
    room = frame.FOOT - page.top - 4 - (_DEFENCES + 3 if defences else 0)
    columns = 1 if len(ship.modules) <= _ONE_COLUMN else 2
    table = min(ceil(len(ship.modules) / columns) * _LINE, room - _LEAST_WINDOW)
    prose = frame.flavour_height(page, design.text, min(_MOST_PROSE, room - table - _FAIR_WINDOW))

    frame.paint_blank(painter, frame.WHOLE, design.colour, design.name, legends.kind(design))
    window = frame.window(page, room - table - prose)
    paint_window(page, window, ship, picture)
    if defences:
        for cell, defence in zip(
            spread(page.take(_DEFENCES, 3), len(defences)), defences, strict=True
        ):
            place_figure(page, cell, defence)
    _modules(page, spread(page.take(table), columns, 2), terms, ship)
    frame.paint_flavour(page, design.text)

    bill = price(design, terms.catalogue)
    frame.paint_medal(painter, frame.MEDAL, design.colour, str(bill.points), "points")
    page.explain(frame.MEDAL, "Points", legends.points_help(bill), "Points and victory")


def paint_window(page: Page, window: QRectF, ship: Ship, picture: bytes) -> None:
    with night():
        paint_portrait(page.painter, window, ship.design, picture)
        _margins(page, window, ship)


def _margins(page: Page, window: QRectF, ship: Ship) -> None:
    """Hull, Thrust and mass down the window's left side, and the officers down its right."""
    pitch = min(34, (window.height() - 5) / 3)
    for index, figure in enumerate(legends.figures(ship)):
        cell = QRectF(window.left() + 3, window.top() + 4 + index * pitch, 42, pitch - 3)
        place_figure(page, cell, figure)
    pitch = min(21, (window.height() - 12) / 5)
    for index, token in enumerate(officer_tokens(ship)):
        cell = QRectF(window.right() - 35, window.top() + 11 + index * pitch, 32, pitch - 2.5)
        paint_officer(page.painter, cell, token.icon, token.words)
        page.explain(cell, token.title, token.help, token.topic)


def _modules(page: Page, columns: list[QRectF], terms: Terms, ship: Ship) -> None:
    rows = ceil(len(ship.modules) / len(columns))
    for index, module in enumerate(ship.modules):
        column = columns[index // rows]
        pitch = column.height() / rows
        line = QRectF(
            column.left(), column.top() + index % rows * pitch, column.width(), pitch - 1.2
        )
        paint_mount(page.painter, line, module, module_line(terms, ship, module))
        page.explain(line, module.name, module_help(terms, ship, module), "Modules")
