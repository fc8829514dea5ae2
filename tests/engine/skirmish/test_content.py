"""The built-in tables, characters, squads and skirmish scenarios."""

from collections import Counter
from shutil import copytree, ignore_patterns
from typing import get_args

import pytest

from battledeck.board import Terrain
from battledeck.board.walks import walks
from battledeck.core.batches import play_one
from battledeck.files.games import prepare
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.skirmish import building
from battledeck.skirmish.abilities import Verb
from battledeck.skirmish.attributes import AttackKind, profile_of
from battledeck.skirmish.character import CHARACTER, Character
from battledeck.skirmish.compendium import SECTIONS, TABLE
from battledeck.skirmish.flaws import flaws
from battledeck.skirmish.squads import SQUAD, members_of, points
from battledeck.skirmish.state import Look
from battledeck.skirmish.tuning import TIERS, catalogue_of

RESOURCES, ART = bundled("resources"), bundled("assets") / "art"
LIBRARY = Library([RESOURCES])
CATALOGUE = catalogue_of(LIBRARY)
BOOK = CATALOGUE.book
TABLES, CHARACTERS, SQUADS = map(LIBRARY.every, (TABLE, CHARACTER, SQUAD))
PREPARED = {id: prepare(found, LIBRARY) for id, found in LIBRARY.documents("scenarios").items()}
SETUPS = {id: setup for id, (ruleset, setup) in PREPARED.items() if ruleset.name == "skirmish"}
ASPECTS = [*BOOK.aspects.values(), *BOOK.traits.values(), *BOOK.equipment.values()]
PACKS = ("graveyard", "crawlers")


@pytest.mark.parametrize(
    ("table", "ids"),
    [
        ("common", "untrained militia average veteran elite hero acrobat leader mystic"),
        ("common", "dog fiend predator monster"),
        ("variant", "brawler brawny cultist fighter knife-fighter sneaky warrior"),
        ("animal", "bear cave-bear hound wolf warg komodo-dragon pony riding-horse warhorse"),
        ("sophont", "human brute ixthet sarrakh oolune tessel"),
        ("graveyard", "vampire"),
        ("crawlers", "giant-spider"),
    ],
)
def test_a_table_has_the_archetypes_that_the_rules_name(table, ids):
    kinds = [TABLES[table].archetypes[id] for id in ids.split()]
    assert {(kind.table, kind.variant) for kind in kinds} == {(table.title(), table == "variant")}


def test_the_hero_is_the_dearest_of_the_common_table():
    def cost(id):
        return building.bill(Character("One", (id,)), CATALOGUE).points

    assert max(TABLES["common"].archetypes, key=cost) == "hero"


def test_brute_with_brawler_is_as_the_rules_say():
    character = Character("Bruiser", ("brute", "brawler"))
    bill = building.bill(character, CATALOGUE)
    assert profile_of(building.attributes(character, BOOK)) == "402|044|424"
    assert building.traits(character, BOOK) == {"beast": 2, "brawl": 1, "brawn": 1}
    assert (bill.steps, bill.estimate) == ([51, 56, 46], 45)


def test_the_ravager_is_the_rules_character_of_59_points():
    bill = building.bill(CHARACTERS["ravager"], CATALOGUE)
    assert [part.bp for part in bill.parts] == [26, 25, 9, 3, 8, 5, -2]
    assert (bill.steps, bill.estimate) == ([74, 81, 73, 59], 59)


def test_equipment_is_as_the_rules_say():
    items = BOOK.equipment
    sword = items["sword"].attack
    assert (sword.damage, sword.score, sword.share, sword.cleave) == (0, "vigor", 1, True)
    assert (items["vest"].covers, items["jacket"].covers) == ((1, 2, 5), (1, 2, 3, 4, 5))
    assert min(items["flamer"].attack.pain, items["acid-gun"].attack.pain) > 1
    assert items["rad-gun"].attack.pain == 0


def test_whatever_multiplies_the_rest_has_a_ratio():
    costs = CATALOGUE.tuning.attributes
    parts = costs["ref"], costs["for"], BOOK.traits["tactics"], BOOK.traits["leadership"]
    assert all(part.cr > 0 for part in parts)


def test_there_is_enough_of_everything():
    sorts = Counter(item.sort for item in BOOK.equipment.values())
    assert sorts >= Counter(weapon=16, armour=6, gear=4)
    assert Counter(trait.bad for trait in BOOK.traits.values()) >= Counter({False: 30, True: 6})
    assert len(BOOK.abilities) >= 30
    assert {"species", "animal"} <= set(BOOK.rolls)
    assert {character.tier for character in CHARACTERS.values()} == set(TIERS)


def test_abilities_cover_every_verb_kind_of_attack_and_way_to_aim():
    abilities = BOOK.abilities.values()
    attacks = [ability for ability in abilities if ability.attack]
    assert {ability.verb for ability in abilities} == set(get_args(Verb))
    assert {ability.attack.kind for ability in attacks} == set(get_args(AttackKind))
    assert any(target.inferred for ability in attacks for target in ability.targets)
    assert any(len(ability.chosen) == 2 for ability in abilities)
    assert any(ability.advantages for ability in abilities)


def test_every_ability_is_given_by_something():
    assert {id for aspect in ASPECTS for id in aspect.abilities} == set(BOOK.abilities)


@pytest.mark.parametrize("section", SECTIONS)
def test_no_table_replaces_an_entry_of_another(section):
    assert sum(len(getattr(table, section)) for table in TABLES.values()) == len(
        getattr(BOOK, section)
    )


@pytest.mark.parametrize("pack", PACKS)
def test_a_genre_pack_brings_its_own_rules_and_no_other_table_needs_it(pack, tmp_path):
    assert all((TABLES[pack].traits, TABLES[pack].aspects, TABLES[pack].abilities))
    copytree(RESOURCES / "tables", tmp_path / "tables", ignore=ignore_patterns(f"{pack}.toml"))
    assert set(Library([tmp_path]).every(TABLE)) == set(TABLES) - {pack}


def test_everything_has_a_text():
    described = *ASPECTS, *BOOK.abilities.values(), *BOOK.archetypes.values()
    assert [
        e.name for e in (*described, *CHARACTERS.values(), *SQUADS.values()) if not e.text
    ] == []


def test_every_icon_and_figure_is_drawn():
    outcomes = [o for roll in BOOK.rolls.values() for step in roll.steps.values() for o in step]
    figures = {each.figure for each in (*BOOK.archetypes.values(), *CHARACTERS.values(), *outcomes)}
    icons = {each.icon for each in (*ASPECTS, *BOOK.abilities.values())}
    assert figures - {path.stem for path in (ART / "figures").glob("*.svg")} == {""}
    assert icons - {path.stem for path in (ART / "icons").glob("*.svg")} == set()


def test_no_character_or_squad_raises_a_flag():
    designs = *CHARACTERS.values(), *SQUADS.values()
    assert [flaw for design in designs for flaw in flaws(design, LIBRARY)] == []


def test_any_two_squads_are_matched():
    costs = [points(members_of(squad, LIBRARY), CATALOGUE) for squad in SQUADS.values()]
    assert len(costs) >= 6
    assert max(costs) - min(costs) <= CATALOGUE.tuning.matched


def test_the_scenarios_cover_both_shapes_every_look_and_the_gritty_option():
    setups = SETUPS.values()
    assert len(setups) >= 5
    assert {setup.board.shape for setup in setups} == {"hex", "square"}
    assert {setup.look for setup in setups} == set(get_args(Look))
    assert {setup.gritty for setup in setups} == {True, False}


def test_there_is_a_boarding_action_a_beast_hunt_and_a_crowd():
    airlock, fen, town = (SETUPS[id] for id in ("airlock", "blackwater-fen", "torches-at-dusk"))
    assert "hack" in {goal.goal for goal in airlock.goals}
    assert Terrain.DOOR in "".join(airlock.board.rows)
    assert fen.fighters[fen.goals[0].character].hidden
    assert {"player", "crowd"} <= {fighter.character.tier for fighter in town.fighters}


def test_the_pump_house_is_the_same_from_either_side():
    setup = SETUPS["the-pump-house"]
    board, (ours, theirs) = setup.board, setup.goals

    def turned(cell):
        return board.width - 1 - cell[0], board.height - 1 - cell[1]

    assert board.rows == tuple(row[::-1] for row in reversed(board.rows))
    assert set(map(turned, ours.cells)) == set(theirs.cells)
    assert {(f.seat, f.cell, f.character.name) for f in setup.fighters} == {
        (1 - f.seat, turned(f.cell), f.character.name) for f in setup.fighters
    }


@pytest.mark.parametrize("id", SETUPS)
def test_a_scenario_has_a_briefing_and_no_cell_that_is_shut_off(id):
    setup = SETUPS[id]
    board = setup.board
    for cell in board.cells():
        if board.terrain(cell) == Terrain.DOOR:
            board = board.with_terrain(cell, Terrain.DOORWAY)
    assert setup.briefing
    assert set(walks(board, setup.fighters[0].pose, 999)) == set(
        filter(board.entry_cost, board.cells())
    )


@pytest.mark.parametrize("id", SETUPS)
def test_the_computer_fights_a_scenario_to_a_win(id):
    assert len(play_one(*PREPARED[id], ["normal"], 0).winners) == 1
