from itertools import combinations

from battledeck.voyage import events as ev
from battledeck.voyage.stars import EARTH, id_at
from battledeck.voyage.state import Sighting
from battledeck_qt.voyage.map.beats import Call, beats_of, call_places
from tests.engine.voyage.staging import career, moved, neighbour, view_of
from tests.gui.voyage.sailing import Sailor

NEXT, MISSED = neighbour(career()), ev.Roll(2, (0,))


def test_each_miss_is_called_where_the_ship_then_was():
    events = [
        ev.Jumped(0, 9, 0, star=NEXT, roll=MISSED),
        ev.Arrived(0, 20, EARTH, NEXT, "astray", Sighting(1)),
        ev.Prospected(0, 30, 2, faces=(1, 1), ore="A2", roll=MISSED),
    ]
    beats = beats_of(view_of(career()), events, view_of(moved(career(), NEXT)))
    assert beats.flights == {0: [EARTH, NEXT]}
    assert [call[:2] for call in beats.calls] == [
        (EARTH, "The jump failed"),
        (NEXT, "A false course"),
        (NEXT, "No deposit found"),
    ]


def test_another_ship_flies_only_if_both_ends_are_seen():
    before = career(3)
    after = moved(moved(before, NEXT, 1), id_at(40, 0), 2)
    assert beats_of(view_of(before), [], view_of(after)).flights == {1: [EARTH, NEXT]}


def test_calls_at_neighbouring_stars_do_not_overlap(qtbot):
    chart = Sailor(qtbot).screen.stage.chart
    calls = [Call(star, "A long name for a wreck " * 4, "eye") for star in (EARTH, NEXT) * 6]
    assert not any(a.intersects(b) for a, b in combinations(call_places(chart, calls), 2))
