from statistics import mean

import pytest
from msgspec.structs import replace

from battledeck.fleet import Fire, Prime, Repair, Wait
from battledeck.fleet import events as ev
from battledeck.fleet.apply import apply
from battledeck.fleet.attack import salvos
from battledeck.fleet.damage import damage_check
from battledeck.fleet.targeting import line_of_fire
from battledeck.mechanics.toughness import shift_factor
from tests.engine.fleet.builders import (
    BEAM,
    IMPULSE,
    battle,
    gunship,
    of,
    only,
    play_round,
    primed,
    ship,
    with_module,
)

HERE, THERE = (2, 5), (7, 5)


def checked(target, method, *rolls):
    """The battle after one check on ship 0, with loaded dice."""
    state = battle(target, ship(1, THERE)).state
    return apply(state, damage_check(0, state.ships[0], method, iter(rolls).__next__))


def test_rolls_of_5_2_and_6():
    after = checked(ship(0, HERE, thrust=4, ecm=2, deflector=4), "ship", 5, 2, 6, 6).ships[0]
    assert (after.thrust, after.ecm, after.ecm_step + 1, after.save) == (3, 1, 3, 4)


def test_a_track_stops_at_its_last_step():
    worn = replace(ship(0, HERE, thrust=4), thrust_step=3)
    assert checked(worn, "ship", 1, 1, 1, 1).ships[0].thrust_step == 4


@pytest.mark.parametrize(("method", "percent"), [("ship", 31.3), ("weapon", 33.3)])
def test_what_one_check_costs_in_firepower(method, percent):
    def firepower(roll):
        state = checked(primed(ship(0, HERE, BEAM), 0), method, 6, 6, 6, roll)
        line = line_of_fire(state.setup, (HERE, 0), THERE)
        return sum(
            shift_factor(s.shift.total) for s in salvos(state.setup.tuning, *state.ships, line)
        )

    assert round(100 * (1 - mean(map(firepower, range(1, 7)))), 1) == percent


@pytest.mark.parametrize(("roll", "added"), [(1, 2), (2, 2), (3, 1), (4, 1), (5, 1), (6, 0)])
def test_one_roll_for_the_ship_adds_to_its_penalty(roll, added):
    target = replace(ship(0, HERE, BEAM), penalty=1)
    assert checked(target, "ship", 6, 6, 6, roll).ships[0].penalty == 1 + added


@pytest.mark.parametrize(
    ("before", "results"),
    [
        ("sound", ["destroyed"] + ["damaged"] * 2 + ["sound"] * 3),
        ("damaged", ["destroyed"] * 3 + ["damaged"] * 3),
    ],
)
def test_one_roll_for_each_weapon(before, results):
    target = with_module(ship(0, HERE, IMPULSE, BEAM), 1, condition=before)
    after = [checked(target, "weapon", 6, 6, 6, roll).ships[0] for roll in range(1, 7)]
    assert [ship.modules[1].condition for ship in after] == results
    assert {(ship.penalty, ship.modules[0].condition) for ship in after} == {(0, "sound")}


@pytest.mark.parametrize(
    ("damage", "armour", "checks"),
    [(3, 0, 0), (4, 0, 1), (7, 0, 1), (8, 0, 2), (11, 0, 2), (6, 9, 0), (7, 9, 1), (14, 9, 2)],
)
def test_checks_come_at_each_third_of_the_hull(damage, armour, checks):
    game = battle(gunship(0, HERE, damage), ship(1, THERE, hull=12, armour=armour))
    assert len(of(play_round(game, {0: [Fire()]}), ev.Checked)) == checks
    assert not game.finished


def test_a_third_is_checked_only_once():
    game = battle(gunship(0, HERE, 4), ship(1, THERE, hull=30))
    rounds = [play_round(game, {0: [Fire(), Prime(0)]}) for _ in range(7)]
    assert [len(of(events, ev.Checked)) for events in rounds] == [0, 0, 1, 0, 1, 0, 0]


@pytest.mark.parametrize(("hull", "armour"), [(12, 0), (12, 9), (2, 30)])
def test_a_ship_is_destroyed_by_its_last_box(hull, armour):
    def destroyed(damage):
        game = battle(gunship(0, HERE, damage), ship(1, THERE, hull=hull, armour=armour))
        return bool(of(play_round(game, {0: [Fire()]}), ev.Destroyed))

    assert (destroyed(hull + armour - 1), destroyed(hull + armour)) == (False, True)


def test_the_ship_method_weakens_later_fire():
    penalties = set()
    for seed in range(30):
        game = battle(gunship(0, HERE, 18), gunship(1, THERE, 8), seed=seed)
        events = play_round(game, {0: [Fire()], 1: [Wait(), Fire()]})
        check = only(events, ev.Checked)
        assert only(events, ev.Hit, 1).shift.penalty == check.penalty
        assert not check.weapons
        penalties.add(check.penalty)
    assert penalties == {0, 1, 2}


def test_the_weapon_method_weakens_or_silences_later_fire():
    results = set()
    for seed in range(30):
        game = battle(gunship(0, HERE, 18), gunship(1, THERE, 8), seed=seed, damage_checks="weapon")
        events = play_round(game, {0: [Fire()], 1: [Wait(), Fire()]})
        (weapon,) = only(events, ev.Checked).weapons
        results.add((weapon.condition, sum(hit.through for hit in of(events, ev.Hit, 1))))
    assert results == {("sound", 8), ("damaged", 4), ("destroyed", 0)}


def test_a_destroyed_weapon_is_beyond_repair_and_upkeep():
    wrecked = checked(primed(ship(0, HERE, BEAM), 0), "weapon", 6, 6, 6, 1).ships
    game = battle(*wrecked)
    assert "nothing is broken" in only(play_round(game, {0: [Repair()]}), ev.Fizzled).reason
    assert game.state.ships[0].modules[0].cards == 0
