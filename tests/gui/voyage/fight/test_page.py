import pytest
from msgspec.structs import replace

from battledeck import voyage as v
from battledeck.files.saves import Seating
from battledeck_qt.voyage.fight import outlook
from tests.engine.voyage import tales
from tests.engine.voyage.reading import ambush, attack
from tests.engine.voyage.staging import with_captain
from tests.gui.voyage.bridge import Skipper, remote
from tests.gui.voyage.sailing import match


def attacking(qtbot):
    player = Skipper(qtbot, state := ambush())
    player.helm.amend("attack", deck=attack(state))
    player.commit()
    return player


def ashore(qtbot):
    player = Skipper(qtbot, state := tales.with_row(remote(), tales.BRAWL, tales.CASH))
    officer = state.world.captains[0].officers[0]
    player.helm.amend("land", deck=(v.Venture(officer.id, (True, True)),))
    player.commit()
    return player


def test_it_gives_the_stakes_and_the_odds_and_then_the_prize(qtbot, simulators, monkeypatch):
    monkeypatch.setattr(outlook, "TRIALS", 3)
    player = attacking(qtbot)
    page = player.screen.page_named("Fight")
    assert player.screen.page == "Fight" and "You take their tech 1" in player.words
    assert page.odds.readings[0].notes == ("Simulating…",)
    while simulators.run_one():
        pass
    player.until(lambda: all(each.figure for each in page.odds.readings))
    assert "from 3 trials" in page.odds.accessibleDescription()
    player.keys("T", "A")
    assert (player.screen.page, player.game.state.battle) == ("Market", None)
    player.press("Fight")
    player.keys("A")
    player.rest()
    assert player.turn == 2 and "Victory" in player.words and "Duel" not in player.buttons()
    player.window.grab()
    player.press("Fit it")
    assert player.screen.page == "Ship"
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert (player.turn, player.screen.page) == (1, "Fight") and "Duel" in player.buttons()
    player.keys("Ctrl+Z")
    assert (player.screen.page, player.helm.live) == ("Map", True)


@pytest.mark.parametrize(
    ("begin", "choice", "ruleset"),
    [
        (attacking, "Duel", "duel"),
        (attacking, "On the board", "fleet"),
        (ashore, "On the board", "skirmish"),
    ],
)
def test_a_fight_in_person_leads_to_the_next_turn_and_undo_leads_back(
    qtbot, begin, choice, ruleset
):
    player = begin(qtbot)
    player.window.grab()
    assert ("Duel" in player.buttons()) == (ruleset != "skirmish")
    player.press(choice)
    player.until(lambda: player.game.view(0).ruleset == ruleset and 0 in player.game.to_act)
    player.choose("Concede")
    player.press("Concede")
    while "Continue" not in player.buttons():
        player.keys("Esc")
    player.press("Continue")
    assert (player.turn, player.screen.page) == (2, "Fight") and "Defeat" in player.words
    player.press("Continue")
    assert player.screen.page == "Map" and player.helm.live
    while player.game.state.battle or not player.game.state.world.fight:
        player.choose("Undo")
    assert (player.turn, player.screen.page) == (1, "Fight") and player.buttons()[
        choice
    ].isEnabled()


def test_a_fight_between_others_redraws_the_screen_once_and_can_be_watched(qtbot):
    state = with_captain(
        ambush(3), 2, star=(far := remote().world.captains[0]).star, chart=far.chart
    )
    game, shown = match(replace(state, sealed=(v.Commit(attack(state)), v.Commit(), None))), []
    game.seating = Seating(("normal", "normal", "human", "normal"), 0)
    player = Skipper(qtbot, game=game)
    player.helm.changed.connect(lambda: shown.append(player.view.world.turn))
    player.commit()
    assert shown == [2] and player.screen.page == "Map"
    player.click_line(f"{state.setup.sides[0]} beat")
    player.click_line("Watch the fight")
    assert player.screen.view.ruleset == "duel"


def test_the_deck_makes_way_for_a_fight_and_is_back_after_one_that_was_fought_in_person(qtbot):
    player = Skipper(qtbot, state := ambush())
    player.helm.amend("attack", deck=attack(state))
    player.commit()
    assert not player.screen.deck.isVisible()
    player.press("Duel")
    player.choose("Concede")
    player.press("Concede")
    while "Continue" not in player.buttons():
        player.keys("Esc")
    player.press("Continue")
    assert player.screen.deck.isVisible() and player.screen.deck.height() < 250
