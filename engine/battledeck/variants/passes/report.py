"""How a pass went: each side's armour after each round."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from battledeck.variants.passes.events import Crossed
from battledeck.variants.passes.state import Crafts, crafts_of, facing, pass_number
from battledeck.variants.passes.systems import integrity


class Mark(NamedTuple):
    pass_number: int
    round: int
    shares: tuple[float, float]
    """By seat, over all of its ships that have bouts."""


def armour_by_round(frames: Sequence[tuple[Any, Any]]) -> list[Mark]:
    """The first mark is for the start. The bouts' rounds run side by side."""
    flown = [(view, event) for event, view in frames if isinstance(event, Crossed)]
    if not flown:
        return []
    start = next(view for _, view in frames if view.arena.bouts)
    bouts = {bout.ships: crafts_of(start, bout) for bout in start.arena.bouts}
    marks = {(0, 0): _shares(list(bouts.values()))}
    for view, event in sorted(flown, key=lambda each: (each[0].round, each[1].number)):
        bouts[event.ships] = facing(view, view.ships[event.ships[0]])[1:]
        marks[pass_number(view.round), event.number] = _shares(list(bouts.values()))
    return [Mark(*when, shares) for when, shares in marks.items()]


def _shares(bouts: Sequence[Crafts]) -> tuple[float, float]:
    def share(seat: int) -> float:
        left, whole = zip(*(integrity(crafts[seat]) for crafts in bouts), strict=True)
        return float(sum(left) / max(1, sum(whole)))

    return share(0), share(1)
