import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

import battledeck
from battledeck.conquest.catalogue import catalogue_of
from battledeck.conquest.founding import generated, own_hulls
from battledeck.conquest.lanes import distances
from battledeck.conquest.scenario import SCENARIO
from battledeck.core.errors import BadFile
from battledeck.files.documents import parse_document
from battledeck.files.exports import export_scenario
from battledeck.files.games import prepare
from battledeck.files.library import Library, built_in_library
from battledeck.files.packs import Pack, read_pack, write_pack
from battledeck.files.places import bundled
from battledeck.files.references import look_up, stock_of
from battledeck.files.stock import Stock
from tests.engine.cli.running import data
from tests.engine.conquest.staging import CATALOGUE, TUNING
from tests.engine.files.samples import FIXTURES, sample, write

HEAD = 'format = 1\nkind = "scenario"\nruleset = "conquest"\nname = "Wheel"\n'
WISH = (
    'galaxy = { shape = "square", seed = 1 }\nsides = [{ colour = "red" }, { colour = "blue" }]\n'
)
TACK = '{ design = "tack", cell = [2, 2] }'
TECHNOLOGIES = '["pathfinders", "tunnel-drive"]'
BUILT_IN = {
    path: (bundled("resources") / path).read_text("utf-8")
    for path in (
        "technologies/economy.toml",
        "colours/red.toml",
        "systems/near-stars.toml",
        "tuning/conquest.toml",
        "scenarios/the-narrows.toml",
    )
}


def setup_at(reference):
    library = built_in_library()
    return prepare(library.lookup(str(reference), "scenario"), library)[1]


@pytest.fixture
def setup_from(tmp_path):
    shutil.copy(FIXTURES / "ship.toml", tmp_path)
    return lambda text: setup_at(write(tmp_path / "war.toml", text))


def test_a_format_1_conquest_opens_whole(setup_from):
    setup = setup_from(sample("conquest.toml"))
    assert (setup.title, setup.briefing) == ("Voie Lactée", "Every key of format 1.")
    assert (setup.sides, setup.turn_limit) == (("Garde", CATALOGUE.colours["red"].name), 9)
    assert (setup.board.shape, setup.board.rows) == ("square", (".*...", "..#~.", "....."))
    galaxy = setup.galaxy
    assert [(s.name, s.cell, s.stage, s.owner, s.nexus, s.tokens) for s in galaxy.systems] == [
        ("Moyeu", (2, 0), "nexus", None, "green", 0),
        ("Jante", (2, 2), "province", None, None, 0),
        ("Ici", (0, 1), "mega", 0, None, 7),
        ("Là-bas", (4, 1), "nexus", 1, "red", 0),
    ]
    assert galaxy.systems[2].improvements == ("capital", "boost")
    assert galaxy.realms[0].technologies == ("pathfinders", "tunnel-drive")
    assert [(v.hull, v.seat, v.cell) for v in galaxy.vessels] == [
        ("ship", 0, (1, 2)),
        ("tack", 1, (2, 2)),
    ]
    assert (own_hulls(setup, 0), setup.hulls["ship"].name) == (["ship"], "Éclair")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"tack"', '" TACK "'),
        ('card = "rim"', 'Card = "RIM"'),
        ('"tunnel-drive"', '"Tunnel Drive"'),
        ('colour = "red"', 'Color = "Red"'),
        ('designs = ["ship.toml"]', 'designs = "./ship.toml"'),
        ('designs = ["ship.toml"]', 'designs = ["Ship", "ship.toml", "GLINT"]'),
        ('kind = "scenario"\nruleset = "conquest"', ""),
    ],
)
def test_it_is_the_same_however_it_is_spelt(setup_from, old, new):
    assert setup_from(sample("conquest.toml", old, new)) == setup_from(sample("conquest.toml"))


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("cell = [2, 0]", "cell = [2, 1]", "systems[1].cell: [2, 1] is in the void"),
        ("cell = [2, 0]", "cell = [5, 0]", "systems[1].cell: [5, 0] is off the board"),
        ("cell = [4, 1]", "cell = [2, 0]", "sides[2].systems[1].cell: [2, 0] already holds Moyeu"),
        ('card = "rim"', 'card = "hub"', "systems[2].card: Moyeu is already at [2, 0]"),
        ('card = "rim"', 'card = "rym"', 'no ownership card "rym". Did you mean "rim"?'),
        (
            'id = "rim"',
            'id = "rim", effects = [{ rule = "tunnel", at_home = true }]',
            "cards[4].effects[1].at_home",
        ),
        ('id = "rim"', 'id = "HUB"', 'cards[4]: "hub" is given twice'),
        (', nexus = "green"', "", "systems[1].nexus: a nexus that nobody holds needs a colour"),
        ('"nexus", nexus', '"mega", nexus', "systems[1].nexus: only a nexus has a kind"),
        ('nexus = "green"', 'improvements = "capital"', "only a side's system can be a Capital"),
        ('"boost"]', '"boost", "boost"]', 'improvements[3]: "boost" is given twice'),
        ('"capital", ', "", "sides[1].systems: a side needs a Capital or a nexus"),
        (
            "tokens = 7 }",
            'tokens = 7 }, { card = "alder", cell = [0, 0], improvements = "capital" }',
            "sides[1].systems: Ici and Alder cannot both be its Capital",
        ),
        ('colour = "red"', 'colour = "blue"', "sides[2].colour: side 1 is already blue"),
        (
            ". * . . .\n. . # ~ .\n. . . . .",
            ". * . # .\n. . # ~ .\n. . . # .",
            "cuts Là-bas off from Ici",
        ),
        (
            ". * . . .\n",
            ". * . . .\n" * 25,
            "board: it is 5 x 27, and the limit for a galaxy is 26",
        ),
        (". * . . .", ". O . . .", 'board.map: row 1 has "O"'),
        (TECHNOLOGIES, '["warp"]', 'sides[1].technologies[1]: there is no technology "warp"'),
        (TECHNOLOGIES, '["tunnel-drive"]', 'technologies[1]: "tunnel-drive" needs "pathfinders"'),
        (TECHNOLOGIES, '["pathfinders", "Pathfinders"]', '"pathfinders" is given twice'),
        (TECHNOLOGIES, str(list(CATALOGUE.technologies)), "the game won by research"),
        ('"tack"', '"tock"', 'sides[2].ships[1].design: There is no ship "tock"'),
        ('["ship.toml"]', '["gone.toml"]', "sides[1].designs[1]: "),
        ("cell = [1, 2]", "cell = [2, 1]", "sides[1].ships[1].cell: [2, 1] is in the void"),
        ("cell = [1, 2]", "cell = [2, 2]", "ships[1].cell: [2, 2] already holds ships of side 1"),
        (TACK, ", ".join([TACK] * 20), f"[2, 2] has 20 ships, and a sector holds {TUNING.stack}"),
        (
            "turn_limit = 9",
            'galaxy = { shape = "hex" }',
            "board: a generated galaxy brings its own",
        ),
    ],
    ids=lambda text: text[:24],
)
def test_a_fault_is_refused_with_its_place(setup_from, old, new, error):
    with pytest.raises(BadFile, match=rf"war\.toml: .*{re.escape(error)}"):
        setup_from(sample("conquest.toml", old, new))


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('galaxy = { shape = "square", seed = 1 }', "", "board: give a board, or a galaxy"),
        (
            '"blue"',
            f'"blue", ships = [{TACK}]',
            "sides[2].ships: a generated galaxy brings its own",
        ),
    ],
)
def test_a_galaxy_is_either_drawn_or_generated(setup_from, old, new, error):
    with pytest.raises(BadFile, match=re.escape(error)):
        setup_from(HEAD + WISH.replace(old, new))


def test_a_file_can_ask_for_a_generated_galaxy_and_the_command_line_plays_it(home):
    write(home / "scenarios/wheel.toml", HEAD + WISH)
    setup = setup_at(home / "scenarios/wheel.toml")
    same = generated(built_in_library(), "square", ["red", "blue"], 1)
    assert (setup.title, setup.board, setup.galaxy) == ("Wheel", same.board, same.galaxy)
    listed = {"id": "wheel", "name": "Wheel", "ruleset": "conquest", "board": "square"}
    assert listed in data("list", "scenarios")
    assert data("play", "wheel", "--rounds", 1, "--ai", "easy")["rounds"] == 1


def test_a_design_in_a_file_does_not_replace_a_hull_of_its_name(setup_from, tmp_path):
    write(tmp_path / "mine/tack.toml", sample("ship.toml"))
    setup = setup_from(sample("conquest.toml").replace("ship.toml", "mine/tack.toml"))
    assert [setup.hulls[each.hull].name for each in setup.galaxy.vessels] == ["Éclair", "Tack"]


def test_an_export_carries_the_designs_and_cards_that_it_needs(home, tmp_path):
    write(home / "ships/ship.toml", sample("ship.toml"))
    write(home / "scenarios/mine.toml", HEAD + WISH.replace('"red"', '"red", designs = "ship"'))
    for path in list(BUILT_IN)[:4]:
        write(home / path, BUILT_IN[path].replace('name = "', 'name = "New ', 1))
    before = battledeck.new_game("mine").state.setup
    assert before.sides[0].startswith("New ")
    assert len(export_scenario("mine", out := tmp_path / "out.toml")) == 5
    shutil.rmtree(home)
    assert setup_at(out) == before


def test_a_pack_holds_the_cards_of_a_conquest(home, tmp_path):
    for path in list(BUILT_IN)[:4]:
        write(home / path, BUILT_IN[path])
    stock = stock_of(Library())
    write_pack(pack := tmp_path / "pack.zip", Pack(stock, []))
    assert (len(stock.own), read_pack(pack, Stock()).stock.own) == (4, stock.own)


@pytest.mark.parametrize("path", BUILT_IN)
def test_each_kind_is_found_by_its_id_and_known_by_its_keys(tmp_path, path):
    found, notes = look_up(built_in_library(), Path(path).stem)
    assert (found.path, notes) == (bundled("resources") / path, [])
    bare = re.sub(r"(?m)^(kind|ruleset) = .*", "", BUILT_IN[path])
    assert built_in_library().lookup(str(write(tmp_path / "copy.toml", bare))).kind is found.kind


def test_a_conquest_with_only_the_keys_of_any_scenario_is_known_by_its_sides(tmp_path):
    text = 'format = 1\nname = "A"\n' + WISH.replace("galaxy", "board").replace(", seed = 1", "")
    assert parse_document(text, tmp_path).kind is SCENARIO


@pytest.mark.parametrize(
    ("path", "name", "old", "new", "error"),
    [
        ("colours/red.toml", "red", 'colour = "red"', 'colour = "blue"', "named blue.toml"),
        ("colours/red.toml", "purple", "", "", "named red.toml"),
        ("colours/red.toml", "red", '"tack"', '"../ships/tack.toml"', "not its path"),
        ("technologies/economy.toml", "mine", "", "", "another tree named"),
        ("tuning/conquest.toml", "conquest", "\nprovince =", "\n#", '"province" is missing'),
    ],
)
def test_a_bad_file_of_cards_is_left_out_and_the_built_in_stands(home, path, name, old, new, error):
    write((home / path).with_stem(name), BUILT_IN[path].replace(old, new, 1))
    assert catalogue_of(library := Library()) == CATALOGUE
    assert [error in str(fault) for fault in library.problems] == [True]


def test_no_change_of_class_to_a_colours_ships_takes_conquest_away(home):
    red = CATALOGUE.colours["red"]
    for id in (*red.designs, red.deathmoon):
        write(home / f"ships/{id}.toml", sample("ship.toml"))
    assert battledeck.new_game("the-narrows").state.setup.hulls[red.deathmoon].name == "Éclair"
    assert catalogue_of(library := Library()) == CATALOGUE and not library.problems


@pytest.mark.parametrize(
    ("path", "after", "effect", "error"),
    [
        ("colours/red.toml", "[[cards]]", '"plunder", stage = "mega"', "cards[1].effects[1].stage"),
        ("colours/red.toml", "[nexus]", '"hold", colour = "red"', "nexus.effects[1].colour: the"),
        ("technologies/economy.toml", "", '"income", here = true', "[1].here: Economy I belongs"),
        ("systems/near-stars.toml", "", '"speed", here = true', '"speed" cannot be kept to some'),
        ("tuning/conquest.toml", "", '"yard", here = true', "order_cards[3].effects[1].here"),
        (
            "tuning/conquest.toml",
            "[improvements.boost]",
            '"income", class = "frigate"',
            "improvements.boost.effects[1].class",
        ),
    ],
)
def test_an_effect_that_could_never_apply_is_refused(tmp_path, path, after, effect, error):
    text, start = BUILT_IN[path], BUILT_IN[path].index(after)
    text = text[:start] + text[start:].replace("{ rule", f"{{ rule = {effect} }}, {{ rule", 1)
    with pytest.raises(BadFile, match=re.escape(error)):
        built_in_library().lookup(str(write(tmp_path / path, text)))


@pytest.mark.parametrize("id", ["the-narrows", "the-sleeping-engine"])
def test_the_even_scenarios_are_the_same_from_every_capital(id):
    setup = setup_at(id)
    board, galaxy = setup.board, setup.galaxy

    def lot(cell):
        system = galaxy.system_at(cell)
        return board.terrain(cell), system and (system.stage, system.card.effects, system.tokens)

    homes = [galaxy.systems_of(seat)[0].cell for seat in galaxy.standing]
    prospects = [Counter((n, lot(c)) for c, n in distances(board, home).items()) for home in homes]
    assert prospects == [prospects[0]] * len(homes)
