"""What is written along a ship's path: the weapons that reach, or what each round does to it."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.core.words import count, series
from battledeck.variants.passes import systems, wording
from battledeck.variants.passes.events import Account, Crossed
from battledeck.variants.passes.state import Craft
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.explained import Note
from battledeck_qt.variants.passes.lanes import Lanes


def paint_reach(painter: QPainter, lanes: Lanes, craft: Craft) -> Iterator[Note]:
    ship = craft.ship
    stocked = [m for index in systems.weapons(craft) if (m := ship.modules[index]).cards]
    for number, range in enumerate(lanes.run, 1):
        reaching = {m.type.name: m.type.icon for m in stocked if systems.reaches(m, range)}
        middle = lanes.spot(ship.seat, number) + QPointF(0, 18 * lanes.roomy(ship.seat, number))
        pitch = min(24, lanes.pitch / (len(reaching) + 0.5))
        for place, icon in enumerate(reaching.values()):
            spot = middle + QPointF((place - (len(reaching) - 1) / 2) * pitch, 0)
            art.draw_icon(painter, icon, spot, pitch - 4, theme.side(ship.seat))
        area = QRectF(-lanes.pitch / 2, -14, lanes.pitch, 28).translated(middle)
        words = f"It can launch {series(reaching) or 'nothing'} {wording.at(range)}."
        yield Note(area, ship.name, words, "The approach")


def paint_tally(painter: QPainter, lanes: Lanes, craft: Craft, crossed: Crossed) -> Iterator[Note]:
    ship, number = craft.ship, crossed.number
    for place, (words, colour, icon, help) in enumerate(_chips(craft, crossed.accounts[ship.seat])):
        step = QPointF(0, 21 * place * lanes.roomy(ship.seat, number))
        chip = paint.chip_rect(lanes.spot(ship.seat, number) + step, words, icon)
        over = max(0, chip.width() - lanes.pitch + 2) / 2
        chip.adjust(over, 0, -over, 0)
        paint.chip(painter, chip, words, theme.colour(colour), icon)
        yield Note(chip, f"{ship.name}, in round {number}", help, "The run")


def _chips(craft: Craft, account: Account) -> list[tuple[str, str, str, str]]:
    """Words, their colour and icon, and an explanation."""
    modules, chips = craft.ship.modules, []
    if hits := sum(blow.hits for blow in account.blows):
        where = series(f"{blow.hits} on {modules[blow.module].name}" for blow in account.blows)
        chips.append((f"−{hits}", "weapon", "armour", f"{count(hits, 'hit')}: {where}."))
    if stopped := sum(parry.cancelled for parry in account.parries):
        by = series(modules[parry.module].name for parry in account.parries if parry.cards)
        chips.append((str(stopped), "shield", "shield", f"{stopped} cancelled, by {by}."))
    for name in (modules[blow.module].name for blow in account.blows if blow.shut):
        chips.append((name, "warning", "broken", f"{name} shuts down, and loses its stores."))
    if account.taken is not None:
        name = modules[account.taken].name
        chips.append((name, "troops", "capture", f"Boarders take {name}."))
    return chips
