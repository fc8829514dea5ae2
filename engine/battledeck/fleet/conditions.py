"""The conditions that an action card may carry.

Their "target" is the ship that the card names or, failing that, the nearest enemy.
"""

from typing import Any, Literal

from battledeck.board import Quadrant
from battledeck.core.fields import Count, KindName
from battledeck.core.limits import CONDITION_DEPTH, CONDITION_TESTS
from battledeck.core.value import Value
from battledeck.fleet.modules import Band

Measure = Literal["range", "hull", "shield", "rads", "held", "primed", "round", "tick"]
"""Hull is the percentage left. Shield is what is left in the quadrant facing the other ship."""
Whose = Literal["own", "target"]
Enemy = Literal["target", "any"]


class _Test(Value, frozen=True, tag_field="test"):
    pass


class Compare(_Test, frozen=True):
    measure: Measure
    value: Count
    of: Whose = "own"
    kind: KindName = ""
    """Which cards to count, for those held or primed."""


class AtMost(Compare, frozen=True, tag="at-most"):
    pass


class AtLeast(Compare, frozen=True, tag="at-least"):
    pass


class InBand(_Test, frozen=True, tag="in-band"):
    band: Band


class Shows(_Test, frozen=True, tag="shows"):
    """The target's quadrant that faces this ship."""

    quadrant: Quadrant


class HasFired(_Test, frozen=True, tag="has-fired"):
    """So far this round."""

    enemy: Enemy = "target"


class HasPrimed(_Test, frozen=True, tag="has-primed"):
    kind: KindName = "weapon"
    enemy: Enemy = "target"


class AllOf(_Test, frozen=True, tag="all"):
    parts: "tuple[Condition, ...]"


class AnyOf(_Test, frozen=True, tag="any"):
    parts: "tuple[Condition, ...]"


class Not(_Test, frozen=True, tag="not"):
    part: "Condition"


Test = AtMost | AtLeast | InBand | Shows | HasFired | HasPrimed
Condition = Test | AllOf | AnyOf | Not


def parts_of(condition: object) -> tuple[Condition, ...]:
    match condition:
        case AllOf(tuple() | list() as parts) | AnyOf(tuple() | list() as parts):
            return tuple(parts)
        case Not(part):
            return (part,)
    return ()


def excess(condition: object) -> str:
    """How a condition breaks a limit, if it does. It never recurses, so any input is safe."""
    level, seen = [condition], 0
    for _ in range(CONDITION_DEPTH):
        seen += len(level)
        if seen > CONDITION_TESTS:
            return f"a condition has more parts than the limit of {CONDITION_TESTS}"
        if not (level := [part for node in level for part in parts_of(node)]):
            return ""
    return f"a condition is nested deeper than the limit of {CONDITION_DEPTH}"


def nodes(condition: Any) -> list[Any]:
    return [condition, *(node for part in parts_of(condition) for node in nodes(part))]
