"""What cards cannot buy, and what a captain cannot farm."""

from msgspec.structs import replace

from battledeck import voyage as v
from battledeck.voyage import events as ev
from battledeck.voyage import posts, rankings, ships, tasks, yard
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Ailment, Strike, sky_of
from tests.engine.voyage.staging import (
    career,
    moved,
    neighbour,
    primes,
    told,
    tuned,
    turn,
    with_captain,
    with_levels,
    with_parts,
    with_world,
)

START = tuned(career(), "mining", difficulty=(2, 4, 8), floor=(0, 1, 2), hidden=2)
START = tuned(START, "space", sure=6, doubt=9, bright=1, visited=1, beacon=2)
PLENTY = 100


def prospect(state, level, levels=PLENTY):
    return tasks.prospect(state, state.world.captains[0], level, "A3", levels)


def navigation(state, star):
    return tasks.navigation(state, state.world.captains[0], star, PLENTY)


def test_no_number_of_cards_makes_deep_prospecting_sure_but_an_officer_helps():
    assert [prospect(START, level).chance for level in (1, 2, 3)] == [1, 0.5, 0.25]
    assert prospect(with_levels(START, science=3), 2).chance == 0.875


def test_a_task_says_how_many_levels_help_and_its_terms_add_up():
    wanted = prospect(START, 3, 0).wanted
    short, enough, lavish = (prospect(START, 3, n) for n in (wanted - 1, wanted, PLENTY))
    assert short.chance < enough.chance == lavish.chance
    assert sum(amount for _, amount in lavish.terms) == lavish.difficulty == 2


def test_a_recent_find_raises_the_floor_and_a_hidden_star_lowers_it():
    assert prospect(with_world(START, strikes=(Strike(1, EARTH, "A3"),)), 2).difficulty == 3
    hidden = next(star.id for star in sky_of(START).around(EARTH, 12) if not star.shines)
    assert prospect(moved(START, hidden), 3).chance == 1


def test_only_a_long_course_to_a_dim_strange_star_is_in_doubt():
    earth = sky_of(START).star(EARTH)
    near, far = (
        neighbour(START, wanted=lambda s, d=parsecs: not s.bright and s.distance(earth) >= d)
        for parsecs in (5, 9)
    )
    assert (navigation(START, near).chance, navigation(START, far).chance) == (1, 0.5)
    assert navigation(moved(moved(START, far), EARTH), far).chance == 1
    assert navigation(moved(START, far), EARTH).chance == 1


def test_better_wrecks_are_never_sure():
    captain = START.world.captains[0]
    assert [tasks.salvage(START, captain, t, PLENTY).difficulty for t in (2, 3, 6)] == [0, 1, 2]
    assert tasks.scan(START, captain, PLENTY).difficulty == 1


def test_trading_to_and_fro_scores_nothing():
    state = moved(with_captain(START, 0, ore={"A3": 10}), neighbour(START, reach=4), 0, 1)
    there = v.Commit(quotes=(v.Quote("A3", "sell", 10),))
    back = v.Commit(quotes=(v.Quote("A3", "buy", 10, 10),))
    once = turn(state, there, back).state
    assert rankings.table(once.world, "commerce") == [100, 0]
    twice = turn(once, back, there).state
    assert twice.world.captains[0].ore["A3"] == 10
    assert rankings.table(twice.world, "commerce") == [0, 0]


def test_treating_and_easing_ones_own_rads_is_not_care_but_mending_an_injury_is():
    deck = (*primes(START, "life-support"), *primes(START, "sick-bay"), v.Treat())
    record = turn(with_captain(START, rads=30), deck)
    assert told(record, ev.Treated)[0].rads and told(record, ev.Lived)[0].lives[0].spared
    assert rankings.table(turn(record.state).state.world, "medical") == [0, 0]
    hurt = replace(START.world.captains[0].officers[0], injuries=(Ailment("A fall", 12, 0),))
    mended = turn(with_captain(START, officers=(hurt,)), deck).state
    assert rankings.table(mended.world, "medical")[0] > 0


def test_a_spare_is_worth_its_scrap_and_a_fitted_module_its_price():
    setup, before = START.setup, ships.worth(START.setup, START.world.captains[0])
    fitted, spare = (with_parts(START, 0, ("warp", 5), spare=s).world.captains[0] for s in (0, 1))
    assert ships.worth(setup, fitted) - before == ships.part_worth(setup, fitted.parts[-1])
    assert ships.worth(setup, spare) - before == yard.scrap_price(setup, spare.spares[0])


def test_selling_ore_at_earth_adds_to_a_captains_worth():
    laden = with_captain(START, ore={"A3": 72})
    bids, _ = posts.ladder(START.setup, posts.post_at(START, EARTH, "A3"))
    quote = v.Quote("A3", "sell", min(price for _, price in bids), 0)
    sold = turn(laden, v.Commit(quotes=(quote,))).state
    before, after = (state.world.captains[0] for state in (laden, sold))
    assert "A3" not in after.ore
    assert ships.worth(START.setup, after) > ships.worth(START.setup, before)


def test_a_better_sensor_finds_a_larger_deposit():
    def units(tech):
        state = tuned(with_parts(START, 0, ("sensor", tech)), "mining", difficulty=(0, 0, 0))
        (learnt,) = told(turn(state, (*primes(state, "sensor"), v.Prospect(1))), ev.Learnt)
        return learnt.secret.units

    assert units(4) - units(1) == 3 * START.setup.tuning.mining.deposit_per_tech > 0
