"""A living galaxy as a whole: switching its systems off, meeting them, and what stays secret."""

from functools import cache
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

import battledeck
from battledeck import voyage as v
from battledeck.core.errors import Invalid, Refused
from battledeck.core.ruleset import PUBLIC
from battledeck.voyage import events as ev
from battledeck.voyage.intrigue.events import Published
from battledeck.voyage.invasions.events import Mustered
from battledeck.voyage.religion.luck import luck_of
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Secret
from battledeck.voyage.systems import SYSTEMS, all_but
from tests.engine.files.samples import FIXTURES
from tests.engine.voyage import galaxy, random_play, staging
from tests.engine.voyage.staging import VOYAGES, career, told, turn, view_of, with_captain

_PACKAGES = {"intrigue": "secrets"}


@cache
def random_steps(without=(), turns=30):
    """Each step's events and the state that they leave. Nobody fights, which is quicker."""
    setup = replace(random_play.mustered(), turn_limit=None, first_invasion=None, devotion=False)
    state, steps = VOYAGES.start(replace(setup, systems=all_but(without)), 3), []
    for seat in range(len(state.world.captains)):
        state = with_captain(state, seat, truce=turns)
    for number in range(turns):
        orders = [random_play.orders(view_of(state, s), Random(f"{number} {s}")) for s in range(4)]
        peaceful = (
            replace(o, deck=tuple(c for c in o.deck if not isinstance(c, v.Venture)))
            for o in orders
        )
        record = turn(state, *peaceful)
        steps.append((state, record.events))
        state = record.state
    return steps


def systems_in(steps):
    packages = {type(event).__module__.split(".")[2] for _, events in steps for event in events}
    return {_PACKAGES.get(each, each) for each in packages} & {*SYSTEMS}


class TestSwitchingOff:
    def test_all_are_on_unless_a_scenario_says_otherwise(self):
        assert battledeck.load(FIXTURES / "voyage-save.json").state.setup.systems == ()
        assert career(without=()).setup.systems == SYSTEMS

    def test_one_that_needs_another_goes_with_it(self):
        assert career(without=("peoples",)).setup.systems == ("secrets", "invasions", "gates")
        assert "invasions" not in career(without=("secrets",)).setup.systems

    @pytest.mark.parametrize("system", SYSTEMS)
    def test_nothing_of_one_that_is_off_ever_happens(self, system):
        steps = random_steps((system,), 8)
        assert systems_in(steps) == {*all_but([system])} - {"invasions"}
        assert (steps[-1][0].world.invasion is None) == ("invasions" not in all_but([system]))
        staging.reloaded(steps[-1][0])

    @pytest.mark.parametrize(
        ("orders", "name"),
        [
            (galaxy.business(v.Found("Acme")), "gate companies"),
            (galaxy.business(v.Ballot(0)), "the Senate"),
            (galaxy.business(v.Publish(0)), "the trade in secrets"),
            (galaxy.business(v.Ordain("wise")), "religion"),
            (v.Commit((v.Favour(0),)), "the peoples"),
            (v.Commit(gate=1), "gate companies"),
        ],
    )
    def test_its_orders_are_refused_by_name(self, orders, name):
        with pytest.raises(Refused, match=f"This career is without {name}"):
            turn(career(), orders)

    def test_an_option_of_one_that_is_off_is_an_error(self):
        with pytest.raises(Invalid, match="without religion"):
            staging.setup(without=("peoples",), devotion=True)


class TestMeeting:
    @staticmethod
    def met(state):
        return [event.system for event in told(turn(state), ev.Met)]

    @pytest.fixture
    def start(self):
        states = (career(seed=seed, without=()) for seed in range(9))
        return next(each for each in states if luck_of(each, 0, 1) == "neutral")

    def test_a_new_captain_at_earth_meets_nothing(self, start):
        assert (start.world.captains[0].met, self.met(start)) == ((), [])

    def test_a_pod_a_temple_a_secret_a_fortune_and_a_raider_each_bring_their_own(self, start):
        assert self.met(galaxy.with_pod(start)) == ["peoples"]
        assert self.met(galaxy.with_pod(start, temple=True)) == ["peoples", "religion"]
        assert self.met(staging.with_secret(start, "navigation", EARTH)) == ["secrets"]
        assert self.met(with_captain(start, credits=start.setup.laws.gates.notice)) == ["gates"]
        assert self.met(galaxy.invaded(start, staging.neighbour(start))) == ["invasions"]

    def test_the_senate_is_met_by_whoever_has_influence_as_its_elections_near(self, start):
        known = with_captain(galaxy.with_influence(start, romans=1), met=("peoples",))
        assert self.met(known) == []
        assert self.met(galaxy.legislated(known, "senate", opens=3)) == ["senate"]

    def test_each_is_met_once(self, start):
        assert self.met(turn(galaxy.with_pod(start)).state) == []


def secrets_in(value):
    if isinstance(value, Secret):
        yield value
    elif isinstance(value, tuple | msgspec.Struct):
        for item in value if isinstance(value, tuple) else msgspec.structs.astuple(value):
            yield from secrets_in(item)


def test_no_view_or_event_tells_a_secret_to_one_who_does_not_hold_it():
    """But for the blurred form of one on offer, and for news of one that is published."""
    shown, blurred, held = set(), 0, set()
    for state, events in random_steps():
        for event in events:
            held |= {(each.id, seat) for each in state.world.secrets for seat in each.holders}
            state = VOYAGES.apply(state, event)
            held |= {(each.id, seat) for each in state.world.secrets for seat in each.holders}
            for seat in (PUBLIC, 0, 1) if any(secrets_in(event)) else ():
                seen = None if isinstance(event, Published) else VOYAGES.reveal(state, event, seat)
                for secret in secrets_in((seen, view_of(state, seat).world)):
                    shown.add(secret.kind)
                    assert len(secret.holders) == 1
                    if (secret.id, seat) not in held:
                        assert (secret.star, secret.luck) == (EARTH, "neutral")
                        assert not (secret.crime and secret.site)
                        blurred += 1
    assert blurred
    assert shown >= {"exploration", "political", "archaeological", "religious"}


def test_the_next_invasion_is_in_no_view_or_event():
    state = career(without=())
    assert state.world.invasion
    assert view_of(state).world.invasion is None
    assert VOYAGES.reveal(state, Mustered(state.world.invasion), 0) is None


def test_every_state_and_event_of_a_random_career_would_load():
    steps = random_steps()
    for state, events in steps:
        VOYAGES.verify(state, tuple(events))
    for state, _ in steps[::6]:
        assert staging.reloaded(state) == state
    assert steps[-1][0].world.senate.acts


def test_a_career_saved_without_a_living_galaxy_goes_on_without_one():
    game = battledeck.load(FIXTURES / "voyage-save.json")
    first = game.status.round
    while not game.finished and game.status.round < first + 3:
        seat = game.to_act[0]
        game.submit(seat, *battledeck.bot("normal", seed=seat).choose(game.view(seat)))
    world = game.state.world
    assert world.turn > first
    assert not (world.peoples.pods or world.invasion or any(each.met for each in world.captains))
