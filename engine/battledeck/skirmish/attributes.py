"""A character's nine attributes, and the stats that effects can change."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Literal, get_args

from msgspec import Meta

Attribute = Literal["cca", "rca", "ref", "int", "pow", "str", "for", "mov", "siz"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
NAMES = dict(
    zip(
        ATTRIBUTES,
        (
            "Close combat",
            "Ranged combat",
            "Reflexes",
            "Intellect",
            "Willpower",
            "Strength",
            "Fortitude",
            "Movement",
            "Size",
        ),
        strict=True,
    )
)
HIGHEST = 9
AVERAGE = "222|222|223"
Profile = Annotated[str, Meta(pattern=r"^[0-9]{3}\|[0-9]{3}\|[0-9]{3}$")]
Changes = dict[Attribute, Annotated[int, Meta(ge=-HIGHEST, le=HIGHEST)]]

Score = Literal["vigor", "endurance", "ego", "mentality"]
SCORES: dict[Score, Attribute] = {
    "vigor": "str",
    "endurance": "for",
    "ego": "pow",
    "mentality": "int",
}

AttackKind = Literal["melee", "ranged", "mental", "transformation"]
"""Each is also the stat that adds to its roll."""
Stat = Literal[
    Attribute,
    Score,
    AttackKind,
    "stress", "fatigue", "time", "defence", "will", "resistance", "damage", "armour", "shielding",
    "pain", "tactics", "leadership", "detect", "stealth", "hacking", "hands",
]  # fmt: skip


@lru_cache(maxsize=256)
def values_of(profile: str) -> tuple[int, ...]:
    return tuple(map(int, profile.replace("|", "")))


def profile_of(values: Sequence[int]) -> str:
    return "|".join("".join(map(str, values[start : start + 3])) for start in (0, 3, 6))


def modifier(score: int) -> int:
    return (score - 20) // 5


def pool(score: int) -> int:
    """Stress on Ego, or Fatigue on Endurance: 50 at 20, and doubling with every 20 more."""
    return int(50 * 2 ** ((min(score, 300) - 20) / 20))
