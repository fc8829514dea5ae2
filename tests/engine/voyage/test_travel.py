import pytest

from battledeck import voyage as v
from battledeck.core.errors import Refused
from battledeck.voyage import depths, tasks
from battledeck.voyage import events as ev
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Sighting, Transmitter, sky_of
from tests.engine.voyage.staging import (
    career,
    moved,
    neighbour,
    primes,
    reseeded,
    told,
    tuned,
    turn,
    with_captain,
    with_levels,
    with_parts,
    with_secret,
    with_world,
)

START = career()
SPACE, SKY = START.setup.tuning.space, sky_of(START)
FAST = with_parts(START, 0, ("sensor", 6), ("warp", 6))
DIM = neighbour(START, wanted=lambda s: not s.bright and s.distance(SKY.star(EARTH)) > SPACE.stride)


def trip(state, star, seat=0):
    sensors, warps = primes(state, "sensor", 1, seat), primes(state, "warp", 1, seat)
    return *sensors, v.Navigate(star), *warps, v.Jump()


def difficulty(state, star):
    return tasks.navigation(state, state.world.captains[0], star, 0).difficulty


def test_a_navigate_and_a_jump_move_the_ship_and_spend_their_cards():
    record = turn(FAST, trip(FAST, DIM))
    assert record.state.world.captains[0].star == DIM
    spent = [event.spent for event in told(record, ev.Navigated | ev.Jumped)]
    assert spent == [(card.module,) for card in trip(FAST, DIM)[::2]]


def test_jumps_arrive_go_astray_and_fail_as_often_as_the_odds_said():
    state = with_levels(START, science=2, engineering=2)
    captain, ways = state.world.captains[0], []
    true, made = (task(state, captain, DIM, 1).chance for task in (tasks.navigation, tasks.jump))
    assert 0 < true < 1 and 0 < made < 1
    for seed in range(400):
        record = turn(reseeded(state, seed), trip(state, DIM))
        star = record.state.world.captains[0].star
        ways.append("failed" if star == EARTH else "arrived" if star == DIM else "astray")
        assert star == EARTH or SKY.distance(star, DIM) <= SPACE.scatter
    shares = [ways.count(way) / 400 for way in ("arrived", "astray", "failed")]
    assert shares == pytest.approx([true * made, (1 - true) * made, 1 - made], abs=0.07)


def test_the_way_is_easier_to_a_star_that_was_visited_or_has_a_known_beacon_or_a_secret():
    far = neighbour(START, reach=20, wanted=lambda s: not s.bright and abs(s.x) > 12)
    plain, chart = difficulty(START, far), START.world.captains[0].chart
    eased = [
        with_captain(START, chart={**chart, far: Sighting(1)}),
        with_world(START, beacons={far: Transmitter(1, (0, 1))}),
        with_world(START, beacons={far: Transmitter(1, (1,))}),
        with_secret(START, "navigation", far),
        with_secret(START, "navigation", far, seat=1),
    ]
    gains = [plain - difficulty(state, far) for state in eased]
    assert gains == [SPACE.visited, SPACE.beacon, 0, SPACE.secret, 0]


def test_the_way_is_easier_to_a_bright_star():
    bright = neighbour(START, wanted=lambda star: star.bright)
    assert (
        difficulty(tuned(START, "space", bright=0), bright)
        == difficulty(START, bright) + SPACE.bright
    )


def test_a_first_visit_scores_and_a_second_does_not():
    state = with_parts(FAST, 1, ("sensor", 6), ("warp", 6))
    record = turn(state, trip(state, DIM), (v.Wait(), *trip(state, DIM, 1)))
    assert [each.tallies[2] for each in record.state.world.standings] == [1, 0]


def test_exploration_lapses_after_50_turns_without_a_visit():
    assert SPACE.lapse == 50
    state = turn(FAST, trip(FAST, DIM)).state
    state = turn(state, trip(state, EARTH)).state  # It was last there on turn 2.
    for now, kept in ((51, True), (52, False)):
        world = turn(with_world(state, turn=now)).state.world
        assert (DIM in world.visits, DIM in world.captains[0].chart) == (kept, kept)


def test_a_wormhole_needs_no_card():
    state = tuned(START, "space", wormholes=100)
    end = depths.wormhole(state, DIM)
    assert turn(moved(state, DIM), v.Commit(wormhole=True)).state.world.captains[0].star == end
    with pytest.raises(Refused, match="no wormhole"):
        turn(state, v.Commit(wormhole=True))


def test_a_hidden_star_cannot_be_steered_for_until_a_scan_finds_it():
    state = tuned(FAST, "space", hidden=100)
    dark = next(star.id for star in SKY.around(EARTH, 6) if not star.shines)
    with pytest.raises(Refused, match="know of no star"):
        turn(state, trip(state, dark))
    state = turn(state, (*primes(state, "sensor"), v.Scan())).state
    record = turn(state, trip(state, dark))
    assert record.state.world.captains[0].star == dark
    assert ev.Scored(0, "science", SPACE.hidden_points) in record.events
    assert dark not in record.state.world.captains[1].chart


def test_a_scan_may_tell_of_a_wreck_that_can_then_be_salvaged():
    state = with_parts(tuned(FAST, "space", wrecks=0), 0, ("impulse", 6))
    state = turn(state, (*primes(state, "sensor"), v.Scan())).state
    (wreck,) = state.world.secrets
    deck = *primes(state, "impulse", 2), v.Salvage(wreck.id)
    after = turn(moved(state, wreck.star), deck).state.world
    assert (after.captains[0].spares, after.secrets) == ((wreck.part,), ())
    assert wreck.part.tech >= 2


class TestBeacons:
    AWAY = moved(moved(with_parts(START, 1, ("sensor", 6)), DIM), DIM, 1)

    def job(self, state, seat, job, role):
        deck = *primes(state, role, 1, seat), v.Beacon(job)
        return turn(state, *[()] * seat, deck)

    def test_one_is_placed_captured_rekeyed_and_destroyed(self):
        state, stages = self.AWAY, []
        for step in (
            (0, "place", "impulse"),
            (1, "capture", "sensor"),
            (1, "rekey", "sensor"),
            (0, "destroy", "weapon"),
        ):
            state = self.job(state, *step).state
            stages.append(state.world.beacons.get(DIM))
        assert stages == [Transmitter(0, (0,)), Transmitter(1, (0, 1)), Transmitter(1, (1,)), None]

    def test_its_key_is_told_to_the_fleet_and_it_costs_ore(self):
        record = self.job(with_captain(self.AWAY, 1, leader=0), 0, "place", "impulse")
        assert record.state.world.beacons[DIM].keyed == (0, 1)
        assert told(record, ev.Tended)[0].ore == SPACE.beacon_ore

    def test_only_its_owner_rekeys_it(self):
        state = with_world(self.AWAY, beacons={DIM: Transmitter(1, (0, 1))})
        assert "only its owner" in told(self.job(state, 0, "rekey", "sensor"), ev.Fizzled)[0].reason
