"""A character, as its data file describes it."""

from typing import Annotated

from msgspec import Meta, field

from battledeck.core.content import Content, Kind
from battledeck.core.fields import Id, KindName, Name, Prose
from battledeck.core.value import Value
from battledeck.skirmish.attributes import Changes
from battledeck.skirmish.compendium import TABLE, check_names, compendium
from battledeck.skirmish.effects import Ids
from battledeck.skirmish.tables import Table
from battledeck.skirmish.tuning import Tier

MOST_HEADS = 30


class Character(Value, frozen=True):
    name: Name
    archetypes: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=8)]
    traits: Ids = ()
    """Besides those of its archetypes. One that is named again gains a level."""
    changes: Changes = field(default_factory=dict)
    equipment: Ids = ()
    tier: Tier = "major"
    heads: Annotated[int, Meta(ge=1, le=MOST_HEADS)] = 6
    """If it is a crowd."""
    figure: KindName = ""
    """By default, that of its last archetype to have one."""
    picture: Annotated[str, Meta(max_length=120)] = ""
    text: Prose = ""


def check_character(place: str, character: Character, book: Table) -> None:
    check_names(f"{place}archetypes", "archetype", character.archetypes, book.archetypes)
    check_names(f"{place}traits", "trait", character.traits, book.traits)
    check_names(f"{place}equipment", "equipment", character.equipment, book.equipment)


def _verify(character: Character, content: Content) -> None:
    check_character("", character, compendium(content.every(TABLE).values()))


CHARACTER = Kind("character", "characters", "skirmish", Character, _verify, design=True)
