"""What a character's parts add up to: attributes, traits and cost."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from battledeck.mechanics.costs import cost_steps, estimate
from battledeck.skirmish.attributes import ATTRIBUTES, AVERAGE, HIGHEST, values_of
from battledeck.skirmish.character import Character
from battledeck.skirmish.tables import Aspect, Table
from battledeck.skirmish.tuning import Catalogue


class Part(NamedTuple):
    name: str
    bp: int
    cr: int


class Bill(NamedTuple):
    points: int
    parts: list[Part]
    steps: list[int]
    """The plain sum, and the cost after each ratio, from the highest."""
    estimate: int

    @property
    def ratios(self) -> list[Part]:
        """The parts that have one, in the order of the steps."""
        return sorted((part for part in self.parts if part.cr), key=lambda part: -part.cr)


def unchanged(character: Character, book: Table) -> list[int]:
    """The attributes that its archetypes give it."""
    average, kinds = values_of(AVERAGE), [book.archetypes[id] for id in character.archetypes]
    return [
        _within(place, usual + sum(values_of(kind.attributes)[place] - usual for kind in kinds))
        for place, usual in enumerate(average)
    ]


def attributes(character: Character, book: Table) -> tuple[int, ...]:
    values = enumerate(unchanged(character, book))
    return tuple(_within(n, value + character.changes.get(ATTRIBUTES[n], 0)) for n, value in values)


def _within(place: int, value: int) -> int:
    return max(1 if ATTRIBUTES[place] == "siz" else 0, min(HIGHEST, value))


def traits(character: Character, book: Table) -> dict[str, int]:
    """Each with its level: drawbacks first, and then by name."""
    given = (id for kind in character.archetypes for id in book.archetypes[kind].traits)
    taken = Counter((*given, *character.traits))
    order = sorted(taken, key=lambda id: (not book.traits[id].bad, book.traits[id].name.casefold()))
    return {id: min(taken[id], book.traits[id].levels) for id in order}


def written(trait: Aspect, level: int = 1) -> str:
    name = trait.name + "+" * (level - 1)
    return f"[{name}]" if trait.bad else name


def figure(character: Character, book: Table) -> str:
    figures = (book.archetypes[id].figure for id in reversed(character.archetypes))
    return character.figure or next(filter(None, figures), "human")


def bill(character: Character, catalogue: Catalogue) -> Bill:
    parts = list(_parts(character, catalogue))
    tuning, plain = catalogue.tuning, sum(part.bp for part in parts)
    if character.tier == "crowd":
        more = max(0, plain) * (character.heads - 1) * tuning.crowds.cost // 100
        parts.append(Part(f"Crowd of {character.heads}", more, tuning.tiers["crowd"].cr))
    elif character.tier != "major":
        parts.append(Part(character.tier.title(), 0, tuning.tiers[character.tier].cr))
    figures = [(part.bp, part.cr) for part in parts]
    steps = cost_steps(figures)
    return Bill(max(1, steps[-1]), parts, steps, estimate(figures))


def _parts(character: Character, catalogue: Catalogue) -> Iterator[Part]:
    """A change or a level that has no effect costs nothing, and earns nothing."""
    book = catalogue.book
    for id in character.archetypes:
        yield Part((kind := book.archetypes[id]).name, kind.bp, kind.cr)
    levels = Counter(id for kind in character.archetypes for id in book.archetypes[kind].traits)
    for id in character.traits:
        levels[id] += 1
        if levels[id] <= (trait := book.traits[id]).levels:
            yield Part(written(trait), trait.bp, trait.cr)
    for name, before, after in zip(
        ATTRIBUTES, unchanged(character, book), attributes(character, book), strict=True
    ):
        if change := after - before:
            cost = catalogue.tuning.attributes[name]
            yield Part(f"{change:+} {name.upper()}", change * cost.bp, change * cost.cr)
    for id in dict.fromkeys(character.equipment):
        yield Part((item := book.equipment[id]).name, item.bp, item.cr)
