"""A ship's modules, ore, shield layers and deck, each as text that fits one cell."""

import re
import tomllib
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from battledeck.board import QUADRANTS
from battledeck.core.errors import Invalid
from battledeck.core.limits import DECK_CARDS
from battledeck.files.conform import as_id
from battledeck.files.stock import Stock
from battledeck.files.weighing import weigh_toml
from battledeck.files.writing import plain, toml_item
from battledeck.fleet.design import MOST_MODULES, Design, Mount
from battledeck.fleet.modules import MODULE

NONE = "none"
_TOKEN = re.compile(r'"(?:\\.|[^"\\])*+"?|[^"(){},;\n]+|.', re.DOTALL)
_MOUNT = re.compile(
    r"((?P<count>\d{1,3}) ?[x×*] )?"
    r'("(?P<quoted>.+)"|(?P<bare>[^"()]+?))'
    r"([ :]+(t|tech ?)?(?P<tech>\d+))?"
    r"( ?\((?P<arcs>[^()]*)\))?"
    r"( [x×*] ?(?P<times>\d{1,3}))?",
    re.IGNORECASE,
)
_ORE = re.compile(r"(?P<kind>[^\W\d]\d)[ :=]+(?P<units>\S+)")
_CARD = re.compile(r"(?P<card>[\w -]+)(?P<keys>\{.*\})?", re.DOTALL)
_LONGEST_MOUNT = 400


def _entries(text: str) -> Iterator[str]:
    """Parted by commas, semicolons or lines, except inside brackets or quotes."""
    if as_id(text) == NONE:
        return
    entry, depth = list[str](), 0
    for token in _TOKEN.findall(re.sub("[“”]", '"', text)):
        depth += (token in ("(", "{")) - (token in (")", "}"))
        if depth or token not in (",", ";", "\n"):
            entry.append(token)
        else:
            yield from _tidied(entry)
            entry = []
    yield from _tidied(entry)


def _tidied(tokens: list[str]) -> list[str]:
    words = "".join(tokens).split()
    return [" ".join(words)] if words else []


def _misread(entry: str, example: str) -> Invalid:
    return Invalid("", f'"{entry[:40]}" cannot be read. Write each like this: {example}')


def modules_text(design: Design, _: Stock) -> str:
    runs = ((mount, len(list(run))) for mount, run in groupby(design.modules))
    return ", ".join(f"{f'{n} x ' * (n > 1)}{_mount_text(mount)}" for mount, n in runs) or NONE


def _mount_text(mount: Mount) -> str:
    name = mount.type if re.fullmatch(r"[\w-]+", mount.type) else f'"{mount.type}"'
    if mount.arcs == Mount(mount.type).arcs:
        return f"{name} {mount.tech}"
    return f"{name} {mount.tech} ({'all' if mount.arcs == QUADRANTS else ' '.join(mount.arcs)})"


def read_modules(text: str, stock: Stock) -> list[dict[str, Any]]:
    ids = {as_id(module.name): id for id, module in stock.every(MODULE).items()}
    ids |= {id: id for id in stock.every(MODULE)}
    mounts: list[dict[str, Any]] = []
    for entry in _entries(text):
        if len(entry) > _LONGEST_MOUNT or not (found := _MOUNT.fullmatch(entry)):
            raise _misread(entry, "2 x beam 3 (fore port)")
        mounts += [_mount(found, ids)] * int(found["count"] or found["times"] or 1)
        if len(mounts) > MOST_MODULES:
            raise Invalid("", f"a ship has at most {MOST_MODULES} modules")
    return mounts


def _mount(found: re.Match[str], ids: dict[str, str]) -> dict[str, Any]:
    name, tech = as_id(found["quoted"] or found["bare"]), found["tech"] or 1
    if name not in ids and f"{name}-{tech}" in ids:  # The number ends its name, as in "Mark 2".
        name, tech = f"{name}-{tech}", 1
    mount: dict[str, Any] = {"type": ids.get(name, name), "tech": tech}
    if arcs := re.findall(r"\w+", (found["arcs"] or "").lower()):
        mount["arcs"] = list(QUADRANTS) if arcs == ["all"] else arcs
    return mount


def ore_text(design: Design, _: Stock) -> str:
    if design.ore is None:
        return ""
    return ", ".join(f"{kind.upper()} {units}" for kind, units in design.ore.items()) or NONE


def read_ore(text: str, _: Stock) -> dict[str, str]:
    ore = {}
    for entry in _entries(text):
        if not (found := _ORE.fullmatch(entry)):
            raise _misread(entry, "X1 20")
        if (kind := found["kind"].upper()) in ore:
            raise Invalid("", f"{kind} is given twice")
        ore[kind] = found["units"]
    return ore


def layers_text(design: Design, _: Stock) -> int | str:
    layers = design.shield.layers
    return layers if isinstance(layers, int) else "/".join(map(str, layers))


def read_layers(value: float | str, _: Stock) -> object:
    if not isinstance(value, str):
        return value
    if len(layers := re.split(r"[\s,;/|-]+", value.strip("[]() "))) != len(QUADRANTS):
        raise Invalid("", f'expected one number, or four such as 3/2/1/2, but found "{value[:40]}"')
    return layers


def deck_text(design: Design, _: Stock) -> str:
    cards = ((keys.pop("card"), keys) for keys in plain(design.deck))
    return ", ".join(f"{c} {toml_item(keys).as_string()}" if keys else c for c, keys in cards)


def read_deck(text: str, _: Stock) -> list[dict[str, Any]]:
    if len(entries := list(_entries(text))) > DECK_CARDS:
        raise Invalid("", f"it has {len(entries)} cards, and the limit is {DECK_CARDS}")
    return [_card(entry) for entry in entries]


def _card(entry: str) -> dict[str, Any]:
    fault = _misread(entry, 'prime {kind = "beam", count = 2}')
    if not (found := _CARD.fullmatch(entry)):
        raise fault
    try:
        weigh_toml(entry)
        return {"card": found["card"], **tomllib.loads(f"keys = {found['keys'] or '{}'}")["keys"]}
    except ValueError as error:
        raise fault from error
