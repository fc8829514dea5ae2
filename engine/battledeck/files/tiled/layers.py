"""Walks a map's groups, and gathers its tiles and objects with what is said of each."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from battledeck.core.errors import BadFile, Invalid
from battledeck.files.tiled.allowance import GROUP_DEPTH, Allowance, Limit
from battledeck.files.tiled.format import (
    TILE_BITS,
    Chunk,
    Labelled,
    Layer,
    Map,
    Object,
    Template,
    Tile,
)
from battledeck.files.tiled.geometry import Cells, Lattice
from battledeck.files.tiled.markup import TOO_DEEP
from battledeck.files.tiled.packing import Numbers, unpack
from battledeck.files.tiled.shapes import Outline, outline_of
from battledeck.files.tiled.sources import Sources, locate
from battledeck.files.tiled.tilesets import Tilesets
from battledeck.files.tiled.words import brief

Clues = tuple[str, ...]
"""Words that may name a terrain, the most telling first."""

_USUAL_CHUNK = 16 * 16
_MOST_CLUES = 8
_SIDE_PROPERTIES = ("side", "team", "player", "faction", "seat", "owner")


class Nested(NamedTuple):
    """A layer, with what it has from the groups around it."""

    layer: Layer
    names: tuple[str, ...] = ()
    """Its own first."""
    clues: Clues = ()
    side: str = ""
    offset: tuple[float, float] = (0, 0)
    visible: bool = True


class Labels(NamedTuple):
    """What may tell whose an object is."""

    side: str
    kind: str
    name: str
    layer: str
    group: str


class Drawn(NamedTuple):
    outline: Outline
    clues: Clues
    labels: Labels


def clues_of(thing: Labelled) -> Clues:
    """A ticked property, such as "solid", counts by its name."""
    settings = thing.settings()
    kind = thing.type if isinstance(thing, Tile | Object) else ""
    ticked = (name for name, value in settings.items() if value.lower() == "true")
    clues = filter(None, (settings.get("terrain"), thing.class_, kind, *ticked))
    return tuple(map(brief, list(clues)[:_MOST_CLUES]))


def _side_of(thing: Labelled) -> str:
    settings = thing.settings()
    return brief(next(filter(None, map(settings.get, _SIDE_PROPERTIES)), ""))


def walk(within: Nested, allowance: Allowance) -> Iterator[Nested]:
    """From the bottom layer to the top."""
    for layer in within.layer.layers:
        allowance.spend(Limit.LAYERS)
        if len(within.names) > GROUP_DEPTH:
            raise Invalid("", TOO_DEEP)
        name = brief(layer.name)
        nested = Nested(
            layer,
            (name, *within.names),
            (*clues_of(layer), name, *within.clues)[: 2 * _MOST_CLUES],
            _side_of(layer) or within.side,
            (within.offset[0] + layer.offsetx, within.offset[1] + layer.offsety),
            within.visible and layer.visible,
        )
        yield from walk(nested, allowance) if layer.type == "group" else [nested]


def tiles_in(
    nested: Nested, map: Map, lattice: Lattice, allowance: Allowance
) -> tuple[Cells, Numbers]:
    """The cells that hold a tile, and those tiles."""
    layer, found = nested.layer, [np.empty((3, 0), np.int64)]
    for chunk in _chunks(layer, map):
        count = chunk.width * chunk.height
        allowance.spend(Limit.CELLS, max(count, _USUAL_CHUNK))
        try:
            gids = unpack(chunk.data, layer.encoding.lower(), layer.compression.lower(), count)
        except Invalid as error:
            place = f", in the chunk at {chunk.x}, {chunk.y}" if layer.chunks else ""
            raise Invalid(f'the layer "{nested.names[0]}"{place}', error.cause) from error
        rows, columns = np.divmod(filled := np.flatnonzero(gids), max(1, chunk.width))
        found.append(np.stack((columns + chunk.x, rows + chunk.y, gids[filled])))
    xs, ys, gids = np.concatenate(found, 1)
    cells = lattice.cells(xs, ys)
    # A smaller offset is for the look of it. A larger one puts tiles over other cells.
    if max(abs(nested.offset[0]), abs(nested.offset[1])) > min(lattice.step) / 2:
        cells = lattice.cells_at(lattice.centres(cells) + nested.offset)
    return cells, gids


def _chunks(layer: Layer, map: Map) -> Sequence[Chunk]:
    blank = not (layer.data.strip() if isinstance(layer.data, str) else layer.data)
    if layer.chunks or (map.infinite and blank):
        return layer.chunks
    return [Chunk(0, 0, layer.width or map.width, layer.height or map.height, layer.data or [])]


class Objects:
    """Fills objects in from their templates and their tiles."""

    def __init__(self, tilesets: Tilesets, folder: Path, sources: Sources) -> None:
        self._tilesets, self._folder, self._sources = tilesets, folder, sources
        self._templates: dict[str, tuple[Object, Tilesets]] = {}

    def of(self, nested: Nested) -> Iterator[Drawn]:
        self._sources.allowance.spend(Limit.OBJECTS, len(nested.layer.objects))
        for own in nested.layer.objects:
            model, tilesets = self._template(own.template)
            thing = _over(model, own)
            if thing.text is not None:
                continue
            sheet, id = (self._tilesets if own.gid else tilesets).find(thing.gid & TILE_BITS)
            tile = sheet.tile(id) if thing.gid else Tile()
            parts = own, model, tile
            # A template's corners and properties cost as much each time that it is used.
            size = len(thing.polygon or thing.polyline) + sum(len(p.properties) for p in parts)
            self._sources.allowance.spend(Limit.MARKUP, size)
            labels = Labels(
                next(filter(None, map(_side_of, parts)), nested.side),
                brief(next(filter(None, (part.class_ or part.type for part in parts)), "")),
                brief(thing.name),
                nested.names[0],
                nested.names[1] if nested.names[1:] else "",
            )
            yield Drawn(
                outline_of(thing, sheet.tileset if thing.gid else None, nested.offset),
                (*(clue for part in parts for clue in clues_of(part)), *nested.clues),
                labels,
            )

    def _template(self, reference: str) -> tuple[Object, Tilesets]:
        if not reference:
            return Object(), self._tilesets
        if reference not in self._templates:
            path = locate(reference, self._folder)
            try:
                template = self._sources.read(path, Template)
            except BadFile as error:
                raise Invalid(f'the template "{brief(reference, 200)}"', error.cause) from error
            listed = [template.tileset] if template.tileset else []
            tilesets = Tilesets(listed, path.parent, self._sources, self._tilesets.kept)
            self._templates[reference] = template.object, tilesets
        return self._templates[reference]


def _over(model: Object, own: Object) -> Object:
    """An object holds only what differs from its template."""
    keys = ("name", "gid", "width", "height", "rotation", "ellipse", "polygon", "polyline", "text")
    blank = Object()
    given = {key: value for key in keys if (value := getattr(own, key)) != getattr(blank, key)}
    return replace(model, x=own.x, y=own.y, **given)
