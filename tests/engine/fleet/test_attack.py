from statistics import mean

import pytest
from msgspec.structs import replace

from battledeck.fleet import Fire, Prime
from battledeck.fleet import events as ev
from battledeck.fleet.design import Shield
from battledeck.fleet.officers import Officers
from battledeck.fleet.tuning import Catalogue
from battledeck.mechanics import pool_score
from tests.engine.fleet.builders import (
    BEAM,
    CHART,
    MODULES,
    TUNING,
    WEST,
    battle,
    board,
    gunship,
    holding,
    mount,
    of,
    only,
    play_round,
    primed,
    ship,
    weapon_type,
)

HERE, MEDIUM = (2, 5), (7, 5)
WEAPONS = {
    # Hits, rads a card, and the ranges reached.
    "beam": (3, 2, range(1, 7)),
    "lance": (2, 3, range(1, 10)),
    "missile": (3, 1, range(4, 10)),
    "fighter": (1, 1, range(1, 10)),
    "dirty-bomb": (1, 3, range(1, 7)),
    "tunneller": (1, 4, range(1, 10)),
}
DEFENCES = {
    # Points absorbed a level, rads a card, and the weapons affected.
    "jammer": (3, 1, {"missile", "dirty-bomb"}),
    "screen": (3, 1, {"beam", "lance"}),
    "turret": (2, 1, {"missile", "dirty-bomb", "fighter"}),
    "shield": (1, 2, set(WEAPONS) - {"tunneller"}),
}


def hits(attacker, target, **options):
    return of(play_round(battle(attacker, target, **options), {0: [Fire()]}), ev.Hit)


def hit(attacker, target, **options):
    (one,) = hits(attacker, target, **options)
    return one


def many(attacker, target, count=200):
    return [hit(attacker, target, seed=seed) for seed in range(count)]


def armed(weapon, tech=1, **figures):
    return primed(ship(0, HERE, mount(weapon, tech), **figures), 0)


def test_damage_4_with_3_shots_is_12():
    top = [h for h in many(armed("beam", 3), ship(1, MEDIUM), 30) if h.score >= 7]
    assert {(h.shots, h.through) for h in top} == {((4, 4, 4), 12)}


def test_the_pool_is_skill_plus_the_cards_held_when_each_was_played():
    game = battle(ship(0, HERE, BEAM, officers=Officers(weaponry=2)), ship(1, MEDIUM))
    events = play_round(game, {0: [Prime(0)] * 5 + [Fire()]})
    assert [len(h.dice) for h in of(events, ev.Hit)] == [7, 6, 5, 4, 3]
    assert all(h.score == pool_score(h.dice) for h in of(events, ev.Hit))


def test_a_ship_with_no_officer_has_skill_1():
    assert len(hit(armed("beam"), ship(1, MEDIUM)).dice) == 6


def test_a_pool_of_12_is_rolled_as_10():
    assert len(hit(armed("beam", officers=Officers(weaponry=7)), ship(1, MEDIUM)).dice) == 10


@pytest.mark.parametrize("weapon", WEAPONS)
def test_a_weapon_follows_the_chart_scaled_by_its_hits(weapon):
    errors = []
    for h in many(armed(weapon, 4), ship(1, MEDIUM), 100):
        assert len(h.shots) == 4
        errors += [shot - CHART[min(h.score, 7) - 1] * WEAPONS[weapon][0] / 3 for shot in h.shots]
    assert max(map(abs, errors)) < 1
    assert mean(errors) == pytest.approx(0, abs=0.08)


@pytest.mark.parametrize("weapon", WEAPONS)
@pytest.mark.parametrize("shape", ["hex", "square"])
def test_a_weapon_reaches_its_bands(weapon, shape):
    reached = [n for n in range(1, 12) if hits(armed(weapon), ship(1, (2 + n, 5)), on=board(shape))]
    assert reached == list(WEAPONS[weapon][2])


@pytest.mark.parametrize(
    ("module", "rads"),
    [(name, row[1]) for name, row in (WEAPONS | DEFENCES).items()] + [("impulse", 1)],
)
def test_a_card_costs_its_own_ship_rads(module, rads):
    game = battle(ship(0, HERE, mount(module, 3)), ship(1, MEDIUM))
    assert only(play_round(game, {0: [Prime(0)]}), ev.Primed).rads == rads


def test_a_fire_at_long_range_leaves_a_primed_beam_primed():
    game = battle(primed(ship(0, HERE, BEAM, mount("missile")), 0, 1), ship(1, (10, 5)))
    assert only(play_round(game, {0: [Fire()]}), ev.Fired).cards == (1,)
    assert [module.primed for module in game.state.ships[0].modules] == [(5,), ()]


def test_fire_spends_only_the_weapons_that_bear():
    guns = mount("beam", arcs=["aft"]), mount("beam", arcs=["fore", "port"])
    game = battle(primed(ship(0, HERE, *guns), 0, 1, 1), ship(1, MEDIUM))
    assert only(play_round(game, {0: [Fire()]}), ev.Fired).cards == (1, 1)
    assert [len(module.primed) for module in game.state.ships[0].modules] == [1, 0]


@pytest.mark.parametrize(("distance", "shift"), [(1, -1), (3, -1), (4, 0), (6, 0), (7, 1), (9, 1)])
def test_each_band_has_its_shift(distance, shift):
    assert hit(gunship(0, HERE, 8), ship(1, (2 + distance, 5))).shift.total == shift


def test_shifts_add_up_and_every_two_halve_the_damage():
    attacker, rocks = replace(gunship(0, HERE, 16), penalty=1), {(4, 5): "*", (5, 5): "*"}
    h = hit(attacker, ship(1, (10, 5), ecm=3), on=board(terrain=rocks))
    assert h.shift == ev.Shift(band=1, ecm=3, penalty=1, terrain=1)
    assert h.shots == (2,)


def test_a_fraction_rounds_up_with_that_probability():
    shots = [s for h in many(gunship(0, HERE, 1, tech=6), ship(1, (4, 5))) for s in h.shots]
    assert set(shots) == {1, 2}
    assert mean(shots) == pytest.approx(2**0.5, abs=0.04)


def test_the_chart_and_the_shift_are_rounded_together():
    """Two thirds of a point, halved, never comes to more than one or stays at nothing."""
    lance = weapon_type("Lance", 0, "beam", chart=(1,), hits=2)
    attacker = armed("lance", 6, catalogue=Catalogue(TUNING, {"lance": lance}, {}))
    shots = [s for h in many(attacker, ship(1, MEDIUM, ecm=2)) for s in h.shots]
    assert set(shots) == {0, 1}
    assert mean(shots) == pytest.approx(1 / 3, abs=0.04)


def test_the_deflector_turns_away_each_shot_on_its_save_or_more():
    volleys = many(gunship(0, HERE, 2, tech=6), ship(1, MEDIUM, deflector=5), 100)
    assert all(h.through == 2 * sum(roll < 5 for roll in h.save_rolls) for h in volleys)
    assert mean(h.through for h in volleys) == pytest.approx(8, abs=0.6)


def test_worn_tracks_defend_less():
    worn = replace(ship(1, MEDIUM, ecm=4, deflector=4), ecm_step=2, deflector_step=3)
    h = hit(gunship(0, HERE, 8), worn)
    assert (h.shift.ecm, h.save) == (2, 6)


@pytest.mark.parametrize("defence", DEFENCES)
@pytest.mark.parametrize("weapon", WEAPONS)
def test_each_defence_absorbs_only_what_it_affects(weapon, defence):
    absorbs, _, affected = DEFENCES[defence]
    attacker = armed(weapon, 6, officers=Officers(weaponry=5))
    target = primed(ship(1, MEDIUM, mount(defence, 2)), 0)
    h = max(many(attacker, target, 8), key=lambda h: sum(h.shots))
    assert h.absorbed == (((0, 2 * absorbs),) if weapon in affected else ())
    assert h.through == sum(h.shots) - 2 * absorbs * (weapon in affected)


def test_defences_absorb_in_the_order_of_the_table():
    guarded = primed(ship(1, MEDIUM, mount("shield"), mount("turret"), mount("jammer")), 0, 1, 2)
    h = hit(gunship(0, HERE, 9, family="missile"), guarded)
    assert (h.absorbed, h.through) == (((2, 3), (1, 2), (0, 1)), 3)


def test_a_defence_card_is_used_up_whole_and_the_next_stays_primed():
    game = battle(gunship(0, HERE, 1), primed(ship(1, MEDIUM, mount("screen", 3)), 0, 0))
    assert only(play_round(game, {0: [Fire()]}), ev.Hit).absorbed == ((0, 1),)
    assert len(game.state.ships[1].modules[0].primed) == 1


def test_a_held_defence_card_absorbs_nothing():
    assert hit(gunship(0, HERE, 3), ship(1, MEDIUM, mount("screen"))).through == 3


def test_a_deflected_shot_uses_up_no_defence():
    target = primed(ship(1, MEDIUM, mount("screen"), deflector=2), 0)
    assert {h.absorbed for h in many(gunship(0, HERE, 3), target, 20) if h.deflected} == {()}


def test_defences_then_shield_then_hull():
    target = primed(ship(1, MEDIUM, mount("screen"), shield=Shield(2, 2)), 0)
    h = hit(gunship(0, HERE, 10), target)
    assert (h.absorbed, h.shielded, h.through, h.rads) == (((0, 3),), 4, 3, 3)


def test_a_tunneller_skips_deflector_defences_and_shield_but_not_ecm_or_armour():
    target = ship(1, MEDIUM, mount("shield", 6), deflector=2, shield=Shield(9, 9), ecm=2, armour=30)
    game = battle(gunship(0, HERE, 8, family="tunneller"), primed(target, 0))
    assert only(play_round(game, {0: [Fire()]}), ev.Hit).through == 4
    after = game.state.ships[1]
    assert (after.shields, after.modules[0].primed) == (target.shields, (5,))
    assert (after.hull, after.armour) == (52, 26)


def test_7_points_through_give_7_rads():
    assert hit(gunship(0, HERE, 7), ship(1, MEDIUM, armour=30, facing=WEST)).rads == 7


def test_a_dirty_bomb_gives_3_rads_a_point():
    volleys = many(armed("dirty-bomb", 6), ship(1, MEDIUM), 10)
    assert {h.rads / h.through for h in volleys if h.through} == {3}


@pytest.mark.parametrize(("held", "left"), [(5, 3), (2, 0), (1, 0)])
def test_a_mishap_costs_one_more_held_card(held, left):
    risky = weapon_type("Beam", 0, "beam", mishap=15)
    attacker = ship(
        0, HERE, BEAM, ore={}, catalogue=Catalogue(TUNING, MODULES | {"beam": risky}, {})
    )
    game = battle(primed(holding(attacker, 0, held), 0), ship(1, MEDIUM))
    h = only(play_round(game, {0: [Fire()]}), ev.Hit)
    assert (h.mishap, game.state.ships[0].modules[0].cards) == (held > 1, left)
    assert h.through > 0


def test_only_the_lowest_rows_are_mishaps():
    risky = weapon_type("Beam", 0, "beam", mishap=5)
    attacker = armed("beam", catalogue=Catalogue(TUNING, {"beam": risky}, {}))
    rolled = {(h.score <= 5, h.mishap) for h in many(attacker, ship(1, MEDIUM), 40)}
    assert rolled == {(True, True), (False, False)}
