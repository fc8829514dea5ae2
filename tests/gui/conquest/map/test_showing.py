import pytest

from battledeck.conquest import Answer, Attack, Build, EndTurn, Grow, Move
from battledeck.files.saves import Seating
from battledeck_qt.conquest.map import effects
from battledeck_qt.conquest.map.beats import beats_of
from battledeck_qt.conquest.map.captions import captions
from battledeck_qt.conquest.map.showing import Show
from battledeck_qt.conquest.map.star_map import StarMap
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.look import preferences, theme
from battledeck_qt.shell.session import Session
from tests.engine.conquest.staging import FOE, HOME, fight_out, ship, staged, star
from tests.gui.player import Player


def seated(game):
    game.seating = Seating(("human", *["easy"] * (len(game.status.seats) - 1)), 0)
    return game


@pytest.fixture
def watch(qtbot, home):
    """Plays a whole game so far on a bare map."""

    def watch(game, seat):
        theme.use("dark")
        session = Session(seated(game), seat, lambda _: None)
        orders = Orders(session)
        qtbot.addWidget(star_map := StarMap(orders))
        star_map.resize(360, 360)
        show = Show(orders, star_map)
        show.play(session.view_at(0), session.story())
        return show, star_map, orders

    return watch


def told(show, star_map):
    """Each beat is painted at three moments."""
    words = []
    while show.running:
        words += [said.words for said in captions(show.playback)]
        star_map.grab()
        show.playback.advance(max(0.01, show.playback.beat.seconds / 3))
    return list(dict.fromkeys(words))


def test_a_turn_takes_as_long_to_show_however_much_is_done_in_it():
    def length(ships):
        game = staged(star((2, 2), "mega", 0), star((3, 3), "mega", 0))
        for id in range(ships):
            game.submit(0, Build(HOME, "tack"), Move((id,), (id % 2, 1)))
        session = Session(seated(game), 1, lambda _: None)
        return beats_of(session.view_at(0), session.story())[-1].start

    assert 0 < length(1) == length(5) < 1.5


def test_a_conquest_is_told_from_building_to_the_fall(watch):
    capital = star((1, 1), "province", 1, "capital")
    game = staged(
        *[ship("maul", HOME)] * 2,
        ship("glint", (1, 1), 1, damage=99),
        star((5, 5), "nexus", 0, nexus="green"),
        capital,
        star((3, 3), "minor", 0),
    )
    game.submit(0, Grow((3, 3)), *[Build(HOME, "tack")] * 2, Move((0, 1), (1, 1)), Attack((1, 1)))
    game.submit(1, Answer())
    fight_out(game, "easy")
    game.submit(0, EndTurn())
    show, star_map, orders = watch(game, 1)
    assert told(show, star_map) == [
        *("Grows to major", "Tack ×2", "Red attacks", "−1 ship", "Red holds the sector", "Taken"),
        *("Blue has fallen", "Red wins"),
    ]
    assert orders.view is orders.session.view


@pytest.mark.parametrize("still", [False, True])
def test_a_retreat_is_shown_under_way_unless_motion_is_reduced(watch, still):
    game = staged(ship("tack", HOME), ship("glint", (1, 0), 1))
    game.submit(0, Move((0,), (1, 0)), Attack((1, 0)))
    game.submit(1, Answer("retreat"))
    show, star_map, _ = watch(game, 1)
    preferences.change(reduced_motion=still)
    playback = show.playback
    playback.advance(playback.length - 0.3)
    star_map.grab()
    assert list(effects.voyages(playback)) == [((1, 0), game.state.galaxy.vessel(1).cell)]
    assert effects.under_way(playback) == (set() if still else {1})
    assert [said.words for said in captions(playback)] == ["Blue retreats"]
    show.stop()


def test_a_fall_blows_up_the_realms_ships_and_annexes_its_systems(watch):
    theirs = star((1, 1), "province", 1, "capital"), star((4, 4), owner=1), ship("glint", (3, 5), 1)
    game = staged(*theirs, *[ship("maul", (1, 1))] * 2, colours=("red", "blue", "green"))
    game.submit(0, EndTurn())
    show, star_map, _ = watch(game, 2)
    while show.playback.beat.kind != "fall":
        assert not effects.scuttled(show.playback)
        show.playback.advance(0.2)
    star_map.grab()
    assert effects.scuttled(show.playback) == {(3, 5)}
    said = [(each.cell, each.words) for each in captions(show.playback)]
    assert said == [(None, "Blue has fallen"), ((4, 4), "Annexed")]
    show.stop()


def test_the_computers_turn_queues_behind_ones_own_and_a_click_skips_it(qtbot, home):
    apart = (*["." * 7] * 4, "#" * 7, *["." * 7] * 2)
    game = seated(staged(ship("tack", (2, 2)), star((2, 2)), ship("glint", FOE, 1), rows=apart))
    player = Player(qtbot, game=game)
    orders, show = player.screen.orders, player.screen.showing
    orders.give(EndTurn())
    player.keys("Space")
    assert show.playback.paused and not orders.live
    assert show.playback.frames[-1][1].galaxy == game.state.galaxy and game.status.round == 2
    assert player.view.galaxy.turn == 1
    player.click((4, 4))
    assert orders.live and not show.running and orders.cell is None
