"""The manual's examples run, and its names and numbers are the product's."""

import importlib
import inspect
import re
import shlex
from fractions import Fraction
from typing import get_args

import click
import msgspec
import pytest

import battledeck
from battledeck import voyage
from battledeck.board.locks import Lock
from battledeck.core import limits
from battledeck.duel.state import TURN_LIMIT, Bout, Ring
from battledeck.files.documents import KINDS
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.fleet import conditions, effects, events, objectives, steps
from battledeck.fleet.contest import ROUND_LIMIT, Muster
from battledeck.fleet.modules import BANDS, ROLES
from battledeck.fleet.muster import MOST_SHIPS
from battledeck.fleet.officers import FIELDS, RARITIES
from battledeck.fleet.state import Flight
from battledeck.fleet.tuning import catalogue_of
from battledeck.voyage.gates.records import Company
from battledeck.voyage.invasions.records import Invasion
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.senate.records import Bill, Mood, Office, Senator
from battledeck.voyage.state import Offer
from battledeck_qt.commands import battledeck as command_line
from tests.engine.cli.running import SAVE, SCENARIO, data, text
from tests.engine.files.samples import write

API, FORMATS, RULES, SKIRMISH = (
    (bundled("docs") / f"{name}.md").read_text(encoding="utf-8")
    for name in ("api", "formats", "rules", "skirmish")
)
EFFECTS = [*get_args(effects.Aid), *get_args(effects.Harm)]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def rows(page, heading):
    """The cells of the first table under a heading."""
    table = re.search(r"(^\|.*\n)+", page.split(f"# {heading}\n")[1], re.MULTILINE)[0]
    return [re.split(r" ?(?<!\\)\| ?", line)[1:-1] for line in table.splitlines()[2:]]


def quoted(cell):
    """Each name in backticks with its parameters, leaving out remarks in brackets."""
    found = re.findall(r"`(\w+)(?:\((.*?)\))?`", re.sub(r" \(.*?\)(?=[,.]|$)", "", cell))
    return [(name, re.findall(r"(?:^|, )\*?([a-z_]+)", parameters)) for name, parameters in found]


def keys_of(kind):
    """As a file spells them."""
    return {field.encode_name for field in msgspec.structs.fields(kind)}


class TestApi:
    @pytest.mark.parametrize(
        "code",
        blocks(API, "python"),
        ids=["example", "bot", "duel", "effort", "pass", "skirmish", "voyage", "mechanics"],
    )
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
        listed = {}
        for usage, *_ in rows(API, "Command line"):
            if len(words := usage.strip("`").split()) > 1:
                listed.setdefault(words[1], set()).update(re.findall(r"--\w+", usage))
        assert listed == {
            name: {p.opts[0] for p in command.params if isinstance(p, click.Option)} - {"--json"}
            for name, command in command_line.commands.items()
        }

    def test_every_choice_of_list_is_given(self):
        (usage,) = (row[0] for row in rows(API, "Command line") if " list " in row[0])
        choices = command_line.commands["list"].params[0].type.choices
        assert usage.strip("`").split()[-1].split(r"\|") == list(choices)

    @pytest.mark.parametrize(
        "part",
        [
            "",
            ".fleet",
            ".duel",
            ".variants.effort",
            ".variants.passes",
            ".skirmish",
            ".campaign",
            ".conquest",
            ".voyage",
            ".mechanics",
        ],
    )
    def test_each_export_is_listed_with_its_parameters(self, part):
        public = importlib.import_module(f"battledeck{part}")
        table = rows(API, f"`{public.__name__}`")
        table += rows(API, "Conditions") if part == ".fleet" else []
        listed = dict(entry for row in table for entry in quoted(row[0]))
        assert set(listed) == set(public.__all__) - {"Game"}
        for name, parameters in listed.items():
            if parameters or part in (".fleet", ".duel", ".skirmish"):
                signature = inspect.signature(getattr(public, name))
                assert [each for each in signature.parameters if each != "when"] == parameters

    def test_the_listed_fields_exist(self):
        game = battledeck.new_game(SCENARIO)
        view = game.view(0)
        values = {"view": view, "ship": view.ships[0], "module": view.ships[0].modules[0]}
        values |= {"flight": Flight, "lock": Lock, "bout": Bout}
        fields = {name.strip("`"): cell for name, cell in rows(API, "The view")}
        on_board, in_duel = fields.pop("view.arena").split("In a duel")
        owners = [(view.arena, on_board), (Ring, in_duel)]
        owners.append((Muster, fields.pop("view.setup.muster")))
        owners += [(eval(name, values), cell) for name, cell in fields.items()]
        owners += [(game, row[0]) for row in rows(API, "`Game`")]
        for name, cell, _ in rows(API, "`battledeck.fleet.events`"):
            owners.append((getattr(events, name.strip("`")), cell))
        assert not [n for owner, cell in owners for n, _ in quoted(cell) if not hasattr(owner, n)]

    def test_a_voyages_listed_fields_and_conditions_exist(self):
        view = battledeck.new_game("maiden-voyage").view(0)
        world, sky = view.world, voyage.sky_of(view)
        values = {"view": view, "part": view.captain.parts[0], "officer": view.captain.officers[0]}
        values |= {"secret": world.secrets[0], "standing": world.standings[0]}
        values |= {"sky": sky, "star": sky.star(0), "offer": Offer, "pod": Pod, "mood": Mood}
        values |= {"invasion": Invasion, "senator": Senator, "office": Office, "bill": Bill}
        values |= {"company": Company}
        owners = [(eval(n.strip("`"), values), cell) for n, cell in rows(API, "A voyage's view")]
        assert not [n for owner, cell in owners for n, _ in quoted(cell) if not hasattr(owner, n)]
        listed = dict(each for row in rows(API, "A voyage's conditions") for each in quoted(row[0]))
        kinds = get_args(voyage.conditions.Condition)
        assert listed == {kind.__name__: list(kind.__struct_fields__) for kind in kinds}


class TestFormats:
    def test_the_examples_install_and_play(self, home):
        files = [write(home / code.split()[1], code) for code in blocks(FORMATS, "toml")]
        assert [verdict["warnings"] for verdict in data("check", *files)] == [[]] * 12
        assert data("play", "narrows")["finished"]
        assert data("play", "dawn")["finished"]
        assert data("play", "cellar")["finished"]

    @pytest.mark.parametrize(
        "kind",
        [k for k in KINDS if k.ruleset not in ("campaign", "conquest", "voyage")],
        ids=lambda kind: f"{kind.ruleset}-{kind.name}",
    )
    def test_every_key_and_folder_is_described(self, kind):
        name = kind.name if kind.ruleset in ("", "fleet") else f"{kind.ruleset} {kind.name}"
        table = rows(FORMATS, name.replace("-", " ").capitalize())
        assert keys_of(kind.type) <= set(re.findall(r"\w+", " ".join(row[0] for row in table)))
        assert f"`{kind.folder}/" in FORMATS

    @pytest.mark.parametrize(
        "kind", [k for k in KINDS if k.ruleset == "conquest"], ids=lambda kind: kind.name
    )
    def test_every_key_and_folder_of_a_conquest_is_described(self, kind):
        page = (bundled("docs") / "galaxies.md").read_text(encoding="utf-8")
        assert keys_of(kind.type) <= set(re.findall(r"\w+", " ".join(re.findall("`.*?`", page))))
        assert f"`{kind.folder}/" in FORMATS

    @pytest.mark.parametrize(
        ("heading", "union", "unlisted"),
        [
            (
                "Cards",
                steps.Step,
                {"when", "target", "module", "cell", "lock", "flight", "mate"},
            ),
            ("Conditions", conditions.Condition, set()),
            ("Goals", objectives.GoalFile, set()),
        ],
        ids=["cards", "conditions", "goals"],
    )
    def test_every_tag_is_listed_with_its_keys(self, heading, union, unlisted):
        listed = {
            tag: {key for key, _ in quoted(keys)}
            for tags, keys, *_ in rows(FORMATS, heading)
            for tag in re.findall(r"`(.*?)`", tags)
        }
        assert listed == {
            each.__struct_config__.tag: keys_of(each) - unlisted for each in get_args(union)
        }

    def test_every_role_and_effect_is_listed(self):
        (roles,) = (row[1] for row in rows(FORMATS, "Module") if row[0] == "`role`")
        assert tuple(re.findall(r"`(.*?)`", roles)) == ROLES
        assert [
            (row[0], row[1] == "An enemy", row[3] == "no") for row in rows(FORMATS, "Effects")
        ] == [
            (f"`{does}`", effects.Effect(does).hostile, does in effects.ON_BOARD)
            for does in EFFECTS
        ]

    def test_the_limits_are_those_enforced(self):
        table = rows((bundled("docs") / "files.md").read_text(encoding="utf-8"), "Limits")
        parts = re.search(r"(\d+) parts", table[5][1])[1]
        assert [*(int(row[1].split()[0]) for row in table[:6]), int(parts)] == [
            limits.DATA_FILE_BYTES // 10**6,
            limits.SAVE_BYTES // 10**6,
            limits.BOARD_SIDE,
            limits.UNITS,
            limits.DECK_CARDS,
            limits.CONDITION_DEPTH,
            limits.CONDITION_TESTS,
        ]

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
            f"scores {tuning.aim_score} or more then",
            f"removes {tuning.treat} rads",
            f"at least {tuning.jump_levels} levels of warp",
            f"within range {tuning.hack_range}.",
            f"divided by {tuning.duel_pace},",
            f"Every {tuning.ordnance.ticks} ticks",
            f"after {tuning.ordnance.fuel} cells",
            f"taken {tuning.ordnance.hull} points for each",
            "{common} copies of each common card, {strong} of each strong one and {wild} of".format(
                **tuning.rarity
            ),
            f"to {MOST_SHIPS} ships",
            f"lasts {ROUND_LIMIT} rounds",
            f"after {TURN_LIMIT} turns",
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

    def test_the_table_of_other_modules_matches_their_rads(self, catalogue):
        assert {row[0]: int(row[1]) for row in rows(RULES, "Modules")} == {
            m.name: m.rads for m in catalogue.modules.values() if not (m.weapon or m.defence)
        }

    def test_the_tables_of_officers_and_effects_match_the_cards(self, catalogue):
        def pile(field, rarity):
            cards = catalogue.cards.values()
            return ", ".join(
                sorted(c.name for c in cards if (c.officer, c.rarity) == (field, rarity))
            )

        assert {row[0].lower(): row[2:] for row in rows(RULES, "Officers")} == {
            field: [pile(field, rarity) for rarity in RARITIES] for field in FIELDS
        }
        assert [row[0].lower() for row in rows(RULES, "Special cards")] == EFFECTS

    def test_the_table_of_critical_dice_matches_the_weapons(self, catalogue):
        assert {name: dice for name, *dice in rows(RULES, "Critical dice")} == {
            m.name: [f"{e.does.title()} {e.amount} {e.on}".strip() for e in m.weapon.criticals]
            for m in catalogue.modules.values()
            if m.weapon
        }

    def test_the_table_of_troops_matches_the_modules(self, catalogue):
        modules = catalogue.modules.values()
        assert {name: figures for name, *figures in rows(RULES, "Capture")} == {
            module.name: [
                str(troops.reach or catalogue.tuning.bands[troops.bands[-1]].reach),
                str(troops.hits),
                ", ".join(
                    m.name for m in modules if m.defence and troops.family in m.defence.blocks
                ),
            ]
            for module in modules
            if (troops := module.troops)
        }

    def test_the_hack_chart_matches_the_tuning(self, catalogue):
        ((_, *chart),) = rows(RULES, "Hack")
        assert tuple(map(int, chart)) == catalogue.tuning.hack_chart

    def test_the_table_of_a_duels_hits_matches_the_modules(self, catalogue):
        assert {name: figures for name, *figures in rows(RULES, "Hits")} == {
            module.name: [", ".join(band for band in arm.bands if band != "medium"), str(arm.hits)]
            for module in catalogue.modules.values()
            if (arm := module.weapon or module.troops)
        }

    def test_each_heading_is_unique_and_each_link_names_one(self):
        guides = (bundled("docs") / f"{name}.md" for name in ("guide", "shipyard", "barracks"))
        guide = "\n".join(path.read_text(encoding="utf-8") for path in guides)
        headings = re.findall(
            r"^#{1,3} (.*)", f"{guide}\n{RULES}\n{SKIRMISH}".lower(), re.MULTILINE
        )
        assert len(set(headings)) == len(headings)
        links = re.findall(r"\(#(.*?)\)", RULES + SKIRMISH)
        links += re.findall(r"(?:rules|skirmish)\.md#(.*?)\)", API + FORMATS)
        assert {link.replace("-", " ") for link in links} <= set(headings)
