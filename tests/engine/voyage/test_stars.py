"""The galaxy: what is seen from afar, and what must be found."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from battledeck.voyage import depths
from battledeck.voyage import events as ev
from battledeck.voyage.stars import EARTH, Sky, cell_of, id_at
from battledeck.voyage.state import sky_of
from battledeck.voyage.travel import arrive
from tests.engine.voyage.staging import career, submit, told

CAREER = career()
CELLS = st.tuples(st.integers(-(10**6), 10**6), st.integers(-(10**6), 10**6))
NEAR = [star for star in sky_of(CAREER).around(EARTH, 40) if star.shines]


def fresh_sky():
    return Sky(CAREER.world.sky, CAREER.setup.catalogue.almanac)


@given(CELLS)
def test_a_cell_and_its_id_name_each_other(cell):
    assert cell_of(id_at(*cell)) == cell


@given(st.lists(CELLS.map(lambda cell: id_at(*cell)), unique=True, max_size=8), st.randoms())
def test_the_order_in_which_stars_are_looked_at_does_not_change_them(ids, random):
    first, second = fresh_sky(), fresh_sky()
    seen = {id: first.star(id) for id in ids}
    assert {id: second.star(id) for id in random.sample(ids, len(ids))} == seen


@settings(max_examples=25)
@given(st.lists(st.sampled_from(NEAR), min_size=2, max_size=12, unique=True), st.randoms())
def test_the_order_in_which_stars_are_visited_does_not_change_the_galaxy(stars, random):
    def galaxy(seat, tour):
        record = submit(CAREER)
        for star in tour:
            arrive(record, seat, 0, star.id, "jump")
        state, sky = record.state, fresh_sky()
        around = {s: depths.exists(state, s) for star in tour for s in sky.around(star.id, 4)}
        return {event.star: event.sighting for event in told(record, ev.Arrived, seat)}, around

    assert galaxy(0, stars) == galaxy(1, random.sample(stars, len(stars)))


def test_another_seed_is_another_galaxy_unless_the_scenario_fixes_it():
    def galaxy(state):
        return sky_of(state).around(EARTH, 8), state.depths, state.world.posts

    assert all(a != b for a, b in zip(galaxy(CAREER), galaxy(career(seed=2)), strict=True))
    assert galaxy(career(seed=1, galaxy=5)) == galaxy(career(seed=2, galaxy=5))


@given(CELLS)
@settings(max_examples=20)
def test_no_star_is_more_than_two_strides_from_the_next_however_far_out(cell):
    assert any(star.shines for star in sky_of(CAREER).around(id_at(*cell), 6))


def test_every_ore_can_be_found_near_earth():
    for seed in range(10):
        state = career(seed=seed)
        letters = {star.letter for star in sky_of(state).around(EARTH, 14) if star.shines}
        assert letters == set(state.setup.catalogue.almanac.letters)


def test_like_stars_cluster():
    sky = sky_of(CAREER)
    alike = [s.letter == next(n for n in sky.around(s.id, 6) if n.shines).letter for s in NEAR]
    by_chance = sum((n / len(NEAR)) ** 2 for n in Counter(s.letter for s in NEAR).values())
    assert sum(alike) / len(alike) > 2.5 * by_chance


def test_wormholes_are_rare_and_lead_far_one_way():
    sky, space = sky_of(CAREER), CAREER.setup.tuning.space
    ends = {s.id: end for s in NEAR if (end := depths.wormhole(CAREER, s.id)) is not None}
    assert 0 < len(ends) < len(NEAR) / 10
    for start, end in ends.items():
        assert sky.star(end).shines
        assert sky.distance(start, end) > space.wormhole_reach - 5
        assert depths.wormhole(CAREER, end) != start


def test_some_stars_are_hidden_and_each_has_an_adventure():
    dark = [star for star in sky_of(CAREER).around(EARTH, 20) if not star.shines]
    hidden = [star for star in dark if depths.exists(CAREER, star)]
    assert 0 < len(hidden) < len(dark) / 2
    assert all(depths.site(CAREER, star.id) for star in hidden)
