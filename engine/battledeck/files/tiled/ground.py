"""Lays a surveyed map's terrain on a board."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from battledeck.board import Board, Cell, Terrain
from battledeck.files.tiled.survey import Patch, Survey
from battledeck.files.tiled.words import cannot_be_terrain, terrain_of

_FEATURES = tuple(terrain for terrain in Terrain if terrain != Terrain.SPACE)


class Ground(NamedTuple):
    board: Board
    unmatched: dict[int, int]
    """How many cells hold each tile that names no terrain, the commonest first."""


def is_scenery(patch: Patch) -> bool:
    """Every tile is, and so is an object that names a terrain and no side."""
    if (labels := patch.labels) is None:
        return True
    if labels.side or any(map(cannot_be_terrain, (labels.kind, labels.name, labels.layer))):
        return False
    return terrain_of(patch.clues, _FEATURES) is not None


def features_in(survey: Survey, choices: Sequence[Terrain]) -> int:
    """How many cells these terrains would explain, open ones aside."""
    return sum(
        len(patch.spots)
        for patch in survey.patches
        if is_scenery(patch) and terrain_of(patch.clues, choices) in _FEATURES
    )


def lay_ground(survey: Survey, choices: Sequence[Terrain], chosen: Mapping[int, Terrain]) -> Ground:
    """The top terrain wins. A tile that names none is see-through, unless one is `chosen`."""
    frame, unmatched = survey.frame, Counter[int]()
    marks = np.full(frame.width * frame.height, Terrain.SPACE.value)
    for patch in filter(is_scenery, survey.patches):
        if (terrain := terrain_of(patch.clues, choices)) is None and patch.tile:
            unmatched[patch.tile] += len(patch.spots)
            terrain = chosen.get(patch.tile)
        if terrain and terrain in choices:
            marks[patch.spots] = terrain.value
    rows = tuple(map("".join, marks.reshape(frame.height, frame.width).tolist()))
    return Ground(Board(frame.lattice.shape, rows), dict(unmatched.most_common()))


def cells_of(survey: Survey, tiles: Container[int]) -> set[Cell]:
    spots = (spot for p in survey.patches if p.tile in tiles for spot in p.spots.tolist())
    return {(spot % survey.frame.width, spot // survey.frame.width) for spot in spots}
