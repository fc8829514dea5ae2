"""Writes small maps as Tiled would, in either format, from one description in its JSON shape."""

import base64
import gzip
import json
import struct
import zlib
from xml.etree.ElementTree import Element, SubElement, tostring

from battledeck.files.library import Library
from battledeck.files.tiled.packing import zstd
from battledeck.files.tiled.scenarios import draft_file

PACKERS = {"": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstd.compress}
PACKINGS = ("csv", "xml", *PACKERS)
GIDS = {".": 0, "*": 1, "~": 2, "O": 3, "#": 4, "+": 5, "=": 6, "?": 7, "!": 8}
CLASSES = ("asteroids", "nebula", "planet", "wall", "door", "cover")
TILESET = {
    "firstgid": 1,
    "name": "things",
    "tilewidth": 32,
    "tileheight": 32,
    "tiles": [{"id": id, "type": name} for id, name in enumerate(CLASSES)],
}
LIBRARY = Library()


def packed(gids, packing):
    if packing in ("csv", "xml"):
        return list(gids)
    return base64.b64encode(PACKERS[packing](struct.pack(f"<{len(gids)}I", *gids))).decode()


def _coding(packing):
    if packing in ("csv", "xml"):
        return {"encoding": "csv"} if packing == "csv" else {}
    return {"encoding": "base64", "compression": packing}


def patch(drawing, packing="csv", bits=0):
    rows = drawing.split()
    gids = [GIDS[mark] and GIDS[mark] | bits for row in rows for mark in row]
    return {"width": len(rows[0]), "height": len(rows), "data": packed(gids, packing)}


def layer(drawing, packing="csv", bits=0, **keys):
    tiles = patch(drawing, packing, bits)
    return {"type": "tilelayer", "name": "Tiles", **_coding(packing), **tiles, **keys}


def chunked(drawings, packing="csv"):
    chunks = [{"x": x, "y": y, **patch(drawing, packing)} for (x, y), drawing in drawings.items()]
    return {"type": "tilelayer", "name": "Tiles", **_coding(packing), "chunks": chunks}


def objects(*things, name="Objects", **keys):
    return {"type": "objectgroup", "name": name, "objects": list(things), **keys}


def group(*layers, name="Group", **keys):
    return {"type": "group", "name": name, "layers": list(layers), **keys}


def said(**values):
    return [{"name": name, "value": value} for name, value in values.items()]


def at(column, row, **keys):
    """A point in the middle of a square."""
    return {"x": 32 * column + 16, "y": 32 * row + 16, "point": True, **keys}


def blank(width=12, height=8):
    return layer(" ".join(["." * width] * height))


def a_map(*layers, **keys):
    size = {key: layers[0].get(key, 12) for key in ("width", "height")} if layers else {}
    basics = {"type": "map", "orientation": "orthogonal", "tilewidth": 32, "tileheight": 32}
    return {**basics, **size, "tilesets": [TILESET], "layers": list(layers), **keys}


def hexes(axis="y", index="odd", **keys):
    shape = {"staggeraxis": axis, "staggerindex": index, "hexsidelength": 16}
    return {"orientation": "hexagonal", **shape, **keys}


def write(path, table):
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix.lower() in (".tmx", ".tsx", ".tx", ".xml"):
        path.write_bytes(
            tostring(_element(table["type"], table, "type"), "UTF-8", xml_declaration=True)
        )
    else:
        path.write_text(json.dumps(table))
    return path


def imported(path, table, ruleset=None):
    return draft_file(write(path, table), ruleset, LIBRARY)


def rows(draft):
    return " ".join(draft.ground.board.rows)


def zones(draft):
    return {zone.name: sorted(zone.cells) for zone in draft.zones}


def _text(value):
    return str(value).lower() if isinstance(value, bool) else str(value)


def _element(tag, table, *skipped):
    element = Element(tag)
    for key, value in table.items():
        if key not in (*skipped, "encoding", "compression", "data", "chunks", "imagewidth"):
            _add(element, key, value, table)
    if "data" in table or "chunks" in table:
        coding = {key: table[key] for key in ("encoding", "compression") if table.get(key)}
        data = SubElement(element, "data", coding)
        _fill(data, table.get("data", ""), coding)
        for chunk in table.get("chunks", ()):
            box = {key: str(chunk[key]) for key in ("x", "y", "width", "height")}
            _fill(SubElement(data, "chunk", box), chunk["data"], coding)
    return element


def _add(element, key, value, table):
    if key == "layers":
        tags = (each["type"].removeprefix("tile") for each in value)
        element.extend([_element(tag, each, "type") for tag, each in zip(tags, value, strict=True)])
    elif key in ("tilesets", "tiles", "objects"):
        element.extend([_element(key[:-1], each) for each in value])
    elif key == "properties":
        SubElement(element, key).extend([_element("property", each) for each in value])
    elif key in ("polygon", "polyline"):
        SubElement(element, key, points=" ".join(f"{each['x']},{each['y']}" for each in value))
    elif key in ("point", "ellipse", "text"):
        SubElement(element, key)
    elif key == "image":
        SubElement(element, key, source=value, width=str(table.get("imagewidth", 0)))
    elif isinstance(value, dict):
        element.append(_element(key, value))
    else:
        element.set(key, str(int(value) if key in ("infinite", "visible") else _text(value)))


def _fill(element, data, coding):
    if isinstance(data, str):
        element.text = f"\n   {data}\n  "
    elif coding:
        element.text = "\n" + ",".join(map(str, data)) + "\n"
    else:
        element.extend([Element("tile", {"gid": str(gid)} if gid else {}) for gid in data])
