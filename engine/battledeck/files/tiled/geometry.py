"""Where Tiled draws each cell, and where that cell goes on our board.

A cell is (along, line). Lines are Tiled's rows, or its columns if those are the staggered ones, so
that every hex map looks like our board: straight lines, every other one shifted by half a cell.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from battledeck.board import Shape
from battledeck.core.errors import Invalid
from battledeck.files.tiled.format import Map
from battledeck.files.tiled.packing import Numbers

Points = NDArray[np.float64]
"""In Tiled's pixels, with an x and a y in each row."""
Cells = Numbers
"""A cell in each row."""

_SHAPES: dict[str, Shape] = {"orthogonal": "square", "hexagonal": "hex"}


class Lattice(NamedTuple):
    shape: Shape
    by_columns: bool
    shifted: int
    """The parity of the lines that are shifted."""
    step: tuple[int, int]
    """Pixels from one cell to the next along a line, and from one line to the next."""
    middle: tuple[float, float]
    """Of cell (0, 0), if it is not shifted."""

    def is_shifted(self, lines: Numbers) -> NDArray[np.bool_]:
        shifted: NDArray[np.bool_] = (lines & 1 == self.shifted) & (self.shape == "hex")
        return shifted

    def cells(self, xs: Numbers, ys: Numbers) -> Cells:
        """From Tiled's columns and rows."""
        return np.stack((ys, xs) if self.by_columns else (xs, ys), 1)

    def centres(self, cells: Cells) -> Points:
        points: Points = cells * np.array(self.step, float) + self.middle
        points[:, 0] += self.is_shifted(cells[:, 1]) * (self.step[0] / 2)
        return points[:, ::-1] if self.by_columns else points

    def cells_at(self, points: Points) -> Cells:
        """As in Tiled, a point belongs to the hex whose centre is nearest."""
        along, across = (points[:, ::-1] if self.by_columns else points).T

        def nearest_in(lines: Numbers) -> Cells:
            places = along / self.step[0] - self.is_shifted(lines) / 2
            return np.stack((np.floor(places).astype(np.int64), lines), 1)

        if self.shape == "square":
            return nearest_in(np.floor(across / self.step[1]).astype(np.int64))
        before = np.floor((across - self.middle[1]) / self.step[1]).astype(np.int64)
        first, second = nearest_in(before), nearest_in(before + 1)
        gaps = [np.hypot(*(self.centres(cells) - points).T) for cells in (first, second)]
        return np.where((gaps[0] <= gaps[1])[:, None], first, second)


def lattice_of(map: Map) -> Lattice:
    if (orientation := map.orientation.lower()) not in _SHAPES:
        kind = "staggered isometric" if orientation == "staggered" else orientation[:40]
        raise Invalid("", f"{kind} maps are not supported, only orthogonal and hexagonal ones")
    along, across = map.tilewidth, map.tileheight
    if _SHAPES[orientation] == "square":
        return Lattice("square", False, 0, (along, across), (along / 2, across / 2))
    if by_columns := map.staggeraxis == "x":
        along, across = across, along
    # Tiled draws hexes of an even number of pixels.
    along, across = max(2, along & ~1), max(2, across & ~1)
    step = along, (across + map.hexsidelength) // 2
    return Lattice("hex", by_columns, int(map.staggerindex == "odd"), step, (along / 2, across / 2))


class Frame(NamedTuple):
    """The part of the lattice that becomes the board."""

    lattice: Lattice
    left: int
    top: int
    width: int
    height: int

    @property
    def reversed(self) -> bool:
        """Our first row is never the shifted one. Read backwards, neither is Tiled's."""
        return self.lattice.shape == "hex" and self.top & 1 == self.lattice.shifted

    @property
    def mirrored(self) -> bool:
        return self.reversed != self.lattice.by_columns

    def holds(self, cells: Cells) -> NDArray[np.bool_]:
        columns, rows = cells[:, 0] - self.left, cells[:, 1] - self.top
        return (columns >= 0) & (columns < self.width) & (rows >= 0) & (rows < self.height)

    def spots(self, cells: Cells) -> Numbers:
        """Those on the board, each as its place in reading order."""
        columns, rows = (cells[self.holds(cells)] - (self.left, self.top)).T
        spots: Numbers = rows * self.width + (
            self.width - 1 - columns if self.reversed else columns
        )
        return spots

    def near(self, points: Points) -> Cells:
        """The board's cells in a box around some points."""
        corners = self.lattice.cells_at(np.array([points.min(0), points.max(0)]))
        low = np.maximum(corners[0] - 1, (self.left, self.top))
        high = np.minimum(corners[1] + 2, (self.left + self.width, self.top + self.height))
        cells: Cells = np.indices(np.maximum(high - low, 0)).reshape(2, -1).T + low
        return cells
