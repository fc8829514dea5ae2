"""Types of module, as their data files describe them."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta

from battledeck.core.content import Content, Kind
from battledeck.core.errors import Invalid, suggestion
from battledeck.core.fields import Count, Id, Name, Positive, Prose
from battledeck.core.value import Value
from battledeck.fleet.effects import CRITICAL, Effect

CARDS = 5
"""A module's cards, held and primed together."""

Role = Literal[
    "impulse", "warp", "sensor", "cloak", "life-support", "sick-bay", "weapon", "troops", "defence"
]
ROLES: tuple[Role, ...] = get_args(Role)
FLEETING: tuple[Role, ...] = ("sensor", "cloak", "life-support")
"""Their primed cards last only until upkeep."""
Boarder = Literal["marine", "commando"]
Family = Literal["beam", "missile", "fighter", "tunneller"]
Band = Literal["short", "medium", "long"]
BANDS: tuple[Band, ...] = ("short", "medium", "long")


class Weapon(Value, frozen=True, cache_hash=True):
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
    criticals: Annotated[tuple[Effect, ...], Meta(max_length=2)] = ()
    """What a 6 sets off on the first critical die, and on the second."""

    @property
    def tunnels(self) -> bool:
        return self.family == "tunneller"

    def damage(self, score: int) -> float:
        """Damage per shot, before the shift."""
        return self.chart[min(score, len(self.chart)) - 1] * self.hits / 3


class Troops(Value, frozen=True):
    family: Boarder
    bands: Annotated[tuple[Band, ...], Meta(min_length=1)]
    hits: Annotated[int, Meta(ge=1, le=30)]
    """For each tech level."""
    reach: Positive | None = None
    """The greatest range on a board, if the bands alone do not say."""


class Defence(Value, frozen=True):
    stops: tuple[Literal[Family, Boarder], ...]
    absorbs: Count
    """Points per tech level."""
    order: Count
    """Lower numbers absorb first."""
    shield: bool = False
    """Whether its cards are the shield cards of Replenish and Emergency power."""
    blocks: tuple[Boarder, ...] = ()
    """Troops that one primed card stops outright."""


class ModuleType(Value, frozen=True):
    name: Name
    role: Role
    ore: Annotated[str, Meta(pattern="^[A-Za-z]$")]
    """The letter of the ore that refills it from tech 2 up."""
    rads: Count = 0
    icon: Id = "module"
    text: Prose = ""
    weapon: Weapon | None = None
    troops: Troops | None = None
    defence: Defence | None = None


def kinds(types: Mapping[str, ModuleType]) -> list[str]:
    """All that can name some modules: the roles, and then the types."""
    return list(dict.fromkeys((*ROLES, *types)))


def check_kind(place: str, kind: str, types: Mapping[str, ModuleType]) -> None:
    if kind and kind not in (known := kinds(types)):
        raise Invalid(place, f'there is no module type or role "{kind}". {suggestion(kind, known)}')


def _verify(module: ModuleType, _: Content) -> None:
    tables = {"weapon": module.weapon, "troops": module.troops, "defence": module.defence}
    for role, table in tables.items():
        if module.role == role and table is None:
            raise Invalid(role, f"a {role} module needs a [{role}] table")
        if module.role != role and table is not None:
            raise Invalid(role, f'only a module with role = "{role}" may have this table')
    for number, effect in enumerate(module.weapon.criticals if module.weapon else (), 1):
        if effect.does not in CRITICAL:
            choices = ", ".join(CRITICAL)
            raise Invalid(f"weapon.criticals[{number}].does", f"choose from: {choices}")
        if effect.on and effect.on not in ROLES:
            raise Invalid(f"weapon.criticals[{number}].on", suggestion(effect.on, ROLES))
        if effect.does == "strip" and effect.on in ("", "defence"):
            raise Invalid(
                f"weapon.criticals[{number}].on",
                "a critical never changes its volley's damage, so name a role other than defence",
            )
    if module.weapon and 0 in module.weapon.chart:
        raise Invalid("weapon.chart", "a chart has no misses, so each row is at least 1")
    if module.defence and "tunneller" in module.defence.stops:
        raise Invalid("defence.stops", "no defence affects a tunneller")


MODULE = Kind("module", "modules", "fleet", ModuleType, _verify)
