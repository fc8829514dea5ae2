import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from battledeck.core.ruleset import PUBLIC
from battledeck.files.chronicle import Chronicle
from battledeck.voyage import rankings
from battledeck.voyage.almanac import MOST_CAPTAINS
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.state import Deed
from battledeck_qt.voyage.captains.final import FinalReport
from tests.engine.voyage import staging
from tests.gui.conquest.touching import notes, touch
from tests.gui.player import LEFT, PLAIN, settle
from tests.gui.voyage.sailing import Sailor, match

pytestmark = pytest.mark.usefixtures("home")


def at_captains(qtbot, state=None, game=None):
    sailor = Sailor(qtbot, state)
    if game:
        sailor.fight(game)
    sailor.screen.turn_to("Captains")
    settle()
    return sailor, sailor.screen.page_named("Captains")


def played(turns, **options):
    """Everyone holds, and the last of three captains tops a table."""
    state = staging.with_captain(staging.career(3, **options), 2, deeds=(Deed(1, "science", 9),))
    game = match(state)
    for _ in range(turns):
        for seat in range(3):
            game.submit(seat, Commit())
    return game


def test_a_heading_sorts_by_its_table_or_by_fleet(qtbot):
    state = staging.with_standings(staging.career(4), [40, 30, 20, 10], science=[2, 0, 9, 5])
    sailor, page = at_captains(qtbot, staging.with_captain(state, 1, leader=3))
    assert (page.table.seats, page.chosen) == ([0, 1, 2, 3], 1)
    touch(page.table, "Exploration")
    assert page.table.seats == [2, 3, 0, 1]
    heading = next(note for note in page.table.notes if note.title == "Exploration")
    assert "Top half pays 1, and takes 5: 3 more." in heading.text
    touch(page.table, "Fleet")
    assert page.table.seats == [3, 1, 0, 2]
    touch(page.card, sailor.view.setup.sides[3])
    assert page.chosen == 3


def test_following_and_refusing_are_orders_that_can_be_taken_back(qtbot):
    sailor, page = at_captains(qtbot, staging.career(3))
    name, before = sailor.view.setup.sides[2], sailor.helm.orders
    touch(page.table, name)
    page.ties.follow.click()
    page.ties.refuse.click()
    assert (sailor.helm.orders.follow, sailor.helm.orders.refuse) == (2, (2,))
    assert not page.ties.escort.isEnabled() and "may not follow you" in page.ties.note.text()
    assert sailor.menu_item(f"Undo refuse {name}").isEnabled()
    sailor.press("Allow")
    page.ties.follow.click()
    assert sailor.helm.orders == before
    touch(page.table, "Reyes")
    assert not page.ties.isVisible()


def test_an_escort_makes_for_the_leader_until_the_fleet_is_left(qtbot):
    state = staging.with_captain(staging.career(), leader=1)
    sailor, page = at_captains(qtbot, staging.moved(state, star := staging.neighbour(state), 1))
    sailor.press("Escort")
    assert sailor.helm.orders.errand == Errand("escort")
    assert sailor.helm.forecast.captain.star == star
    page.ties.follow.click()
    assert sailor.helm.orders == Commit(follow=0)
    touch(page.card, "Show on the map")
    assert (sailor.screen.page, sailor.helm.star) == ("Map", star)


def test_twenty_captains_fit_and_an_onlooker_sees_no_ship(qtbot):
    sailor, page = at_captains(qtbot, staging.career(MOST_CAPTAINS))
    page.table.repaint()
    settle()
    assert page.table.minimumHeight() <= page.table.parentWidget().height()
    sailor.helm.show(sailor.game.view(PUBLIC))
    assert "Out of sight" in notes(page.card) and not page.ties.isVisible()


def test_the_chart_is_read_by_keys_and_a_click_picks_a_line(qtbot):
    sailor, page = at_captains(qtbot, game=played(4))
    chart, scores = page.chart, [each.score for each in sailor.view.world.standings]
    assert [each.turn for each in chart.samples] == [1, 2, 3, 4]
    assert chart.samples[-1].scores == scores
    sailor.keys("Left", "Left", on=chart)
    assert chart.samples[chart.pointed].turn == 3
    touch(page.table, "Reyes")
    QTest.mouseClick(chart, LEFT, PLAIN, QPoint(chart.width() // 2, 0))
    assert page.chosen == 2


@pytest.mark.parametrize(("seat", "first"), [(0, 0), (PUBLIC, 2)])
def test_the_final_report_tells_any_captain_s_career(qtbot, seat, first):
    game = played(3, turn_limit=3)
    report = FinalReport(view := game.view(seat), Chronicle(game, seat))
    qtbot.addWidget(report)
    report.resize(1300, 540)
    report.show()
    settle()
    assert (report.memoir.seat, report.table.seats) == (first, rankings.leaders(view.world))
    assert ("Ore collected" in notes(report.memoir)) == (seat == 0)
    touch(report.table, view.setup.sides[2])
    with qtbot.waitSignal(report.replay_wanted) as wanted:
        touch(report.memoir, "Stood 1st in the score, to the end")
    assert wanted.args == [1]
