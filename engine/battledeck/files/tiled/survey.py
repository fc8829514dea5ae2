"""Reads a map as cells of our board, each with what the map's maker said of it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from battledeck.core.errors import BadFile, Invalid
from battledeck.core.limits import BOARD_SIDE
from battledeck.files.tiled.allowance import Allowance, Limit
from battledeck.files.tiled.format import Layer, Map
from battledeck.files.tiled.geometry import Cells, Frame, Lattice, lattice_of
from battledeck.files.tiled.layers import (
    Clues,
    Drawn,
    Labels,
    Nested,
    Objects,
    clues_of,
    tiles_in,
    walk,
)
from battledeck.files.tiled.packing import Numbers
from battledeck.files.tiled.shapes import spots_under
from battledeck.files.tiled.sources import Sources
from battledeck.files.tiled.tilesets import Tilesets
from battledeck.files.tiled.words import brief, listing

_TURNS = {
    (
        False,
        True,
    ): "Its first row is shifted and the board's is not, so it is mirrored left to right.",
    (True, True): "Its hexes have flat tops, so it is given a quarter turn clockwise.",
    (True, False): "Its hexes have flat tops, so its columns become the board's rows.",
}
"""By whether its columns are staggered, and whether it is read backwards."""


class Patch(NamedTuple):
    """Wherever one layer has one tile, or else one object."""

    spots: Numbers
    """Cells of the board, in reading order."""
    clues: Clues
    tile: int = 0
    labels: Labels | None = None
    """Of an object."""


class Survey(NamedTuple):
    path: Path
    settings: dict[str, str]
    frame: Frame
    patches: list[Patch]
    """From the bottom layer to the top."""
    tilesets: Tilesets
    notes: list[str]


def survey_map(path: Path) -> Survey:
    sources = Sources()
    map = sources.read(path, Map)
    try:
        return _survey(path, map, sources)
    except Invalid as error:
        raise BadFile(path, error) from error


def _survey(path: Path, map: Map, sources: Sources) -> Survey:
    lattice, allowance = lattice_of(map), sources.allowance
    if not map.infinite:
        _check_size("it is", map.width, map.height)
    tilesets = Tilesets(map.tilesets, path.parent, sources)
    layers = list(walk(Nested(Layer(layers=map.layers)), allowance))
    objects = Objects(tilesets, path.parent, sources)
    drawn = [list(objects.of(nested)) for nested in layers]
    tiles = {
        number: tiles_in(nested, map, lattice, allowance)
        for number, nested in enumerate(layers)
        if nested.layer.type == "tilelayer"
    }
    notes = list(_remarks(layers, tilesets))
    if map.infinite:
        frame = _crop(lattice, [cells for cells, _ in tiles.values()], drawn, notes)
    else:
        size = (map.height, map.width) if lattice.by_columns else (map.width, map.height)
        frame = Frame(lattice, 0, 0, *size)
    if turn := _TURNS.get((lattice.by_columns, frame.reversed)):
        notes.append(f"{turn} Every cell keeps its neighbours.")
    patches: list[Patch] = []
    for number, nested in enumerate(layers):
        if number in tiles:
            patches += _patches(*tiles.pop(number), nested.clues, frame, tilesets, allowance)
        for outline, clues, labels in drawn[number]:
            patches.append(Patch(spots_under(outline, frame, allowance), clues, labels=labels))
    return Survey(path, map.settings(), frame, patches, tilesets, notes)


def _check_size(subject: str, width: int, height: int) -> None:
    if not (width and height):
        raise Invalid("", "it has no width or no height")
    if max(width, height) > BOARD_SIDE:
        limit = f"the limit for a board is {BOARD_SIDE} x {BOARD_SIDE}"
        raise Invalid("", f"{subject} {width} x {height}, and {limit}")


def _remarks(layers: Sequence[Nested], tilesets: Tilesets) -> Iterator[str]:
    missing = [brief(name) for sheet in tilesets.sheets for name in sheet.missing_pictures()]
    if missing:
        yield f"Missing pictures, which the board does not need: {listing(missing)}."
    if hidden := [f'"{nested.names[0]}"' for nested in layers if not nested.visible]:
        yield f"Hidden layers count like any other: {listing(hidden)}."


def _crop(
    lattice: Lattice, tiled: Sequence[Cells], drawn: Sequence[Sequence[Drawn]], notes: list[str]
) -> Frame:
    """An infinite map ends where its tiles do, or its objects if there is room for those."""
    ends = [end for cells in tiled if len(cells) for end in (cells.min(0), cells.max(0))]
    if ends:
        size = (np.ptp(ends, 0) + 1).tolist()
        _check_size("its tiles spread over", *(size[::-1] if lattice.by_columns else size))
    for points in (each.outline.points for layer in drawn for each in layer):
        # An edge that runs between two cells belongs to the inner one.
        cells = lattice.cells_at(
            points + np.sign(points.mean(0) - points) * np.min(lattice.step) / 2
        )
        wider = np.array([*ends, cells.min(0), cells.max(0)])
        if np.ptp(wider, 0).max() < BOARD_SIDE:
            ends = [wider.min(0), wider.max(0)]
    if not ends:
        raise Invalid("", "it is an infinite map with nothing on it")
    frame = Frame(lattice, *np.min(ends, 0).tolist(), *(np.ptp(ends, 0) + 1).tolist())
    if frame.mirrored and frame.height < BOARD_SIDE:
        notes.append("An open row is added at the top, so that the map need not be mirrored.")
        return frame._replace(top=frame.top - 1, height=frame.height + 1)
    return frame


def _patches(
    cells: Cells,
    gids: Numbers,
    clues: Clues,
    frame: Frame,
    tilesets: Tilesets,
    allowance: Allowance,
) -> Iterator[Patch]:
    spots, gids = frame.spots(cells), gids[frame.holds(cells)]
    order = gids.argsort(kind="stable")
    used, starts = np.unique(gids[order], return_index=True)
    allowance.spend(Limit.TILES, len(used))
    for gid, part in zip(used.tolist(), np.split(spots[order], starts[1:]), strict=False):
        sheet, id = tilesets.find(gid)
        allowance.spend(Limit.MARKUP, len(sheet.tile(id).properties))
        yield Patch(part, (*clues_of(sheet.tile(id)), *clues), gid)
