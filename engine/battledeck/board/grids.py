"""The geometry of hexes and squares, with no terrain and no rim.

Both grids sit on a lattice of whole numbers, so bearings and sight lines are exact: no
rounding can favour a compass direction.
"""

from abc import ABC, abstractmethod
from math import atan2, degrees, dist, sqrt
from typing import Literal

Cell = tuple[int, int]
"""Column and row, from the top left."""
Pose = tuple[Cell, int]
"""A cell and a facing. Facing 0 is east, and facings count clockwise."""
Point = tuple[float, float]
Shape = Literal["hex", "square"]
SHAPE_NAMES: dict[Shape, str] = {"hex": "hexes", "square": "squares"}
SHAPES = tuple(SHAPE_NAMES)
Quadrant = Literal["fore", "starboard", "aft", "port"]
QUADRANTS: tuple[Quadrant, ...] = ("fore", "starboard", "aft", "port")


class Grid(ABC):
    compass: tuple[str, ...]
    """The name of each facing."""
    headings: tuple[Cell, ...]
    """On the lattice, the step that each facing takes."""
    corners: tuple[Cell, ...]
    """On the lattice, a cell's corners from its centre, clockwise from the top right."""
    aspect: int
    """The square of a lattice unit's width over its height."""

    @abstractmethod
    def to_lattice(self, cell: Cell) -> Cell: ...

    @abstractmethod
    def from_lattice(self, x: int, y: int) -> Cell: ...

    @abstractmethod
    def range(self, a: Cell, b: Cell) -> int:
        """The number of ordinary steps between two cells."""

    @property
    def facings(self) -> int:
        return len(self.headings)

    def step(self, cell: Cell, facing: int) -> Cell:
        (x, y), (dx, dy) = self.to_lattice(cell), self.headings[facing]
        return self.from_lattice(x + dx, y + dy)

    def offset(self, a: Cell, b: Cell) -> Cell:
        """From a to b, on the lattice."""
        (ax, ay), (bx, by) = self.to_lattice(a), self.to_lattice(b)
        return bx - ax, by - ay

    def quadrant(self, pose: Pose, other: Cell) -> Quadrant:
        """The quadrant of a piece in which another cell lies. A tie goes to fore or aft."""
        (x, y), (to_x, to_y) = self.to_lattice(pose[0]), self.to_lattice(other)
        dx, dy = to_x - x, to_y - y
        fx, fy = self.headings[pose[1]]
        ahead, abeam = self.aspect * fx * dx + fy * dy, fx * dy - fy * dx
        if ahead * ahead >= self.aspect * abeam * abeam:
            return "fore" if ahead >= 0 else "aft"
        return "starboard" if abeam > 0 else "port"

    def facing_toward(self, cell: Cell, other: Cell) -> int:
        return round(self.bearing(cell, other) * self.facings / 360) % self.facings

    def bearing(self, cell: Cell, other: Cell) -> float:
        """Degrees clockwise from east."""
        x, y = self._point(self.offset(cell, other))
        return degrees(atan2(y, x))

    def angle(self, facing: float) -> float:
        return facing * 360 / self.facings

    def centre(self, cell: Cell) -> Point:
        """Where to draw a cell, with neighbours one unit apart."""
        return self._point(self.to_lattice(cell))

    def outline(self, cell: Cell) -> list[Point]:
        """Corners, such that the side from corner n to the next is crossed by facing n."""
        x, y = self.to_lattice(cell)
        return [self._point((x + dx, y + dy)) for dx, dy in self.corners]

    def cell_at(self, point: Point) -> Cell:
        column, row = round(point[0]), round(point[1] / self.centre((0, 1))[1])
        near = [(column + dx, row + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        return min(near, key=lambda cell: dist(self.centre(cell), point))

    def _point(self, lattice: Cell) -> Point:
        return lattice[0] / 2, lattice[1] / 2 / sqrt(self.aspect)


class HexGrid(Grid):
    """Hexes with a point at the top. Odd rows sit half a cell to the right."""

    compass = ("east", "southeast", "southwest", "west", "northwest", "northeast")
    headings = ((2, 0), (1, 3), (-1, 3), (-2, 0), (-1, -3), (1, -3))
    corners = ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2))
    aspect = 3

    def to_lattice(self, cell: Cell) -> Cell:
        return 2 * cell[0] + (cell[1] & 1), 3 * cell[1]

    def from_lattice(self, x: int, y: int) -> Cell:
        return x >> 1, y // 3

    def range(self, a: Cell, b: Cell) -> int:
        rows = abs(a[1] - b[1])
        half_columns = abs(2 * (a[0] - b[0]) + (a[1] & 1) - (b[1] & 1))
        return (rows + half_columns) // 2 if half_columns > rows else rows


class SquareGrid(Grid):
    compass = ("east", "south", "west", "north")
    headings = ((2, 0), (0, 2), (-2, 0), (0, -2))
    corners = ((1, -1), (1, 1), (-1, 1), (-1, -1))
    aspect = 1

    def to_lattice(self, cell: Cell) -> Cell:
        return 2 * cell[0], 2 * cell[1]

    def from_lattice(self, x: int, y: int) -> Cell:
        return x >> 1, y >> 1

    def range(self, a: Cell, b: Cell) -> int:
        return abs(a[0] - b[0]) + abs(a[1] - b[1])


GRIDS: dict[Shape, Grid] = {"hex": HexGrid(), "square": SquareGrid()}
