import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from battledeck.variants.passes import Approach, Launch
from tests.engine.duel.builders import HULK, duellist
from tests.engine.fleet.builders import mount
from tests.engine.variants.passes.builders import meeting, running
from tests.gui.player import LEFT, PLAIN, for_two, settle

MISSILE, BEAM, JAMMER = map(mount, ("missile", "beam", "jammer"))


def click(player, name, button=LEFT, part="plan"):
    player.window.grab()
    sheet = getattr(player.screen.panel, part)
    spot = next(spot for spot in sheet.spots if spot.name == name)
    QTest.mouseClick(sheet, button, PLAIN, sheet.placing.map(spot.rect.center()).toPoint())
    settle()


def orders(player):
    return player.screen.planner.orders[0]


def plates(player):
    player.window.grab()
    notes = player.screen.stage.notes
    return [note.rect.toRect() for note in notes if "Its armour stops" in note.text]


def watch(player):
    """Every moment of it is painted."""
    screen = player.screen
    screen.playback.seek(0)
    while screen.playback.running:
        screen.stage.grab()
        screen.panel.grab()
        screen.playback.advance(0.7)
    settle()


@pytest.fixture
def pilot(player):
    player.fight(running(duellist(0, MISSILE, JAMMER), duellist(1, BEAM, MISSILE), capacity=3))
    return player


def test_an_approach_is_chosen_by_clicks_and_its_run_is_shown_before_it_is_sealed(player):
    player.fight(meeting(duellist(0, BEAM, mount("cloak")), duellist(1, MISSILE)))
    click(player, "Creep in")
    assert "Long" not in [spot.name for spot in player.screen.panel.plan.spots]
    player.pick("Guess", "asks for an intercept")
    assert orders(player) == Approach(0, cloak="creep")
    foreseen = player.screen.panel.plan.seen.ahead.run
    player.press("Commit")
    watch(player)
    assert player.view.arena.bouts[0].run == foreseen == ("medium", "short", "medium", "long")
    assert any("creeps in" in entry.text for entry in player.screen.log.entries)
    assert player.screen.panel.guess.currentText() == "fires all that it can"


def test_clicks_add_and_take_back_cards_and_undo_is_named(pilot):
    for name in ("Missile, round 1", "Missile, round 1", "Missile, round 2"):
        click(pilot, name)
    assert orders(pilot).launches == (Launch(1, 0, 2), Launch(2, 0))
    click(pilot, "Missile, round 1", Qt.MouseButton.RightButton)
    click(pilot, "Less Missile, round 2")
    assert orders(pilot).launches == (Launch(1, 0),)
    pilot.choose("Undo hold back Missile")
    assert orders(pilot).launches == (Launch(1, 0), Launch(2, 0))


def test_keys_do_the_same_and_a_card_that_will_not_fit_is_refused(pilot):
    pilot.window.grab()
    plan = pilot.screen.panel.plan
    plan.setFocus()
    pilot.keys("Right", "Space", "Space", "Space", "Space", on=plan)
    assert orders(pilot).launches == (Launch(1, 0, 3),)
    assert "Round 1 would take 8 capacity" in pilot.hint
    pilot.keys("Right", "Space", on=plan)
    assert orders(pilot).launches == (Launch(1, 0, 2),)
    pilot.keys("V")
    assert sum(launch.cards for launch in orders(pilot).launches) == 5
    click(pilot, "Missile, round 5")
    assert "only 5 cards" in pilot.hint


def test_the_forecast_follows_the_target_and_the_guess(pilot):
    def doomed():
        pilot.window.grab()
        return [note.text for note in pilot.screen.stage.notes if "loses its stores" in note.text]

    pilot.press("Fire at will")
    pilot.pick("Guess", "only defends")
    assert doomed() == ["Beam shuts down, and loses its stores."]
    stage = pilot.screen.stage
    QTest.mouseClick(stage, LEFT, PLAIN, stage.targets[1].center().toPoint())
    assert doomed() == ["Missile shuts down, and loses its stores."]
    click(pilot, "Beam", part="targets")
    assert orders(pilot).targets == (0, 1)


def test_a_suggested_game_is_watched_to_its_report_and_replayed(player):
    player.fight(meeting(duellist(0, mount("missile", 3), JAMMER), duellist(1, MISSILE, BEAM)))
    player.press("Commit")
    player.press("Suggest, and commit")
    watch(player)
    player.press("Suggest")
    assert "It launches" in player.words
    assert not any(player.screen.remark.geometry().intersects(r) for r in plates(player))
    player.press("Commit")
    assert not any("wins" in entry.text for entry in player.screen.log.entries)
    watch(player)
    assert "Victory" in player.words
    player.press("Report")
    player.window.grab()
    player.press("Replay")
    replay = player.screen
    replay.playback.seek(replay.playback.length)
    assert "wins" in replay.log.entries[-1].text


def test_in_hotseat_nobody_is_shown_the_others_orders(player):
    player.fight(for_two(running(duellist(0, HULK), duellist(1, HULK))))
    player.press("I am Red")
    click(player, "Lance, round 2")
    player.press("Commit")
    player.press("I am Blue")
    player.screen.planner.select(0)
    assert player.screen.planner.orders == {}
    assert player.screen.panel.plan.seen.craft.ship.id == 1
    player.press("Fire at will")
    player.press("Commit")
    player.press("Watch")
    assert player.screen.playback.running and player.screen.planner.orders == {}
    watch(player)
    player.press("Go on")
    assert "I am Red" in player.buttons()


def test_the_stage_turns_to_each_bout_in_turn_and_a_spare_ship_takes_no_orders(player):
    player.fight(meeting(*(duellist(seat, HULK) for seat in (0, 0, 0, 1, 1))))
    planner = player.screen.planner
    planner.select(2)
    player.window.grab()
    assert planner.ship is None and "whose bout goes on" in player.hint
    assert player.screen.roster.badges[2][0] == "spare"
    player.keys("A")
    assert set(planner.orders) == {0, 1}
    player.press("Commit")
    shown = []
    for moment in (0.5, 2):
        planner.playback.seek(moment)
        shown.append(planner.bout.ships)
    assert shown == [(0, 3), (1, 4)]
