"""Seeded ways to spoil a file: its bytes, or one of its values."""

import json
import re
import tomllib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import tomlkit

from battledeck.core.errors import BattledeckError
from tests.engine.files.resealed import sealed

_NUMBERS = (0, -1, 1, 2, 7, 99, 201, 501, 10_000, 10**8, 2**63, 0.5, 1e308)
_WORDS = ("", " ", "nothing", "<b>x</b>", "../up", "=1+1", "\0", "é" * 90, "a/b:c", "-1", "7+")
_JUNK = (b"", b"\0", b"\xff", b'"', b"\n", b"[", b"}", b",", b"9", b"-", b"=", b"#", b"\\", b"<")


def spoil_bytes(data, random):
    at, length = random.randrange(len(data)), random.choice((0, 1, 1, 2, 9, 200))
    match random.randrange(5):
        case 0:
            return data[:at]
        case 1:
            return data[:at] + data[at : at + length] * 2 + data[at:]
        case 2:
            return data[:at] + bytes([data[at] ^ 1 << random.randrange(8)]) + data[at + 1 :]
    return data[:at] + random.choice(_JUNK) + data[at + length :]


def _places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            inner = (*path, key if isinstance(value, dict) else "*")
            yield inner, value, key
            yield from _places(value[key], inner)


def spoil_values(data, random):
    """Each kind of place is as likely as any other, however often it comes."""
    places = {}
    for path, holder, key in _places(data):
        content = {"catalogue", "design", "type", "armoury"} & set(path[:-1])
        places.setdefault((*content, random.randrange(9)) if content else path, []).append(
            (holder, key)
        )
    holder, key = random.choice(random.choice(list(places.values())))
    old, way = holder[key], random.random()
    if way < 0.12:
        del holder[key]
    elif way < 0.18:
        holder[key] = random.choice(([], {}, True, *_WORDS[:3], *_NUMBERS[:3]))
    elif isinstance(old, list):
        holder[key] = random.choice(([], old[:1], old * 2, old[::-1], old[:-1]))
    elif isinstance(old, str):
        others = [h[k] for found in places.values() for h, k in found if isinstance(h[k], str)]
        holder[key] = random.choice(_WORDS if way < 0.6 else others)
    elif isinstance(old, dict):
        holder[key] = dict(list(old.items())[:-1])
    else:
        holder[key] = not old if isinstance(old, bool) else random.choice(_NUMBERS)


def spoil_toml(data, random):
    if random.random() < 0.25:
        return spoil_bytes(data, random)
    values = tomllib.loads(data.decode())
    if (board := values.get("board", {})).get("map") and random.random() < 0.3:
        marks = list(board["map"])
        for _ in range(random.choice((1, 5, 200))):
            marks[random.choice([n for n, m in enumerate(marks) if m.strip()])] = random.choice(
                "#O*~+.:" if random.random() < 0.98 else ("", "\n", "?")
            )
        board["map"] = "".join(marks)
    else:
        spoil_values(values, random)
    return tomlkit.dumps(values).encode()


def spoil_save(data, random):
    if random.random() < 0.1:
        return spoil_bytes(data, random)
    values = json.loads(data)
    del values["checksum"]
    spoil_values(values, random)
    try:
        return sealed(json.dumps(values).encode())
    except (KeyError, ValueError, BattledeckError):  # It has no list of steps left to seal.
        return json.dumps(values).encode()


def spoil_cells(data, random):
    found = random.choice(list(re.finditer(rb"(?<=[,>\"])[^,<>\"\r\n]+(?=[,<\"\r])", data)))
    new = str(random.choice(_NUMBERS + _WORDS)).encode()
    return data[: found.start()] + new + data[found.end() :]


def spoil_csv(data, random):
    return random.choice((spoil_bytes, spoil_cells))(data, random)


def spoil_zip(data, random):
    if random.random() < 0.3:
        return spoil_bytes(data, random)
    with ZipFile(BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name = random.choice([*parts, *[name for name in parts if "sheet1" in name] * 12])
    if random.random() < 0.1:
        parts[random.choice(("../up.toml", "gone", "a/b:c.toml", name.upper()))] = parts.pop(name)
    else:
        spoil = {"toml": spoil_toml, "xml": spoil_csv}.get(name.rpartition(".")[2], spoil_bytes)
        parts[name] = spoil(parts[name], random)
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def spoil_json(data, random):
    if random.random() < 0.2:
        return spoil_bytes(data, random)
    spoil_values(values := json.loads(data), random)
    return json.dumps(values).encode()
