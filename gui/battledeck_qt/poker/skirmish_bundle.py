"""The cards and sheets of characters and squads, and the ability cards that they bring."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from battledeck.core.content import Key
from battledeck.files.stock import Stock
from battledeck.skirmish.options import Option, options
from battledeck.skirmish.paperwork import on_parade
from battledeck.skirmish.scenario import names_of
from battledeck.skirmish.squads import SQUAD, members_of
from battledeck.skirmish.tuning import catalogue_of
from battledeck_qt.poker import frame
from battledeck_qt.poker.ability import paint_ability
from battledeck_qt.poker.backs import paint_back, paint_hidden
from battledeck_qt.poker.character import paint_character
from battledeck_qt.poker.character_sheet import character_blocks
from battledeck_qt.poker.faces import paint_face
from battledeck_qt.printing.pieces import Bundle, Card, Paint, Sheet

_CHARACTER = partial(paint_back, tint="red", icon="person", pile="Character")
_SQUAD = partial(paint_back, tint="yellow", icon="squad", pile="Squad")
_ABILITY = partial(paint_back, tint="troops", icon="sword", pile="Ability")
_COVER = Card(paint_hidden, partial(paint_back, tint="red", icon="barracks", pile="Skirmish"))


def gather(stock: Stock, keys: Sequence[Key], extras: bool) -> Bundle:
    """A squad's card is followed by one for each member, since each is hurt by itself."""
    catalogue, cards, sheets = catalogue_of(stock), [], []
    abilities: dict[tuple[str, str], Option] = {}
    for key in keys:
        if key.kind is SQUAD:
            cards.append(Card(partial(paint_face, stock=stock, key=key), _SQUAD))
        members = members_of(stock[key], stock)
        for member, name in zip(members, names_of(members), strict=True):
            scene = on_parade(member, name, catalogue)
            picture = stock.pictures.get(scene.fighters[0].character.picture, b"")
            cards.append(Card(_face(paint_character, scene, picture), _CHARACTER))
            sheets.append(Sheet(name, partial(character_blocks, scene, picture)))
            abilities |= {(o.id, o.weapon): o for o in options(scene, scene.fighters[0])}
    if extras:
        cards += [Card(_face(paint_ability, catalogue, o), _ABILITY) for o in abilities.values()]
    return Bundle("Skirmish", cards, sheets, _COVER)


def _face(draw: Callable[..., None], *facts: object) -> Paint:
    def paint_card(painter: QPainter, rect: QRectF) -> None:
        with frame.placed(painter, rect) as page:
            draw(page, *facts)

    return paint_card
