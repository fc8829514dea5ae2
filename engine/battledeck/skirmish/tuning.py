"""The skirmish's adjustable numbers, and the catalogue that a battle carries with it."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid
from battledeck.core.fields import Count, Name, Positive, Weight
from battledeck.core.value import Value
from battledeck.skirmish.abilities import Bonus
from battledeck.skirmish.attributes import ATTRIBUTES, Attribute
from battledeck.skirmish.compendium import TABLE, compendium
from battledeck.skirmish.effects import Amount
from battledeck.skirmish.tables import LOCATIONS, Ratio, Table

Tier = Literal["crowd", "mook", "minion", "minor", "major", "player"]
TIERS: tuple[Tier, ...] = get_args(Tier)
LOCATED: tuple[Tier, ...] = ("major", "player")
"""Those with hit locations. The two differ only in name."""
Percent = Annotated[int, Meta(ge=0, le=1000)]


class Location(Value, frozen=True, cache_hash=True):
    name: Name
    part: Literal["head", "torso", "arm", "leg"]
    damage: Weight = 1
    pain: Weight = 1

    @property
    def vital(self) -> bool:
        return self.part in ("head", "torso")


class TierFigures(Value, frozen=True):
    stress: Percent
    cr: Ratio


class Cost(Value, frozen=True):
    bp: Amount
    cr: Ratio = 0


class Crowds(Value, frozen=True):
    heads_a_bonus: Positive
    """So many heads give +1 to attack."""
    cost: Percent
    """Of the first head's build points, for each further one."""


class Tuning(Value, frozen=True):
    time: Positive
    token: Positive
    """The damage that an Advantage or a Disadvantage is worth."""
    most_tokens: Count
    cover: Bonus
    behind: Bonus
    test: Positive
    """What an unopposed test needs."""
    stun: Percent
    """Of full Fatigue. Losing so much at once stuns."""
    margin_step: Positive
    """The margin for each further point of a transformation's strength."""
    notice: Count
    """How much further a hidden character is seen in the open, and not from behind."""
    matched: Count
    """Squads within so many BP of each other are matched."""
    hack_chart: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=15)]
    crowds: Crowds
    locations: Annotated[tuple[Location, ...], Meta(min_length=LOCATIONS, max_length=LOCATIONS)]
    tiers: dict[Tier, TierFigures]
    attributes: dict[Attribute, Cost]
    """For each point of change."""


class Catalogue(Value, frozen=True):
    tuning: Tuning
    book: Table


def _verify(tuning: Tuning, _: Content) -> None:
    for place, table, keys in (
        ("tiers", tuning.tiers, TIERS),
        ("attributes", tuning.attributes, ATTRIBUTES),
    ):
        if missing := [key for key in keys if key not in table]:
            raise Invalid(place, f'"{missing[0]}" is missing')


TUNING = Kind("tuning", "tuning", "skirmish", Tuning, _verify)


def catalogue_of(content: Content) -> Catalogue:
    return Catalogue(content.find(TUNING, "skirmish"), compendium(content.every(TABLE).values()))
