"""Files written by earlier versions. A fixture is never edited: a new format adds a folder."""

import pytest

import battledeck
from battledeck.core.errors import Invalid
from battledeck.files.documents import read_document
from battledeck.files.formats import DOCUMENT_STEPS, SAVE_STEPS, current, upgraded
from battledeck.fleet import Commit, Fire, Order, Prime, Replenish
from battledeck.fleet.design import Design, Mount, Shield
from battledeck.fleet.modules import ModuleType, Weapon
from battledeck.fleet.officers import Officers
from tests.engine.files.samples import DOCUMENTS, FIXTURES
from tests.engine.fleet.builders import CHART, TUNING

ECLAIR = Design(
    name="Éclair",
    ship_class="cruiser",
    colour="blue",
    text="Every key of format 1 – even the rare ones.",
    frame=44,
    thrust=3,
    hull=40,
    armour=6,
    ecm=1,
    deflector=5,
    shield=Shield(4, (3, 2, 1, 2)),
    defence_names={"armour": "Ice plating"},
    officers=Officers(weaponry=2, engineering=3),
    ore={"x1": 12, "g2": 6},
    modules=(Mount("impulse"), Mount("beam", 2, ("fore", "port")), Mount("shield")),
)


def test_a_format_1_ship_opens_whole():
    assert read_document(FIXTURES / "ship.toml").value == ECLAIR


def test_a_format_1_module_opens_whole():
    weapon = Weapon("missile", ("medium", "long"), CHART, hits=2, mishap=3, target_rads=2)
    expected = ModuleType("Flèche", "weapon", "G", 2, "missile", "A dirty missile.", weapon)
    assert read_document(FIXTURES / "module.toml").value == expected


def test_a_format_1_tuning_opens_whole():
    assert read_document(FIXTURES / "tuning.toml").value == TUNING


def test_a_format_1_scenario_opens_whole():
    setup = battledeck.new_game(FIXTURES / "scenario.toml").view(0).setup
    assert (setup.title, setup.briefing) == ("Côte d’Azur", "Hold the strait.\nMind the planet.")
    assert (setup.sides, setup.round_limit, setup.damage_checks) == (
        ("Garde", "Raiders"),
        12,
        "weapon",
    )
    assert (setup.board.shape, setup.board.rows) == ("hex", ("...*....", "....~...", "...O...."))
    assert [(ship.name, ship.seat, ship.pose, ship.design) for ship in setup.ships] == [
        ("Aurore", 0, ((0, 1), 1), ECLAIR),
        ("Éclair", 1, ((7, 1), 3), ECLAIR),
    ]
    assert setup.ships[0].ore == (("G2", 6), ("X1", 12))


def test_a_format_1_save_opens_whole_and_plays_on():
    game = battledeck.load(FIXTURES / "save.json")
    # As the version that wrote the file reported it.
    assert game.digest() == "638d27636fda41ce7d5253d262320f8eb35b699362d38d3d541e18d45a029b27"
    assert (game.status.title, game.status.round, game.to_act) == ("Côte d’Azur", 3, (0,))
    assert [(ship.cell, ship.hull, ship.fate) for ship in game.view(0).ships] == [
        ((5, 1), 60, "fighting"),
        ((6, 1), 21, "fighting"),
        ((5, 2), 0, "destroyed"),
        ((7, 0), 52, "withdrawn"),
    ]
    assert game.view(1).sealed == (Order(1, (Prime(1), Fire(0))),)
    assert game.draft(0) == Commit((Order(0, (Prime(2), Replenish())),))
    assert game.seating.players == ("human", "normal", "normal")

    assert game.redo()
    assert game.winners == (1,)
    game.undo()
    game.submit(0, game.draft(0))
    assert game.rounds == 3
    while game.undo():
        pass
    assert game.state.ships == game.state.setup.ships


def test_every_format_has_its_fixtures():
    for names, steps in ((DOCUMENTS, DOCUMENT_STEPS), (["save.json"], SAVE_STEPS)):
        for number in range(1, current(steps) + 1):
            assert all((FIXTURES.parent / f"format-{number}" / name).is_file() for name in names)


STEPS = (lambda data: {**data, "to": [2]}, lambda data: {**data, "to": [*data.get("to", ()), 3]})


@pytest.mark.parametrize(("written", "data"), [(1, {"to": [2, 3]}), ("2", {"to": [3]}), (3.0, {})])
def test_an_older_file_takes_each_later_step_in_turn(written, data):
    assert upgraded({"format": written}, STEPS) == data


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"format": 4}, r"newer Battledeck \(format 4; this one reads up to 3\)"),
        ({"format": 0}, "whole number from 1"),
        ({"format": 1.5}, "whole number from 1"),
        ({}, "Put format = 3 at the top"),
    ],
)
def test_a_format_that_cannot_be_read_is_refused(data, cause):
    with pytest.raises(Invalid, match=cause):
        upgraded(data, STEPS)
