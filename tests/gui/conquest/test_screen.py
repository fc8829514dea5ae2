import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from battledeck.conquest.commands import Build, Concede, Improve, Move, Research
from battledeck.conquest.control import progress
from battledeck.files.saves import Seating
from battledeck_qt.shell.result import ResultPage
from tests.engine.conquest.staging import (
    CATALOGUE,
    FOE,
    HOME,
    HULLS,
    TUNING,
    come_round,
    ship,
    staged,
    star,
)
from tests.gui.conquest.touching import spot, touch, watch_out
from tests.gui.player import Player, for_two, settle

HULL, THEIRS = (CATALOGUE.colours[colour].designs[0] for colour in ("red", "blue"))
NAME = HULLS[HULL].name


@pytest.fixture
def sit(qtbot, home):
    return lambda game: Player(qtbot, game=game)


def galaxy(player):
    return player.game.state.galaxy


def test_a_ware_is_bought_by_a_drag_by_two_clicks_or_for_the_selected_system(sit):
    player = sit(staged(star((2, 0), "mega", 0)))
    screen, map = player.screen, player.screen.stage.viewport()
    player.drag(spot(screen.tray, NAME), (map, QPoint(9, 9)), (map, player.spot(HOME)))
    assert len(galaxy(player).fleet_at(HOME, 0)) == 1
    player.keys("1")
    assert len(galaxy(player).fleet_at(HOME, 0)) == 2
    player.keys("Esc")
    touch(screen.tray, "Boost")
    assert screen.orders.ware.name == "Boost"
    player.click((2, 0))
    assert galaxy(player).system_at((2, 0)).improvements == ("boost",)

    before = player.game.digest()
    touch(screen.tray, "Capital")
    assert "A realm has one Capital" in player.words
    assert (player.game.digest(), screen.orders.ware) == (before, None)
    player.keys("Ctrl+Z")
    assert "A realm has one Capital" not in player.words
    assert screen.view.galaxy.system_at((2, 0)).improvements == ()


def test_end_turn_warns_of_loose_ends_beforehand_and_the_computer_plays(sit, monkeypatch):
    monkeypatch.setattr("battledeck_qt.conquest.screen._SETTLING_MS", 0)
    player = sit(staged(ship(HULL, HOME)))
    player.hover(HOME)
    assert "could still spend" not in player.words
    QTest.mouseMove(player.buttons()["End turn"])
    settle()
    assert "1 fleet has not moved." in player.words and "could still spend" in player.words
    player.hover(HOME)
    assert "could still spend" not in player.words
    for turn in (1, 2):
        player.keys("T")
        watch_out(player)
        assert (galaxy(player).turn, galaxy(player).active) == (turn + 1, 0)
    assert player.screen.sign.accessibleName() == "Turn 3 · Your turn · Build and move"


@pytest.mark.parametrize("other", ["human", "easy"])
def test_a_second_click_does_not_end_a_turn_that_has_only_just_begun(sit, monkeypatch, other):
    monkeypatch.setattr("battledeck_qt.conquest.screen._SETTLING_MS", 10**6)
    game = staged(star(FOE, "major", 1, "capital", tokens=50))
    game.seating = Seating(("human", other), 0)
    player = sit(game)
    player.press("End turn")
    watch_out(player)
    begun = galaxy(player)
    player.press("End turn")
    assert galaxy(player) is begun and "A new turn has just begun" in player.words
    player.screen.orders.give(Improve((FOE if other == "human" else HOME), "boost"))
    player.press("End turn")
    assert (galaxy(player).turn, galaxy(player).active) != (begun.turn, begun.active)


def test_suggest_is_one_step_with_its_reason_and_is_dropped_if_stale(sit, monkeypatch, thinkers):
    advice = [Build(HOME, HULL), Move((0,), (1, 0))], "It is sound."
    monkeypatch.setattr("battledeck_qt.conquest.counsel.suggest", lambda _: advice)
    player = sit(staged())
    player.press("Suggest")
    assert [vessel.cell for vessel in galaxy(player).vessels] == [(1, 0)]
    assert "It is sound." in player.words
    player.keys("Ctrl+Z")
    assert galaxy(player).vessels == () and "It is sound." not in player.words

    thinkers.prompt = False
    player.keys("S", "Y", "8")
    thinkers.prompt = True
    settle()
    settle()
    assert galaxy(player).vessels == () and "boost" in galaxy(player).system_at(HOME).improvements


def test_hotseat_leads_to_the_battle_then_to_its_defender_and_back(sit):
    player = sit(for_two(staged(ship(HULL, (3, 2)), ship(THEIRS, (3, 3), 1))))
    player.keys("N")
    player.click((3, 3))
    player.keys("Esc")
    assert not player.screen.battle.isVisible()
    player.press("To battle")
    assert player.screen.battle.isVisible() and player.screen.orders.cell == (3, 3)
    player.keys("O")
    watch_out(player)
    assert player.screen.desk.seat == 1
    assert "Over to Blue, to answer the attack." in player.words
    assert player.screen.sign.accessibleName() == "Turn 1 · Blue · Fight"
    player.keys("U")
    watch_out(player)
    assert (player.screen.desk.seat, galaxy(player).contested) == (0, [])
    assert player.screen.view.galaxy == galaxy(player)


def test_a_turn_opens_with_what_was_lost_since_the_last(sit):
    game = for_two(staged(star((3, 3), "province", 0), *[ship(THEIRS, (3, 3), 1)] * 3))
    come_round(game)
    player = sit(game)
    assert "Since your last turn you have lost Star D4 to Blue." in player.words
    player.screen.orders.give(Build(HOME, HULL))
    assert "you have lost" not in player.words
    come_round(game)
    player.fight(game)
    assert player.screen.orders.live and "you have lost" not in player.words


def test_a_win_goes_to_the_result(sit):
    *known, last = [
        each.id for tree in CATALOGUE.trees[: TUNING.trees] for each in tree.technologies
    ]
    player = sit(staged(known=known))
    player.screen.orders.give(Research(last))
    settle()
    watch_out(player)
    assert progress(player.game.state, 0)["research"].complete
    assert isinstance(player.window.sitting.currentWidget(), ResultPage)


def test_an_onlooker_and_a_fallen_realm_have_nothing_to_order(sit, thinkers):
    thinkers.prompt = False
    game = staged(colours=("red", "blue", "green"))
    game.seating = Seating(("easy", "human", "human"), 0)
    player = sit(game)
    assert player.hint == "It is the turn of Red."
    assert not (player.screen.tray.isVisible() or player.buttons()["End turn"].isEnabled())

    game = staged(colours=("red", "blue", "green"))
    game.submit(0, Concede())
    player.fight(game)
    assert player.hint.startswith("Your realm has fallen.") and player.screen.tableau.seat == 1
    assert not (player.screen.tray.isVisible() or player.buttons()["End turn"].isEnabled())
