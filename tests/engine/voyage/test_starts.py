"""A scenario's head starts, and the built-in scenarios."""

import pytest

from battledeck.core.errors import Invalid
from battledeck.files.games import prepare
from battledeck.voyage import Collect, Salvage
from battledeck.voyage import events as ev
from battledeck.voyage.scenario import with_systems
from battledeck.voyage.ships import fuel_of
from battledeck.voyage.stars import EARTH
from battledeck.voyage.starts import Deposit, Module, Start, Wreck
from battledeck.voyage.state import sky_of
from tests.engine.fleet.random_play import LIBRARY
from tests.engine.voyage import staging
from tests.engine.voyage.staging import VOYAGES, primes, told, turn, view_of

DOCUMENTS = LIBRARY.documents("scenarios")
BUILT_IN = [id for id, document in DOCUMENTS.items() if document.kind.ruleset == "voyage"]


def started(*starts):
    scenario = staging.Scenario("Trial", (staging.Profile("Reyes", "Hope"),), 2, starts=starts)
    return VOYAGES.start(staging.prepare(scenario, LIBRARY), 1)


def test_a_start_adds_to_the_usual_one_for_its_seats_alone():
    modules, spares = (Module("lance", 3),), (Module("warp", 2),)
    career = started(Start((0, 2), 500, {"g3": 9}, modules, spares, truce=7))
    first, usual, third = career.world.captains
    assert usual == started().world.captains[1]
    for captain in (first, third):
        assert (captain.credits, captain.truce) == (usual.credits + 500, 7)
        assert captain.ore == {**usual.ore, "G3": 9}
        assert [(p.type, p.tech) for p in (captain.parts[-1], *captain.spares)] == [
            ("lance", 3),
            ("warp", 2),
        ]
    scores = [standing.score for standing in career.world.standings]
    assert scores[0] == scores[2] > scores[1]
    VOYAGES.verify(career, career)


def test_its_secrets_can_be_used_at_once_and_no_rival_holds_them():
    career = started(Start((0,), deposits=(Deposit(3, 50),), wrecks=(Wreck("cloak", 2),)))
    deposit, wreck = view_of(career).world.secrets
    assert (deposit.star, deposit.ore) == (EARTH, f"{sky_of(career).star(EARTH).letter}3")
    assert (wreck.part.type, wreck.part.tech, view_of(career, 1).world.secrets) == ("cloak", 2, ())
    impulse = primes(career, "impulse")
    played = turn(career, (*impulse, Collect(deposit.id), *impulse, Salvage(wreck.id)))
    assert [event.ore for event in told(played, ev.Collected)] == [deposit.ore]
    assert [event.secret for event in told(played, ev.Salvaged)] == [wreck.id]


@pytest.mark.parametrize("place", [(9, 0), (-31, 17), (1000, -1000)])
def test_a_place_stands_for_a_shining_star_near_it(place):
    career = started(Start((1,), deposits=(Deposit(near=place),)))
    star = sky_of(career).star(career.world.secrets[0].star)
    assert star.shines
    assert abs(star.x - place[0]) < 4 > abs(star.y - place[1])


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (Start((3,)), "seats are 0 to 2"),
        (Start((0,), ore={"X2": 1}), 'no ore "X2"'),
        (Start((0,), spares=(Module("warb"),)), "warp"),
        (Start((0,), wrecks=(Wreck("weapon"),)), "is a role"),
        (Start((0, 0), modules=(Module("lance"),) * 7), "no class has room"),
    ],
)
def test_a_start_that_cannot_be_given_is_refused(start, cause):
    with pytest.raises(Invalid, match=cause):
        started(start)


@pytest.mark.parametrize("id", BUILT_IN)
def test_a_built_in_voyage_is_scored_and_gives_fuel_with_any_better_module(id):
    _, setup = prepare(DOCUMENTS[id], LIBRARY)
    career = VOYAGES.start(setup, 3)
    VOYAGES.verify(career, career)
    assert setup.turn_limit and setup.briefing
    for captain in career.world.captains:
        assert {fuel_of(setup, part) for part in captain.parts} <= {*captain.ore}


def test_a_start_gives_influence_and_meetings_only_in_systems_that_are_on():
    people = staging.setup().gazetteer.peoples[0].id
    given = Start((0,), influence={people: 4}, met=("senate", "gates"))
    world = started(given, given).world
    assert (world.peoples.standing(0, people), world.peoples.standing(1, people)) == (8, 0)
    assert [each.met for each in world.captains] == [("senate", "gates"), (), ()]
    bare = VOYAGES.start(with_systems(started(given).setup, ["peoples"], devotion=True), 1)
    assert (bare.world.captains[0].met, bare.setup.devotion) == (("gates",), False)
    VOYAGES.verify(bare, bare)
    with pytest.raises(Invalid, match="there is no people"):
        started(Start((0,), influence={"martians": 1}))
