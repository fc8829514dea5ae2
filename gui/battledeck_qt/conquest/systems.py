"""Systems on the map: whose each is, how far it has grown, and the tokens that lie on it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from battledeck.board import Cell
from battledeck.conquest import economy
from battledeck.conquest.foresight import field_of, is_gate
from battledeck.conquest.state import System
from battledeck_qt.conquest import legend, tokens
from battledeck_qt.conquest.colours import colour
from battledeck_qt.conquest.easel import Easel
from battledeck_qt.look import paint, theme

_SIZE, _MARKER, _COIN = 88, 21, 12.5
_WIDEST_NAME, _NAME_DOWN = 100, 36


def paint_territory(easel: Easel) -> None:
    view, wash = easel.view, 0.15 if easel.labelled else 0.6
    for system in view.galaxy.systems:
        if field := field_of(view, system):
            hatch, edge = (colour(view, system.owner, alpha) for alpha in (0.35, 0.8))
            easel.area(field, hatch, edge, hatched=True)
    for system in view.galaxy.systems:
        if system.owner is not None:
            fill, edge = (colour(view, system.owner, alpha) for alpha in (wash, 1))
            easel.tile(system.cell, fill, edge)


def paint_systems(easel: Easel) -> None:
    """Each makes way for any one fleet that lies beside it."""
    galaxy = easel.view.galaxy
    for system in galaxy.systems:
        seats = {vessel.seat for vessel in galaxy.vessels if vessel.cell == system.cell}
        spot = easel.at(system.cell, -11 * (len(seats) == 1), -3 * easel.labelled)
        size = _SIZE if easel.labelled else 96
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
    """After its holder's shape, and before a card if it has a rule of its own."""
    view, font, owned = easel.view, easel.font, system.owner is not None
    room = min(paint.width_of(system.name, font), _WIDEST_NAME * easel.unit)
    before, after = font.pixelSize() * owned, font.pixelSize() * 0.85 * bool(system.card.effects)
    edge = colour(view, system.owner, 0.9 if owned else 0.3)
    plate = easel.plate(easel.at(system.cell, 0, _NAME_DOWN), before + room + after + 6, edge)
    words = theme.colour("text" if owned else "muted")
    easel.write(plate.adjusted(before, 0, -after, 0), system.name, words)
    easel.explain(plate, partial(legend.system, view, system))
    _paint_pips(easel, system, plate.bottom() - 1)
    if owned:
        spot = QPointF(plate.left() + 2 + before / 2, plate.center().y())
        tokens.paint_mark(easel.painter, spot, before * 0.33, view, system.owner)
    if after:
        card = easel.stamp("galaxy/rule", QPointF(plate.right() - 2, plate.center().y()), 22)
        easel.explain(card, partial(legend.rule, system))


def _paint_pips(easel: Easel, system: System, top: float) -> None:
    """One for each stage, so that it can be told whatever lies over the system."""
    count, side = legend.rank(system), max(3, round(4.5 * easel.unit))
    strip = QRectF(0, top, (side + 2) * count + 2, side + 2)
    strip.moveLeft(round(easel.at(system.cell).x() - strip.width() / 2))
    paint.box(easel.painter, strip, theme.colour("plate"), radius=2)
    for pip in range(count):
        square = QRectF(strip.left() + 2 + (side + 2) * pip, top + 1, side, side)
        easel.painter.fillRect(square, colour(easel.view, system.owner))


def _paint_purse(easel: Easel, system: System) -> None:
    """Its income, beside a pile of what is unspent."""
    view, cut_off = easel.view, economy.blockaded(easel.view, system)
    words = f"+{economy.income(view, system)}"
    tone = "warning" if cut_off else "muted" if system.owner is None else "income"
    spot, width = (
        easel.at(system.cell, 15 * bool(system.tokens), -38),
        paint.width_of(words, easel.font),
    )
    plate = easel.plate(spot, width + 7, None)
    easel.write(plate, words, theme.colour(tone))
    easel.explain(plate, partial(legend.income, view, system))
    if system.tokens:
        pile = _paint_pile(easel, easel.at(system.cell, -15, -36), system.tokens)
        easel.explain(pile, partial(legend.tokens, system))


def _paint_pile(easel: Easel, foot: QPointF, count: int) -> QRectF:
    """It is a coin higher for each doubling."""
    height = min(5, count.bit_length())
    for coin in range(height):
        spot = foot - QPointF(0, 3 * easel.unit * (coin - (height - 1) / 3))
        words = str(count) * (coin == height - 1)
        tokens.paint_coin(easel.painter, spot, _COIN * easel.unit, words)
    return easel.rect(foot, 2 * _COIN, 2 * _COIN + 3 * height)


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
