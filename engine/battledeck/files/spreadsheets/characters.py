"""The columns of a sheet of characters."""

from collections.abc import Mapping

from msgspec.structs import replace

from battledeck.core.errors import Invalid
from battledeck.files.conform import as_id
from battledeck.files.spreadsheets.cells import Cell, Spoilt, text_of
from battledeck.files.spreadsheets.columns import Column, Layout, number, text
from battledeck.files.spreadsheets.notation import NONE
from battledeck.files.stock import Stock
from battledeck.skirmish import building
from battledeck.skirmish.attributes import ATTRIBUTES, AVERAGE, Attribute, profile_of
from battledeck.skirmish.character import CHARACTER, Character
from battledeck.skirmish.spelling import Section, Speller, ids_of, take_profile
from battledeck.skirmish.tuning import catalogue_of


def _parts(section: Section, *aliases: str) -> Column:
    def read(cell: str, stock: Stock) -> list[str]:
        if as_id(cell) == NONE:
            return []
        found = Speller(catalogue_of(stock).book, section).read("", cell.replace("\n", ","))
        return list(ids_of(found, section))

    def write(character: Character, _: Stock) -> str:
        return ", ".join(getattr(character, section))

    return Column(section, write, (section,), read, aliases=aliases)


def _change(id: Attribute) -> Column:
    return Column(
        f"{id}_change", lambda design, _: design.changes.get(id), ("changes", id), numeric=True
    )


def _points(character: Character, stock: Stock) -> int:
    return building.bill(character, catalogue_of(stock)).points


def _attributes(character: Character, stock: Stock) -> str:
    return profile_of(building.attributes(character, catalogue_of(stock).book))


def _settle(character: Character, cells: Mapping[str, Cell], stock: Stock) -> tuple[Character, str]:
    """Attributes follow from the changes. In a sheet without those, it is the other way round."""
    cell, derived = cells.get("attributes", ""), any(f"{id}_change" in cells for id in ATTRIBUTES)
    if cell == "" or cell == (actual := _attributes(character, stock)):
        return character, ""
    wanted = None if isinstance(cell, Spoilt) else take_profile("attributes", text_of(cell))[0]
    if wanted is None or not wanted[-1]:
        raise Invalid("attributes", f"expected nine, such as {AVERAGE}, with a size of 1 or more")
    if profile_of(wanted) == actual:
        return character, ""
    if derived:
        advice = "To alter one, use its own column, such as str_change"
        return character, f"its parts make its attributes {actual}, not {cell}. {advice}"
    bases = building.unchanged(character, catalogue_of(stock).book)
    changes = {id: n - base for id, n, base in zip(ATTRIBUTES, wanted, bases, strict=True)}
    return replace(character, changes={id: n for id, n in changes.items() if n}), ""


CHARACTERS = Layout(
    CHARACTER,
    (
        text("name", "character name"),
        Column("points", _points, aliases=("bp", "build points")),
        Column("attributes", _attributes),
        _parts("archetypes", "archetype"),
        _parts("traits", "trait"),
        _parts("equipment", "gear"),
        text("tier"),
        number("heads"),
        *map(_change, ATTRIBUTES),
        text("figure"),
        text("picture"),
        text("text", "description"),
    ),
    blank={"name": "Character", "archetypes": ["average"]},
    required=("name", "archetypes"),
    settle=_settle,
)
