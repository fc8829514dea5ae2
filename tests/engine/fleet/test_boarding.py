"""Capture on a board. What the troops do once across is tested with the duel."""

import pytest
from msgspec.structs import replace

from battledeck.fleet import Capture, Fire, Prime, Repair
from battledeck.fleet import events as ev
from battledeck.fleet.design import Shield
from battledeck.fleet.officers import Officers
from battledeck.fleet.ship import Layer
from tests.engine.fleet.builders import (
    BEAM,
    IMPULSE,
    battle,
    fizzle,
    holding,
    mount,
    of,
    only,
    play_round,
    primed,
    ship,
)


def raider(troops="marine", cell=(2, 5), **figures):
    return primed(ship(0, cell, mount(troops, 3), **figures), 0)


@pytest.mark.parametrize(
    ("troops", "distance", "crosses"),
    [("marine", 1, True), ("marine", 2, False), ("commando", 9, True), ("commando", 10, False)],
)
def test_marines_reach_range_1_and_commandos_every_band(troops, distance, crosses):
    events = play_round(battle(raider(troops), ship(1, (2 + distance, 5), BEAM)), {0: [Capture()]})
    assert only(events, ev.Boarded).taken if crosses else "reach" in fizzle(events)


@pytest.mark.parametrize(("burnouts", "crosses"), [(1, False), (2, True)])
def test_a_standing_layer_in_the_facing_quadrant_stops_them(burnouts, crosses):
    target = ship(1, (3, 5), BEAM, shield=Shield(4, 2))
    target = replace(target, shields=(Layer(), Layer(), Layer(burnouts), Layer()))
    events = play_round(battle(raider(), target), {0: [Capture()]})
    assert only(events, ev.Boarded).taken if crosses else "aft shield" in fizzle(events)


def test_by_default_they_go_for_the_easiest_module():
    target = holding(ship(1, (3, 5), IMPULSE, BEAM, IMPULSE), 1, 2)
    assert only(play_round(battle(raider(), target), {0: [Capture()]}), ev.Boarded).module == 1


def test_two_ships_cannot_both_take_one_module():
    game = battle(raider(), raider(cell=(4, 5)), ship(1, (3, 5), BEAM))
    events = play_round(game, {0: [Capture(2, 0)], 1: [Capture(2, 0)]})
    assert only(events, ev.Boarded).taken
    assert "no such module" in fizzle(events)


def test_once_repaired_a_prize_fires_for_its_new_ship_and_never_for_its_old():
    game = battle(raider(officers=Officers(engineering=10)), ship(1, (3, 5), BEAM))
    play_round(game, {0: [Capture(), Repair(), Repair()]})
    events = play_round(game, {0: [Prime(1), Fire()], 1: [Repair(), Prime(0), Fire()]})
    assert [fired.ship for fired in of(events, ev.Fired)] == [0]
    assert not of(events, ev.RepairRolled)
