"""Skirmish files written by earlier versions. A fixture is never edited."""

import pytest

import battledeck
from battledeck.board.locks import Lock
from battledeck.files.documents import read_document
from battledeck.files.library import Library
from battledeck.skirmish import abilities, legal_uses, tables
from battledeck.skirmish.abilities import Ability, Attack, Movement, Target
from battledeck.skirmish.character import Character
from battledeck.skirmish.effects import Act, Effect
from battledeck.skirmish.squads import Member, Squad
from battledeck.skirmish.state import Goal
from battledeck.skirmish.tuning import Cost, Crowds, Location, TierFigures
from tests.engine.files.samples import FIXTURES, sample, write

TEXT, CUIRASSE = "Every key of format 1.", ("natural-armor",)
LEA = Character(
    "Léa", ("legionnaire",), CUIRASSE, {"cca": 1, "mov": -1}, ("epee",), "player", 4, "leader",
    "lea.png", TEXT,
)  # fmt: skip
CROWD = Character("Foule", ("legionnaire",), tier="crowd")


@pytest.fixture
def read(home):
    write(home / "tables" / "legion.toml", sample("table.toml"))
    return lambda name: Library().lookup(str(FIXTURES / name)).value


def test_a_format_1_tables_aspects_traits_and_equipment_open_whole(read):
    table = read("table.toml")
    assert table.aspects["marked"] == tables.Aspect(
        name="Marqué", abilities=("vault",), effects=(Effect("defence", 1, -2, 0.5, 3, level=2),),
        immune=("hidden",), exclusive=True, lasts=2, bad=True, icon="aim", text=TEXT,
    )  # fmt: skip
    answer = Effect(
        on="attached", aspect="stunned", does=(Act("harm", 4, to="self", pain=2),),
        has=("shaken",), lacks=("engaged",), against=("enemy",),
    )  # fmt: skip
    assert table.traits["natural-armor"] == tables.Trait(
        name="Cuirasse", bp=5, cr=1, levels=2, abilities=("mark", "vault", "lunge"),
        effects=(answer,),
    )  # fmt: skip
    attack = Attack("melee", 2, "vigor", 0.5, 1, 1.5, True, "marked")
    assert table.equipment["epee"] == tables.Item(
        name="Épée", bp=7, cr=-1, hands=1, attack=attack, range=2, armour=3, covers=(3, 4)
    )


def test_a_format_1_tables_abilities_archetypes_and_rolls_open_whole(read):
    table = read("table.toml")
    area = Target("cell", 4, sight=False), Target(has=("enemy",), lacks=("hidden",), inferred=True)
    enemy = (Target(has=("enemy",)),)
    assert table.abilities == {
        "mark": Ability(
            "Mark", "attack", 1, area, ("epee",), ("marked",), 1, 2, True, 3,
            attack=Attack("transformation", aspect="marked"),
            test=abilities.Test("int", "tactics", "ref"),
            does=(Act("detach", aspect="stunned"),), icon="eye", text="Là.",
        ),
        "vault": Ability("Vault", "move", move=Movement(1, 2, leaps=True, away=True)),
        "lunge": Ability("Lunge", "attack", 2, enemy, wields="melee", accuracy=-1, damage=4),
    }  # fmt: skip
    assert table.archetypes["legionnaire"] == tables.Archetype(
        "Légionnaire", 30, "Légion", 1, True, "322|223|223", CUIRASSE, "soldier", "Marche."
    )
    steps = {"build": (tables.Outcome("Grand", 3, CUIRASSE, {"siz": 1}, "brute"),)}
    assert table.rolls == {"recruit": tables.Roll("Recrue", "legionnaire", steps, ("ré", "mi"))}


def test_a_format_1_character_and_squad_open_whole(read):
    elder = Member(character="character.toml", name="Aînée", wounds=(0, 6), severed=(4,), battles=2)
    assert read("character.toml") == LEA
    assert read("squad.toml") == Squad("Première", (elder, Member(own=CROWD)), 120, TEXT)


def test_a_format_1_skirmish_opens_whole(read):
    setup = battledeck.new_game(FIXTURES / "skirmish.toml").state.scene.setup
    assert (setup.title, setup.briefing, setup.sides) == ("La Cave", TEXT, ("Voleurs", "Garde"))
    assert (setup.round_limit, setup.look, setup.gritty, setup.token_cap) == (9, "town", True, 2)
    assert (setup.board.shape, setup.board.rows) == ("square", ("...=#..", "....+..", ".:../.."))
    assert setup.locks == (Lock("Coffre", (6, 0), 3, 2), Lock("Porte", (4, 1), 1, 1))
    assert [(f.name, f.character, f.pose, f.wounds[0], f.hidden) for f in setup.fighters] == [
        ("Aînée", LEA, ((0, 1), 1), 2, False),
        ("Léa", LEA, ((6, 2), 2), 0, True),
        ("Foule", CROWD, ((2, 1), 0), 0, False),
    ]
    assert setup.goals == (
        Goal(0, "hack", lock=0),
        Goal(0, "slay", character=1),
        Goal(0, "reach", ((6, 1),), character=0),
        Goal(1, "hold", ((0, 0), (1, 0)), 2),
        Goal(1, "survive", rounds=8),
    )


def test_a_format_1_skirmish_tuning_opens_whole():
    t = read_document(FIXTURES / "skirmish-tuning.toml").value
    assert (t.time, t.token, t.most_tokens, t.cover, t.behind, t.test) == (4, 5, 6, -3, 2, 6)
    assert (t.stun, t.margin_step, t.notice, t.matched, t.crowds) == (50, 3, 4, 25, Crowds(3, 35))
    assert t.hack_chart == (1, 1, 1, 2, 3, 4, 6)
    assert t.locations[1] == Location("Chest centre", "torso", 0.75, 0.75)
    assert (t.tiers["minion"], t.attributes["ref"]) == (TierFigures(50, -3), Cost(3, 1))


def test_a_format_1_skirmish_save_opens_whole_and_plays_on():
    game = battledeck.load(FIXTURES / "skirmish-save.json")
    # As the version that wrote the file reported it.
    assert game.digest() == "6c400ae1d85fc8515a0e8e49c11a1f6c0be10530c66d29da49f3bd457630d942"
    scene = game.view(0).scene
    assert (game.status.title, scene.round, game.to_act) == ("La Cave", 5, (0,))
    assert [(f.cell, f.fate, sum(f.wounds), f.stress_lost) for f in scene.fighters] == [
        ((1, 2), "standing", 2, 0),
        ((6, 1), "standing", 0, 13),
        ((1, 0), "out", 0, 0),
        ((2, 2), "standing", 0, 0),
    ]
    assert scene.board.rows[2] == ".:..+.."

    while game.redo():
        pass
    assert game.winners == (1,)
    while game.undo():
        pass
    assert game.state.scene.fighters == game.state.scene.setup.fighters
    view = game.view(game.to_act[0])
    game.submit(view.seat, legal_uses(view, view.scene.waiting(view.seat)[0].id)[0])
    assert not game.redo()
