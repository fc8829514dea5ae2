"""When an invasion comes, what is known of it, its march, and its end."""

from math import hypot

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.ruleset import Record
from battledeck.voyage.cards import Scan
from battledeck.voyage.invasions import advance, omens
from battledeck.voyage.invasions import events as ev
from battledeck.voyage.secrets import reveal
from battledeck.voyage.stars import EARTH, sky_for
from battledeck.voyage.state import UNSEEN
from tests.engine.voyage.galaxy import invaded, legislated, living
from tests.engine.voyage.plots import far_star, with_kind
from tests.engine.voyage.staging import (
    VOYAGES,
    moved,
    neighbour,
    primes,
    reloaded,
    reseeded,
    told,
    turn,
    view_of,
    with_captain,
    with_levels,
    with_world,
)

START = living(2, without=("religion",))
LAWS = START.setup.laws.invasions
AWAY = moved(START, neighbour(START, reach=50, wanted=lambda star: star.x < -40), 0, 1)


def coming(state, **changes):
    return with_world(state, invasion=replace(state.world.invasion, **changes))


def test_one_comes_every_100_to_200_turns_and_can_be_seen_10_to_20_ahead():
    planned = [advance.planned(reseeded(START, seed), 150) for seed in range(120)]
    gaps = [each.arrives - 150 for each in planned]
    assert 100 <= min(gaps) < 110 and 190 < max(gaps) <= 200
    assert {each.arrives - each.omens for each in planned} == {*range(10, 21)}


def test_every_jump_of_a_raider_is_toward_earth():
    for seed in range(3):
        sky = sky_for(seed, START.setup.catalogue.almanac)
        for star in (each for each in sky.around(EARTH, 16) if each.shines):
            onward = sky.star(advance.next_star(sky, star.id))
            assert hypot(onward.x, onward.y) < hypot(star.x, star.y)


def test_scans_tell_nothing_before_the_omens_and_then_the_position_and_a_near_raiders_weakness():
    def scanned(state):
        state = turn(state, (*primes(state, "sensor"), Scan())).state
        return with_levels(state, science=30)

    state = scanned(coming(with_levels(START, science=30), omens=2, arrives=20))
    assert view_of(state).world.invasion is None
    state = scanned(state)
    assert omens.foreknown(state.world, 0) == {omens.POSITION}
    assert view_of(state).world.invasion == state.world.invasion
    assert view_of(state, 1).world.invasion is None
    assert omens.foreknown(scanned(state).world, 0) == {omens.POSITION}
    state = invaded(state, far_star(START), neighbour(START, reach=3))
    assert omens.foreknown(scanned(scanned(state)).world, 0) == {omens.POSITION, 2}


def test_a_rumour_tells_of_any_raider_however_far():
    record = Record(coming(START, omens=1, arrives=20), VOYAGES.apply)
    while omens.divine(record, 0, Dice(1, "rumour")):
        pass
    world = record.state.world
    assert omens.foreknown(world, 0) == {*range(world.invasion.strength + 1)}


def test_all_hear_that_it_has_come_but_see_only_the_raiders_in_sight():
    record = turn(coming(START, arrives=2))
    assert [reveal(record.state, each, 1) for each in told(record, ev.Invaded)] != [None]
    far, near = far_star(START), neighbour(START, reach=4)
    state = invaded(START, far, near)
    assert [each.star for each in view_of(state).world.invasion.raiders] == [UNSEEN, near]
    assert view_of(with_kind(state, "doom")).world.invasion.raiders[0].star == far
    record = turn(turn(state).state)
    assert {reveal(record.state, each, 0) for each in told(record, ev.Advanced)} == {None}


def test_a_siege_ends_in_a_sack_by_the_raiders_that_are_left_and_the_next_is_planned():
    state = legislated(invaded(AWAY, neighbour(START, reach=4)), "invasions", siege=2, rest=0)
    state = with_kind(with_captain(coming(state, strength=2), credits=1000), "doom")
    state = reloaded((record := turn(state)).state)
    assert told(record, ev.Besieged) == [ev.Besieged(3)]
    state = turn(state).state
    record = turn(state)
    world, (end,) = record.state.world, told(record, ev.Receded)
    assert world.captains[0].credits == 1000 - 10 * (LAWS.sack // 2)
    assert reveal(record.state, end, 1).losses == (0, end.losses[1])
    assert [each.beaten for each in world.legends] == [False] and not world.secrets
    assert world.invasion.arrives >= 1 + LAWS.every[0]
    assert view_of(record.state).world.invasion is None
    moods = zip(state.world.senate.moods.values(), world.senate.moods.values(), strict=True)
    assert {then.loyalty - now.loyalty for then, now in moods} == {LAWS.dismay}
