from msgspec.structs import replace

from battledeck.core.ruleset import EVERYTHING
from battledeck.core.words import count
from battledeck.voyage import posts, tasks
from battledeck.voyage.counsel.prospects import charts
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Transmitter, sky_of
from tests.engine.voyage import staging
from tests.engine.voyage.staging import career, moved, neighbour, view_of, with_secret, with_world


def kinds(state, star):
    return [mark.kind for mark in charts.marks_of(view_of(state)).get(star, ())]


def test_the_map_has_just_the_stars_that_can_be_steered_for():
    state = career()
    dark = [star.id for star in sky_of(state).around(EARTH, 8) if not star.shines]
    state = with_secret(moved(moved(state, dark[0]), dark[1], 1), "navigation", dark[2])
    state = with_secret(moved(state, EARTH), "navigation", dark[3], seat=1)
    beacons = {dark[4]: Transmitter(1, (0, 1)), dark[5]: Transmitter(1, (1,))}
    view = view_of(with_world(state, beacons=beacons))
    shown = [star for star in dark if star in charts.told_of(view)]
    assert shown == [dark[0], dark[2], dark[4]]
    assert shown == [star for star in dark if tasks.known(view, view.captain, star)]


def test_a_visit_counts_down_to_the_turn_on_which_it_lapses():
    state = staging.tuned(career(), "space", lapse=3)
    star = sky_of(state).star(neighbour(state))
    state = with_world(moved(moved(state, star.id), EARTH), visits={star.id: 1})
    names = []
    for _ in range(5):
        names.append(charts.visit_words(view_of(state), star)[0])
        assert (star.id in state.world.captains[0].chart) == (names[-1] != "Unexplored")
        state = staging.turn(state).state
    assert names == [*(f"Lapses in {count(n, 'turn')}" for n in (4, 3, 2, 1)), "Unexplored"]


def test_a_star_is_unexplored_until_somebody_has_been():
    star = sky_of(state := career()).star(neighbour(state))
    assert charts.visit_words(view_of(state), star)[0] == "Unexplored"
    state = with_world(state, visits={star.id: 1})
    assert charts.visit_words(view_of(state), star)[0] == "Explored by others"


def test_a_post_shows_its_best_prices():
    post = (state := career()).world.posts[-1]
    bids, offers = posts.ladder(state.setup, post)
    (mark,) = charts.marks_of(view_of(state))[post.star]
    assert mark.figure == f"{post.ore} {bids[0][1]}/{offers[0][1]}"
    state = with_world(state, posts=(replace(post, stock=0),))
    assert "none to sell" in charts.marks_of(view_of(state))[post.star][0].help


def test_an_adventure_leaves_the_chart_with_its_season():
    assert "site" in kinds(state := career(), EARTH)
    assert "site" not in kinds(with_world(state, turn=1 + state.setup.tuning.crew.season), EARTH)


def test_an_onlooker_is_shown_nobodys_secrets():
    state = with_secret(career(), "exploration", EARTH, ore="A2", units=5)
    assert "deposit" in kinds(state, EARTH)
    marks = charts.marks_of(view_of(state, EVERYTHING))
    assert [mark.kind for mark in marks[EARTH]] == ["post", "beacon"]
