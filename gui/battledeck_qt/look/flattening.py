"""Rewrites the SVG art for paper.

Qt's PDF writer paints a translucent gradient as a black wedge, and may turn a shape with `opacity`
into a bitmap.
"""

from copy import deepcopy
from xml.etree.ElementTree import Element, fromstring, tostring

from PySide6.QtGui import QColor

from battledeck_qt.look import theme

_NAMESPACE = ' xmlns="http://www.w3.org/2000/svg"'


def flattened(source: str) -> str:
    root = fromstring(source.replace(_NAMESPACE, ""))
    veils = {
        f"url(#{gradient.get('id')})": gradient
        for gradient in root.iterfind("defs/*")
        if any(_alpha(stop) < 1 for stop in gradient)
    }
    shapes = [element for element in root.iter() if not len(element)]
    for below, shape in zip([root, *shapes], shapes, strict=False):
        if (veil := veils.get(shape.get("fill", ""))) is not None:
            if shape.get("d") == below.get("d", "") and _solid(below):
                _bake(root, shape, veil, QColor(below.attrib["fill"]))
            else:
                _average(shape, veil)
        if opacity := shape.attrib.pop("opacity", None):
            for name in ("fill-opacity", "stroke-opacity"):
                shape.set(name, str(float(shape.get(name, 1)) * float(opacity)))
    return tostring(root, "unicode")


def _alpha(stop: Element) -> float:
    return float(stop.get("stop-opacity", 1))


def _solid(shape: Element) -> bool:
    return shape.get("fill", "").startswith("#") and "fill-opacity" not in shape.attrib


def _bake(root: Element, shape: Element, veil: Element, ground: QColor) -> None:
    """Shading over a known colour looks the same as an opaque gradient."""
    baked, id = deepcopy(veil), f"baked{len(root[0])}"
    baked.set("id", id)
    for stop in baked:
        colour = theme.blend(ground, QColor(stop.attrib["stop-color"]), _alpha(stop))
        stop.attrib |= {"stop-color": colour.name(), "stop-opacity": "1"}
    root[0].append(baked)
    shape.set("fill", f"url(#{id})")


def _average(shape: Element, veil: Element) -> None:
    shape.set("fill", max(veil, key=_alpha).attrib["stop-color"])
    shape.set("fill-opacity", str(sum(map(_alpha, veil)) / len(veil)))
