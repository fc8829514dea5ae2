import pytest

from battledeck.variants.passes import Approach
from battledeck.variants.passes.approach import FLY_BY
from tests.engine.duel.builders import duellist
from tests.engine.fleet.builders import mount
from tests.engine.variants.passes.builders import bout, meeting, turn

LANCE = mount("lance")


def ship(seat, impulse=1, **systems):
    return duellist(
        seat, LANCE, *(mount(*each) for each in {"impulse": impulse, **systems}.items())
    )


def run_of(first, second, *orders):
    turn(game := meeting(first, second), *orders)
    return "".join(range[0] for range in bout(game).run)


def test_the_two_courses_run_as_the_rulebook_says():
    assert FLY_BY == ("long", "medium", "short", "medium", "long")
    assert run_of(ship(0), ship(1)) == "lmsml"
    both = Approach(0, "intercept"), Approach(1, "intercept")
    assert run_of(ship(0), ship(1), *both) == "llmmssccc"


def test_the_faster_ship_chooses_the_course_and_equals_must_agree_to_intercept():
    assert run_of(ship(0), ship(1), Approach(0, "intercept")) == "lmsml"
    assert run_of(ship(0), ship(1, 2), Approach(1, "intercept")) == "llmmssccc"
    assert run_of(ship(0, cloak=1), ship(1, 2), Approach(0, "intercept")) == "lmsml"


@pytest.mark.parametrize(
    ("impulse", "course", "range", "run"),
    [
        (1, "fly-by", "short", "lmsml"),
        (2, "fly-by", "long", "llmsml"),
        (2, "fly-by", "short", "msml"),
        (3, "fly-by", "short", "mssml"),
        (6, "fly-by", "medium", "mmsml"),
        (3, "fly-by", "contact", "mssml"),
        (3, "intercept", "contact", "mmssccc"),
    ],
)
def test_an_impulse_advantage_skips_or_adds_rounds_toward_a_range(impulse, course, range, run):
    assert run_of(ship(0, impulse), ship(1), Approach(0, course, range)) == run


@pytest.mark.parametrize(
    ("cloak", "sensor", "use", "run"),
    [
        (2, 1, "creep", "msml"),
        (3, 1, "slip", "lms"),
        (2, 2, "creep", "lmsml"),
        (3, 1, "off", "lmsml"),
    ],
)
def test_a_cloak_that_beats_the_sensors_takes_rounds_from_one_end(cloak, sensor, use, run):
    assert run_of(ship(0, cloak=cloak), ship(1, sensor=sensor), Approach(0, cloak=use)) == run


def test_no_cloak_can_end_an_intercept_or_take_a_fly_bys_closest_round():
    slipping = Approach(0, "intercept", cloak="slip")
    assert run_of(ship(0, 2, cloak=2), ship(1), slipping) == "llmmssccc"
    both = Approach(0, cloak="creep"), Approach(1, cloak="slip")
    assert run_of(ship(0, cloak=6), ship(1, cloak=6), *both) == "s"


def test_a_seat_with_nothing_to_decide_is_not_asked():
    assert meeting(ship(0), ship(1, 2)).to_act == (1,)
    assert meeting(ship(0, cloak=1), ship(1, 2)).to_act == (0, 1)
    turn(game := meeting(duellist(0, mount("marine")), duellist(1, LANCE)))
    assert game.to_act == (1,)
