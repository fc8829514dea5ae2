"""Putting parts on a character and members in a squad, and taking them off."""

from collections import Counter
from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec.structs import replace

from battledeck.core.errors import Refused
from battledeck.skirmish import building
from battledeck.skirmish.attributes import ATTRIBUTES, Attribute
from battledeck.skirmish.character import Character
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.squads import MOST_MEMBERS, Member, Squad
from battledeck.skirmish.tables import Archetype, Item, Table, Trait
from battledeck.skirmish.tuning import Tuning

Section = Literal["archetypes", "traits", "equipment"]


class Piece(NamedTuple):
    """An entry of the tables that a character has."""

    section: Section
    id: str
    entry: Archetype | Trait | Item
    level: int = 1
    given: int = 0
    """The levels that its archetypes give, and pay for."""

    @property
    def bought(self) -> int:
        return self.level - self.given


def pieces(character: Character, book: Table) -> list[Piece]:
    kinds = Counter(character.archetypes)
    given = building.traits(replace(character, traits=()), book)
    return [
        *(Piece("archetypes", id, book.archetypes[id], times) for id, times in kinds.items()),
        *(
            Piece("traits", id, book.traits[id], level, given.get(id, 0))
            for id, level in building.traits(character, book).items()
        ),
        *(Piece("equipment", id, book.equipment[id]) for id in dict.fromkeys(character.equipment)),
    ]


def fitted(character: Character, book: Table, section: Section, id: str) -> Character:
    """A whole archetype takes the place of any other, and a trait that it has gains a level."""
    entry, held = getattr(book, section)[id], getattr(character, section)
    if isinstance(entry, Trait):
        if building.traits(character, book).get(id, 0) >= entry.levels:
            raise Refused(f"It has {building.written(entry, entry.levels)}, which goes no higher.")
    elif id in held:
        raise Refused(f"It has {entry.name} already.")
    if isinstance(entry, Archetype) and not entry.variant:
        return replace(character, archetypes=(id, *(k for k in held if book.archetypes[k].variant)))
    return replace(character, **{section: (*held, id)})


def without(character: Character, piece: Piece, keeping: int = 0) -> Character:
    """`keeping` is how many of its bought levels stay."""
    held = getattr(character, piece.section)
    spare = [place for place, id in enumerate(held) if id == piece.id][keeping:]
    left = tuple(id for place, id in enumerate(held) if place not in spare)
    if piece.section == "archetypes" and not left:
        raise Refused("A character needs an archetype. Add another in this one's place.")
    return replace(character, **{piece.section: left})


def with_attribute(character: Character, book: Table, id: Attribute, value: int) -> Character:
    change = value - building.unchanged(character, book)[ATTRIBUTES.index(id)]
    changes = {**character.changes, id: change}
    return replace(character, changes={each: n for each, n in changes.items() if n})


def rewritten(character: Character, written: Character) -> Character:
    """As a write-up has it, with what no write-up says left as it was."""
    return replace(written, figure=character.figure, picture=character.picture, text=character.text)


def joined(squad: Squad, character: str) -> Squad:
    if len(squad.members) >= MOST_MEMBERS:
        raise Refused(f"A squad has at most {MOST_MEMBERS} members.")
    return replace(squad, members=(*squad.members, Member(character=character)))


def dismissed(squad: Squad, place: int) -> Squad:
    if len(squad.members) == 1:
        raise Refused("A squad needs a member. Add another before this one goes.")
    return replace(squad, members=squad.members[:place] + squad.members[place + 1 :])


def tended(squad: Squad, place: int, change: Callable[[Member], Member]) -> Squad:
    members = (change(each) if n == place else each for n, each in enumerate(squad.members))
    return replace(squad, members=tuple(members))


def wounds_in_words(member: Member | Fighter, tuning: Tuning) -> str:
    names = [place.name for place in tuning.locations] if len(member.wounds) > 1 else ["Injury"]
    lost = [f"{tuning.locations[n].name} lost" for n in member.severed]
    hurt = [
        f"{names[n]} {wound}"
        for n, wound in enumerate(member.wounds)
        if wound and n not in member.severed
    ]
    return ", ".join((*lost, *hurt))


def match_in_words(ours: int, rival: str, theirs: int, tuning: Tuning) -> tuple[bool, str]:
    """Whether two costs are matched, and a sentence that says so."""
    gap = abs(ours - theirs)
    if gap <= tuning.matched:
        return True, f"Matched with {rival} ({theirs} BP): they are {gap} apart."
    way = "dearer" if ours > theirs else "cheaper"
    return False, f"Not matched: {gap} BP {way} than {rival}. The limit is {tuning.matched}."
