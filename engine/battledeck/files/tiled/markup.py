"""Turns Tiled's XML into the shape of its JSON, so that one reader serves both."""

from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from battledeck.core.errors import Invalid
from battledeck.files.tiled.allowance import GROUP_DEPTH

Table = dict[str, Any]

TOO_DEEP = f"it is nested too deeply. The limit for groups is {GROUP_DEPTH}"
_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}


def from_xml(text: str) -> Table:
    try:
        root = fromstring(text)
    except DefusedXmlException:
        raise Invalid("", "it declares XML entities, which are not allowed") from None
    except (ParseError, ValueError) as error:
        hint = "" if text.rstrip().endswith(">") else " The file may have been cut short."
        raise Invalid("", f"this is not valid XML: {error}.{hint}") from error
    read = {"map": _map, "tileset": _tileset, "template": _template}.get(root.tag, _table)
    return read(root) | {"type": root.tag}


def _table(element: Element | None) -> Table:
    if element is None:
        return {}
    table: Table = {key: value.strip() for key, value in element.items() if value.strip()}
    if (properties := element.find("properties")) is not None:
        # Text of several lines goes inside the element.
        table["properties"] = {
            each.get("name", ""): each.get("value", each.text or "") for each in properties
        }
    return table


def _map(element: Element) -> Table:
    tilesets = [_tileset(each) for each in element.findall("tileset")]
    return _table(element) | {"tilesets": tilesets, "layers": _layers(element)}


def _layers(parent: Element) -> list[Table]:
    return [_layer(each) for each in parent if each.tag in _LAYERS]


def _layer(element: Element) -> Table:
    table = _table(element) | {"type": _LAYERS[element.tag], "layers": _layers(element)}
    table["objects"] = [_object(each) for each in element.findall("object")]
    if (data := element.find("data")) is not None:
        chunks = [_table(each) | {"data": _data(each)} for each in data.findall("chunk")]
        table |= _table(data) | ({"chunks": chunks} if chunks else {"data": _data(data)})
    return table


def _data(element: Element) -> str | list[str]:
    return [tile.get("gid", "0") for tile in element.findall("tile")] or element.text or ""


def _object(element: Element) -> Table:
    table = _table(element)
    for part in element:
        if part.tag in ("ellipse", "text"):
            table[part.tag] = True
        elif part.tag in ("polygon", "polyline"):
            pairs = (point.partition(",") for point in part.get("points", "").split())
            table[part.tag] = [{"x": x, "y": y} for x, _, y in pairs]
    return table


def _pictured(element: Element) -> Table:
    image = _table(element.find("image"))
    return _table(element) | {"image": image.get("source", ""), "imagewidth": image.get("width", 0)}


def _tileset(element: Element) -> Table:
    return _pictured(element) | {
        "tileoffset": _table(element.find("tileoffset")),
        "tiles": [_pictured(tile) for tile in element.findall("tile")],
        "wangsets": [_wang_set(each) for each in element.findall("wangsets/wangset")],
    }


def _wang_set(element: Element) -> Table:
    return {
        "colors": [_table(colour) for colour in element.findall("wangcolor")],
        "wangtiles": [_table(tile) for tile in element.findall("wangtile")],
    }


def _template(element: Element) -> Table:
    parts = (("object", _object), ("tileset", _table))
    return {tag: read(part) for tag, read in parts if (part := element.find(tag)) is not None}
