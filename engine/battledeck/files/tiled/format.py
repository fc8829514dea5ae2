"""The parts of Tiled's JSON format that matter here. All other keys are passed over."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

Pixels = Annotated[float, Meta(ge=-1e9, le=1e9)]
Size = Annotated[int, Meta(ge=0, le=10**9)]
Step = Annotated[int, Meta(ge=1, le=100_000)]
Place = Annotated[int, Meta(ge=-(2**31), le=2**31)]
Gid = Annotated[int, Meta(ge=0, lt=2**32)]

TILE_BITS = 0x0FFFFFFF
"""The four bits above these flip or rotate a tile's picture."""


class Property(Struct):
    name: str
    value: Any = ""


class Labelled(Struct, kw_only=True):
    name: str = ""
    class_: str = field(name="class", default="")
    properties: list[Property] | dict[str, Any] = []
    """A table, before Tiled 1.2."""

    def settings(self) -> dict[str, str]:
        """Its plain properties, by their names in lower case."""
        given = self.properties
        pairs = given.items() if isinstance(given, dict) else ((p.name, p.value) for p in given)
        return {
            name.strip().casefold(): str(value).strip()
            for name, value in pairs
            if isinstance(value, str | int | float)
        }


class Point(Struct):
    x: Pixels = 0
    y: Pixels = 0


class Object(Labelled):
    type: str = ""
    """Its class, in every version of Tiled but 1.9."""
    template: str = ""
    gid: Gid = 0
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels | None = None
    height: Pixels | None = None
    rotation: Pixels | None = None
    ellipse: bool = False
    polygon: list[Point] = []
    polyline: list[Point] = []
    text: Any = None


class Chunk(Struct):
    x: Place
    y: Place
    width: Size
    height: Size
    data: str | list[Gid]


class Layer(Labelled):
    type: str = "tilelayer"
    visible: bool = True
    offsetx: Pixels = 0
    offsety: Pixels = 0
    width: Size = 0
    height: Size = 0
    encoding: str = ""
    compression: str = ""
    data: str | list[Gid] | None = None
    chunks: list[Chunk] = []
    objects: list[Object] = []
    layers: list["Layer"] = []


class Tile(Labelled):
    id: Gid = 0
    type: str = ""
    image: str = ""
    x: Size = 0
    y: Size = 0
    width: Size = 0
    height: Size = 0


class WangTile(Struct):
    tileid: Gid
    wangid: list[int] | str | int = 0


class WangSet(Struct):
    colors: list[Labelled] = []
    wangtiles: list[WangTile] = []


class Tileset(Labelled):
    firstgid: Gid = 1
    source: str = ""
    image: str = ""
    imagewidth: Size = 0
    tilewidth: Size = 0
    tileheight: Size = 0
    columns: Size = 0
    margin: Size = 0
    spacing: Size = 0
    objectalignment: str = ""
    tileoffset: Point = field(default_factory=Point)
    tiles: list[Tile] | dict[int, Tile] = []
    tileproperties: dict[int, dict[str, Any]] = {}
    """Before Tiled 1.2, which also kept `tiles` by their ids."""
    wangsets: list[WangSet] = []


class Template(Struct):
    object: Object
    tileset: Tileset | None = None


class Map(Labelled, kw_only=True):
    orientation: str = "orthogonal"
    width: Size = 0
    height: Size = 0
    tilewidth: Step
    tileheight: Step
    infinite: bool = False
    hexsidelength: Size = 0
    staggeraxis: Literal["x", "y"] = "y"
    staggerindex: Literal["odd", "even"] = "odd"
    tilesets: list[Tileset] = []
    layers: list[Layer] = []
