"""What is legal in a character or a squad, but probably a slip."""

from collections import Counter
from collections.abc import Iterator

from battledeck.core.content import Content
from battledeck.core.words import count
from battledeck.skirmish import building, stats
from battledeck.skirmish.arena import parade
from battledeck.skirmish.attributes import ATTRIBUTES
from battledeck.skirmish.character import Character
from battledeck.skirmish.options import options
from battledeck.skirmish.squads import Squad, members_of, points
from battledeck.skirmish.state import Scene
from battledeck.skirmish.tables import Table
from battledeck.skirmish.tuning import Catalogue, catalogue_of


def flaws(design: Character | Squad, content: Content) -> list[str]:
    catalogue = catalogue_of(content)
    if isinstance(design, Character):
        return _of_character(design, catalogue)
    members, found = members_of(design, content), []
    if design.budget and (over := points(members, catalogue) - design.budget) > 0:
        found.append(f"it is {over} BP over its budget of {design.budget}")
    for character in (member.own for member in members if member.own):
        found += [f"{character.name}: {flaw}" for flaw in _of_character(character, catalogue)]
    return list(dict.fromkeys(found))


def _of_character(character: Character, catalogue: Catalogue) -> list[str]:
    book = catalogue.book
    return [
        *_of_archetypes(character, book),
        *_of_additions(character, book),
        *_of_armour(character, book),
        *_in_battle(parade(character, catalogue)),
        *["it is a crowd of one"] * (character.tier == "crowd" and character.heads == 1),
    ]


def _of_archetypes(character: Character, book: Table) -> Iterator[str]:
    kinds = [book.archetypes[id] for id in dict.fromkeys(character.archetypes)]
    whole = [kind.name for kind in kinds if not kind.variant]
    if not whole:
        yield f"{kinds[0].name} is only a variant, and needs a whole archetype to add to"
    elif len(whole) > 1:
        yield f"{' and '.join(whole)} are each a whole archetype, and it pays for them all"
    for id in _repeated(character.archetypes):
        yield f"it has the archetype {book.archetypes[id].name} more than once"


def _of_additions(character: Character, book: Table) -> Iterator[str]:
    given = Counter(id for kind in character.archetypes for id in book.archetypes[kind].traits)
    for id, taken in Counter(character.traits).items():
        if given[id] >= (trait := book.traits[id]).levels:
            yield f"its archetypes already give it {building.written(trait, trait.levels)}"
        elif given[id] + taken > trait.levels:
            yield f"{trait.name} has only {count(trait.levels, 'level')}"
    bases, values = building.unchanged(character, book), building.attributes(character, book)
    for id, base, value in zip(ATTRIBUTES, bases, values, strict=True):
        if (wanted := base + character.changes.get(id, 0)) != value:
            yield f"its {id.upper()} cannot go {'above' if wanted > value else 'below'} {value}"
    for id in _repeated(character.equipment):
        yield f"a second {book.equipment[id].name} adds nothing"


def _repeated(ids: tuple[str, ...]) -> list[str]:
    return [id for id, times in Counter(ids).items() if times > 1]


def _of_armour(character: Character, book: Table) -> Iterator[str]:
    """Only the best on a location counts, so a piece that is nowhere the best is wasted."""
    worn = [
        item for id in dict.fromkeys(character.equipment) if (item := book.equipment[id]).armour
    ]
    covered: set[int] = set()
    for item in sorted(worn, key=lambda item: (-item.armour, -len(item.covers))):
        if covered.issuperset(item.covers) and not (item.abilities or item.attack):
            yield f"its {item.name} covers only what other armour covers at least as well"
        covered.update(item.covers)


def _in_battle(scene: Scene) -> Iterator[str]:
    fighter = scene.fighters[0]
    known, hands = options(scene, fighter), max(0, stats.stat(scene, fighter, "hands"))
    for id in dict.fromkeys(fighter.character.equipment):
        if not stats.in_hand(scene, fighter, item := scene.book.equipment[id]):
            needs = count(item.hands, "hand")
            yield f"it cannot hold its {item.name}, which takes {needs}: it has {hands or 'none'}"
        elif item.attack and not any(option.weapon == id for option in known):
            yield f"it has no ability that wields its {item.name}"
    if not any(option.attack for option in known):
        yield "it has no attack"
    if stats.stat(scene, fighter, "mov") < 1:
        yield "it has no MOV, so it can only crawl"
