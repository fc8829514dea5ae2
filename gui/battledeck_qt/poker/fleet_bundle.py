"""The cards and sheets of ships, and the module and officer cards that they bring."""

from collections.abc import Iterator, Sequence
from functools import partial

from battledeck.core.content import Key
from battledeck.files.stock import Stock
from battledeck.fleet.design import SHIP, Design
from battledeck.fleet.legends import terms_of
from battledeck.fleet.modules import MODULE
from battledeck.fleet.officers import OFFICER_CARD
from battledeck_qt.poker.backs import paint_back, paint_hidden
from battledeck_qt.poker.faces import paint_face
from battledeck_qt.poker.sheet import ship_blocks
from battledeck_qt.printing.pieces import Block, Bundle, Card, Sheet

_BACKS = {
    SHIP: partial(paint_back, tint="blue", icon="shipyard", pile="Ship"),
    MODULE: partial(paint_back, tint="troops", icon="module", pile="Module"),
    OFFICER_CARD: partial(paint_back, tint="officer", icon="officer", pile="Officer"),
}
_COVER = Card(paint_hidden, partial(paint_back, tint="blue", icon="shipyard", pile="Fleet"))


def gather(stock: Stock, keys: Sequence[Key], extras: bool) -> Bundle:
    ships = [stock[key] for key in keys if key.kind is SHIP]
    if extras:
        keys = [*keys, *(key for key in _brought(stock, ships) if key not in keys)]
    cards = [Card(partial(paint_face, stock=stock, key=key), _BACKS[key.kind]) for key in keys]
    sheets = [Sheet(design.name, partial(_blocks, stock, design)) for design in ships]
    return Bundle("Fleet", cards, sheets, _COVER)


def _brought(stock: Stock, ships: Sequence[Design]) -> Iterator[Key]:
    for id in dict.fromkeys(mount.type for ship in ships for mount in ship.modules):
        yield Key(MODULE, id)
    for id, card in stock.every(OFFICER_CARD).items():
        if card.officer and any(ship.officers.rank(card.officer) for ship in ships):
            yield Key(OFFICER_CARD, id)


def _blocks(stock: Stock, design: Design) -> list[Block]:
    return ship_blocks(terms_of(stock), design, stock.pictures.get(design.picture, b""))
