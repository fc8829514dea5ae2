"""Choosing the kind of a duel, in a conquest and in a voyage."""

import pytest

from battledeck_qt.variants.picker import KindPicker, last_kind
from tests.engine.conquest.staging import ship
from tests.engine.voyage.reading import ambush, attack
from tests.gui.conquest.warring import PRIZE, Admiral, hull, war
from tests.gui.voyage.fight.test_page import attacking
from tests.gui.voyage.test_hotseat import Friends


def odds_names(page):
    return [each.name for each in page.odds.readings]


@pytest.mark.parametrize(("kind", "name"), [("effort", "effort duels"), ("pass", "passes")])
def test_a_conquests_defender_is_held_to_the_attackers_kind(qtbot, home, kind, name):
    pieces = ship(hull(0, 1), PRIZE), ship(hull(1, 1), PRIZE, 1)
    player = Admiral(qtbot, game=war("human", "human", pieces=pieces))
    player.do("To battle", f"Kind of duel: {kind.title()}")
    assert odds_names(player.panel) == ["On the board", f"As {name}"]
    player.do("Fight as duels")
    assert f"Red has chosen to fight as {name}" in player.words
    assert "Kind of duel: Cards" not in player.buttons()
    player.do("Fight as duels")
    assert player.curtained
    player.do("I am Red")
    assert player.view.ruleset == kind and "driven off is damaged" in player.words
    player.concede()
    player.do("Watch", "Continue")
    assert f"AS {name.upper()}" in player.words and player.galaxy.assault is None


def test_a_voyage_remembers_the_kind_and_the_computer_can_fight_it(qtbot, home):
    player = attacking(qtbot)
    player.keys("Shift+U", "Shift+U")
    assert last_kind() == "pass" and "take half their ore" in player.words
    assert "If another captain" not in player.words
    player.keys("Shift+U", "T")
    KindPicker().pick("pass")
    player.press("Fight")
    assert odds_names(player.screen.page_named("Fight")) == ["As a pass", "On the board"]
    player.keys("A")
    player.rest()
    assert "Victory" in player.words
    player.press("Watch the fight")
    assert player.screen.view.ruleset == "pass"


def test_two_captains_are_told_what_comes_of_differing(qtbot, home):
    player = Friends(qtbot, state := ambush(), people=2)
    player.sit(0)
    player.order(*attack(state))
    player.sit(1)
    player.order()
    if player.screen is None:
        player.sit(player.called)
    player.press("Kind of duel: Effort")
    assert "If another captain asks for a different kind, it will be a card duel" in player.words
    player.press("Duel")
    player.sit(player.called)
    assert odds_names(page := player.screen.page_named("Fight"))[0] == "As an effort duel"
    player.press("Kind of duel: Pass")
    assert "asks for an effort duel" in player.words and odds_names(page)[0] == "As a card duel"
    player.press("Duel")
    assert player.game.view(0).ruleset == "duel"
