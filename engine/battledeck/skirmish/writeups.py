"""A character as the rulebook's four lines, to copy out and paste in.

The second line is enough to build it from. The others follow from that, so where they disagree
with it someone has edited the text, and the cost on the last line helps to tell which part.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from battledeck.core.errors import Invalid, suggestion
from battledeck.core.fields import LONGEST_NAME
from battledeck.skirmish import building, spelling
from battledeck.skirmish.attributes import ATTRIBUTES, profile_of
from battledeck.skirmish.character import MOST_HEADS, Character
from battledeck.skirmish.spelling import Speller, ids_of, tidied
from battledeck.skirmish.tables import Table
from battledeck.skirmish.tuning import TIERS, Catalogue

NO_TRAITS = "No traits"
_LONGEST = 10_000
_COST = re.compile(r"(\d{1,9}) ?BP\b(?: ?/? ?([+-]? ?\d{1,9}) ?dBP)?", re.I)
_TIER = re.compile(r"\( ?([a-z]+)(?: character)?(?: of (\d{1,9}))? ?\)\.?$", re.I)
_PLUS = re.compile(r"\+(?= ?[^ ,;+\])])|(?<= )\+ (?=,)")
"""One that joins two parts, unlike those that give a trait its level. A change leaves a comma."""


class _Line(NamedTuple):
    place: str
    text: str


def write_up(character: Character, catalogue: Catalogue) -> str:
    book = catalogue.book
    profile = profile_of(building.attributes(character, book))
    return "\n".join(
        (
            f"{' '.join(character.name.split())} {profile}",
            parts_line(character, book),
            traits_line(character, book),
            cost_line(building.bill(character, catalogue)),
        )
    )


def parts_line(character: Character, book: Table) -> str:
    first, after = _spellers(book)
    kinds = [word for id in character.archetypes for word in first.spell("archetypes", [id])]
    added = [
        *after.spell("traits", character.traits),
        *spelling.spell_changes(character.changes),
        *after.spell("equipment", character.equipment),
    ]
    tier = f"crowd of {character.heads}" if character.tier == "crowd" else character.tier
    line = " + ".join(filter(None, (", ".join(kinds), ", ".join(added))))
    return line if tier == "major" else f"{line} ({tier})"


def traits_line(character: Character, book: Table) -> str:
    levels = Counter(building.traits(character, book))
    return ", ".join(Speller(book, "traits").spell("traits", levels.elements())) or NO_TRAITS


def cost_line(bill: building.Bill) -> str:
    return f"{bill.points} BP /{bill.steps[0]:+} dBP {sum(part.cr for part in bill.parts):+} CR"


def _spellers(book: Table) -> tuple[Speller, Speller]:
    """For before the plus and after it, since an archetype and a trait may share a name."""
    return (
        Speller(book, "archetypes", "traits", "equipment"),
        Speller(book, "traits", "equipment", "archetypes"),
    )


def read_write_up(text: str, catalogue: Catalogue) -> tuple[Character, list[str]]:
    """With a note on each thing that it had to settle. The last two lines may be left out."""
    book, lines = catalogue.book, _lines(text)
    cost = _COST.match(tidied(lines[-1].text)) if len(lines) > 2 else None
    heading, parts, *rest = lines[: -1 if cost else None]
    if len(rest) > 1:
        raise Invalid(rest[1].place, 'expected the cost, last, such as "59 BP /+74 dBP -2 CR"')
    profile, name = spelling.take_profile(*heading)
    character = _built(_name(heading.place, name), parts, book)
    listed = _listed(rest[0], book) if rest else None

    def costs_as_stated(other: Character) -> bool:
        bill = building.bill(other, catalogue)
        plain = cost and cost[2] and int(cost[2].replace(" ", ""))
        return bool(cost and int(cost[1]) == bill.points and plain in (None, bill.steps[0]))

    def is_described(other: Character) -> bool:
        alike = profile == building.attributes(other, book)
        return alike and listed == building.traits(other, book) and costs_as_stated(other)

    notes: list[str] = []
    untouched = costs_as_stated(character)
    if not untouched and any(map(is_described, _with_other_archetypes(character, book))):
        notes.append("Its archetypes were changed, so its attributes and traits follow them.")
    else:
        if profile:
            character = _with_profile(character, profile, book, notes, untouched=untouched)
        if listed is not None:
            character = _with_traits(character, listed, book, notes, untouched=untouched)
    if cost and int(cost[1]) != (points := building.bill(character, catalogue).points):
        notes.append(f"It costs {points} BP, not the {cost[1]} that it states.")
    return _within_limits(parts.place, character), notes


def _lines(text: str) -> list[_Line]:
    if len(text) > _LONGEST:
        raise Invalid("", f"a write-up has four short lines, and this has {len(text)} characters")
    numbered = enumerate(text.removeprefix("\ufeff").splitlines(), 1)
    lines = [_Line(f"line {n}", line) for n, line in numbered if line.strip(" \t\xa0`")]
    if len(lines) < 2:
        raise Invalid(
            "",
            "a write-up has four lines: a name and attributes, archetypes and additions, traits, "
            f"and the cost. This has {len(lines) or 'none'}",
        )
    if len(lines) > 4:
        raise Invalid(lines[4].place, "a write-up has only four lines. Give one at a time")
    return lines


def _name(place: str, name: str) -> str:
    if not 0 < len(name) <= LONGEST_NAME:
        raise Invalid(place, f"it needs a name, of up to {LONGEST_NAME} characters")
    return name


def _built(name: str, line: _Line, book: Table) -> Character:
    changes, text = spelling.take_changes(line.text)
    character = Character(name, (), changes=changes)
    if tier := _TIER.search(text):
        character, text = _in_tier(character, line.place, tier), text[: tier.start()]
    first, *added = _PLUS.split(text)
    before, after = _spellers(book)
    found = before.read(line.place, first)
    found += after.read(line.place, ",".join(added))
    if not (archetypes := ids_of(found, "archetypes")):
        raise Invalid(line.place, "it needs an archetype, such as Average")
    return replace(
        character,
        archetypes=archetypes,
        traits=ids_of(found, "traits"),
        equipment=ids_of(found, "equipment"),
    )


def _in_tier(character: Character, place: str, match: re.Match[str]) -> Character:
    if not (tier := next((tier for tier in TIERS if tier == match[1].lower()), None)):
        raise Invalid(place, f'there is no tier "{match[1]}". {suggestion(match[1], TIERS)}')
    heads = int(match[2] or character.heads)
    if not 1 <= heads <= MOST_HEADS:
        raise Invalid(place, f"a crowd has from 1 to {MOST_HEADS} heads, not {heads}")
    return replace(character, tier=tier, heads=heads)


def _listed(line: _Line, book: Table) -> dict[str, int]:
    if tidied(line.text).casefold().strip("().-") in ("", "none", NO_TRAITS.casefold()):
        return {}
    return Counter(ids_of(Speller(book, "traits").read(*line), "traits"))


def _with_other_archetypes(character: Character, book: Table) -> Iterator[Character]:
    """Each that has one archetype fewer, or one in the place of another."""
    kinds = character.archetypes
    for place in range(len(kinds)):
        for other in ((), *((id,) for id in book.archetypes)):
            yield replace(character, archetypes=(*kinds[:place], *other, *kinds[place + 1 :]))


def _with_profile(
    character: Character, wanted: tuple[int, ...], book: Table, notes: list[str], *, untouched: bool
) -> Character:
    """The first line wins, except over a change that may just have been typed on the second."""
    changes, bases = dict(character.changes), building.unchanged(character, book)
    values = zip(ATTRIBUTES, bases, building.attributes(character, book), wanted, strict=True)
    for id, base, value, stated in values:
        if stated == value:
            continue
        if id == "siz" and not stated:
            notes.append(f"SIZ stays at {value}, since nobody has a size of 0.")
        elif id in changes and not untouched:
            notes.append(f"{id.upper()} is {value}, as its additions make it, and not {stated}.")
        else:
            changes[id] = stated - base
            notes.append(f"{id.upper()} is changed from {value} to {stated}, as written.")
    return replace(character, changes={id: change for id, change in changes.items() if change})


def _with_traits(
    character: Character, listed: dict[str, int], book: Table, notes: list[str], *, untouched: bool
) -> Character:
    """A trait on either line is kept, unless it is clear that the third is the one edited."""
    had, traits = building.traits(character, book), list(character.traits)
    given = building.traits(replace(character, traits=()), book)
    for id in {**had, **listed}:
        trait, level, stated = book.traits[id], had.get(id, 0), listed.get(id, 0)
        least = given.get(id, 0) if untouched else level
        if (wanted := max(least, min(stated, trait.levels))) != level:
            traits = [other for other in traits if other != id] + [id] * (wanted - given.get(id, 0))
        name = building.written(trait, wanted)
        if stated > trait.levels:
            notes.append(f"{name} is as high as that trait goes.")
        elif wanted > stated:
            source = "archetypes give" if wanted == given.get(id) else "additions include"
            notes.append(f"It keeps {name}, which its {source}.")
        elif wanted != level:
            notes.append(f"It {'has' if wanted else 'loses'} {name}, as its traits are written.")
    return replace(character, traits=tuple(traits))


def _within_limits(place: str, character: Character) -> Character:
    try:
        return msgspec.convert(msgspec.to_builtins(character), Character)
    except msgspec.ValidationError as error:
        field = re.findall(r"\$\.(\w+)", str(error))[-1]
        raise Invalid(place, f"its {field} are more than a character can have") from error
