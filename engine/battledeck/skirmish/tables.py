"""A table file: any aspects, traits, equipment, abilities, archetypes and rolls."""

from typing import Annotated

from msgspec import Meta, field

from battledeck.core.fields import Count, Id, KindName, Name, Prose
from battledeck.core.value import Value
from battledeck.skirmish.abilities import Ability, Attack, Range
from battledeck.skirmish.attributes import AVERAGE, Changes, Profile
from battledeck.skirmish.effects import Amount, Effect, Ids, Level

LOCATIONS = 10
Ratio = Annotated[int, Meta(ge=-9, le=20)]
Location = Annotated[int, Meta(ge=0, le=LOCATIONS - 1)]


class Aspect(Value, frozen=True, kw_only=True):
    """Anything that is true of a character. Traits and equipment are aspects that never end."""

    name: Name
    abilities: Ids = ()
    effects: Annotated[tuple[Effect, ...], Meta(max_length=24)] = ()
    immune: Ids = ()
    """Aspects that cannot be attached beside it."""
    exclusive: bool = False
    """While it lasts, only its own abilities can be used."""
    lasts: Count = 0
    """Of its bearer's turns, not counting one under way. By default, until it is detached."""
    bad: bool = False
    """For a trait, this makes it a drawback."""
    icon: Id = "boost"
    text: Prose = ""


class Trait(Aspect, frozen=True, kw_only=True):
    bp: Amount = 0
    cr: Ratio = 0
    levels: Level = 1
    """How often it can be taken. Each further time is written as a plus."""


class Item(Aspect, frozen=True, kw_only=True):
    bp: Amount = 0
    cr: Ratio = 0
    hands: Annotated[int, Meta(ge=0, le=2)] = 0
    attack: Attack | None = None
    range: Range = 1
    armour: Count = 0
    covers: tuple[Location, ...] = ()

    @property
    def sort(self) -> str:
        return "weapon" if self.attack else "armour" if self.armour else "gear"


class Archetype(Value, frozen=True):
    name: Name
    bp: Amount
    table: Name = "Common"
    cr: Ratio = 0
    variant: bool = False
    """It adds to another archetype, and cannot stand alone."""
    attributes: Profile = AVERAGE
    """Of an average human who takes it. The differences of several archetypes add up."""
    traits: Ids = ()
    """Its cost covers these."""
    figure: KindName = ""
    text: Prose = ""


class Outcome(Value, frozen=True):
    name: Name
    weight: Annotated[int, Meta(ge=1, le=100)] = 1
    traits: Ids = ()
    changes: Changes = field(default_factory=dict)
    figure: KindName = ""


class Roll(Value, frozen=True):
    """Makes up a species or an animal: an archetype, and one outcome of each step."""

    name: Name
    archetype: Id
    steps: dict[Id, Annotated[tuple[Outcome, ...], Meta(min_length=1)]]
    syllables: tuple[Name, ...] = ()
    """For its name."""


class Table(Value, frozen=True):
    name: Name
    aspects: dict[Id, Aspect] = field(default_factory=dict)
    traits: dict[Id, Trait] = field(default_factory=dict)
    equipment: dict[Id, Item] = field(default_factory=dict)
    abilities: dict[Id, Ability] = field(default_factory=dict)
    archetypes: dict[Id, Archetype] = field(default_factory=dict)
    rolls: dict[Id, Roll] = field(default_factory=dict)

    def aspect(self, id: str) -> Aspect:
        return self.aspects.get(id) or self.traits.get(id) or self.equipment[id]
