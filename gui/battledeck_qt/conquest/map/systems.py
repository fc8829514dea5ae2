"""Systems on the map: whose each is, how far it has grown, and the tokens that lie on it."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QPainter

from battledeck.board import Cell
from battledeck.conquest import economy
from battledeck.conquest.cards import Stage
from battledeck.conquest.lanes import field_of, is_gate
from battledeck.conquest.state import System
from battledeck_qt.conquest.map.easel import Easel
from battledeck_qt.conquest.map.name_tags import Tag, paint_tag
from battledeck_qt.conquest.pieces import legend, tokens
from battledeck_qt.conquest.pieces.colours import colour, tone
from battledeck_qt.look import paint, theme
from battledeck_qt.look.kept import paint_kept

_SIZE, _MARKER, _COIN = 88, 21, 12.5
_DRAWN_IN: dict[Stage, int] = {"minor": 76, "major": 66, "mega": 62, "nexus": 58}
_NAME_DOWN = 36


def paint_territory(easel: Easel) -> None:
    """A realm's fields of interdiction are one area, with no borders inside it."""
    view, wash = easel.view, 0.15 if easel.labelled else 0.6
    for seat in (None, *view.galaxy.standing):
        systems = (each for each in view.galaxy.systems if each.owner == seat)
        if field := {cell for each in systems for cell in field_of(view, each)}:
            hatch, edge = (colour(view, seat, alpha) for alpha in (0.35, 0.8))
            easel.area(field, hatch, edge, hatched=True)
    for system in view.galaxy.systems:
        if system.owner is not None:
            fill, edge = (colour(view, system.owner, alpha) for alpha in (wash, 1))
            easel.tile(system.cell, fill, edge)


def paint_systems(easel: Easel) -> None:
    """Each draws in to make way for a fleet that lies beside it, and fades behind a battle."""
    galaxy = easel.view.galaxy
    for system in galaxy.systems:
        seats = {vessel.seat for vessel in galaxy.vessels if vessel.cell == system.cell}
        spot = easel.at(system.cell, 0, -3 * easel.labelled)
        size = _SIZE if easel.labelled else 96
        if len(seats) == 1:
            spot = easel.at(system.cell, -12 if system.improvements else -18, -1)
            size = _DRAWN_IN.get(system.stage, size)
        with paint.saved(easel.painter, 0.45 if len(seats) > 1 else 1):
            easel.stamp(tokens.stage_art(system.stage, system.nexus), spot, size)


def label_systems(easel: Easel) -> None:
    for system in easel.view.galaxy.systems:
        if easel.labelled:
            _paint_purse(easel, system)
            _paint_markers(easel, system)
            _paint_name(easel, system)
        elif system.owner is not None:
            spot = easel.at(system.cell, -24, 26)
            tokens.paint_mark(easel.painter, spot, 15 * easel.unit, easel.view, system.owner)


def over_name(easel: Easel, cell: Cell, across: float) -> QPointF:
    """The middle of a plate that stands on a system's name, however small the sector is drawn."""
    return easel.at(cell, across, _NAME_DOWN) - QPointF(0, easel.font.pixelSize() + 4)


def _paint_name(easel: Easel, system: System) -> None:
    view, owner = easel.view, system.owner
    tag = Tag(system.name, legend.rank(system), owner, tone(view, owner), bool(system.card.effects))
    plate = paint_tag(easel, easel.at(system.cell, 0, _NAME_DOWN), tag)
    easel.explain(plate, partial(legend.system, view, system))
    if tag.ruled:
        card = easel.rect(QPointF(plate.right() - 3, plate.center().y()), 20, 20)
        easel.explain(card, partial(legend.rule, system))


def _paint_purse(easel: Easel, system: System) -> None:
    """Its income, beside a pile of what is unspent."""
    view, cut_off = easel.view, economy.blockaded(easel.view, system)
    words = f"+{economy.income(view, system)}"
    shade = "warning" if cut_off else "muted" if system.owner is None else "income"
    spot = easel.at(system.cell, 15 * bool(system.tokens), -38)
    plate = easel.plate(spot, paint.width_of(words, easel.font) + 7, None)
    easel.write(plate, words, theme.colour(shade))
    easel.explain(plate, partial(legend.income, view, system))
    if system.tokens:
        pile = easel.rect(easel.at(system.cell, -15, -36), 2 * _COIN, 2 * _COIN)
        rise = ceil(pile.height() / 2)
        paint_kept(easel.painter, pile, rise, _paint_pile, system.tokens)
        easel.explain(pile.adjusted(0, -rise / 2, 0, 0), partial(legend.tokens, system))


def _paint_pile(painter: QPainter, size: QSizeF, count: int) -> None:
    """It is a coin higher for each doubling, and its foot fills the size."""
    height, radius = min(5, count.bit_length()), size.width() / 2
    for coin in range(height):
        spot = QPointF(radius, radius * (1 - 0.24 * (coin - (height - 1) / 3)))
        tokens.paint_coin(painter, spot, radius, str(count) * (coin == height - 1))


def _paint_markers(easel: Easel, system: System) -> None:
    """Down its left side, closing up if there are many."""
    view = easel.view
    markers = [(tokens.marker_art(m), partial(legend.marker, view, m)) for m in system.improvements]
    if is_gate(view, system):
        markers.append(("galaxy/gate", partial(legend.gate)))
    if economy.blockaded(view, system) and system.cell not in view.galaxy.contested:
        markers.append(("galaxy/blockade", partial(legend.blockade, system)))
    # Two fleets that face each other take the whole width of the sector.
    across = -63 if system.cell in view.galaxy.contested else -41
    for down, (name, words) in zip(_spread(len(markers)), markers, strict=True):
        easel.explain(easel.stamp(name, easel.at(system.cell, across, down), _MARKER), words)


def _spread(count: int) -> Iterator[float]:
    pitch = min(_MARKER, 44 / max(1, count - 1))
    return (pitch * (place - (count - 1) / 2) - 3 for place in range(count))
