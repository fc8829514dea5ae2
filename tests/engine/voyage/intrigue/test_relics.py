"""The archaeological chain."""

from battledeck.voyage import business as b
from battledeck.voyage import events as ev
from battledeck.voyage.cards import Excavate, Scan
from battledeck.voyage.intrigue import relics
from battledeck.voyage.intrigue.events import Excavated, Published
from battledeck.voyage.intrigue.holding import link_of
from tests.engine.voyage.galaxy import doing, living, thwarted
from tests.engine.voyage.plots import last, with_kind
from tests.engine.voyage.staging import moved, primes, told, turn, with_levels, with_world

START = with_levels(with_levels(living(3, without=("religion",)), science=40), 1, science=40)
LAWS = START.setup.laws.secrets


def depths(state):
    links = (link_of(state.world, seat) for seat in range(3))
    return [link.depth if link else 0 for link in links]


def dug(state, seat=0):
    link = link_of(state.world, seat)
    deck = (*primes(state, "sensor", 4, seat), Excavate(link.id))
    return turn(moved(state, link.star, seat), *[()] * seat, deck).state


def test_a_scan_begins_it_and_each_dig_gives_the_next_link_which_is_the_same_for_all():
    state = turn(START, *[(*primes(START, "sensor"), Scan())] * 2).state
    assert depths(state) == [1, 1, 0]
    state = dug(dug(dug(state), 1))
    assert depths(state) == [3, 2, 0]
    state = dug(state, 1)
    first, second = (each for each in state.world.secrets if each.kind == "archaeological")
    assert (first.star, first.depth) == (second.star, second.depth)


def test_a_dig_needs_its_star_and_one_that_fails_can_be_tried_again():
    state = with_kind(START, "archaeological", 2, depth=60)
    deck = (*primes(state, "sensor", seat=2), Excavate(last(state).id))
    assert told(turn(state, (), (), deck), ev.Fizzled, 2)
    record = turn(moved(state, last(state).star, 2), (), (), deck)
    assert not told(record, Excavated, 2)[0].roll.made and depths(record.state) == [0, 0, 60]


def test_publishing_pays_by_the_lead_and_brings_all_who_are_behind_level():
    state = with_kind(with_world(START, scholarship=2), "archaeological", 1, depth=7)
    state = with_kind(with_kind(state, "archaeological", 2, depth=3), "archaeological", depth=5)
    record = doing(state, b.Publish(last(state).id))
    (event,) = told(record, Published)
    assert (event.credits, event.points) == (3 * LAWS.lead_credits, 3 * LAWS.lead_points)
    assert (depths(record.state), record.state.world.scholarship) == ([5, 7, 5], 5)
    deeper = link_of(record.state.world, 1)
    (event,) = told(doing(record.state, b.Publish(deeper.id), seat=1), Published)
    assert event.credits == 2 * LAWS.lead_credits


def test_what_leads_nobody_cannot_be_published_and_sets_nobody_back():
    state = with_kind(with_world(START, scholarship=4), "archaeological", 1, depth=6)
    state = with_kind(state, "archaeological", depth=4)
    record = doing(state, b.Publish(last(state).id), b.Share(last(state).id, 1))
    assert thwarted(record) == ["as much has been published already"]
    assert depths(record.state) == [4, 6, 0]


def test_no_two_links_have_one_name():
    assert len({relics.relic_name(START.setup, depth) for depth in range(1, 200)}) == 199
