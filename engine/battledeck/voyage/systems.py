"""The systems of a living galaxy, each of which a scenario may leave out."""

from collections.abc import Collection
from typing import Literal, get_args

System = Literal["peoples", "secrets", "invasions", "religion", "senate", "gates"]
SYSTEMS: tuple[System, ...] = get_args(System)
NEEDS: dict[System, System] = {"invasions": "secrets", "religion": "peoples", "senate": "peoples"}
NAMES: dict[System, str] = {
    "peoples": "the peoples",
    "secrets": "the trade in secrets",
    "invasions": "invasions",
    "religion": "religion",
    "senate": "the Senate",
    "gates": "gate companies",
}


def all_but(left_out: Collection[System]) -> tuple[System, ...]:
    """One that needs another is left out with it."""
    return tuple(each for each in SYSTEMS if not {each, NEEDS.get(each)} & {*left_out})
