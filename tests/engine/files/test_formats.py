"""Files written by earlier versions. A fixture is never edited: a new format adds a folder."""

import pytest

import battledeck
from battledeck.board.locks import Lock
from battledeck.core.errors import Invalid
from battledeck.duel.state import Bout
from battledeck.files.documents import read_document
from battledeck.files.formats import DOCUMENT_STEPS, SAVE_STEPS, current, upgraded
from battledeck.fleet import Commit, Concede, Fire, Order, Prime, Replenish
from battledeck.fleet import cards as c
from battledeck.fleet import conditions as tests
from battledeck.fleet.design import Design, Mount, Shield
from battledeck.fleet.doctrines import Doctrine
from battledeck.fleet.effects import Effect
from battledeck.fleet.goals import Escort, Hold, Seize, Survive, Unlock
from battledeck.fleet.lineups import Lineup
from battledeck.fleet.modules import ModuleType, Weapon
from battledeck.fleet.officers import Hand, OfficerCard, Officers
from battledeck.fleet.steps import Engage, Primes
from battledeck.variants.passes import Fly
from battledeck.voyage import Leave
from battledeck.voyage.almanac import Profile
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


def test_a_format_1_fleet_opens_whole():
    expected = Lineup("Première escadre", ("ship", "ship"), "Every key of format 1.")
    assert read_document(FIXTURES / "fleet.toml").value == expected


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


def test_a_format_1_officer_card_opens_whole():
    effect, text = Effect("strip", 2, "weapon"), "Every key of format 1."
    expected = OfficerCard("Coup de grâce", effect, "weaponry", "strong", 6, "fire", text)
    assert read_document(FIXTURES / "officer-card.toml").value == expected


def test_a_format_1_doctrine_opens_whole():
    wary = tests.AnyOf((tests.HasFired("any"), tests.HasPrimed("cloak")))
    beaten = tests.AllOf((tests.AtMost("hull", 33), tests.AtLeast("held", 2, "target", "weapon")))
    steps = (
        Primes("impulse", 2),
        Primes("weapon", all_in=True),
        c.Special("lockout"),
        Engage(when=tests.Not(tests.InBand("short"))),
        c.Move(c.Show("port"), when=tests.Shows("fore")),
        Fire(None, "weakest", "beam", when=wary),
        c.Capture(prize="ore"),
        c.JumpOut(when=beaten),
    )
    expected = Doctrine("Pas de deux", steps, "Each sort of step, and of test.", "move")
    assert read_document(FIXTURES / "doctrine.toml").value == expected


def test_a_format_1_scenario_with_goals_opens_whole():
    setup = battledeck.new_game(FIXTURES / "mission.toml").view(0).setup
    assert (setup.title, setup.ordnance, setup.teams) == ("Île Fermée", True, (0, 1, 0))
    assert setup.locks == (Lock("The gate", (4, 0), 6, 2),)
    assert setup.goals == (
        Hold(0, ((3, 0), (3, 1)), 2),
        Survive(0, 9),
        Unlock(1, 0),
        Seize(1, 0, 1),
        Escort(2, 2, ((7, 0),)),
    )
    assert [ship.hand.kept for ship in setup.ships] == [("lockout", "patch"), (), ()]


def test_a_format_1_duel_opens_whole():
    view = battledeck.new_game(FIXTURES / "duel.toml").view(0)
    setup = view.setup
    assert (view.ruleset, setup.title, setup.briefing) == ("duel", "Au Pré", "At dawn.")
    assert (setup.sides, setup.round_limit) == (("Garde", "Raiders"), 4)
    assert [ship.name for ship in setup.ships] == ["Second", "Aurore", "Straggler", "Éclair"]
    assert all(ship.design == ECLAIR for ship in setup.ships)
    assert (setup.fleets, view.arena.bouts) == (((1, 0), (2,), (3,)), (Bout((1, 3)),))
    assert view.ships[1].hand.kept == ("lockout",)


def test_a_format_1_duel_save_opens_whole_and_plays_on():
    game = battledeck.load(FIXTURES / "duel-save.json")
    # As the version that wrote the file reported it.
    assert game.digest() == "bece82a799fceae307899454a71936420e8dae6d1ad6be8a5fdc4d230dbfacaf"
    view = game.view(0)
    assert (view.round, game.to_act, view.arena.bouts) == (2, (0,), (Bout((0, 2), "long", (0, 1)),))
    assert [[m.cards for m in ship.modules] for ship in view.ships] == [[4, 4, 0], [4], [4, 4, 0]]
    assert (view.ships[0].hand, view.ships[0].modules[2].origin) == (Hand(("card",)), (2, 2))
    assert game.view(1).sealed == (Order(2, (Prime(0), Fire(when=tests.InBand("short")))),)

    game.submit(0, game.draft(0))
    assert game.rounds == 2
    while game.undo():
        pass
    assert game.state.arena.bouts == (Bout((0, 2)),)


def test_a_format_1_campaign_save_opens_whole_inside_its_battle_and_plays_on():
    game = battledeck.load(FIXTURES / "campaign-save.json")
    # As the version that wrote the file reported it.
    assert game.digest() == "db523fbb5e73494de301090084b50aabda62447dda94812ea1cc391edf77fb67"
    assert (game.status.round, game.view(0).ruleset, game.to_act) == (2, "skirmish", (0,))
    game.submit(0, *battledeck.bot().choose(game.view(0)))
    while game.view(0).ruleset != "campaign":
        game.undo()
    company = game.view(0).progress.company
    assert [vessel.ship.name for vessel in company.vessels] == ["Big", "Hook", "Pup"]


def test_a_format_1_conquest_save_opens_whole_inside_its_battle_and_plays_on():
    game = battledeck.load(FIXTURES / "conquest-save.json")
    # As the version that wrote the file reported it.
    assert game.digest() == "7e42c896edfe03390b584a71af06a75cb5dc88b5adcd9ac9d86daf4c3f755264"
    view = game.view(0)
    assert (view.ruleset, view.status.round, game.to_act) == ("fleet", 2, (0,))
    assert [(ship.name, ship.cell) for ship in view.ships] == [("Éclair", (2, 5)), ("Tack", (5, 5))]
    game.submit(0, Commit(()))
    while game.view(0).ruleset != "conquest":
        game.undo()
    vessels = game.view(0).galaxy.vessels
    assert [(each.hull, each.cell) for each in vessels] == [
        ("ship", (2, 2)),
        ("tack", (2, 2)),
        ("glint", (0, 1)),
    ]


def test_a_format_1_voyage_opens_whole():
    career = battledeck.new_game(FIXTURES / "voyage.toml").state
    setup, captain = career.setup, career.world.captains[0]
    assert (setup.title, setup.briefing) == ("Échappée", "Every key of format 1.")
    assert (setup.turn_limit, setup.galaxy, setup.skill_tree, len(setup.sides)) == (9, 12, True, 4)
    assert setup.profiles[1] == Profile("Noé", "Arche", "pirate", "red", "weaponry", "Wet.")
    assert [(part.type, part.tech) for part in (captain.parts[-1], *captain.spares)] == [
        ("lance", 3),
        ("beam", 1),
    ]
    assert (captain.ore["G3"], captain.truce) == (9, 1)
    deposit, wreck = career.world.secrets
    assert (deposit.ore[1], deposit.units, wreck.part.type) == ("3", 20, "warp")


def test_a_format_1_voyage_save_opens_whole_inside_its_duel_and_plays_on():
    game = battledeck.load(FIXTURES / "voyage-save.json")
    # As the version that wrote the file reported it.
    assert game.digest() == "daf47ae1341f17fd9f9d18a0b52a7da9f872a6c7bb306ef625e81c1c93ccc47b"
    assert (game.view(0).ruleset, game.status.round, game.to_act) == ("duel", 3, (0,))
    game.submit(0, Concede())
    game.submit(0, Leave())
    assert (game.status.round, game.view(0).captain.truce > 3) == (4, True)
    while game.undo():
        pass
    assert (game.view(0).captain.star, game.view(0).captain.spares[0].type) == (0, "beam")


def test_a_format_1_effort_duel_opens_whole():
    view = battledeck.new_game(FIXTURES / "effort.toml").view(0)
    assert (view.ruleset, view.setup.title, view.setup.round_limit) == ("effort", "À l'Effort", 2)
    assert [bout.ships for bout in view.arena.bouts] == [(1, 2)]


def test_a_format_1_effort_save_opens_whole_and_plays_on():
    game = battledeck.load(FIXTURES / "effort-save.json")
    # As the version that wrote the file reported it.
    assert game.digest() == "92743f986c23d93d7b5505444256ce647bdd50b3f49b4aaf790e67a9e0fa6061"
    view = game.view(0)
    assert (view.round, game.to_act, view.arena.bouts[0].range) == (2, (0,), "long")
    assert [[m.cards for m in ship.modules] for ship in view.ships] == [
        [4, 5, 5, 5, 5, 0, 0, 0],
        [5, 0, 0, 5, 0, 5],
    ]
    game.submit(0, game.draft(0))
    assert game.winners == (0,)
    while game.undo():
        pass
    assert game.state.arena.bouts[0].plans == ()


def test_a_format_1_pass_opens_whole():
    view = battledeck.new_game(FIXTURES / "pass.toml").view(0)
    assert (view.ruleset, view.setup.title, view.setup.round_limit) == ("pass", "En Passant", 6)
    assert [bout.ships for bout in view.arena.bouts] == [(1, 2)]


def test_a_format_1_pass_save_opens_whole_and_plays_on():
    game = battledeck.load(FIXTURES / "pass-save.json")
    # As the version that wrote the file reported it.
    assert game.digest() == "4a40ab971219bc5bd9b510d6e1c113bb8dc70e564034c43ac7bce29422c1abe9"
    view = game.view(0)
    assert view.arena.bouts[0].rigs[1].armour == (60, None, 10, None)
    assert view.ships[0].modules[-1].name == "Prize Sensor"
    game.submit(1, Fly())
    assert game.status.round == 5


def test_every_format_has_its_fixtures():
    for names, steps in (
        ([*DOCUMENTS, "table.toml", "character.toml", "squad.toml"], DOCUMENT_STEPS),
        (["skirmish.toml", "skirmish-tuning.toml", "fleet.toml", "campaign.toml"], DOCUMENT_STEPS),
        (["save.json", "duel-save.json", "skirmish-save.json", "campaign-save.json"], SAVE_STEPS),
        (["effort.toml", "pass.toml"], DOCUMENT_STEPS),
        (["effort-save.json", "pass-save.json"], SAVE_STEPS),
        (["conquest.toml", "voyage.toml"], DOCUMENT_STEPS),
        (["conquest-save.json", "voyage-save.json", "galaxy/save.json"], SAVE_STEPS),
        (["galaxy/laws.toml", "galaxy/peoples.toml", "galaxy/scenario.toml"], DOCUMENT_STEPS),
    ):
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
