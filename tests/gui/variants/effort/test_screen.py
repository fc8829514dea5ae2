import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import battledeck
from battledeck.variants.effort import Effort
from battledeck.variants.effort.computer import levels
from tests.engine.variants.effort.builders import meeting, ship
from tests.gui.player import LEFT, PLAIN, Player, for_two, settle


@pytest.fixture(autouse=True)
def quick_suggestions(monkeypatch):
    monkeypatch.setattr(levels, "hard", levels.normal)


def gunboats():
    own = ship("beam 2", "shield 2", "impulse", "sick-bay", weaponry=2)
    return meeting(own, ship("lance 2", "shield", "impulse"))


@pytest.fixture
def dealing(qtbot, home):
    return Player(qtbot, game=gunboats())


def click(player, name, button=LEFT):
    panel = player.screen.panel
    panel.grab()
    rect = panel.placing.mapRect(next(spot.rect for spot in panel.spots if spot.name == name))
    QTest.mouseClick(
        panel, button, PLAIN, rect.adjusted(0, 0, 0, 8 - rect.height()).center().toPoint()
    )
    settle()


def planned(player):
    return player.screen.planner.orders[0]


def on_stage(player):
    player.screen.stage.grab()
    return [note.title for note in player.screen.stage.notes]


def test_clicks_deal_cards_move_the_officer_and_aim_and_each_can_be_undone(dealing):
    click(dealing, "Beams, Beam card 4")
    click(dealing, "Beams", Qt.MouseButton.RightButton)
    click(dealing, "Shields")
    assert planned(dealing).efforts == (
        Effort("beams", (0,) * 3, "weaponry"),
        Effort("shields", (1,)),
    )
    click(dealing, "Officer on Shields")
    click(dealing, "Aim at Impulse")
    click(dealing, "Tend Shield")
    plan = planned(dealing)
    assert [effort.officer for effort in plan.efforts] == [None, "weaponry"]
    assert (plan.aim, plan.tend) == ("impulse", "shield")
    dealing.choose("Undo tend")
    assert planned(dealing).tend == ""


def test_keys_do_the_same(dealing):
    dealing.keys("=", "=", "K", "=", "=", "-", "O", "T")
    plan = planned(dealing)
    assert plan.efforts == (Effort("beams", (0, 0)), Effort("shields", (1,), "weaponry"))
    assert plan.aim == "shield"


def test_a_card_too_many_is_refused_in_words(dealing):
    for name in ("Beams, Beam card 5", "Shields, Shield card 5", "Close"):
        click(dealing, name)
    assert "All 10 cards are dealt" in dealing.hint


def test_the_forecast_follows_the_plan_and_a_guess_that_the_player_writes(dealing):
    click(dealing, "Beams, Beam card 5")
    click(dealing, "Write their plan")
    own = planned(dealing)
    for order in ("Beams", "Shields"):
        for _ in range(5):
            click(dealing, order, Qt.MouseButton.RightButton)
    click(dealing, "Shields, Shield card 2")
    assert "Ship 0's Beams 60 against Shields 2 leaves 59 and 0." in on_stage(dealing)
    assert planned(dealing) == own
    click(dealing, "Back to my plan")
    click(dealing, "Beams, Beam card 1")
    assert "Ship 0's Beams 12 against Shields 2 leaves 11 and 0." in on_stage(dealing)


def test_the_stage_shows_each_step_only_when_it_comes_and_the_report_follows(player):
    player.fight(battledeck.new_game("smugglers-moon", seed=1))
    for _ in range(2):
        player.press("Suggest")
        player.press("Commit")
        playback, counts = player.screen.playback, []
        playback.seek(0)
        while playback.running:
            counts.append(sum(title.endswith(".") for title in on_stage(player)))
            player.screen.panel.grab()
            playback.advance(0.7)
        assert counts == sorted(counts)
        assert counts[0] == 0 < counts[-1]
        settle()
        if player.game.finished:
            break
    assert player.game.status.outcome.reason in player.words


def test_orders_that_stand_need_no_new_ones_in_the_second_round(dealing):
    click(dealing, "Shields, Shield card 5")
    click(dealing, "Field hospital, Sick bay card 5")
    dealing.press("Commit")
    dealing.press("Skip")
    assert "Last round's orders stand" in dealing.hint
    dealing.press("Commit")
    assert dealing.game.finished
    assert dealing.game.state.arena.bouts[0].plans[0].efforts


def test_in_hotseat_the_second_player_sees_nothing_of_the_first_plan(player):
    def seen_after(*clicks):
        player.fight(for_two(gunboats()))
        player.press("I am Red")
        for name in clicks:
            click(player, name)
        player.press("Commit")
        player.press("I am Blue")
        return on_stage(player), player.screen.stage.grab().toImage(), player.screen.told

    first = seen_after("Beams, Beam card 5")
    assert seen_after("Shields", "Evade") == first
