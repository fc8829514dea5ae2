import csv

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTreeWidget

from battledeck.lab.bench import Bench
from tests.gui.designer import Designer
from tests.gui.player import LEFT, PLAIN, settle


def run(designer, page, verb):
    """Leaves the win rate out of it."""
    designer.press("Cancel")
    designer.press(page)
    designer.press(verb)
    designer.finish()


def exported(designer, page, folder):
    """The rows of a page's table, once its chart has been found to be a picture of something."""
    if not designer.lab.pages[page].isVisible():
        designer.press(page)
    for button in ("Save the chart as PNG", "Save the table as CSV"):
        designer.press(button)
        designer.give_file(folder / page)
    chart = QImage(str(folder / f"{page}.png"))
    assert chart.size() == designer.lab.pages[page].picture.size() * 2 + QSize(48, 48)
    assert len({chart.pixel(n, n) for n in range(min(chart.size().toTuple()))}) > 2
    with (folder / f"{page}.csv").open(encoding="utf-8-sig") as file:
        return list(csv.reader(file))


def test_the_win_rate_comes_from_other_processes(qtbot, small_studies):
    designer = Designer(qtbot)
    qtbot.waitUntil(lambda: designer.lab.gauge.runner.finished, timeout=60_000)
    assert "in 8 battles" in designer.words


def test_the_win_rate_streams_in_and_can_be_cancelled_and_carried_on(designer, workers):
    workers.run_one()
    settle()
    assert "in 4 battles" in designer.words
    designer.press("Cancel")
    assert (workers.run_one(), "cancelled after 4 battles" in designer.words) == (False, True)
    designer.press("More")
    designer.finish()
    assert [each.number for each in designer.lab.gauge.runner.study.fought[0]] == [*range(12)]


def test_the_win_rate_starts_again_with_a_change_and_drops_late_results(designer, workers):
    gauge = designer.lab.gauge
    designer.press("Hull")
    workers.run_one()
    late, job, given = workers.queue.pop()
    result = job(given)
    designer.type("Armour value", "900")
    late.set_result(result)
    settle()
    assert (gauge.rate.battles, gauge.runner.running) == (0, True)
    designer.finish()
    assert (gauge.rate.battles, gauge.runner.study.matchups[0].ours) == (8, (designer.design,))
    designer.press("Save")
    designer.press("Look")
    assert (gauge.rate.battles, workers.run_one()) == (8, False)


def test_each_chosen_rival_is_fought(designer):
    rivals = designer.lab.rivals
    designer.buttons()["Rivals"].menu().popup(designer.window.pos())
    for place in (0, 1):
        middle = rivals.list.visualItemRect(rivals.list.item(place)).center()
        QTest.mouseClick(rivals.list.viewport(), LEFT, PLAIN, middle)
    designer.buttons()["Rivals"].menu().close()
    designer.type("Theirs", "2")
    designer.finish()
    study = designer.lab.gauge.runner.study
    assert [[ship.name for ship in m.theirs] for m in study.matchups] == [
        [name] * 2 for name in rivals.names
    ]
    assert [*map(len, study.fought)] == [4, 4]


def test_a_battle_opens_as_a_replay_that_ends_as_listed(designer):
    designer.finish()
    designer.press("Battles")
    designer.keys("Down", on=designer.part("Battles", QTreeWidget))
    fought = designer.lab.gauge.runner.study.fought[0][1]
    designer.press("Replay")
    designer.finish()
    game = designer.window.sitting.keeper.game
    assert (game.rounds, float(game.winners == (1,))) == (fought.rounds, fought.score)
    designer.press("Shipyard")
    assert (designer.window.studio, designer.lab.gauge.rate.battles) == (designer.yard, 8)


def test_an_answer_cannot_be_used_once_the_design_has_changed(designer):
    designer.press("Balance")
    designer.pick("Number", "Armour")
    designer.type("From", "1")
    designer.type("To", "1")
    run(designer, "Balance", "Balance for me")
    designer.press("Take off Missile")
    assert "has changed since" in designer.words
    assert not designer.buttons()["Use it"].isEnabled()
    designer.keys("Ctrl+Z")
    for _ in range(2):
        designer.press("Use it")
        assert designer.design.armour == 1
        designer.keys("Ctrl+Z")


def test_a_range_that_the_rules_refuse_is_not_swept(designer):
    designer.press("Sweep")
    designer.type("From", "-5")
    designer.type("To", "-1")
    designer.choose("Save the table")
    assert "nothing to save" in designer.words
    designer.press("Sweep")
    assert "Hull can take no value in that range" in designer.words


def test_the_odds_and_a_sweep_are_saved_as_charts_and_tables(designer, tmp_path):
    mean = designer.lab.pages["Odds"].now.odds.mean
    assert float(exported(designer, "Odds", tmp_path)[1][2]) == pytest.approx(mean)
    run(designer, "Sweep", "Sweep")
    rows = exported(designer, "Sweep", tmp_path)
    assert (rows[0][:2], rows[1][0]) == (["Hull", "win rate"], "1")
    assert [row[-1] for row in rows] == ["battles", "2", "2", "2"]


def test_a_round_robin_of_the_listed_designs_is_saved_and_fits_the_prices(
    designer, tmp_path, monkeypatch
):
    designer.pick("Filter", "Cruiser")
    run(designer, "League", "Round robin")
    for page in ("League", "Points"):
        assert sorted(row[0] for row in exported(designer, page, tmp_path)[1:]) == designer.listed
    assert "Spearman" in designer.words
    assert not designer.buttons()["Fit the prices to this"].isEnabled()
    monkeypatch.setattr(Bench, "designs", designer.lab.season.keys)  # As if that were all of it.
    designer.lab.season.advanced.emit()
    designer.press("Fit the prices to this")
    designer.finish()
    assert [key.kind.name for key in designer.desk.stock.own] == ["tuning"]
    assert "has changed since" not in designer.words
    designer.choose("Undo fit the prices")
    assert designer.desk.stock.own == {}


def test_the_lab_waits_while_the_studio_is_left(designer, workers, qtbot):
    runner = designer.lab.gauge.runner
    designer.window.show_start()
    settle()
    workers.run_one()
    qtbot.wait(150)
    assert runner.study.battles == 0
    designer.press("Shipyard")
    qtbot.waitUntil(lambda: runner.study.battles == 4)
