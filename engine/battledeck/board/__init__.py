"""Hex and square boards behind one interface."""

from battledeck.board.grids import GRIDS, QUADRANTS, Cell, Grid, Pose, Quadrant, Shape
from battledeck.board.terrain import Board, Terrain

__all__ = ["GRIDS", "QUADRANTS", "Board", "Cell", "Grid", "Pose", "Quadrant", "Shape", "Terrain"]
