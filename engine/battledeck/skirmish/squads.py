"""A squad, as its data file describes it."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from battledeck.core.content import Content, Kind, find_at
from battledeck.core.errors import Invalid
from battledeck.core.fields import Count, Name, Prose
from battledeck.core.value import Value
from battledeck.skirmish.building import bill
from battledeck.skirmish.character import CHARACTER, Character, check_character
from battledeck.skirmish.compendium import TABLE, compendium
from battledeck.skirmish.tables import LOCATIONS, Location
from battledeck.skirmish.tuning import Catalogue

MOST_MEMBERS = 16


class Member(Value, frozen=True, kw_only=True):
    character: str = ""
    """An id, or the path of a file."""
    own: Character | None = None
    """In place of that: a survivor, who is now like nobody else."""
    name: Name | None = None
    wounds: Annotated[tuple[Count, ...], Meta(max_length=LOCATIONS)] = ()
    """Injury that has not healed: by location, or one number for a lower tier."""
    severed: tuple[Location, ...] = ()
    battles: Count = 0


class Squad(Value, frozen=True):
    name: Name
    members: Annotated[tuple[Member, ...], Meta(min_length=1, max_length=MOST_MEMBERS)]
    budget: Count = 0
    text: Prose = ""


def resolved(place: str, member: Member, content: Content) -> Member:
    """With its character in `own`, so that nothing is left to look up."""
    if bool(member.character) == bool(member.own):
        raise Invalid(place, 'give either a "character" or an "own" table')
    if member.own:
        check_character(f"{place}.own.", member.own, compendium(content.every(TABLE).values()))
        return member
    return replace(member, own=find_at(f"{place}.character", CHARACTER, member.character, content))


def members_of(design: Squad | Character, content: Content) -> tuple[Member, ...]:
    """A character alone is a squad of one."""
    if isinstance(design, Character):
        return (Member(own=design),)
    return tuple(
        resolved(f"members[{n}]", each, content) for n, each in enumerate(design.members, 1)
    )


def points(members: tuple[Member, ...], catalogue: Catalogue) -> int:
    return sum(bill(member.own, catalogue).points for member in members if member.own)


SQUAD = Kind("squad", "squads", "skirmish", Squad, members_of, design=True)
