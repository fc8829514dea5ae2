"""Spoils every kind of file in seeded ways, and uses whatever still loads."""

import json
import re
import tomllib
from collections import Counter
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import tomlkit

import battledeck
from battledeck.core.content import Key
from battledeck.core.craft import Ground
from battledeck.core.errors import BadFile, BattledeckError
from battledeck.core.revisions import REVISIONS, revisions_of
from battledeck.core.ruleset import PUBLIC
from battledeck.duel.playbook import DuelPlaybook
from battledeck.files.documents import KINDS
from battledeck.files.folder import Folder
from battledeck.files.games import begin, load, prepare
from battledeck.files.library import Library
from battledeck.files.packs import pack_of, read_pack, write_pack
from battledeck.files.places import bundled
from battledeck.files.saves import sealed
from battledeck.files.spreadsheets import export_designs, read_designs
from battledeck.files.stock import STOCKED, Stock, built_ins, ruleset_of
from battledeck.files.writing import as_toml, readable
from battledeck.fleet.playbook import Playbook
from battledeck.lab import revisions
from battledeck.lab.rates import Rate
from battledeck.rulesets import RULESETS
from battledeck.skirmish.craft import Recruiter
from battledeck.skirmish.narration import narrate
from tests.engine.files.samples import write
from tests.engine.files.stocks import HERON, own_stock
from tests.engine.lab.benches import ANVIL, FRESH
from tests.engine.played import GAMES, SCENARIOS, WITH_DECKS, opened, sampled, step

_CRAFTS = {"fleet": FRESH.craft, "skirmish": Recruiter()}
_NARRATORS = {"fleet": Playbook().narrate, "duel": DuelPlaybook().narrate, "skirmish": narrate}
_NUMBERS = (0, -1, 1, 2, 7, 99, 201, 501, 10_000, 10**8, 2**63, 0.5, 1e308)
_WORDS = ("", " ", "nothing", "<b>x</b>", "../up", "=1+1", "\0", "é" * 90, "a/b:c", "-1", "7+")
_JUNK = (b"", b"\0", b"\xff", b'"', b"\n", b"[", b"}", b",", b"9", b"-", b"=", b"#", b"\\", b"<")
_PLAYED_STEPS = 12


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


def play(game, steps):
    """For a round, or for so many steps if that comes first."""
    round = game.status.round
    for _ in range(steps):
        if not game.finished and game.status.round == round:
            seat = game.to_act[0]
            game.submit(seat, *battledeck.bot("easy", 1).choose(game.view(seat)))
    return game


def use_game(game, folder):
    for seat in (PUBLIC, *range(len(game.status.seats))):
        game.view(seat)
    for ruleset, frames in groupby(game.story(0), lambda frame: frame[1].ruleset):
        list(_NARRATORS.get(ruleset, list)(list(frames)))
    play(game, _PLAYED_STEPS).save(folder / "again.json")
    assert load(folder / "again.json").digest() == game.digest()


def use_stock(stock, keys, folder):
    """Priced, fought with, and saved."""
    for key in keys:
        craft = _CRAFTS[ruleset_of(key)]
        key = ANVIL if key.kind is REVISIONS else key
        designs = [other for other in built_ins() if other.kind is craft.designs[0]]
        touched = (d for d in designs if craft.touches(Stock(), stock, key, stock[d]))
        design = key if key.kind.design else next(touched, designs[0])
        assert isinstance(craft.points(stock, stock[design]), int)
        matchup = craft.matchup(stock, stock[design], stock[designs[0]], Ground())
        use_game(begin(RULESETS[matchup.ruleset], matchup.stage(0)[0], seed=1), folder)
    with TemporaryDirectory(dir=folder) as root:
        Folder(Path(root)).write(stock)
        assert Folder(Path(root)).saved.own == stock.own


# Each of these reads a file, and gives a function that uses what it read.


def open_save(path):
    game = load(path)
    return lambda: use_game(game, path.parent)


def open_document(path):
    document = _library().lookup(str(path))
    if document.kind.name == "scenario":
        ready = prepare(document, _library())
        return lambda: use_game(begin(*ready, seed=1), path.parent)
    if document.kind not in STOCKED:
        return lambda: readable(document.kind, document.value, _library())
    key = Key(document.kind, path.stem)
    stock = Stock().put(key, document.value)
    if document.kind is REVISIONS and document.value.revisions:
        stock, key = revisions.restoring(replace(FRESH, stock=stock), 0).stock, ANVIL
    return lambda: use_stock(stock, [key], path.parent)


def open_pack(path):
    stock = read_pack(path, Stock()).stock
    return lambda: use_stock(stock, list(stock.own)[:1], path.parent)


def open_sheet(path):
    designs, faults, _ = read_designs(path, Stock())
    if faults:
        raise BadFile(path, faults[0])
    changed = {key: value for key, value in designs.items() if value != Stock().documents.get(key)}
    stock = Stock().put_all(changed)
    return lambda: use_stock(stock, changed, path.parent)


@cache
def _library():
    return Library([bundled("resources")])


@cache
def _samples(kind):
    """Sound files of a kind, as their names and bytes."""
    with TemporaryDirectory() as made:
        paths = _write_samples(kind, Path(made)) or sorted(Path(made).iterdir())
        return [(path.name, path.read_bytes()) for path in paths]


def _write_samples(kind, folder):
    """Unless there are some already, which it gives."""
    name, _, ruleset = kind.partition(" of ")
    if name in ("csv", "xlsx"):
        for design in ("ship", "character"):
            keys = [key for key in built_ins() if key.kind.name == design][:3]
            export_designs(folder / f"{design}.{name}", Stock(), keys)
    elif name == "pack":
        write_pack(folder / "pack.zip", pack_of(own_stock(), [HERON]))
    elif name == "revisions":
        kept = revisions.keeping(FRESH, "First", "A note", "", Rate()).stock[revisions_of(ANVIL)]
        write(folder / "anvil.toml", as_toml(REVISIONS, kept))
    elif name == "fleet":
        write(
            folder / "wing.toml", 'format = 1\nkind = "fleet"\nname = "Wing"\nships = ["anvil"]\n'
        )
    elif name == "save":
        ids = [id for id, each in GAMES.items() if each == ruleset]
        for id in sampled(ids, 4) if len(ids) > 1 else ids:
            game = opened(id)
            while not game.finished and game.history.cursor < (5 if id in WITH_DECKS else 30):
                step(game, "easy" if id in SCENARIOS else "random")
            game.undo()
            seat = game.to_act[0]
            game.keep_draft(seat, battledeck.bot("easy", 1).choose(game.view(seat))[0])
            game.save(folder / f"{id}.json")
    else:
        wanted = next(k for k in KINDS if k.name == name and k.ruleset == (ruleset or k.ruleset))
        return [d.path for d in _library().documents(wanted.folder).values() if d.kind is wanted]
    return []


_SHARED = {name for name, n in Counter(kind.name for kind in KINDS).items() if n > 1}
TRIALS = {
    **{f"save of {name}": (spoil_save, open_save) for name in RULESETS},
    **{
        f"{k.name} of {k.ruleset}" if k.name in _SHARED else k.name: (spoil_toml, open_document)
        for k in KINDS
    },
    "pack": (spoil_zip, open_pack),
    "csv": (spoil_csv, open_sheet),
    "xlsx": (spoil_zip, open_sheet),
}


def mutant(kind, seed, folder):
    for old in folder.glob("*.*"):  # A scenario would take a spoilt design beside it as its own.
        old.unlink()
    random = Random(f"{kind} {seed}")
    name, data = random.choice(_samples(kind))
    return write(folder / name, TRIALS[kind][0](data, random))


def loads(kind, path):
    """False if the file is refused with a message. Any other fault is raised."""
    try:
        use = TRIALS[kind][1](path)
    except BattledeckError as error:
        assert 0 < len(str(error)) < len(str(path)) + 1500
        return False
    use()
    return True
