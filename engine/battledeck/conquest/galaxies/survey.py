"""A frame with its void, as measured from each Capital."""

from collections.abc import Collection
from functools import cached_property

from battledeck.board import Cell
from battledeck.conquest.galaxies.frames import Frame

_NEAREST_RIVAL, _FURTHEST_RIVAL, _FURTHEST_HEART = 7, 14, 8
_OFF_CENTRE = 2
_ROOM_SLACK = 3
"""Without symmetry, the most sectors that one seat may have over another."""


class Survey:
    def __init__(self, frame: Frame, void: Collection[Cell]) -> None:
        """Every Capital must be in reach of the first. What is not becomes void too."""
        self.frame = frame
        self.steps = [frame.steps(capital, void) for capital in frame.capitals]
        self.sectors = {
            cell: sorted([steps[cell] for steps in self.steps]) for cell in sorted(self.steps[0])
        }
        """For each, the steps to every Capital, from the nearest."""
        self.void = frame.near.keys() - self.sectors.keys()

    @cached_property
    def heart(self) -> Cell | None:
        """A sector at the middle, or close to it, that is equally far from every Capital."""
        board = self.frame.board
        middle = board.width // 2, board.height // 2
        level = [
            cell
            for cell, steps in self.sectors.items()
            if steps[0] == steps[-1] <= _FURTHEST_HEART and len(self.frame.twins[cell]) == 1
        ]
        close = [cell for cell in level if board.grid.range(cell, middle) <= _OFF_CENTRE]
        return min(close, key=lambda cell: board.grid.range(cell, middle), default=None)

    @cached_property
    def faults(self) -> int:
        """None if there is a heart, and all seats have their rivals as far and as much room."""
        rivals = [self.sectors[capital][1:] for capital in self.frame.capitals]
        nearest = rivals[0][0]
        rooms = [
            sum([steps[cell] < ranked[1] for cell, ranked in self.sectors.items()])
            for steps in self.steps
        ]
        return (
            sum(max(column) - min(column) for column in zip(*rivals, strict=True))
            + max(0, _NEAREST_RIVAL - nearest, nearest - _FURTHEST_RIVAL)
            + max(0, max(rooms) - min(rooms) - _ROOM_SLACK)
            + _FURTHEST_HEART * (self.heart is None)
        )
