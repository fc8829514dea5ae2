"""A module's line on a ship's sheet: its arcs, and a pip for each of its five cards."""

from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from battledeck.board import QUADRANTS
from battledeck.fleet.contest import Terms
from battledeck.fleet.modules import CARDS
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.wording import module_help, module_line
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.sheet import Page, strike_out
from battledeck_qt.sheets.shields import angle_of, arc

_PIP = 11
_FAULTS = {
    "broken": "Broken: with no card left, it regains nothing until it is repaired.",
    "damaged": "Damaged: it fires at +2 shift, and a second damage destroys it.",
    "destroyed": "Destroyed, beyond repair.",
    "captured": "Boarders have carried it off.",
}


class Carded(Protocol):
    """A module, in a battle or out of one."""

    @property
    def held(self) -> int: ...

    @property
    def cards(self) -> int: ...


class ModuleLine(NamedTuple):
    whole: QRectF
    effect: QRectF
    pips: QRectF


def begin_line(page: Page, module: Module, *, working: bool) -> ModuleLine:
    """Draws its icon, name and tech level, and gives the room for the rest."""
    painter, line = page.painter, page.take(19, 1)
    name = QRectF(line.left() + 23, line.top(), line.width() - 190, line.height())
    tech = QRectF(name.right() + 2, line.top(), 18, line.height())
    paint.box(painter, line, theme.colour("raised", 0.55))
    with paint.saved(painter, 1 if working else 0.45):
        spot = QPointF(line.left() + 11, line.center().y())
        art.draw_icon(painter, module.type.icon, spot, 14, theme.colour(module.type.role))
        paint.text(painter, name, module.name, theme.font("small"), theme.colour("text"))
        font = theme.font("small", bold=bool(module.boost))
        ink = theme.colour("officer" if module.boost else "muted")
        paint.text(painter, tech, f"T{module.level}", font, ink)
    effect, width = QRectF(tech.right(), line.top(), 68, line.height()), CARDS * (_PIP + 3)
    return ModuleLine(line, effect, QRectF(line.right() - width - 1, line.top(), width, 19))


def paint_module(page: Page, setup: Terms, ship: Ship, module: Module, planned: int) -> None:
    line, effect, pips = begin_line(page, module, working=not module.broken)
    painter, small = page.painter, theme.font("small")
    colour, middle = theme.colour(module.type.role), line.center().y()
    fault = "broken" if module.repairable else module.condition
    if fault in _FAULTS:
        paint.text(painter, effect, fault, small, theme.colour("warning"), paint.RIGHT)
    else:
        words = module_line(setup, ship, module).removeprefix("range ")
        paint.text(painter, effect, words, small, theme.colour("muted"), paint.RIGHT)
        for quadrant in QUADRANTS if module.type.weapon and setup.on_board else ():
            tint = colour if quadrant in module.arcs else theme.colour("border")
            arc(
                painter,
                QPointF(effect.left() + 18, middle),
                5,
                angle_of(quadrant, -90),
                72,
                tint,
                4,
            )
    words = f"{_FAULTS.get(fault, '')}\n{module_help(setup, ship, module)}".strip()
    page.explain(line, module.name, words, "Modules")

    paint_pips(painter, pips, module, planned, colour)
    words = (
        f"{module.held} in hand (solid, or hollow if the deck will play them), "
        f"{len(module.primed)} primed (bright), {CARDS - module.cards} spent. "
        "Upkeep returns one a round, unless none is left."
    )
    page.explain(pips, "Cards", words, "Modules")


def paint_pips(
    painter: QPainter, rect: QRectF, module: Carded, planned: int, colour: QColor
) -> None:
    for index in range(CARDS):
        pip = QRectF(rect.left() + index * (_PIP + 3), rect.top() + 2.5, _PIP - 1, 14)
        if index < module.held - planned:
            paint.box(painter, pip, colour, radius=2)
        elif index < module.held:
            paint.box(painter, pip, theme.faded(colour, 0.2), colour, 2)
        elif index < module.cards:
            paint.box(painter, pip, theme.colour("text"), radius=2)
            art.draw_icon(painter, "emergency-power", pip.center(), 10, theme.colour("panel"))
        else:
            paint.box(painter, pip, None, theme.colour("border"), 2)
            if not module.cards:
                strike_out(painter, pip.adjusted(2, 2, -2, -2))
