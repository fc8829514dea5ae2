from statistics import fmean

import pytest
from msgspec.structs import replace

from battledeck.conquest.battles import ATTACKER, Engagement, engagement
from battledeck.conquest.cards import Effect
from battledeck.conquest.estimates import chance_of, estimate, might
from battledeck.conquest.hulls import points
from battledeck.conquest.odds import sample
from battledeck.conquest.state import Conquest
from battledeck.fleet.design import Design, Shield
from tests.engine.conquest.staging import CATALOGUE, HOME, HULLS, setup_of, ship, star
from tests.engine.fleet.random_designs import random_designs

SECTOR = 3, 3


def scene_of(ours, theirs, *pieces, damage=0, own=None):
    ships = [ship(hull, SECTOR, damage=damage) for hull in ours]
    setup = setup_of(*ships, *(ship(hull, SECTOR, 1) for hull in theirs), *pieces)
    return Conquest(replace(setup, hulls=HULLS | (own or {})), 0, setup.galaxy)


def guess(*arguments, **options):
    scene = scene_of(*arguments, **options)
    return estimate(scene, engagement(scene, SECTOR, 0))


def on_points(ours, theirs):
    scene = scene_of(ours, theirs)
    return chance_of(*(sum(points(scene, HULLS[hull]) for hull in side) for side in (ours, theirs)))


def test_neither_seat_is_favoured():
    ours, theirs = ["anvil", "tack"], ["halo", "corona"]
    assert guess(ours, ours).chance == 0.5
    there, back = guess(ours, theirs), guess(theirs, ours)
    assert there == pytest.approx((1 - back.chance, back.defenders_lost, back.attackers_lost))


def test_more_ships_win_more_and_lose_less():
    chances, losses, kills = zip(
        *(guess(["rapier"] * n, ["corona"]) for n in (1, 2, 3)), strict=True
    )
    assert chances[0] < 0.1 < chances[1] < 0.9 < chances[2]
    assert losses[0] > losses[1] > losses[2]
    assert kills[0] < kills[1] < kills[2]


def test_a_lead_tells_more_in_a_large_battle():
    assert guess(["anvil"] * 4, ["mirage"] * 4).chance > guess(["anvil"], ["mirage"]).chance > 0.5
    assert chance_of(440, 400) > chance_of(55, 50) > 0.5


def test_shields_soak_light_fire():
    assert guess(["tack"] * 2, ["halo"]).chance < on_points(["tack"] * 2, ["halo"]) - 0.2


@pytest.mark.parametrize("target", ["halo", "nettle"])
def test_tunnellers_pass_shields_and_deflectors(target):
    assert guess(["wisp"], [target]).chance > on_points(["wisp"], [target]) + 0.1


def test_damage_costs_a_shielded_ship_less():
    def kept(hull, damage):
        scene = scene_of([hull], [])
        (vessel,) = scene.galaxy.vessels
        return might(scene, replace(vessel, damage=damage)) / might(scene, vessel)

    assert kept("rapier", 20) < kept("halo", 13) < 1, "each has lost half of its boxes"
    assert guess(["rapier"], ["rapier"], damage=20).chance < 0.25


@pytest.mark.parametrize(
    "effect", [Effect("hull", 30), *map(Effect, ("weapons", "shields", "ecm", "deathmoon"))]
)
def test_refits_count(effect):
    capital = star(HOME, "major", 0, "capital", effects=[effect])
    assert guess(["maul"], ["maul"], capital).chance > 0.55


@pytest.mark.parametrize("effect", [Effect("mines", 25), Effect("hull", 30, at_home=True)])
def test_a_systems_defences_count_only_there(effect):
    assert guess(["anvil"], ["anvil"], star(SECTOR, owner=1, effects=[effect])).chance < 0.4
    assert guess(["anvil"], ["anvil"], star((4, 4), owner=1, effects=[effect])).chance == 0.5


def test_any_design_in_any_state_gets_an_answer():
    hulk = Design("Hulk", "frigate", "red", ())
    odd = [hulk, replace(hulk, hull=1, shield=Shield(90, 12), deflector=2, ecm=12)]
    own = {str(n): each for n, each in enumerate(odd + random_designs(CATALOGUE.fleet, 10, 1))}
    for hull in own:
        for foe in (hull, "0", "wisp"):
            assert all(0 <= each <= 1 for each in guess([hull], [foe] * 12, damage=999, own=own))
    assert guess(["tack"], ["0"], own=own).chance > 0.95


def test_an_empty_side_loses():
    scene = scene_of(["tack"], [])
    assert estimate(scene, Engagement(SECTOR, scene.galaxy.vessels, ())) == (1, 0, 0)
    assert estimate(scene, Engagement(SECTOR, (), scene.galaxy.vessels)) == (0, 0, 0)
    assert (chance_of(30, 0), chance_of(0, 30), chance_of(0, 0)) == (1, 0, 0)


def test_real_battles_bear_the_estimates_out():
    """The weights need fitting again if the rules drift far enough to fail this."""
    hulls = "tack", "glint", "wisp", "halo", "nettle", "anvil"
    misses = []
    for number, (ours, theirs) in enumerate((a, b) for a in hulls for b in hulls if a != b):
        scene = scene_of([ours], [theirs])
        fight = engagement(scene, SECTOR, 0)
        (trial,) = sample(scene, fight, "at-once", range(number, number + 1))
        misses.append(estimate(scene, fight).chance - (trial.holder == ATTACKER))
    assert fmean(miss**2 for miss in misses) < 0.17, "a coin would score 0.25"
