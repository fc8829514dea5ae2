"""The manual's examples run, and its names and numbers are the product's."""

import importlib
import inspect
import re
import shlex
from fractions import Fraction

import click
import msgspec
import pytest

import battledeck
from battledeck.files.documents import KINDS
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.fleet import events
from battledeck.fleet.modules import BANDS
from battledeck.fleet.tuning import catalogue_of
from battledeck_qt.launch import battledeck as command_line
from tests.engine.cli.running import SAVE, SCENARIO, data, text
from tests.engine.files.samples import write

API, FORMATS, RULES = (
    (bundled("docs") / f"{name}.md").read_text(encoding="utf-8")
    for name in ("api", "formats", "rules")
)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def rows(page, heading):
    """The cells of the first table under a heading."""
    table = re.search(r"(^\|.*\n)+", page.split(f"# {heading}\n")[1], re.MULTILINE)[0]
    return [re.split(r" ?(?<!\\)\| ?", line)[1:-1] for line in table.splitlines()[2:]]


def quoted(cell):
    """Each name in backticks with its parameters, leaving out remarks in brackets."""
    found = re.findall(r"`(\w+)(?:\((.*?)\))?`", re.sub(r" \(.*?\)(?=,|$)", "", cell))
    return [(name, re.findall(r"(?:^|, )\*?(\w+)", parameters)) for name, parameters in found]


class TestApi:
    @pytest.mark.parametrize("code", blocks(API, "python"), ids=["example", "bot", "mechanics"])
    def test_the_python_examples_run(self, code, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        exec(code, names := {})
        assert "assert" in code or names["game"].finished

    def test_the_shell_examples_run(self, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        (script,) = blocks(API, "sh")
        for line in script.splitlines():
            assert text(*shlex.split(line)[1:])

    def test_every_command_and_option_is_listed(self):
        listed = {
            words[1]: set(re.findall(r"--\w+", usage))
            for usage, *_ in rows(API, "Command line")
            if len(words := usage.strip("`").split()) > 1
        }
        assert listed == {
            name: {p.opts[0] for p in command.params if isinstance(p, click.Option)} - {"--json"}
            for name, command in command_line.commands.items()
        }

    @pytest.mark.parametrize("module", ["battledeck", "battledeck.fleet", "battledeck.mechanics"])
    def test_each_export_is_listed_with_its_parameters(self, module):
        public = importlib.import_module(module)
        listed = dict(entry for row in rows(API, f"`{module}`") for entry in quoted(row[0]))
        assert set(listed) == set(public.__all__) - {"Game"}
        for name, parameters in listed.items():
            if parameters:
                assert list(inspect.signature(getattr(public, name)).parameters) == parameters

    def test_the_listed_fields_exist(self):
        game = battledeck.new_game(SCENARIO)
        view = game.view(0)
        values = {"view": view, "ship": view.ships[0], "module": view.ships[0].modules[0]}
        owners = [(eval(row[0].strip("`"), values), row[1]) for row in rows(API, "The view")]
        owners += [(game, row[0]) for row in rows(API, "`Game`")]
        for name, fields, _ in rows(API, "`battledeck.fleet.events`"):
            owners.append((getattr(events, name.strip("`")), fields))
        assert not [n for owner, cell in owners for n, _ in quoted(cell) if not hasattr(owner, n)]


class TestFormats:
    def test_the_examples_install_and_play(self, home):
        files = [write(home / code.split()[1], code) for code in blocks(FORMATS, "toml")]
        assert [verdict["warnings"] for verdict in data("check", *files)] == [[]] * 4
        assert data("play", "narrows")["finished"]

    @pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
    def test_every_key_is_described(self, kind):
        described = re.findall(r"\w+", " ".join(row[0] for row in rows(FORMATS, kind.name.title())))
        assert {field.encode_name for field in msgspec.structs.fields(kind.type)} <= set(described)

    def test_every_key_of_a_save_is_described(self, tmp_path):
        battledeck.load(SAVE).save(path := tmp_path / "game.json")
        keys = list(msgspec.json.decode(path.read_bytes()))
        assert [row[0].strip("`") for row in rows(FORMATS, "Save")] == keys


class TestRules:
    @pytest.fixture
    def catalogue(self):
        return catalogue_of(Library())

    def test_the_tables_of_bands_and_classes_match_the_tuning(self, catalogue):
        tuning = catalogue.tuning
        bands = [(band.title(), tuning.span(band), tuning.bands[band].shift) for band in BANDS]
        assert bands == [
            (band, tuple(map(int, span.split("–"))), int(shift.replace("−", "-")))
            for band, span, shift in rows(RULES, "The board")
        ]
        assert rows(RULES, "Ships") == [
            [name.title(), *map(str, (usual.frame, usual.thrust, usual.hull))]
            for name, usual in tuning.classes.items()
        ]

    def test_the_numbers_in_the_text_match_the_tuning(self, catalogue):
        tuning, prose = catalogue.tuning, " ".join(RULES.split())
        phrases = [
            f"lasts {tuning.round_ticks} ticks",
            f"clears {tuning.replenish} points",
            f"keeps {tuning.rads_kept}% of its rads",
            f"carries {tuning.ore_per_module} units",
            f"{tuning.repair_module} or more gives one card",
            f"{tuning.repair_burnout} or more can remove",
        ]
        assert [phrase for phrase in phrases if phrase not in prose] == []

    def test_the_table_of_weapons_and_the_chart_match_the_modules(self, catalogue):
        weapons = [(m, m.weapon) for m in catalogue.modules.values() if m.weapon]
        assert {row[0]: row[1:5] for row in rows(RULES, "Weapons")} == {
            module.name: [
                "all" if weapon.bands == BANDS else ", ".join(weapon.bands),
                str(Fraction(weapon.hits, 3)),
                str(module.rads),
                f"1–{weapon.mishap}" if weapon.mishap else "none",
            ]
            for module, weapon in weapons
        }
        ((_, *chart),) = rows(RULES, "An attack")
        assert {weapon.chart for _, weapon in weapons} == {tuple(map(int, chart))}

    def test_the_table_of_defences_matches_the_modules(self, catalogue):
        defences = [module for module in catalogue.modules.values() if module.defence]
        assert rows(RULES, "Defences") == [
            [m.name, str(m.defence.absorbs), str(m.rads), "s, ".join(m.defence.stops) + "s"]
            for m in sorted(defences, key=lambda module: module.defence.order)
        ]
