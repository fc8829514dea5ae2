"""Types of module, as their data files describe them."""

from typing import Annotated, Literal

from msgspec import Meta

from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid
from battledeck.core.fields import Count, Id, Name, Prose
from battledeck.core.value import Value

CARDS = 5
"""A module's cards, held and primed together."""

Role = Literal["impulse", "life-support", "weapon", "defence"]
Family = Literal["beam", "missile", "fighter", "tunneller"]
Band = Literal["short", "medium", "long"]
BANDS: tuple[Band, ...] = ("short", "medium", "long")


class Weapon(Value, frozen=True):
    family: Family
    """What it counts as against defences."""
    bands: Annotated[tuple[Band, ...], Meta(min_length=1)]
    chart: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=15)]
    """Damage by score, from 1. The last row stands for all higher scores."""
    hits: Annotated[int, Meta(ge=1, le=30)] = 3
    """The chart is scaled by this over 3."""
    mishap: Count = 0
    """A score this low or lower costs the weapon one more card."""
    target_rads: Count = 1
    """Rads for each point that gets through."""

    @property
    def tunnels(self) -> bool:
        return self.family == "tunneller"

    def damage(self, score: int) -> float:
        """Damage per shot, before the shift."""
        return self.chart[min(score, len(self.chart)) - 1] * self.hits / 3


class Defence(Value, frozen=True):
    stops: tuple[Family, ...]
    absorbs: Count
    """Points per tech level."""
    order: Count
    """Lower numbers absorb first."""
    shield: bool = False
    """Whether its cards are the shield cards of Replenish and Emergency power."""


class ModuleType(Value, frozen=True):
    name: Name
    role: Role
    ore: Annotated[str, Meta(pattern="^[A-Za-z]$")]
    """The letter of the ore that refills it from tech 2 up."""
    rads: Count = 0
    icon: Id = "module"
    text: Prose = ""
    weapon: Weapon | None = None
    defence: Defence | None = None


def _verify(module: ModuleType, _: Content) -> None:
    for role, table in (("weapon", module.weapon), ("defence", module.defence)):
        if module.role == role and table is None:
            raise Invalid(role, f"a {role} module needs a [{role}] table")
        if module.role != role and table is not None:
            raise Invalid(role, f'only a module with role = "{role}" may have this table')
    if module.weapon and 0 in module.weapon.chart:
        raise Invalid("weapon.chart", "a chart has no misses, so each row is at least 1")
    if module.defence and "tunneller" in module.defence.stops:
        raise Invalid("defence.stops", "no defence affects a tunneller")


MODULE = Kind("module", "modules", "fleet", ModuleType, _verify)
