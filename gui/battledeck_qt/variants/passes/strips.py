"""A ship's strip along the edge of the stage: its name, and a plate for each module."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.fleet.modules import CARDS
from battledeck.variants.passes.state import Craft
from battledeck.variants.passes.systems import percent_left, salvo
from battledeck_qt.look import art, paint, theme
from battledeck_qt.variants.passes.marks import paint_armour

HEIGHT = 46
_CARDS = 32
_NAMES, _WIDEST = (132, 220), 112
"""The least and most room for a name, and the most for a plate."""


def paint_strip(painter: QPainter, rect: QRectF, craft: Craft, after: Craft) -> list[QRectF]:
    """`after` is the ship as a forecast leaves it. It gives each module's plate."""
    ship, modules, font = craft.ship, len(craft.rig.armour), theme.font("heading", display=True)
    room = max(_NAMES[0], min(_NAMES[1], paint.width_of(ship.name, font) + 24))
    name = QRectF(rect.left() + 12, rect.top() + 5, room - 16, 20)
    paint.text(painter, name, ship.name, font, theme.side(ship.seat))
    now, then = percent_left(craft), percent_left(after)
    words = f"armour {now}%{f' → {then}%' * (then != now)}"
    paint.text(painter, name.translated(0, 18), words, theme.font("small"), theme.colour("muted"))
    width = min(_WIDEST, (rect.width() - room - 8) / max(1, modules))
    first = QRectF(rect.left() + room, rect.top() + 6, width - 4, HEIGHT - 12)
    plates = [first.translated(index * width, 0) for index in range(modules)]
    for index, plate in enumerate(plates):
        _paint_module(painter, plate, craft, after, index)
    return plates


def _paint_module(painter: QPainter, rect: QRectF, craft: Craft, after: Craft, index: int) -> None:
    module, working = craft.ship.modules[index], index in craft.working
    doomed = working and index not in after.working
    edge = theme.colour("warning" if doomed else "border")
    paint.box(painter, rect, theme.colour("panel", 0.9), edge, 4)
    icon = module.type.icon if working else "broken" if module.fitted else "capture"
    with paint.saved(painter, 1 if working else 0.45):
        colour = theme.colour(module.type.role if working else "warning")
        art.draw_icon(painter, icon, rect.topLeft() + QPointF(12, 12), 16, colour)
        name, font = (
            QRectF(rect.left() + 23, rect.top() + 3, rect.width() - 25, 18),
            theme.font("small"),
        )
        *kind, letter = module.name.split(" ")
        labels = module.name, letter * bool(kind and len(letter) <= 2), ""
        words = next(each for each in labels if paint.width_of(each, font) <= max(0, name.width()))
        paint.text(painter, name, words, font, theme.colour("text"))
        bar = QRectF(rect.left() + 5, rect.bottom() - 10, rect.width() - 10, 5)
        if working and salvo(module) and rect.width() > 2 * _CARDS:
            bar.setRight(bar.right() - _CARDS)
            for card in range(CARDS):
                pip = QRectF(bar.right() + 4 + card * 6, bar.top() - 2, 4, 8)
                fill = colour if card < module.cards else theme.colour("faint", 0.35)
                paint.box(painter, pip, fill, radius=1)
        paint_armour(painter, bar, craft, index, after)
