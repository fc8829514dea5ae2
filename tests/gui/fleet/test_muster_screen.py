import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog

import battledeck
from battledeck.files.library import Library
from battledeck.files.saves import Seating
from battledeck.fleet.lineups import LINEUP, broadside
from tests.engine.files.samples import write
from tests.engine.fleet.builders import BEAM, TUNING, battle, ship
from tests.engine.fleet.test_muster import fleet, gathered
from tests.engine.fleet.test_zones import SCENARIO
from tests.gui.player import LEFT, Player, settle


@pytest.fixture
def builder(qtbot, home):
    """Someone with 150 points for Tacks and Halos, and room for two."""
    file = write(home / "ambush.toml", SCENARIO.replace("300", "150"))
    return Player(qtbot, game=battledeck.new_game(file, 1))


def listed(builder):
    return [entry.ship.name for entry in builder.screen.yard.list.entries]


def picked(builder):
    return [pick.design for pick in builder.screen.picks]


def fleets(builder):
    builder.screen.lineups.aboutToShow.emit()
    return {item.text(): item for item in builder.screen.lineups.actions()}


def test_the_fleet_builder_leads_from_a_chosen_map_to_a_battle(player):
    player.press("Fleet builder")
    player.pick("Map", "Open space")
    for name in ("Squares", "Begin", "Suggest a fleet", "Deploy"):
        player.press(name)
    assert {ship.seat for ship in player.view.ships} == {0, 1}
    assert (player.view.setup.board.shape, set("".join(player.view.setup.board.rows))) == (
        "square",
        {"."},
    )


def test_designs_are_sifted_by_colour_and_by_words(builder):
    assert listed(builder) == ["Tack", "Halo"]
    builder.press("Blue")
    assert listed(builder) == ["Halo"]
    QTest.keyClicks(builder.screen.yard.search, "frigate")
    assert (listed(builder), "No design matches" in builder.words) == ([], True)
    builder.keys("Return", on=builder.screen.yard.search)
    builder.press("All")
    builder.keys("Return", on=builder.screen.yard.search)
    assert picked(builder) == ["tack"]


def test_a_full_zone_takes_no_more(builder):
    designs = builder.screen.yard.list
    for _ in range(3):
        QTest.mouseClick(
            designs.viewport(), LEFT, pos=designs.visualItemRect(designs.item(0)).center()
        )
    assert (picked(builder), "zone is full" in builder.words) == (["tack", "tack"], True)
    builder.press("Deploy")
    assert [ship.seat for ship in builder.view.ships] == [0, 1, 0, 0]


def test_a_fleet_is_kept_and_taken_again_in_one_step(builder):
    builder.keys("Space", "Down", "Space")
    fleets(builder)["Keep this fleet…"].trigger()
    dialog = builder.window.findChild(QInputDialog)
    dialog.setTextValue("<b>R&D")
    dialog.accept()
    assert Library().find(LINEUP, "my-b-r-d").ships == ("tack", "halo")
    builder.keys("Del", "Del")
    next(item for name, item in fleets(builder).items() if name.startswith("<b>R&&D")).trigger()
    settle()
    assert picked(builder) == ["tack", "halo"]
    builder.keys("Ctrl+Z")
    assert picked(builder) == []


def test_a_fleet_that_cannot_be_taken_says_why(builder, home):
    (home / "fleets").mkdir()
    for name, ships in (("Dear", ["halo"] * 4), ("Alien", ["maul"]), ("Lost", ["hallo"])):
        write(home / "fleets" / f"{name}.toml", f'format = 1\nname = "{name}"\nships = {ships}')
    barred = "\n".join(name for name, item in fleets(builder).items() if not item.isEnabled())
    for reason in ("too many", "Maul is not on offer", "Left out Lost.toml"):
        assert reason in barred


def test_a_side_with_no_budget_waits_for_the_computer_to_deploy(qtbot, home, thinkers):
    game = battledeck.new_game(write(home / "ambush.toml", SCENARIO), 1)
    game.seating, thinkers.prompt = Seating(("normal", "human"), 1), False
    player = Player(qtbot, game=game)
    assert "are deploying" in player.words
    thinkers.prompt = True
    qtbot.waitUntil(lambda: settle() or bool(game.state.ships))
    assert [ship.name for ship in player.screen.plotter.fleet] == ["Prize"]


def test_undo_returns_to_the_muster_while_the_deck_has_the_focus(builder):
    builder.keys("Space")
    builder.press("Deploy")
    builder.table.deck.setFocus()
    builder.keys("Ctrl+Z")
    assert picked(builder) == ["tack"]


def test_the_fleet_on_show_follows_the_game_to_another_step(qtbot, thinkers):
    game, thinkers.prompt = gathered(), False
    game.submit(1, fleet(game, 1, 1))
    player = Player(qtbot, game=game)
    player.keys("Space")
    game.undo()
    player.window.sitting.session.jumped.emit()
    assert (player.screen.fleet.entries, player.screen.picks) == ([], [])


def test_a_broadside_counts_each_weapon_in_the_bands_that_it_reaches():
    ships = battle(ship(0, (0, 0), BEAM), ship(1, (5, 0), BEAM, BEAM)).state.ships
    one, two = (broadside([each], TUNING) for each in ships)
    assert one["short"] == pytest.approx(one["medium"] * 2**0.5)
    assert (one["long"], two["short"]) == (0, 2 * one["short"])
