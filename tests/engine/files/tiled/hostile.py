"""Maps that are damaged at random, and maps that ask for too much."""

import base64
import json
import random
import re

from battledeck.core.errors import BadFile
from battledeck.files.documents import parse_document
from battledeck.files.tiled.scenarios import draft_file
from tests.engine.files.tiled.maps import (
    LIBRARY,
    PACKERS,
    PACKINGS,
    TILESET,
    a_map,
    at,
    blank,
    chunked,
    group,
    hexes,
    layer,
    objects,
    said,
    write,
)

_ODD_WORDS = (
    "0 -1 1 2 7 199 201 0.5 -0.0 1e-320 1e9 -1e9 1e308 nan inf 2147483648 4294967295 4294967296 "
    "99999999999999999999999 null true [] {} [[1]] x y even . .. / map.tmx map.tmj group zstd "
    r"base64 wall ٣ ² \ud800 \u0000 &#10; &x; <b>"
)
_ODD_VALUES = [*_ODD_WORDS.split(), "", "9" * 5000, "a/" * 3000]
_VALUE = re.compile(r'(?<=[=:])\s?"[^"]*"|-?\d+(\.\d+)?|\btrue\b')
_PIECE = re.compile(r'\s\w+="[^"]*"|<[^<>]*/>|"\w+": ("[^"]*"|\w+),')


def _sound_files(folder, dice):
    suffix, packing = dice.choice("xj"), dice.choice(PACKINGS)
    drawing = "..*.#. .~?.+. ...O=. ......"
    infinite = dice.random() < 0.4
    tiles = (
        chunked({(-6, -4): drawing, (0, -4): drawing}, packing)
        if infinite
        else layer(drawing, packing)
    )
    corners = [{"x": 0, "y": 0}, {"x": 70, "y": 9}, {"x": 20, "y": 60}]
    things = objects(
        at(0, 0, properties=said(side=1)),
        {"x": 9, "y": 64, "width": 60, "height": 50, "ellipse": True, "properties": said(side=2)},
        {"x": 90, "y": 20, "rotation": 30, dice.choice(["polygon", "polyline"]): corners},
        {"x": 128, "y": 96, "template": f"start.t{suffix}", "name": "Blue spawn"},
        offsetx=4,
    )
    source = {"firstgid": 1, "source": f"things.ts{suffix}"}
    table = a_map(
        tiles,
        group(things, offsety=-3),
        infinite=infinite,
        tilesets=[source, {**TILESET, "firstgid": 7, "image": "a.png"}],
        properties=said(name="Reef", briefing="Hold it."),
        **(hexes(dice.choice("xy"), dice.choice(["odd", "even"])) if dice.random() < 0.6 else {}),
    )
    template = {"type": "template", "tileset": source, "object": {"gid": 8, "width": 32}}
    return [
        write(folder / f"map.tm{suffix}", table),
        write(folder / f"things.ts{suffix}", {**TILESET, "type": "tileset"}),
        write(folder / f"start.t{suffix}", template),
    ]


def _damaged(data, dice):
    text, place = data.decode("latin-1"), dice.randrange(len(data) + 1)
    how, values, pieces = dice.random(), list(_VALUE.finditer(text)), list(_PIECE.finditer(text))
    if how < 0.6 and values:
        found, value = dice.choice(values), dice.choice(_ODD_VALUES)
        value = f'"{value}"' if found[0].endswith('"') else value
        return data[: found.start()] + value.encode() + data[found.end() :]
    if how < 0.8 and pieces:
        found = dice.choice(pieces)
        return (
            data[: found.start()]
            + data[slice(*found.span())] * dice.choice([0, 0, 2])
            + data[found.end() :]
        )
    if how < 0.85:
        return data[:place]
    return data[:place] + dice.randbytes(dice.randrange(3)) + data[place + dice.randrange(3) :]


def try_mutant(folder, seed):
    """Whether it was imported. Anything but a sound scenario or a clear error raises."""
    dice = random.Random(seed)
    files = _sound_files(folder, dice)
    for file in dice.choices(files, (6, 1, 1), k=dice.choice([1, 1, 2, 4])):
        file.write_bytes(_damaged(file.read_bytes(), dice))
    try:
        draft = draft_file(files[0], dice.choice([None, "fleet", "skirmish"]), LIBRARY)
    except BadFile as error:
        assert error.file == str(files[0]) and 10 < len(error.cause) < 600, error
        str(error).encode()
        return False
    document = parse_document(draft.text().encode().decode(), folder / "made.toml")
    document.kind.verify(document.value, LIBRARY)
    assert document.kind.ruleset == draft.ruleset
    return True


def _bomb(compression, megabytes):
    data = base64.b64encode(PACKERS[compression](bytes(megabytes * 10**6))).decode()
    return a_map({**layer("....", compression), "data": data})


def _raw(body, header=""):
    return f'{header}<map width="4" height="1" tilewidth="8" tileheight="8">{body}</map>'


def _laughs():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    return _raw('<layer name="&e12;"/>', f'<!DOCTYPE map [<!ENTITY e0 "ha">{entities}]>')


def _nested(depth):
    table = json.dumps(a_map(layer("....")) | {"layers": "here"})
    return table.replace('"here"', '[{"type": "group", "layers": ' * depth + "[]" + "}]" * depth)


_WHOLE = {"x": 0, "y": 0, "width": 6400, "height": 6400}
_FULL = " ".join(["*" * 200] * 200)

EXCESSES = {
    "file": (lambda: _raw(" " * 10_000_001), "the limit is 10 MB"),
    "board": (lambda: a_map(blank(), width=201), "201 x 8, and the limit for a board is 200 x 200"),
    "vast board": (lambda: a_map(blank(), width=10**9, height=10**9), "200 x 200"),
    "vast layer": (lambda: a_map(blank(), blank() | {"width": 10**9}), "2,000,000 cells"),
    "far chunks": (
        lambda: a_map(chunked({(-(2**30), 0): "*", (2**30, 0): "*"}), infinite=True),
        "spread over 2147483649 x 1, and the limit for a board is 200 x 200",
    ),
    "many chunks": (
        lambda: a_map(chunked({(0, n): "." for n in range(8000)}), infinite=True),
        "2,000,000 cells",
    ),
    "full layers": (lambda: a_map(*[layer(_FULL, "zlib")] * 51), "2,000,000 cells"),
    "many layers": (lambda: a_map(blank(), *[group()] * 1000), "1,000 layers"),
    "many objects": (lambda: a_map(blank(), objects(*[at(0, 0)] * 5001)), "5,000 objects"),
    "large objects": (lambda: a_map(blank(200, 200), objects(*[_WHOLE] * 999)), "2,000,000 cells"),
    "long line": (
        lambda: a_map(blank(), objects({"polyline": [{"x": 0, "y": 0}, {"x": 1e9, "y": 0}]})),
        "2,000,000 cells",
    ),
    "many corners": (
        lambda: a_map(
            blank(200, 200), objects({"polygon": [_WHOLE, {"x": 6400, "y": 6400}] * 999})
        ),
        "steps in tracing",
    ),
    "many elements": (lambda: _raw("<a/>" * 600_000), "500,000 elements"),
    "many lists": (lambda: '{"layers": [' + "[]," * 600_000 + "[]]}", "500,000 elements"),
    "many numbers": (lambda: '{"layers": [' + "0," * 2_600_000 + "0]}", "2,500,000 entries"),
    "entities": (_laughs, "XML entities"),
    "groups": (lambda: _nested(40), "The limit for groups is 32"),
    "deep JSON": (lambda: _nested(5000), "The limit for groups is 32"),
    "deep XML": (lambda: _raw("<group>" * 5000 + "</group>" * 5000), "The limit for groups is 32"),
}
"""Each makes a map's table or text, and gives words from its refusal."""


def bombs(megabytes):
    return {
        f"{name} bomb": (lambda name=name: _bomb(name, megabytes), "it holds more tiles")
        for name in ("gzip", "zlib", "zstd")
    }


def write_excess(folder, made):
    if isinstance(made, dict):
        return write(folder / "map.tmj", made)
    (path := folder / "map.tmx").write_text(made)
    return path
