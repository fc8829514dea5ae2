"""A fitted module's line on a card or a sheet: icon, name, tech, arcs and range."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.board import QUADRANTS
from battledeck.fleet.ship import Module
from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker.portrait import UP
from battledeck_qt.poker.shapes import plate, wash
from battledeck_qt.poker.stamps import stamped
from battledeck_qt.printing.lettering import write
from battledeck_qt.sheets.shields import angle_of, arc

_NARROW = 150
"""Under this width, only a range is given, and not what other modules do."""


@stamped
def paint_mount(painter: QPainter, line: QRectF, module: Module, effect: str) -> None:
    colour, high, text = theme.colour(module.type.role), line.height(), theme.colour("text")
    narrow, middle, size = line.width() < _NARROW, line.center().y(), high * 0.7
    edge = theme.colour("grid") if theme.saving_ink() else None
    paint.box(painter, line, wash(colour, 0.12), edge, 2, 0.4)
    spot = QPointF(line.left() + 1.5 + high / 2, middle)
    art.draw_icon(painter, module.type.icon, spot, high * 0.8, colour)

    right = line.adjusted(line.width() - (21 if narrow else 58), 0, -3, 0)
    if narrow:
        effect = effect.removeprefix("range ") if module.type.weapon or module.type.troops else ""
    write(painter, right, effect, size * 0.88, theme.colour("muted"), paint.RIGHT)
    dial = QPointF(right.left() - high / 2 - 1, middle)
    if module.arcs:
        _arcs(painter, dial, high * 0.44, module)
    tech = QRectF(0, line.top() + high * 0.12, size * 1.75, high * 0.76)
    tech.moveRight(dial.x() - high / 2 - size / 4)
    plate(painter, tech, colour, 0.3)
    write(painter, tech, f"T{module.tech}", size * 0.86, text, paint.CENTRE, "bold")
    name = line.adjusted(high + 4, 0, tech.left() - 2 - line.right(), 0)
    write(painter, name, module.name, size, text, style="bold")


def _arcs(painter: QPainter, centre: QPointF, radius: float, module: Module) -> None:
    """A covered quadrant is thick as well as bright, so that it shows in grey too."""
    for quadrant in QUADRANTS:
        covered = quadrant in module.arcs
        width = radius * (0.66 if covered else 0.12)
        colour = theme.colour("weapon" if covered else "faint")
        arc(painter, centre, radius - width / 2, angle_of(quadrant, UP), 74, colour, width)
