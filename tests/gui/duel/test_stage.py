import pytest
from PySide6.QtTest import QTest

import battledeck
from battledeck.fleet import Fire
from tests.gui.player import LEFT, PLAIN, for_two, settle


@pytest.fixture
def facing(player):
    player.fight(battledeck.new_game("affair-of-honour", seed=1))
    player.window.grab()
    return player


def point(player, ship, module=None):
    spot = next(s for s in player.screen.stage.spots if (s.ship, s.module) == (ship, module))
    return spot.rect.center().toPoint()


def test_a_click_on_an_enemy_module_adds_a_volley_aimed_at_it(facing):
    stage = facing.screen.stage
    QTest.mouseMove(stage, point(facing, 1, 4))
    assert "6 hits, stripping 5 cards" in facing.hint
    QTest.mouseClick(stage, LEFT, PLAIN, point(facing, 1, 4))
    settle()
    assert facing.deck == ["Beam", "Beam", "Fire"]
    assert facing.screen.plotter.decks[0][-1] == Fire(1, aim=4)


def test_the_opponents_cards_join_the_timeline_only_as_they_are_played(facing):
    facing.press("Suggest all")
    facing.press("Commit")
    playback, counts = facing.screen.playback, []
    playback.seek(0)
    while playback.running:
        facing.screen.stage.grab()
        cards = [note.title for note in facing.screen.stage.notes if ", tick " in note.title]
        assert all(int(title.split()[-1]) <= playback.tick for title in cards)
        counts.append(len(cards))
        playback.advance(0.3)
    assert counts[0] == 0 < counts[-1]


def test_ships_are_ranked_in_the_muster_and_paired_by_rank(player):
    player.press("Duel")
    player.press("Begin")
    player.keys("Space", "Down", "Space")
    first, second = player.screen.picks
    player.keys("Q")
    assert player.screen.picks == [second, first] != [first, second]
    player.press("Deploy")
    assert [ship.name.lower().split()[0] for ship in player.view.ships[:2]] == [
        second.design,
        first.design,
    ]
    assert player.view.arena.bouts[0].ships == (0, 2)


def test_two_people_can_duel(player):
    player.fight(for_two(battledeck.new_game("cloak-and-lantern", seed=1)))
    for name in player.game.status.seats:
        for press in (f"I am {name}", "Suggest all", "Commit"):
            player.press(press)
    player.press("Watch")
    assert player.game.rounds == 1
    assert not player.table.isVisible()
