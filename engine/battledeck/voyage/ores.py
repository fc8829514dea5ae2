"""Ore: X1, and a letter with a level from 2 to 6."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

COMMON = "X1"
HIGHEST = 6
Ore = Annotated[str, Meta(pattern=r"^(X1|[A-Z][2-6])\Z")]
Stock = dict[str, int]


def level_of(ore: str) -> int:
    return int(ore[1])


def ore_of(letter: str, level: int) -> str:
    return f"{letter.upper()}{level}" if level > 1 else COMMON


def cruder(ore: str) -> str:
    """What it is refined into."""
    return ore_of(ore[0], level_of(ore) - 1)


def every_ore(letters: str) -> list[str]:
    return [COMMON, *(ore_of(each, level) for each in letters for level in range(2, HIGHEST + 1))]


def added(stock: Mapping[str, int], more: Mapping[str, int]) -> Stock:
    """In order, and without those of which none is left."""
    totals = {ore: stock.get(ore, 0) + more.get(ore, 0) for ore in sorted({*stock, *more})}
    return {ore: units for ore, units in totals.items() if units}
