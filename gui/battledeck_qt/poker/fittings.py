"""A paper sheet's modules, weapon charts and default deck."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.core.words import count
from battledeck.fleet import paperwork
from battledeck.fleet.contest import Terms
from battledeck.fleet.design import Design, ore_for
from battledeck.fleet.modules import CARDS, ModuleType, Weapon
from battledeck.fleet.ship import Module, Ship
from battledeck.fleet.wording import module_line
from battledeck_qt.decks.card import Face
from battledeck_qt.fleet.faces import face_of
from battledeck_qt.look import art, paint, theme
from battledeck_qt.poker.chart import paint_bands, paint_chart
from battledeck_qt.poker.module import paint_rule
from battledeck_qt.poker.mounts import paint_mount
from battledeck_qt.poker.shapes import plate, spread
from battledeck_qt.poker.strips import headed, tiled
from battledeck_qt.poker.ticks import paint_tally, tick_box
from battledeck_qt.printing.lettering import write
from battledeck_qt.printing.pieces import Block

_MODULE, _RULE = 20, 13
_ORES, _ORDERS = 6, 6
"""To a row."""


def module_blocks(terms: Terms, ship: Ship) -> list[Block]:
    note = (
        "Five cards each: / primed, × spent. Upkeep returns one for one ore, unless none is left."
    )
    blocks = [Block(_MODULE, partial(_module, terms, ship, module)) for module in ship.modules]
    ore = [partial(paint_tally, words=f"{kind} ore: {units}") for kind, units in ship.ore]
    return headed("module", "Modules", note, blocks + tiled(ore, _ORES, _MODULE - 2))


def _module(terms: Terms, ship: Ship, module: Module, painter: QPainter, rect: QRectF) -> None:
    kind, line, muted = module.type, rect.adjusted(0, 0, 0, -3), theme.colour("muted")

    def cell(left: float, width: float) -> QRectF:
        return QRectF(line.left() + left, line.top(), width, line.height())

    paint_mount(painter, cell(0, 270), module, module_line(terms, ship, module))
    for pip in spread(cell(278, 86), CARDS, 4):
        tick_box(painter, pip, theme.colour(kind.role))
    write(painter, cell(374, 48), count(kind.rads, "rad"), 9.5, muted)
    write(painter, cell(424, 40), f"{ore_for(kind, module.tech)} ore", 9.5, muted)
    write(painter, cell(470, 290), paperwork.reminder(terms, kind), 9, theme.colour("text"))


def weapon_blocks(terms: Terms, ship: Ship) -> list[Block]:
    kinds = dict.fromkeys(module.type for module in ship.modules)
    skill = ship.design.officers.skill("weaponry")
    note = f"Dice: {skill} + the cards held, at most 10. Score the highest, +1 for each match."
    blocks = [
        Block(72, partial(_weapon, terms, kind, kind.weapon, ship)) for kind in kinds if kind.weapon
    ]
    return headed("fire", "Weapons", note, blocks)


def _weapon(
    terms: Terms, kind: ModuleType, weapon: Weapon, ship: Ship, painter: QPainter, rect: QRectF
) -> None:
    colour, panel = theme.colour("weapon"), rect.adjusted(0, 0, 0, -4)
    plate(painter, panel, colour, 0.03)
    name = QRectF(panel.left() + 36, panel.top() + 5, 190, 26)
    art.draw_icon(painter, kind.icon, QPointF(panel.left() + 19, name.center().y()), 22, colour)
    write(painter, name, kind.name, 15, theme.colour("text"), style="display")
    bands = QRectF(panel.left() + 6, panel.bottom() - 32, 220, 26)
    paint_bands(painter, bands, terms.tuning, weapon.bands)
    paint_chart(painter, QRectF(panel.left() + 240, panel.top() + 2, 230, 60), weapon)
    rules = paperwork.gunnery(terms, ship, weapon)
    pitch = min(_RULE, (panel.height() - 4) / len(rules))
    top = panel.center().y() - len(rules) * pitch / 2
    for index, rule in enumerate(rules):
        line = QRectF(panel.left() + 480, top + index * pitch, panel.width() - 484, pitch)
        paint_rule(painter, line, rule, 9, colour)


def deck_blocks(terms: Terms, design: Design) -> list[Block]:
    if not design.deck:
        return []
    view, ship, deck = paperwork.standing_orders(terms, design)
    tiles, place = [], 1
    for card, run in groupby(deck):
        times = len(list(run))
        tiles.append(partial(_order, face_of(view, ship, card), place, times))
        place += times
    note = "What the ship plays until it is given another."
    return headed("doctrine", "Default deck", note, tiled(tiles, _ORDERS, 44))


def _order(face: Face, place: int, times: int, painter: QPainter, rect: QRectF) -> None:
    colour, muted = theme.colour(face.family), theme.colour("muted")
    plate(painter, rect, colour, 0.08)
    art.draw_icon(painter, face.icon, rect.topLeft() + QPointF(15, 17), 20, colour)
    places = f"{place}–{place + times - 1}" if times > 1 else str(place)
    write(
        painter,
        QRectF(rect.left() + 2, rect.bottom() - 14, 26, 11),
        places,
        8,
        muted,
        paint.CENTRE,
        "bold",
    )
    name, words = rect.adjusted(30, 3, -3, -26), f"{times} × " * (times > 1) + face.name
    write(painter, name, words, 10.5, theme.colour("text"), style="bold")
    lines = ": ".join(filter(None, (face.condition, face.line)))
    write(
        painter, rect.adjusted(30, 18, -3, -2), lines, 8.5, muted, paint.LEFT | paint.Align.AlignTop
    )
