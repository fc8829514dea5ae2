import pytest

from battledeck.voyage.cards import Scan
from battledeck.voyage.counsel.invasions import march
from battledeck.voyage.invasions.records import Legend
from battledeck_qt.rulebook.pages import section_on
from battledeck_qt.voyage.invasions import page as invasion_page
from battledeck_qt.voyage.invasions.layer import LAYER
from tests.engine.voyage import galaxy
from tests.engine.voyage.plots import armed, far_star, raided, with_kind
from tests.engine.voyage.staging import with_captain, with_world
from tests.gui.conquest.touching import touch
from tests.gui.voyage.bridge import Skipper

START = galaxy.living(2, without=("religion",))


def opened(qtbot, state):
    player = Skipper(qtbot, state)
    player.press("Invasion")
    return player, player.screen.page_named("Invasion")


def notes(page):
    page.grab()
    return {note.title: note for note in page.sheet.notes}


def test_it_gives_the_odds_and_sends_the_ship_to_intercept(qtbot, simulators, monkeypatch):
    monkeypatch.setattr(invasion_page, "TRIALS", 2)
    state = with_kind(armed(galaxy.invaded(START, far_star(START))), "doom")
    player, page = opened(qtbot, with_kind(state, "doom", raider=1))
    while simulators.run_one():
        pass
    player.until(lambda: page.bouts.odds)
    assert "won 2 of 2" in notes(page)["Your odds"].text
    assert all(section_on(note.topic).heading == note.topic for note in page.sheet.notes)
    touch(page.sheet, "Intercept Reaper 1")
    assert player.helm.orders.errand.star == march.meeting(player.view, 1).star
    touch(page.sheet, "Reaper 1")
    assert (player.screen.page, player.helm.star) == ("Map", far_star(START))
    touch(player.screen.star.sheet, "Reaper 1 here now")
    assert (player.screen.page, page.sheet.chosen) == ("Invasion", 1)
    figures = [badge.figure for _, badge in LAYER.badges(player.view)]
    assert {"Reaper 1", "turn 3"} <= {*figures}


def test_ten_raiders_fit_and_only_one_that_is_near_can_be_scanned(qtbot):
    stars = START.world.captains[0].star, *[far_star(START, 28)] * 9
    player, page = opened(qtbot, with_kind(galaxy.invaded(START, *stars), "doom"))
    found = notes(page)
    assert [title for title in found if title.startswith("Scan")] == ["Scan Reaper 1"]
    assert all(page.sheet.rect().contains(note.rect.toRect()) for note in found.values())
    touch(page.sheet, "Scan Reaper 1")
    assert player.helm.orders.deck[-1] == Scan()


def test_it_shows_no_raider_that_is_not_known_of(qtbot):
    _, page = opened(qtbot, with_world(START, legends=(Legend(9, "Locust", False),)))
    assert [*notes(page)] == ["The Locust horde"]


@pytest.mark.parametrize(("choice", "ruleset"), [("Duel", "duel"), ("On the board", "fleet")])
def test_a_raider_is_fought_in_person_and_with_a_levied_pod_on_the_board(qtbot, choice, ruleset):
    navy = galaxy.with_pod(galaxy.with_office(START), levy="Consul")
    player = Skipper(qtbot, raided(START if ruleset == "duel" else navy))
    player.commit()
    assert "Reaper 1 has fallen on you" in player.words and "a bounty of" in player.words
    player.press(choice)
    player.until(lambda: player.game.view(0).ruleset == ruleset and 0 in player.game.to_act)
    assert "raider" in [ship.design.outline for ship in player.game.view(0).ships]
    player.window.grab()
    player.choose("Concede")
    player.press("Concede")
    while "Continue" not in player.buttons():
        player.keys("Esc")
    player.press("Continue")
    assert "You were beaten by Reaper 1" in player.words
    forces = player.screen.page_named("Fight").forces.forces
    assert [{member.fate for member in force.members} for force in forces] == [{"lost"}, {"won"}]
    assert len(forces[0].members) == 1 + (ruleset == "fleet")


def test_two_people_in_one_fleet_each_answer_for_a_raid(qtbot):
    state = with_captain(armed(raided(START, 0, 1, weak=True)), 1, leader=0)
    player = Skipper(qtbot, state, people=2)
    for step in ("Pass", "Pass", "Let the computer duel", "Let the computer duel"):
        for curtain in [name for name in player.buttons() if name.startswith("I am ")]:
            player.press(curtain)
        player.press(step)
    player.until(lambda: player.turn == 2)
    assert len(player.game.state.world.invasion.raiders) == 1
