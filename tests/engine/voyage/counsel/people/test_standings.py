import pytest

from battledeck.voyage import crew, rankings
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.people import standings
from battledeck.voyage.counsel.people.standings import Line
from tests.engine.voyage import staging

OTHERS = [40, 30, 30, 20, 12, 9, 5, 0, 0, 0, 0]


def ranked(tallies):
    return staging.with_standings(staging.career(len(tallies)), tallies, science=tallies)


@pytest.mark.parametrize("others", [OTHERS, [0] * 11, [7], [3, 8, 8, 1]])
def test_each_line_is_the_least_tally_that_the_rules_pay_for(others):
    for paid, line in enumerate(standings.lines(ranked([2, *others]).world, "science", 0), 1):
        below, on = (rankings.pay(n, [n, *others]) for n in (line.tally - 1, line.tally))
        assert below < paid <= on


@pytest.mark.parametrize(
    ("tallies", "line"),
    [
        ([0, *OTHERS], Line("top half", 9, 1)),
        ([9, *OTHERS], Line("top tenth", 30, 2)),
        ([40, *OTHERS], None),
        ([0, 7], Line("first", 7, 3)),
    ],
)
def test_the_next_line_is_the_nearest_above(tallies, line):
    assert standings.next_line(ranked(tallies).world, "science", 0) == line


def test_the_next_berth_comes_at_the_score_that_is_named():
    score = standings.next_berth(now := ranked([10, *OTHERS]), 0)
    short, enough = (crew.berths(ranked([n, *OTHERS]), 0) for n in (score - 1, score))
    assert crew.berths(now, 0) == short < enough
    assert standings.next_berth(ranked([41, *OTHERS]), 0) is None


def test_a_leader_who_follows_another_is_not_in_the_fleet_of_their_name():
    state = ranked([5, 4, 3, 2, 1, 0])
    for seat, leader in ((0, 2), (1, 2), (2, 4)):
        state = staging.with_captain(state, seat, leader=leader)
    assert standings.fleets_of(state.world) == {2: [0, 1], 4: [4, 2]}
    words = standings.tie_words(staging.view_of(state, 5), Commit(follow=2), 2)
    assert f"sails with {state.setup.sides[4]}" in words and "unless you are refused" in words
