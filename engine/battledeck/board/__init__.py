"""Hex and square boards behind one interface."""

from battledeck.board.grids import (
    GRIDS,
    QUADRANTS,
    SHAPE_NAMES,
    SHAPES,
    Cell,
    Grid,
    Pose,
    Quadrant,
    Shape,
)
from battledeck.board.terrain import Board, Terrain

__all__ = [
    "GRIDS",
    "QUADRANTS",
    "SHAPES",
    "SHAPE_NAMES",
    "Board",
    "Cell",
    "Grid",
    "Pose",
    "Quadrant",
    "Shape",
    "Terrain",
]
