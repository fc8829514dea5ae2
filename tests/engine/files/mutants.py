"""Spoils every kind of file in seeded ways, and uses whatever still loads."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import battledeck
from battledeck.conquest.founding import generated
from battledeck.core.content import Key
from battledeck.core.craft import Ground
from battledeck.core.errors import BadFile, BattledeckError
from battledeck.core.nesting import Host, Tagged, battle_in
from battledeck.core.revisions import REVISIONS, revisions_of
from battledeck.core.ruleset import PUBLIC
from battledeck.duel.playbook import DuelPlaybook
from battledeck.files.documents import KINDS
from battledeck.files.exports import export_scenario
from battledeck.files.folder import Folder
from battledeck.files.games import begin, load, prepare
from battledeck.files.library import Library
from battledeck.files.packs import pack_of, read_pack, write_pack
from battledeck.files.places import bundled
from battledeck.files.spreadsheets import export_designs, read_designs
from battledeck.files.stock import STOCKED, Stock, built_ins, ruleset_of
from battledeck.files.writing import as_toml, readable
from battledeck.fleet.design import COLOURS
from battledeck.fleet.playbook import Playbook
from battledeck.lab import revisions
from battledeck.lab.editor import sources
from battledeck.lab.editor.easel import Easel
from battledeck.lab.editor.kits import KITS
from battledeck.lab.editor.problems import verdict_on
from battledeck.lab.rates import Rate
from battledeck.rulesets import RULESETS
from battledeck.skirmish.craft import Recruiter
from battledeck.skirmish.narration import narrate
from battledeck.voyage.almanac import Profile
from battledeck.voyage.scenario import Scenario
from battledeck.voyage.starts import Start
from battledeck.voyage.systems import SYSTEMS
from tests.engine.files.samples import FIXTURES, write
from tests.engine.files.spoiling import spoil_csv, spoil_json, spoil_save, spoil_toml, spoil_zip
from tests.engine.files.stocks import HERON, own_stock
from tests.engine.lab.benches import ANVIL, FRESH
from tests.engine.played import GAMES, SAMPLE, SCENARIOS, opened, sampled, step

_CRAFTS = {"fleet": FRESH.craft, "skirmish": Recruiter()}
_NARRATORS = {"fleet": Playbook().narrate, "duel": DuelPlaybook().narrate, "skirmish": narrate}
_PLAYED_STEPS = 12
_VOYAGE = Scenario(
    "Trial",
    (Profile("Reyes", "Hope"), Profile("Hale", "Glory")),
    rivals=0,
    starts=(Start((0, 1), credits=2000, met=SYSTEMS),),
    devotion=True,
    first_invasion=2,
)
_READY_MADE = {
    "save of a living galaxy": FIXTURES / "galaxy" / "save.json",
    "scenario of a living galaxy": bundled("resources") / "scenarios" / "interesting-times.toml",
}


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
    if document.kind.ruleset == "conquest":
        setup = generated(stock, "hex", COLOURS, 0)
        return lambda: use_game(begin(RULESETS["conquest"], setup, seed=1), path.parent)
    if document.kind.ruleset == "voyage":
        setup = RULESETS["voyage"].prepare(_VOYAGE, stock)
        return lambda: use_game(begin(RULESETS["voyage"], setup, seed=1), path.parent)
    if document.kind is REVISIONS and document.value.revisions:
        stock, key = revisions.restoring(replace(FRESH, stock=stock), 0).stock, ANVIL
    return lambda: use_stock(stock, [key], path.parent)


def open_in_editor(path):
    """It takes a scenario that has problems, which must then be listed, kept and saved."""
    easel = Easel.recovered(path) if path.suffix == ".draft" else Easel(*sources.opened(path))

    def use():
        if setup := verdict_on(easel.kit, easel.draft).setup:
            use_game(begin(RULESETS[easel.draft.ruleset], setup, seed=1), path.parent)
        kept = write(path.with_name("kept.draft"), sources.packed(easel.draft, easel.source))
        assert sources.unpacked(kept)[0] == easel.draft
        with suppress(BadFile):  # It may refuse, with a message.
            sources.saved(
                easel.draft, sources.Source(text=easel.source.text), path.with_name("a.toml")
            )

    return use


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
def _samples(kind, few=False):
    """Sound files of a kind, as their names and bytes."""
    if path := _READY_MADE.get(kind):
        return [(path.name, path.read_bytes())]
    with TemporaryDirectory() as made:
        paths = _write_samples(kind, Path(made), few) or sorted(Path(made).iterdir())
        return [(path.name, path.read_bytes()) for path in paths]


def _scenarios():
    return _library().documents("scenarios").values()


def _write_saves(ruleset, folder, few):
    """Part of the way through. A game of battles is also saved in its first two, and after them."""
    for id in [id for id in SAMPLE if GAMES[id] == ruleset][: 1 if few else None]:
        game, stages = opened(id), []
        nests = isinstance(game.ruleset, Host)
        while not game.finished and (
            len(stages) < (2 if few else 5) if nests else game.status.round < 3 - few
        ):
            step(game, "easy" if id in SCENARIOS else "random")
            if nests and stages[-1:] != [stage := battle_in(game.ruleset, game.state) is None]:
                _save_with_draft(game, folder / f"{id}-{len(stages)}.json")
                stages.append(stage)
            if game.history.cursor >= (4 if few else 30) and not nests:
                break
        game.undo()
        _save_with_draft(game, folder / f"{id}.json")


def _save_with_draft(game, path):
    for seat in game.to_act[:1]:
        view, battle = game.view(seat), battle_in(game.ruleset, game.state)
        command = battledeck.bot("easy", 1).choose(view)[0]
        nested = battle and not isinstance(command, Tagged)
        game.keep_draft(seat, type(battle.state)(command) if nested else command)
    game.save(path)


def _write_samples(kind, folder, few=False):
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
    elif name == "puzzle":
        return [d.path for d in _scenarios() if getattr(d.value, "puzzle", None)]
    elif name == "exported scenario":
        Folder(folder / "library").write(own_stock())
        text = (bundled("resources") / "scenarios" / "gridlock.toml").read_text("utf-8")
        text = re.sub('design = ".*?"', 'design = "heron"', text, count=1)
        export_scenario(str(write(folder / "library/a.toml", text)), folder / "carrying.toml")
        return [folder / "carrying.toml"]
    elif name == "scenario in the editor":
        return [d.path for d in _scenarios() if d.kind.ruleset in KITS]
    elif name == "editor's autosave":
        for path in sampled(_write_samples("scenario in the editor", folder), 2 if few else 8):
            write(folder / f"{path.stem}.draft", sources.packed(*sources.opened(path)))
    elif name == "save":
        _write_saves(ruleset, folder, few)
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
    "save of a living galaxy": (spoil_save, open_save),
    "scenario of a living galaxy": (spoil_toml, open_document),
    "puzzle": (spoil_toml, open_document),
    "exported scenario": (spoil_toml, open_document),
    "scenario in the editor": (spoil_toml, open_in_editor),
    "editor's autosave": (spoil_json, open_in_editor),
    "pack": (spoil_zip, open_pack),
    "csv": (spoil_csv, open_sheet),
    "xlsx": (spoil_zip, open_sheet),
}


def mutant(kind, seed, folder, few=False):
    """With `few`, it starts from fewer and smaller files, which are quicker to make."""
    for old in folder.glob("*.*"):  # A scenario would take a spoilt design beside it as its own.
        old.unlink()
    random = Random(f"{kind} {seed}")
    name, data = random.choice(_samples(kind, few))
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
