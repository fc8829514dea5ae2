import pytest
from msgspec.structs import replace

from battledeck.voyage import events as ev
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.counsel.telling import alerts
from battledeck.voyage.counsel.telling.lines import Line, Link
from battledeck.voyage.counsel.telling.narration import current
from battledeck.voyage.intrigue.events import Told
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Grade, Lot, Part, Secret
from tests.engine.voyage.reading import after, frames
from tests.engine.voyage.staging import (
    career,
    moved,
    neighbour,
    view_of,
    with_captain,
    with_parts,
    with_world,
)

NEAR = neighbour(career())
AWAY = moved(career(), NEAR)
FAR = Errand("travel", EARTH)


def found(state, orders=Commit(), run=0):  # noqa: B008  It is frozen.
    game = after(state, orders)
    return [line.text for line in alerts.alerts(game.view(0), [frames(game)], run)]


def test_a_quiet_turn_has_none():
    assert found(AWAY) == found(AWAY, run=alerts.LONGEST - 1) == []


@pytest.mark.parametrize(
    ("errand", "run", "words"),
    [
        (Errand("travel", NEAR), 0, "The errand is over"),
        (FAR, alerts.PATIENCE, "no headway"),
        (Errand("rest", level=999), alerts.LONGEST, "Nothing of note"),
    ],
)
def test_going_on_always_comes_to_a_stop(errand, run, words):
    (reason,) = found(AWAY, Commit(errand=errand), run)
    assert words in reason
    assert not run or found(AWAY, Commit(errand=errand), run - 1) == []


def test_the_last_turn_is_left_to_the_captain():
    assert found(moved(career(turn_limit=2), NEAR)) == [
        "This is the last turn. The highest score at its end wins."
    ]


def test_a_lot_stops_a_ship_only_if_it_is_better_and_can_be_paid_for():
    def offered(tech, reserve):
        lots = tuple(Lot(Part(900 + n, "warp", tech), reserve) for n in range(3))
        return found(with_captain(with_world(career(), lots=lots), credits=100), run=1)

    assert offered(2, 100) == ["A tech 2 Warp is up for auction, from 100."]
    assert offered(2, 101) == offered(1, 10) == []


def test_a_stronger_pirate_is_news_only_on_coming_near():
    profiles = AWAY.setup.profiles[0], replace(AWAY.setup.profiles[1], calling="pirate")
    weak = moved(replace(AWAY, setup=replace(AWAY.setup, profiles=profiles)), NEAR, 1)
    here = with_parts(weak, 1, ("lance", 5))
    story = frames(game := after(here))
    assert alerts.alerts(game.view(0), [story]) == []
    elsewhere = view_of(moved(here, neighbour(here, reach=40, wanted=lambda s: s.x > 30), 1))
    (line,) = alerts.alerts(game.view(0), [[(story[0][0], elsewhere), *story[1:]]])
    assert f"The pirate {profiles[1].name} is here" in line.text
    assert alerts.menaces(view_of(with_captain(here, truce=9))) == []
    assert alerts.menaces(view_of(with_parts(here, 0, ("lance", 6)))) == []


def test_a_rise_is_news_but_stops_no_ship():
    officer = replace(AWAY.world.captains[0].officers[0], grades={"science": Grade(2, 12)})
    state = with_captain(AWAY, officers=(officer,))
    assert "rises to level 3" in found(state)[0]
    assert found(state, run=1) == []


def with_event(event, errand, run):
    """A quiet turn, but for one event."""
    game = after(AWAY, Commit(errand=errand))
    story = [*frames(game), (event, game.view(0))]
    return alerts.alerts(game.view(0), [story], run)


def test_what_leaves_nothing_to_decide_stops_no_ship():
    event = ev.Joined(0, AWAY.world.captains[0].officers[0])
    assert with_event(event, FAR, 0) and not with_event(event, FAR, 1)


def test_a_secret_that_is_gone_again_is_no_news_and_has_no_link():
    crime = Secret(999, "political", NEAR, (0,), 50, subject=1, people="maya", crime="smuggling")
    assert with_event(Told(0, crime, None), FAR, 0) == []
    line = Line("", "", links=[Link("secrets", 999, "See its card"), Link("star", NEAR, "Show")])
    assert current(line, view_of(AWAY)).links == line.links[1:]


def test_lots_do_not_stop_a_ship_at_its_work():
    state = with_world(
        with_captain(career(), credits=100), lots=(Lot(Part(900, "warp", 2), 9),) * 3
    )
    assert found(state, Commit(errand=Errand("rest", level=99)), 1)
    assert not found(state, Commit(errand=Errand("mine")), 1)


def test_a_rise_comes_after_other_news():
    officer = replace(AWAY.world.captains[0].officers[0], grades={"science": Grade(2, 12)})
    over, rise = found(
        with_captain(AWAY, officers=(officer,)), Commit(errand=Errand("travel", NEAR))
    )
    assert "errand is over" in over and "rises" in rise
