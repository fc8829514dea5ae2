"""What a map's tilesets say of each tile."""

import os
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from battledeck.core.errors import BadFile, Invalid
from battledeck.files.tiled.allowance import Limit
from battledeck.files.tiled.format import Tile, Tileset
from battledeck.files.tiled.sources import Sources, locate
from battledeck.files.tiled.words import brief


class Picture(NamedTuple):
    file: Path
    box: tuple[int, int, int, int]
    """Left, top, width and height. With no width, it is the whole file."""


class Sheet:
    """One tileset, wherever it was kept."""

    def __init__(self, tileset: Tileset, folder: Path) -> None:
        self.tileset, self._folder = tileset, folder
        given = tileset.tiles
        self._tiles = dict(given) if isinstance(given, dict) else {tile.id: tile for tile in given}
        for id, properties in tileset.tileproperties.items():
            self._tiles.setdefault(id, Tile()).properties = properties

    def tile(self, id: int) -> Tile:
        return self._tiles.get(id) or Tile()

    def label(self, id: int) -> str:
        """What its maker called a tile, if anything."""
        tile = self.tile(id)
        names = tile.settings().get("terrain"), tile.class_, tile.type, self._brushes.get(id)
        return brief(next(filter(None, names), Path(tile.image).stem))

    def picture(self, id: int) -> Picture | None:
        tile, sheet = self.tile(id), self.tileset
        if tile.image:
            box = tile.x, tile.y, tile.width, tile.height
            return Picture(locate(tile.image, self._folder), box)
        across, down = sheet.tilewidth + sheet.spacing, sheet.tileheight + sheet.spacing
        if not (sheet.image and sheet.tilewidth):
            return None
        columns = sheet.columns or (sheet.imagewidth - sheet.margin + sheet.spacing) // across
        row, column = divmod(id, max(1, columns))
        corner = sheet.margin + column * across, sheet.margin + row * down
        return Picture(
            locate(sheet.image, self._folder), (*corner, sheet.tilewidth, sheet.tileheight)
        )

    def missing_pictures(self) -> list[str]:
        named = dict.fromkeys((self.tileset.image, *(tile.image for tile in self._tiles.values())))
        return [n for n in named if n and not os.path.isfile(locate(n, self._folder))]  # noqa: PTH113

    @cached_property
    def _brushes(self) -> dict[int, str]:
        """For each tile, the terrain brush that paints most of it."""
        found = {}
        for wang in self.tileset.wangsets:
            names = {str(number): colour.name for number, colour in enumerate(wang.colors, 1)}
            for tile in wang.wangtiles:
                parts = (part.strip("[] ") for part in str(tile.wangid).split(",", 8))
                for name, _ in Counter(names[p] for p in parts if p in names).most_common(1):
                    found[tile.tileid] = name
        return found


class Tilesets:
    """Finds a tile by its number in one map or template."""

    def __init__(
        self,
        listed: Sequence[Tileset],
        folder: Path,
        sources: Sources,
        kept: dict[Path, Sheet] | None = None,
    ) -> None:
        listed = sorted(listed, key=lambda tileset: tileset.firstgid)
        self._folder, self._sources = folder, sources
        self.kept = {} if kept is None else kept
        """Those in files of their own, which a map shares with its templates."""
        self._firsts = [0, *(tileset.firstgid for tileset in listed)]
        self.sheets = [Sheet(Tileset(), folder), *map(self._sheet, listed)]
        """The first is for numbers that belong to no tileset."""

    def find(self, gid: int) -> tuple[Sheet, int]:
        """The tileset, and the tile's id there."""
        index = bisect_right(self._firsts, gid) - 1
        return self.sheets[index], gid - self._firsts[index]

    def _sheet(self, tileset: Tileset) -> Sheet:
        self._sources.allowance.spend(Limit.TILESETS)
        if not tileset.source:
            return self._paid_for(tileset, self._folder)
        if (path := locate(tileset.source, self._folder)) not in self.kept:
            try:
                self.kept[path] = self._paid_for(self._sources.read(path, Tileset), path.parent)
            except BadFile as error:
                raise Invalid(f'the tileset "{brief(tileset.source, 200)}"', error.cause) from error
        return self.kept[path]

    def _paid_for(self, tileset: Tileset, folder: Path) -> Sheet:
        self._sources.allowance.spend(
            Limit.DESCRIBED, len(tileset.tiles) + len(tileset.tileproperties)
        )
        return Sheet(tileset, folder)
