"""Gathers the cards and sheets of some documents, for printing."""

from collections.abc import Iterator, Sequence
from functools import partial

from battledeck.core.content import Key
from battledeck.files.stock import Stock
from battledeck.fleet.design import SHIP, Design
from battledeck.fleet.legends import terms_of
from battledeck.fleet.modules import MODULE
from battledeck.fleet.officers import OFFICER_CARD
from battledeck_qt.poker.backs import paint_back
from battledeck_qt.poker.faces import FACED, paint_face
from battledeck_qt.poker.sheet import ship_blocks
from battledeck_qt.printing.pieces import Block, Bundle, Card, Sheet

_BACKS = {
    SHIP: partial(paint_back, tint="blue", icon="shipyard", pile="Ship"),
    MODULE: partial(paint_back, tint="troops", icon="module", pile="Module"),
    OFFICER_CARD: partial(paint_back, tint="officer", icon="officer", pile="Officer"),
}
_COVER = Card(
    partial(paint_back, tint="muted", icon="curtain", pile="Hidden"),
    partial(paint_back, tint="blue", icon="shipyard", pile="Fleet"),
)


def bundle_of(stock: Stock, keys: Sequence[Key], *, extras: bool = False) -> Bundle:
    """With `extras`, one of each card that the ships' modules and officers bring comes after."""
    keys = [key for key in keys if key.kind in FACED and key in stock]
    ships = [stock[key] for key in keys if key.kind is SHIP]
    title = stock.name_of(keys[0]) if len(set(keys)) == 1 else "Battledeck"
    if extras:
        keys += [key for key in _brought(stock, ships) if key not in keys]
    cards = [Card(partial(paint_face, stock=stock, key=key), _BACKS[key.kind]) for key in keys]
    sheets = [Sheet(design.name, partial(_blocks, stock, design)) for design in ships]
    return Bundle(title, cards, sheets, _COVER)


def _brought(stock: Stock, ships: Sequence[Design]) -> Iterator[Key]:
    for id in dict.fromkeys(mount.type for ship in ships for mount in ship.modules):
        yield Key(MODULE, id)
    for id, card in stock.every(OFFICER_CARD).items():
        if card.officer and any(ship.officers.rank(card.officer) for ship in ships):
            yield Key(OFFICER_CARD, id)


def _blocks(stock: Stock, design: Design) -> list[Block]:
    return ship_blocks(terms_of(stock), design, stock.pictures.get(design.picture, b""))
