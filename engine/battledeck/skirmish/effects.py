"""What an aspect does, and what an ability or an effect makes happen, as data files describe it."""

from collections.abc import Iterable
from math import floor, prod
from typing import Annotated, Literal, get_args

from msgspec import Meta

from battledeck.core.fields import Count, Id, KindName, Weight
from battledeck.core.value import Value
from battledeck.skirmish.attributes import Stat

_LARGEST = 100_000

Amount = Annotated[int, Meta(ge=-1000, le=1000)]
Level = Annotated[int, Meta(ge=1, le=9)]
Ids = Annotated[tuple[Id, ...], Meta(max_length=60)]

Deed = Literal[
    "attach", "detach", "stress", "fatigue", "time", "advantage", "disadvantage", "harm", "push",
    "open", "hack",
]  # fmt: skip
Trigger = Literal[
    "turn", "move", "attack", "hit", "miss", "fell", "struck", "dodge", "injured",
    "attached", "detached",
]  # fmt: skip
Implied = Literal[
    "self", "ally", "enemy", "adjacent", "behind", "engaged", "concealed", "injured", "shaken"
]
IMPLIED: tuple[Implied, ...] = get_args(Implied)


class Act(Value, frozen=True):
    does: Deed
    amount: Amount = 1
    """What is gained, or lost if it is negative; or an attached aspect's strength."""
    aspect: KindName = ""
    to: Literal["target", "self"] = "target"
    """An effect's target is the other character in its event, if there is one."""
    pain: Weight = 1


class Effect(Value, frozen=True):
    """It either changes a `stat`, or answers an event `on` which it `does` something."""

    stat: Stat | None = None
    set: Amount | None = None
    add: Amount = 0
    multiply: Annotated[float, Meta(ge=0, le=10)] = 1
    cap: Amount | None = None
    on: Trigger | None = None
    aspect: KindName = ""
    """The one whose attaching or detaching it answers. By default, any."""
    does: Annotated[tuple[Act, ...], Meta(max_length=12)] = ()
    has: Ids = ()
    lacks: Ids = ()
    against: Ids = ()
    """What the other character must have."""
    level: Count = 1
    """The least strength of its aspect at which it works."""

    @property
    def conditional(self) -> bool:
        return bool(self.has or self.lacks or self.against)


def layered(base: int, effects: Iterable[tuple[Effect, int]]) -> int:
    """Set, add, multiply and cap, each effect with its aspect's strength, in any order.

    Of several that set a stat, the highest counts.
    """
    if not (listed := list(effects)):
        return base
    value = max((effect.set for effect, _ in listed if effect.set is not None), default=base)
    value += sum(effect.add * strength for effect, strength in listed)
    # Sorted, since a product of fractions can differ in its last digit with their order.
    factor = min(_LARGEST, prod(sorted(effect.multiply**strength for effect, strength in listed)))
    caps = (effect.cap for effect, _ in listed if effect.cap is not None)
    return max(-_LARGEST, min((floor(round(value * factor, 9)), _LARGEST, *caps)))
