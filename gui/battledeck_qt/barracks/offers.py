"""The cards of the trays: the tables' entries, and the library's characters."""

from collections.abc import Iterator
from functools import partial

from battledeck.core.content import Key
from battledeck.core.words import signed
from battledeck.files.stock import Stock
from battledeck.skirmish.building import bill, written
from battledeck.skirmish.character import CHARACTER
from battledeck.skirmish.compendium import TABLE
from battledeck.skirmish.outfitting import Section, fitted, joined
from battledeck.skirmish.tables import Archetype, Item, Trait
from battledeck.skirmish.tuning import Catalogue, catalogue_of
from battledeck.skirmish.wording import aspect_help
from battledeck.skirmish.writeups import write_up
from battledeck_qt.barracks.likeness import likeness
from battledeck_qt.barracks.tray import Offer
from battledeck_qt.decks.card import Face

PARTS, SQUADS = "Putting a character together", "Building a squad"
_ITEM_COLOURS = {"weapon": "weapon", "armour": "defence", "gear": "sensor"}


def price(bp: int, cr: int) -> str:
    return f"{signed(bp).lstrip('+')} BP" + f" {signed(cr)} CR" * bool(cr)


def face_of(entry: Archetype | Trait | Item, catalogue: Catalogue, level: int = 1) -> Face:
    line = price(entry.bp, entry.cr)
    if isinstance(entry, Archetype):
        icon = f"figures/{entry.figure}" if entry.figure else "archetype"
        colour = "impulse" if entry.variant else "yellow"
        return Face(entry.name, icon, colour, line, help=_about(entry, catalogue), topic=PARTS)
    if isinstance(entry, Item):
        colour = _ITEM_COLOURS[entry.sort]
    else:
        colour = "warning" if entry.bad else "good"
    help = aspect_help(catalogue, entry, level)
    return Face(written(entry, level), entry.icon, colour, line, help=help, topic=PARTS)


def _about(kind: Archetype, catalogue: Catalogue) -> str:
    book = catalogue.book
    traits = (written(book.traits[id], kind.traits.count(id)) for id in dict.fromkeys(kind.traits))
    use = "A variant: it adds to another" if kind.variant else "It takes the place of any whole"
    lines = kind.text, ", ".join((kind.attributes, *traits)), f"{use} archetype."
    return "\n".join(filter(None, lines))


def entries(section: Section, stock: Stock) -> Iterator[Offer]:
    """By name, after those of the designer's own tables."""
    catalogue, own = catalogue_of(stock), {key.id for key in stock.own if key.kind is TABLE}
    homes = {
        id: (file not in own, table.name)
        for file, table in stock.every(TABLE).items()
        for id in getattr(table, section)
    }
    found = getattr(catalogue.book, section)
    for id in sorted(found, key=lambda id: (homes[id][0], found[id].name.casefold())):
        add = partial(fitted, book=catalogue.book, section=section, id=id)
        yield Offer(face_of(found[id], catalogue), homes[id][1], add)


def characters(stock: Stock) -> Iterator[Offer]:
    """By name, after the designer's own. Each is under the table of its first archetype."""
    catalogue, found = catalogue_of(stock), stock.every(CHARACTER)
    for id in sorted(found, key=lambda id: (Key(CHARACTER, id) not in stock.own, found[id].name)):
        character = found[id]
        line, help = price(bill(character, catalogue).points, 0), write_up(character, catalogue)
        face = Face(character.name, *likeness(character, catalogue), line, help=help, topic=SQUADS)
        table = catalogue.book.archetypes[character.archetypes[0]].table
        yield Offer(face, table, partial(joined, character=id))
