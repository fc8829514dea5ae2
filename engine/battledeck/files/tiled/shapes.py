"""The cells that an object covers."""

from math import cos, radians, sin, tau
from typing import NamedTuple

import numpy as np

from battledeck.files.tiled.allowance import Allowance, Limit
from battledeck.files.tiled.format import Object, Tileset
from battledeck.files.tiled.geometry import Frame, Points
from battledeck.files.tiled.packing import Numbers

_BOX = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)
_TURNS = np.linspace(0, tau, 32, endpoint=False)
_OVAL = (np.stack((np.cos(_TURNS), np.sin(_TURNS)), 1) + 1) / 2
_EDGE_COST = 1000
"""Looking at an edge at all takes as long as testing this many cells against it."""


class Outline(NamedTuple):
    points: Points
    closed: bool


def outline_of(thing: Object, tileset: Tileset | None, offset: tuple[float, float]) -> Outline:
    size = np.array([thing.width or 0, thing.height or 0], float)
    if tileset:
        size = np.where(size, size, (tileset.tilewidth, tileset.tileheight))
        nudge = tileset.tileoffset.x, tileset.tileoffset.y
        points = (_BOX - _anchor(tileset.objectalignment)) * size + nudge
    elif corners := thing.polygon or thing.polyline:
        points = np.array([(corner.x, corner.y) for corner in corners], float)
    else:
        points = (_OVAL if thing.ellipse else _BOX) * size if size.any() else _BOX[:1]
    angle = radians(thing.rotation or 0)
    # Rounding keeps a quarter turn exact, so that an edge through a centre stays there.
    turn = np.round([(cos(angle), sin(angle)), (-sin(angle), cos(angle))], 12)
    return Outline(points @ turn + (thing.x + offset[0], thing.y + offset[1]), not thing.polyline)


def _anchor(alignment: str) -> tuple[float, float]:
    """The point of a tile's picture that its x and y refer to."""
    if alignment in ("", "unspecified"):
        alignment = "bottomleft"
    return (
        0 if "left" in alignment else 1 if "right" in alignment else 0.5,
        0 if "top" in alignment else 1 if "bottom" in alignment else 0.5,
    )


def spots_under(outline: Outline, frame: Frame, allowance: Allowance) -> Numbers:
    """The cells whose centres it holds. One too small to hold any has the cell at its middle."""
    points, lattice = outline.points, frame.lattice
    if not outline.closed:
        return np.unique(frame.spots(lattice.cells_at(_along(points, frame, allowance))))
    cells = frame.near(points)
    allowance.spend(Limit.TRACING, len(points) * (len(cells) + _EDGE_COST))
    cells = cells[_inside(lattice.centres(cells), points)]
    if not len(cells):
        cells = lattice.cells_at(points.mean(0, keepdims=True))
    allowance.spend(Limit.CELLS, len(cells))
    return frame.spots(cells)


def _inside(centres: Points, corners: Points) -> Numbers:
    """Which centres have an odd number of edges to their right."""
    (xs, ys), odd = centres.T, np.zeros(len(centres), bool)
    ends = corners.tolist()
    for (x1, y1), (x2, y2) in zip(ends, ends[1:] + ends[:1], strict=True):
        if abs(y2 - y1) > 1e-9:
            odd ^= ((y1 > ys) != (y2 > ys)) & (xs < x1 + (ys - y1) * (x2 - x1) / (y2 - y1))
    return np.flatnonzero(odd)


def _along(corners: Points, frame: Frame, allowance: Allowance) -> Points:
    """Points on a line, a third of a cell apart."""
    reached = np.concatenate(([0], np.hypot(*np.diff(corners, axis=0).T).cumsum()))
    count = int(3 * reached[-1] / min(frame.lattice.step)) + 2
    allowance.spend(Limit.CELLS, 4 * count)
    stops = np.linspace(0, reached[-1], count)
    return np.stack([np.interp(stops, reached, axis) for axis in corners.T], 1)
