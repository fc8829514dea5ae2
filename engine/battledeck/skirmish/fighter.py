"""A character in battle: what it is built from, and everything that has happened to it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from battledeck.board import Cell, Pose
from battledeck.core.value import Value
from battledeck.skirmish import building
from battledeck.skirmish.attributes import ATTRIBUTES, Attribute, Stat
from battledeck.skirmish.character import Character
from battledeck.skirmish.compendium import BLEEDING, EVERYONE, HIDDEN, LAMED, MAIMED, WOUNDED
from battledeck.skirmish.effects import layered
from battledeck.skirmish.squads import Member
from battledeck.skirmish.tables import LOCATIONS, Table
from battledeck.skirmish.tuning import LOCATED, Catalogue, Tuning

Fate = Literal["standing", "out", "dead", "withdrawn"]
_BULK: tuple[Attribute, ...] = ("str", "siz")
NOWHERE: Cell = (-1, -1)
"""Where a view puts an enemy that is hidden."""


class Held(NamedTuple):
    id: str
    strength: int = 1
    turns: int = 0
    """Ends of its bearer's turns that it has left, or 0 if it has no end."""


class Fighter(Value, frozen=True):
    id: int
    seat: int
    name: str
    character: Character
    points: int
    attributes: tuple[int, ...]
    body: int
    """The Body Points of each location, or the length of its one Injury track."""
    cell: Cell
    facing: int
    aspects: tuple[Held, ...]
    """In order of id, so that the order in which they came can never matter."""
    wounds: tuple[int, ...]
    severed: tuple[int, ...] = ()
    heads: int = 1
    battles: int = 0
    fate: Fate = "standing"
    stress_lost: int = 0
    fatigue_lost: int = 0
    time_spent: int = 0
    advantages: int = 0
    disadvantages: int = 0
    done: bool = False
    """Whether it has had its turn this round."""
    used: tuple[str, ...] = ()
    """Its abilities this turn."""
    expended: tuple[str, ...] = ()
    """An ability for each of its charges that is gone."""

    @property
    def standing(self) -> bool:
        return self.fate == "standing"

    @property
    def pose(self) -> Pose:
        return self.cell, self.facing

    @property
    def located(self) -> bool:
        return self.character.tier in LOCATED

    @property
    def hidden(self) -> bool:
        return self.strength(HIDDEN) > 0

    @property
    def health(self) -> float:
        """From 1 down: its heads left, or else what is left of its worst wound's Body Points."""
        if self.character.tier == "crowd":
            return self.heads / self.character.heads
        return max(0, 1 - max(self.wounds) / self.body)

    def strength(self, aspect: str) -> int:
        for held in self.aspects:
            if held.id == aspect:
                return held.strength
        return 0


def enlist(
    member: Member, catalogue: Catalogue, *, id: int, seat: int, name: str, pose: Pose
) -> Fighter:
    assert member.own is not None
    character, book = member.own, catalogue.book
    innate = {
        EVERYONE: 1,
        **building.traits(character, book),
        **dict.fromkeys(character.equipment, 1),
    }
    attributes, located = building.attributes(character, book), character.tier in LOCATED
    strength, size = (
        _innate(stat, attributes[ATTRIBUTES.index(stat)], innate, book) for stat in _BULK
    )
    vigor = _innate("vigor", 10 * strength, innate, book)
    body = max(1, vigor * size // 3 if located else vigor)
    wounds = (*member.wounds, *[0] * LOCATIONS)[: LOCATIONS if located else 1]
    # Whoever starts a battle is well enough to stand, and a stump has closed.
    limits = [body - place.vital for place in catalogue.tuning.locations] if located else [body - 1]
    severed = tuple(
        n for n in member.severed if located and not catalogue.tuning.locations[n].vital
    )
    wounds = tuple(
        body if n in severed else min(*pair)
        for n, pair in enumerate(zip(wounds, limits, strict=True))
    )
    barred = {aspect for id in innate for aspect in book.aspect(id).immune}
    old = {a: n for a, n in ailments(catalogue.tuning, body, wounds, ()) if a not in barred}
    return Fighter(
        id,
        seat,
        name,
        character,
        building.bill(character, catalogue).points,
        attributes,
        body,
        *pose,
        tuple(sorted(Held(*entry) for entry in (innate | old).items())),
        wounds,
        severed,
        heads=character.heads if character.tier == "crowd" else 1,
        battles=member.battles,
    )


def _innate(stat: Stat, base: int, aspects: dict[str, int], book: Table) -> int:
    """With only what always applies, since a body does not change size in battle."""
    return layered(
        base,
        (
            (effect, level)
            for id, level in aspects.items()
            for effect in book.aspect(id).effects
            if effect.stat == stat and level >= effect.level and not effect.conditional
        ),
    )


def ailments(
    tuning: Tuning, body: int, wounds: tuple[int, ...], severed: tuple[int, ...]
) -> Iterator[tuple[str, int]]:
    """The aspects that some wounds bring, each with its strength."""
    parts = [place.part for place in tuning.locations] if len(wounds) > 1 else ["torso"]
    disabled = [part for part, wound in zip(parts, wounds, strict=True) if wound >= body]
    for aspect, strength in (
        (WOUNDED, int(2 * max(wounds) >= body)),
        (MAIMED, disabled.count("arm")),
        (LAMED, disabled.count("leg")),
        (BLEEDING, len(severed)),
    ):
        if strength:
            yield aspect, strength
