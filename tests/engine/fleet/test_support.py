import pytest
from msgspec.structs import replace

from battledeck.fleet import Fire, Prime, Repair, Treat
from battledeck.fleet import events as ev
from battledeck.fleet.design import Shield
from battledeck.fleet.officers import Officers
from battledeck.fleet.ship import Layer
from tests.engine.fleet.builders import (
    BEAM,
    battle,
    fizzle,
    gunship,
    holding,
    mount,
    of,
    only,
    play_round,
    primed,
    ship,
)

HERE, FAR = (2, 5), ship(1, (19, 11))
LIFE_SUPPORT = mount("life-support", 3)


def test_life_support_cancels_only_rads_that_arrive_later():
    game = battle(ship(0, HERE, BEAM, LIFE_SUPPORT), FAR)
    events = play_round(game, {0: [Prime(0), Prime(1), Prime(0), Prime(0), Prime(0)]})
    assert [event.rads for event in of(events, ev.Primed)] == [2, 2, 2, 3, 5]


def test_life_support_cancels_rads_from_hits_but_not_their_damage():
    game = battle(ship(0, HERE, LIFE_SUPPORT, mass=40), gunship(1, (7, 5), 10, mass=100))
    hit = only(play_round(game, {0: [Prime(0), Prime(0)], 1: [Fire()]}), ev.Hit)
    assert (hit.rads, hit.marked) == (4, 10)


def test_life_support_lapses_at_upkeep():
    game = battle(ship(0, HERE, BEAM, LIFE_SUPPORT, ore={}), FAR)
    play_round(game, {0: [Prime(1)]})
    module = game.state.ships[0].modules[1]
    assert (module.held, module.primed) == (4, ())
    assert only(play_round(game, {0: [Prime(0)]}), ev.Primed).rads == 2


def repairs(card, broken=(), burnouts=0):
    """For each score, the cards of two modules and the burnouts left after the repair."""
    figures = {"officers": Officers(engineering=3), "shield": Shield(6, 4), "ore": {}}
    patient = ship(0, HERE, BEAM, mount("beam", 2), **figures)
    patient = replace(patient, shields=(Layer(burnouts, 0), *patient.shields[1:]))
    for index in broken:
        patient = holding(patient, index, 0)
    results = {}
    for seed in range(80):
        game = battle(patient, FAR, seed=seed)
        roll = only(play_round(game, {0: [card]}), ev.RepairRolled)
        assert len(roll.dice) == 3
        after = game.state.ships[0]
        results[roll.score] = (*(m.cards for m in after.modules), after.layer("fore").burnouts)
    return [results[score] for score in (4, 5, 6, 7)]


@pytest.mark.parametrize(
    ("card", "broken", "burnouts", "low", "middle", "high"),
    [
        (Repair(), [0], 0, (0, 5, 0), (1, 5, 0), (1, 5, 0)),
        (Repair(), [0, 1], 0, (0, 0, 0), (0, 1, 0), (0, 1, 0)),
        (Repair(0), [0, 1], 0, (0, 0, 0), (1, 0, 0), (1, 0, 0)),
        (Repair(1), [0], 0, (0, 5, 0), (1, 5, 0), (1, 5, 0)),
        (Repair(), [], 2, (5, 5, 2), (5, 5, 2), (5, 5, 1)),
        (Repair(), [0], 2, (0, 5, 2), (1, 5, 2), (1, 5, 2)),
        (Repair(burnout_first=True), [0], 2, (0, 5, 2), (1, 5, 2), (0, 5, 1)),
    ],
)
def test_5_repairs_a_module_and_7_may_remove_a_burnout(card, broken, burnouts, low, middle, high):
    assert repairs(card, broken, burnouts) == [low, middle, middle, high]


def test_a_module_that_is_only_short_of_cards_needs_no_repair():
    game = battle(holding(ship(0, HERE, BEAM), 0, 1), FAR)
    assert "nothing is broken" in only(play_round(game, {0: [Repair(0)]}), ev.Fizzled).reason


@pytest.mark.parametrize(("rads", "left", "spent"), [(20, 8, 2), (5, 0, 1)])
def test_treat_removes_3_rads_per_tech_level_with_the_cards_that_it_needs(rads, left, spent):
    sick = primed(ship(0, HERE, mount("sick-bay", 2), officers=Officers(medical=1)), 0, 0)
    treated = only(play_round(battle(replace(sick, rads=rads), FAR), {0: [Treat()]}), ev.Treated)
    assert (treated.rads, len(treated.spent)) == (left, spent)


def test_treat_needs_a_primed_sick_bay_card():
    sick = replace(ship(0, HERE, mount("sick-bay"), officers=Officers(medical=1)), rads=9)
    assert "no sick bay card" in fizzle(play_round(battle(sick, FAR), {0: [Treat()]}))
