"""The conditions that a peaceful deck's action may carry.

Their "target" is the ship that an Attack is considering. With none, a test of it is false.
"""

from typing import Literal

from battledeck.core.fields import Count
from battledeck.core.value import Value
from battledeck.fleet import conditions as fleet
from battledeck.voyage.almanac import Calling

Measure = Literal["credits", "ore", "room", "rads", "held", "tick", "ships", "odds", "cargo"]
"""Ships are the strangers here. Odds are one's fleet's power as a percentage of the target's."""


class _Test(Value, frozen=True, tag_field="test"):
    pass


class Compare(_Test, frozen=True):
    measure: Measure
    value: Count
    kind: str = ""
    """Which ore to count, or which modules' cards. By default, all."""


class AtMost(Compare, frozen=True, tag="at-most"):
    pass


class AtLeast(Compare, frozen=True, tag="at-least"):
    pass


class At(_Test, frozen=True, tag="at"):
    star: int


class Reputed(_Test, frozen=True, tag="reputed"):
    calling: Calling


# The groups are a battle's, so that whatever walks or builds one tree serves both.
class AllOf(fleet.AllOf, frozen=True, tag="all"):
    parts: "tuple[Condition, ...]"  # type: ignore[assignment]


class AnyOf(fleet.AnyOf, frozen=True, tag="any"):
    parts: "tuple[Condition, ...]"  # type: ignore[assignment]


class Not(fleet.Not, frozen=True, tag="not"):
    part: "Condition"  # type: ignore[assignment]


Test = AtMost | AtLeast | At | Reputed
Condition = Test | AllOf | AnyOf | Not
