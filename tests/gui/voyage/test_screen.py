from itertools import product

from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from battledeck import voyage as v
from battledeck.core.ruleset import PUBLIC
from battledeck.voyage.state import Part
from battledeck_qt.sound import sounds
from tests.engine.voyage.reading import ambush, attack
from tests.engine.voyage.staging import (
    career,
    primes,
    submit,
    turn,
    view_of,
    with_parts,
    with_secret,
)
from tests.gui.player import LEFT, PLAIN, settle
from tests.gui.voyage.bridge import Skipper, remote


def test_the_bar_fits_a_laptop_with_every_word_whole(qtbot):
    player = Skipper(qtbot, remote(turn_limit=1000))
    bar = player.screen.bar
    assert player.window.width() == 1366 and player.screen.sign.accessibleName().startswith(
        "Turn 1 of 1000"
    )
    for button in bar.findChildren(QAbstractButton):
        assert button.width() >= button.sizeHint().width(), button.accessibleName()


def test_an_empty_turn_is_called_a_pass_and_explained_on_the_way_to_it(qtbot):
    player = Skipper(qtbot)
    assert "Click a star" in player.hint
    QApplication.sendEvent(player.buttons()["Pass"], QEvent(QEvent.Type.Enter))
    assert "only rest" in player.words
    player.helm.add_job("scan", v.Scan())
    assert "Pass" not in player.buttons() and "Commit when" in player.hint


def test_a_refusal_is_shown_until_the_orders_change(qtbot):
    player = Skipper(qtbot)
    player.helm.amend("dive", wormhole=True)
    assert "There is no wormhole here." in player.words
    player.helm.add_job("scan", v.Scan())
    assert "wormhole here" not in player.words
    player.helm.amend("dive", wormhole=True)
    player.keys("W")
    assert "wormhole here" not in player.words


def test_a_find_is_announced_and_heard_and_its_button_leads_on(qtbot, monkeypatch):
    heard = []
    monkeypatch.setattr(sounds, "outlet", lambda names, _: heard.extend(names))
    state = with_parts(remote(), 0, ("impulse", 6))
    state = with_secret(state, "salvage", state.world.captains[0].star, part=Part(900, "warp", 2))
    player = Skipper(qtbot, state)
    player.helm.amend(
        "salvage", deck=(*primes(state, "impulse"), v.Salvage(state.world.secrets[-1].id))
    )
    player.commit()
    assert "Cut a tech 2 Warp out of the wreck" in player.notice and heard[-2:] == [
        "commit",
        "signal",
    ]
    assert "lies spare" in player.buttons()["Ship"].accessibleDescription()
    player.press("Fit it")
    assert (player.screen.page, player.notice) == ("Ship", "")
    assert 900 in player.helm.orders.fitted
    player.keys("Esc")
    assert player.screen.page == "Map"
    player.keys("W", "F")
    assert player.screen.page == "Map"


def test_every_page_copes_with_a_fight_and_the_end_from_every_seat(qtbot):
    fighting = turn(state := ambush(3), attack(state)).state
    over = submit(state, (0, v.Retire())).state
    player = Skipper(qtbot, state)
    for moment, seat in product((fighting, over), (0, 2, 3, PUBLIC)):
        player.helm.show(view_of(moment, seat))
        for page in ("Market", "Ship", "Crew", "Adventure", "Captains", "Map"):
            player.screen.turn_to(page, "modules" if page == "Market" and seat else None)
            settle()
            assert player.screen.pages.currentWidget().isVisible() and not player.helm.live


def test_the_last_turn_leads_to_the_result(qtbot):
    player = Skipper(qtbot, remote(turn_limit=1))
    player.press("Commit")
    player.until(lambda: "Look back" in player.buttons())
    player.press("Look back")
    assert any("The career is over" in line for line in player.report)
    player.press("Result")
    assert "Look back" in player.buttons()


def test_the_crowd_at_earth_is_listed_only_when_it_is_asked_for(qtbot):
    sheet = (player := Skipper(qtbot, career(6))).screen.star.sheet
    player.window.grab()
    assert not any(spot.name.startswith("Follow") for spot in sheet.spots)
    spot = next(spot for spot in sheet.spots if spot.name == "List the ships")
    QTest.mouseClick(sheet, LEFT, PLAIN, sheet.placing.map(spot.rect.center()).toPoint())
    sheet.grab()
    assert sum(spot.name.startswith("Follow") for spot in sheet.spots) == 5
