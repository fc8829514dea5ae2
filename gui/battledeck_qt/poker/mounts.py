"""A fitted module's line on a card or a sheet: icon, name, tech, arcs and range."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from battledeck.board import QUADRANTS
from battledeck.fleet.contest import Terms
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.wording import module_help, module_line
from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker import frame
from battledeck_qt.poker.portrait import UP
from battledeck_qt.printing.lettering import write
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.shields import angle_of, arc

_NARROW = 150
"""Under this width, only a weapon's range is given, and not what other modules do."""


def paint_mount(page: Page, line: QRectF, terms: Terms, ship: Ship, module: Module) -> None:
    painter, colour, high = page.painter, theme.colour(module.type.role), line.height()
    narrow, middle, size = line.width() < _NARROW, line.center().y(), min(10.5, high * 0.72)
    edge = theme.colour("grid") if theme.saving_ink() else None
    paint.box(painter, line, frame.wash(colour, 0.12), edge, 2, 0.4)
    spot = QPointF(line.left() + 1.5 + high / 2, middle)
    art.draw_icon(painter, module.type.icon, spot, high * 0.8, colour)

    words = module_line(terms, ship, module)
    effect = line.adjusted(line.width() - (25 if narrow else 62), 0, -3, 0)
    if narrow:
        words = words.removeprefix("range ") if module.type.weapon or module.type.troops else ""
    write(painter, effect, words, size * 0.9, theme.colour("muted"), paint.RIGHT)
    dial = QPointF(effect.left() - high / 2 - 1, middle)
    if module.arcs:
        paint_arcs(painter, dial, high * 0.42, module, colour)
    tech = QRectF(0, line.top() + high * 0.12, size * 1.75, high * 0.76)
    tech.moveRight(dial.x() - high / 2 - 2)
    frame.plate(painter, tech, colour, 0.3)
    write(painter, tech, f"T{module.tech}", size * 0.88, theme.colour("text"), paint.CENTRE, "bold")
    name = QRectF(
        QPointF(line.left() + high + 4, line.top()), QPointF(tech.left() - 2, line.bottom())
    )
    write(painter, name, module.name, size, theme.colour("text"), style="bold")
    page.explain(line, module.name, module_help(terms, ship, module), "Modules")


def paint_arcs(
    painter: QPainter, centre: QPointF, radius: float, module: Module, colour: QColor
) -> None:
    """A covered quadrant is thick as well as bright, so that it shows in grey too."""
    for quadrant in QUADRANTS:
        covered = quadrant in module.arcs
        width = radius * (0.72 if covered else 0.14)
        tint = colour if covered else theme.colour("faint")
        arc(painter, centre, radius - width / 2, angle_of(quadrant, UP), 76, tint, width)
