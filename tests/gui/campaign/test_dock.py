import pytest
from PySide6.QtCore import QRect

import battledeck
from battledeck.campaign import Launch, Leave, Retire
from battledeck.files import shelf
from battledeck.files.saves import Seating
from battledeck.fleet import Concede
from battledeck_qt.campaign.dock import DockScreen
from battledeck_qt.campaign.mode import CampaignMode
from battledeck_qt.shell.result import ResultPage
from tests.engine.campaign.builders import (
    BIG,
    BO,
    HOOK,
    company,
    errand,
    fought,
    ship_of,
    with_company,
)
from tests.engine.files.samples import FIXTURES
from tests.gui.player import Player

SUNK = {"fate": "destroyed"}


@pytest.fixture
def sit(qtbot, home):
    return lambda game: Player(qtbot, game=game)


def page(player):
    return type(player.window.sitting.currentWidget())


def concede(player):
    player.choose("Concede")
    player.press("Concede")
    if "Skip" in player.buttons():
        player.press("Skip")


def test_the_dock_mends_fits_posts_and_hires(sit):
    player = sit(fought(errand(), changes={HOOK: {"damage": 9, "penalty": 1}}))
    assert "Out: won" in player.words
    assert "9 of 50 boxes marked, weapon penalty +1" in player.words
    for name in ("Hook", "Patch 4 boxes", "Mend guns", "Fit Lance T2"):
        player.press(name)
    ship = ship_of(player.game, HOOK)
    assert (ship.damage, ship.penalty, ship.modules[-1].kind) == (5, 0, "lance")
    assert "13 supply" in player.words
    assert player.buttons()["Hook"].accessibleDescription() == "45/50 hull and armour"
    for name in ("Officers", "Cy", "Post to Hook"):
        player.press(name)
    assert "room for 2" in player.buttons()["Send Cy"].toolTip()
    for name in ("Bo", "Recall Bo", "Di", "Hire Di", "Send Di"):
        player.press(name)
    assert [officer.name for officer in company(player.game).party] == ["Ann", "Di"]
    assert [officer.name for officer in company(player.game).crew_of("Hook")] == ["Bo", "Cy"]


def test_a_suggestion_is_one_step(sit):
    player = sit(game := fought(errand(), changes={BIG: {"damage": 30, "penalty": 2}}))
    before = game.state
    player.press("Suggest")
    assert (ship_of(game).penalty, ship_of(game).damage < 30) == (0, True)
    player.choose("Undo the suggested work")
    assert game.state is before


def test_undo_and_redo_cross_both_edges_of_a_battle(sit):
    player = sit(errand())
    player.press("Launch")
    player.choose("Undo launching Out")
    assert page(player) is DockScreen
    player.choose("Redo launching Out")
    while page(player) is not ResultPage:
        player.play_round()
    player.press("Continue")
    assert "What it changed".upper() in player.words
    player.choose("Undo leaving Out")
    assert page(player) is ResultPage
    player.choose("Undo round")
    assert player.deck
    player.choose("Redo round")
    player.choose("Redo leaving Out")
    assert (page(player), player.game.status.round) == (DockScreen, 2)


def test_a_battle_is_resumed_from_its_autosave_with_the_orders_in_hand(sit):
    player = sit(errand())
    player.press("Launch")
    player.press("Suggest all")
    deck = player.deck
    player.window.autosave()
    player.fight(battledeck.load(shelf.entries()[0].path))
    assert (player.view.status.title, player.deck) == ("Out", deck)


def test_the_briefing_continues_a_run_and_its_save_is_named_for_the_campaign(sit):
    player = sit(fought(errand()))
    player.press("Launch")
    player.window.open(str(FIXTURES / "campaign.toml"))
    assert "You reached chapter 2." in player.words
    assert "Errand, chapter 2: In, round 1" in player.buttons()["Continue"].toolTip()
    player.keys("Return")
    assert player.view.status.title == "In"


def test_a_conceded_boarding_is_lost_and_can_be_watched_and_fought_again(sit):
    player = sit(game := fought(errand()))
    player.press("Launch")
    concede(player)
    player.press("Continue")
    assert "In: lost" in player.words
    player.choose("Replay")
    player.press("Watch In")
    assert player.view.scene.fighters[BO].name == "Bo"
    player.press("Close the replay")
    player.press("Close")
    player.press("Fight it again")
    assert (game.status.round, len(game.state.progress.log)) == (2, 2)


def test_a_battle_that_a_program_played_in_one_step_is_said_to_have_no_replay(sit):
    (game := errand()).submit(0, Launch(), Concede(), Leave())
    player = sit(game)
    player.choose("Replay")
    player.press("Watch Out")
    assert "it has no replay" in player.words


def test_a_dead_end_is_said_and_leads_to_the_ending(sit):
    player = sit(fought(errand(), won=False, changes={BIG: SUNK, HOOK: SUNK}))
    assert "No ship is left to sail. The campaign cannot go on" in player.words
    assert not player.buttons()["Launch"].isEnabled()
    player.press("Accept the ending")
    assert "Defeat" in player.words
    assert "0 of 3 chapters won" in player.words


def test_a_win_that_leaves_nobody_to_board_offers_every_way_on(sit):
    player = sit(fought(with_company(errand(), officers=())))
    assert "boarding party. The campaign can go on only if you hire one here." in player.words
    assert "Fight it again" in player.buttons()
    player.press("Accept the ending")
    assert "No officer was left to lead the boarding party." in player.words


def test_the_ending_sums_up_a_won_campaign(sit):
    player = sit(fought(fought(fought(errand(), won=False))))
    player.press("The ending")
    for words in ("Victory", "All is well.", "2 of 3 chapters won", "Sensor T1"):
        assert words in player.words


def test_a_person_may_play_the_enemy_while_the_computer_runs_the_dock(sit):
    game = errand()
    game.seating = Seating(("normal", "human"), 0)
    player = sit(game)
    assert (player.view.status.title, player.view.seat) == ("Out", 1)


def test_two_people_pass_the_screen_into_a_battle_and_out_of_it(sit):
    game = errand()
    game.seating = Seating(("human", "human"), 0)
    player = sit(game)
    for name in ("Launch", "I am Us"):
        player.press(name)
    concede(player)
    for name in ("Watch", "Continue"):
        player.press(name)
    assert (page(player), game.status.round) == (DockScreen, 2)


def tile_of_campaign(player):
    player.window.show_start()
    player.press("Campaign")
    tile = player.buttons()["Final Notice"]
    return tile.accessibleDescription(), tile.grab(QRect(0, 0, tile.width(), 200)).toImage()


def test_the_tile_shows_how_far_a_run_has_got(sit):
    player = sit(game := fought(battledeck.new_game("final-notice", seed=1)))
    fresh_note, fresh_route = tile_of_campaign(player)
    assert "reached" not in fresh_note and tile_of_campaign(player)[1] == fresh_route
    shelf.Autosaves(game).write()
    note, route = tile_of_campaign(player)
    assert note == f"You reached chapter 2 of {len(game.state.setup.chapters)}"
    assert route != fresh_route


@pytest.mark.parametrize("won", [True, False])
def test_only_a_campaign_that_is_won_is_ticked(sit, won):
    game = fought(fought(fought(errand())), won=won)
    if not won:
        game.submit(0, Retire())
    player = sit(game)
    player.press("The ending")
    assert CampaignMode().brief(game.view(0)).done == won
