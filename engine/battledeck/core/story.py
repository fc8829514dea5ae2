"""The lines of a game's log, in any ruleset."""

from typing import Literal, NamedTuple

Weight = Literal["heading", "major", "plain", "warning", "minor"]
SLIGHT, DECISIVE = 0.01, 2.0


class Detail(NamedTuple):
    """One step behind a line."""

    text: str
    dice: tuple[int, ...] = ()
    counts_from: int = 1
    """The lowest face that mattered."""
    heading: bool = False
    special: int = 0
    """How many of the first dice are marked out from the rest."""


class Entry(NamedTuple):
    frame: int
    """The place, among the events told, of the last one that this line depends on."""
    text: str
    icon: str = ""
    seat: int | None = None
    unit: int | None = None
    tick: int | None = None
    details: tuple[Detail, ...] = ()
    kind: Weight = "plain"
    weight: float = 0
    """How much it bore on the result, so that a round can be told in a few lines.

    Harm counts as its share of a whole unit, and a loss or a goal is `DECISIVE`.
    """
