from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from battledeck.core.ruleset import EVERYTHING
from battledeck.core.words import percent
from battledeck.voyage.commands import Errand
from battledeck.voyage.stars import EARTH, id_at
from battledeck.voyage.state import sky_of
from battledeck_qt.look import preferences
from battledeck_qt.voyage.map import berths
from battledeck_qt.voyage.map.lens import Lens
from tests.engine.voyage.staging import career, moved, neighbour, view_of, with_secret
from tests.gui.player import LEFT, PLAIN, settle
from tests.gui.voyage.sailing import Sailor

NEXT = neighbour(career(), wanted=lambda star: star.x > 2)
FAR = id_at(24, 0)


@pytest.fixture
def sailor(qtbot, home):
    return Sailor(qtbot)


def spot(sailor, star):
    return sailor.screen.stage.pixel_of(star).toPoint()


def click(sailor, star):
    QTest.mouseClick(sailor.screen.stage, LEFT, PLAIN, spot(sailor, star))
    settle()


def hover(sailor, star):
    for shift in (QPoint(1, 0), QPoint()):
        QTest.mouseMove(sailor.screen.stage, spot(sailor, star) + shift)
    settle()


def wheel(stage, at, notches):
    turn, phase = QPoint(0, 120 * notches), Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(at, at, QPoint(), turn, Qt.MouseButton.NoButton, PLAIN, phase, False)
    QApplication.sendEvent(stage, event)


def test_a_star_shows_its_odds_is_selected_and_is_then_set_out_for(sailor):
    stage, name = sailor.screen.stage, sky_of(sailor.view).star(NEXT).name
    hover(sailor, NEXT)
    way = stage.plot.way
    assert f"{name}: one jump, {percent(way.hop.chance)}. Unexplored" in sailor.hint
    click(sailor, NEXT)
    assert (sailor.helm.star, sailor.helm.orders.deck) == (NEXT, ())
    click(sailor, NEXT)
    assert sailor.helm.orders.errand == Errand("travel", NEXT)
    assert stage.plot.course == way.legs
    sailor.choose(f"Undo go to {name}")
    assert not stage.plot.course


def test_the_keys_walk_from_star_to_star_and_send_the_ship(sailor):
    stage, sky = sailor.screen.stage, sky_of(sailor.view)
    places = []
    for _ in range(8):
        sailor.keys("Right", on=stage)
        places.append(sky.star(sailor.helm.star).x)
    assert places == sorted({*places})
    sailor.keys("Return", on=stage)
    assert stage.plot.course[-1].star == sailor.helm.star


def test_dragging_pans_and_selects_nothing_and_a_pointer_leads_back(sailor):
    preferences.change(reduced_motion=True)
    stage, start = sailor.screen.stage, spot(sailor, NEXT)
    sailor.drag((stage, start), (stage, start - QPoint(700, 0)))
    assert (spot(sailor, NEXT), sailor.helm.star) == (start - QPoint(700, 0), EARTH)
    ((rect, star),) = stage.pointers
    assert (star, rect.left() < 10) == (EARTH, True)
    QTest.mouseClick(stage, LEFT, PLAIN, rect.center().toPoint())
    assert spot(sailor, EARTH) == stage.rect().center()


def test_the_wheel_zooms_about_the_pointer_and_a_key_fits_the_course(sailor):
    stage, at = sailor.screen.stage, QPointF(spot(sailor, NEXT))
    scale = stage.lens.scale
    wheel(stage, at, 3)
    assert stage.lens.scale > scale
    assert (stage.pixel_of(NEXT) - at).manhattanLength() <= 2
    sailor.helm.send("go", Errand("travel", FAR))
    sailor.keys("F", on=stage)
    assert all(stage.rect().contains(spot(sailor, star)) for star in (EARTH, FAR))


def test_a_turn_is_played_over_the_map_which_still_takes_clicks(sailor):
    stage = sailor.screen.stage
    sailor.helm.send("go", Errand("travel", NEXT))
    QTest.mouseClick(sailor.buttons()["Commit"], LEFT)
    settle()
    assert stage.showing.beats.flights[0] == [EARTH, NEXT]
    for share in (0.1, 0.5):
        stage.showing.clock.setCurrentTime(round(share * stage.showing.clock.duration()))
        stage.repaint()
    click(sailor, EARTH)
    assert sailor.helm.star == EARTH
    sailor.choose("Undo")
    assert not stage.showing.beats


def test_with_reduced_motion_nothing_flies_and_the_map_keeps_up_at_once(sailor):
    preferences.change(reduced_motion=True)
    stage = sailor.screen.stage
    sailor.helm.send("go", Errand("travel", FAR))
    sailor.press("Commit")
    assert not (stage.showing.flying or stage.gliding)
    assert stage.rect().contains(spot(sailor, sailor.helm.captain.star))


def test_a_hidden_star_can_be_picked_only_while_it_is_known(qtbot, home):
    dark = [star.id for star in sky_of(career()).around(EARTH, 6) if not star.shines][-1]
    sailor = Sailor(qtbot, with_secret(career(), "navigation", dark))
    stage = sailor.screen.stage
    click(sailor, dark)
    assert stage.plot.selected == dark
    sailor.helm.show(view_of(career()))
    assert stage.plot.selected is None
    assert stage.chart.star_at(stage.chart.at(dark)) != dark


def test_an_ore_is_highlighted_from_the_key_which_unfolds(sailor):
    stage = sailor.screen.stage
    legend, plain = stage.legend, stage.grab().toImage()
    places = {each.name: legend.placing.map(each.rect.center()).toPoint() for each in legend.spots}
    QTest.mouseClick(legend, LEFT, PLAIN, places["Highlight B"])
    assert stage.chart.letter == "B"
    assert stage.grab().toImage() != plain
    sailor.choose("Highlight the next ore")
    assert stage.chart.letter == "C"
    folded = legend.height()
    QTest.mouseClick(legend, LEFT, PLAIN, places["Key"])
    settle()
    assert folded < legend.height() < stage.height()
    sailor.choose("Key to the map")
    assert legend.height() == folded


def test_names_never_overlap_however_the_map_is_panned(qtbot, home):
    stage = Sailor(qtbot, career(13)).screen.stage
    stage.zoom_by(0.7)
    for _ in range(4):
        stage.pan_by(QPoint(130, -70))
        stage.repaint()
    names = [rect for rect in stage.chart.names.values() if rect]
    ships = [berth.rect for berth in stage.chart.berths[EARTH]]
    assert (len(names) > 80, len(ships)) == (True, 3)
    assert not any(a.intersects(b) for a, b in combinations([*names, *ships], 2))


def test_posts_and_ships_explain_themselves(sailor):
    stage, post = sailor.screen.stage, sailor.view.world.posts[-1]
    stage.look_at(*sky_of(sailor.view).star(post.star)[1:3], stage.lens.scale)
    stage.repaint()
    told = {
        stage.note_at(note.rect.center().toPoint() - stage.corner).title
        for note in stage.chart.notes
    }
    assert any(title.startswith(f"Post: {post.ore}") for title in told)
    assert any(title.startswith(sailor.view.setup.sides[1]) for title in told)


def test_the_map_works_a_million_parsecs_out_and_for_an_onlooker(qtbot, home):
    state = moved(career(), star := id_at(500_000, 2))
    sailor = Sailor(qtbot, state)
    stage = sailor.screen.stage
    assert spot(sailor, star) == stage.rect().center()
    assert [goal for _, goal in stage.pointers] == [EARTH]
    sailor.helm.show(view_of(state, EVERYTHING))
    sailor.keys("Left", "Return", "F", on=stage)
    assert (stage.plot.way, spot(sailor, EARTH)) == (None, stage.rect().center())


def test_the_ship_keeps_off_the_next_star():
    view, lens = view_of(career()), Lens()
    stars = [star for star in sky_of(view).around(EARTH, 12) if star.shines]
    for star in stars:
        berth = berths.own_berth(view, lens, star.id)
        assert not any(berth.contains(lens.at(other)) for other in stars), star.name
