import pytest
from msgspec.structs import replace

from battledeck.fleet import (
    AllOf,
    AnyOf,
    AtLeast,
    AtMost,
    Fire,
    HasFired,
    HasPrimed,
    InBand,
    Not,
    Prime,
    Shows,
    Wait,
)
from battledeck.fleet import events as ev
from battledeck.fleet.design import Shield
from battledeck.fleet.ship import Layer
from tests.engine.fleet.builders import (
    BEAM,
    IMPULSE,
    WEST,
    battle,
    gunship,
    mount,
    of,
    only,
    play_round,
    primed,
    ship,
)

YES, NO = AtLeast("round", 1), AtLeast("round", 2)


def holds(condition, target=None):
    """At tick 100. Ship 1 is at range 2, stern on, and ship 2 at range 5, bows on."""
    own = gunship(0, (2, 5), 1, IMPULSE, hull=40, shield=Shield(5, 2), mass=97)
    near = ship(1, (4, 5), BEAM, hull=40, shield=Shield(4, (3, 3, 1, 3)))
    near = replace(near, damage=10, rads=7, shields=(Layer(0, 1),) * 4)
    far = primed(ship(1, (7, 5), mount("screen"), facing=WEST), 0, 0)
    events = play_round(
        battle(replace(own, rads=3), near, far), {0: [Fire(target, when=condition)]}
    )
    return bool(of(events, ev.Fired))


@pytest.mark.parametrize(
    ("measure", "whose", "kind", "value"),
    [
        ("range", "own", "", 2),
        ("hull", "own", "", 100),
        ("hull", "target", "", 75),
        ("shield", "own", "", 10),
        ("shield", "target", "", 3),
        ("rads", "own", "", 3),
        ("rads", "target", "", 7),
        ("held", "own", "", 9),
        ("held", "own", "weapon", 4),
        ("held", "target", "beam", 5),
        ("primed", "own", "weapon", 1),
        ("round", "own", "", 1),
        ("tick", "own", "", 100),
    ],
)
def test_each_measure_is_read_exactly(measure, whose, kind, value):
    assert holds(AllOf((AtMost(measure, value, whose, kind), AtLeast(measure, value, whose, kind))))
    assert not holds(AtMost(measure, value - 1, whose, kind))
    assert not holds(AtLeast(measure, value + 1, whose, kind))


@pytest.mark.parametrize(
    ("condition", "of_nearest", "of_named"),
    [
        (InBand("short"), True, False),
        (InBand("medium"), False, True),
        (Shows("aft"), True, False),
        (Shows("fore"), False, True),
        (HasPrimed("defence"), False, True),
        (HasPrimed("screen", "any"), True, True),
        (HasPrimed("weapon", "any"), False, False),
    ],
)
def test_the_target_is_the_named_ship_or_else_the_nearest(condition, of_nearest, of_named):
    assert (holds(condition), holds(condition, target=2)) == (of_nearest, of_named)


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        (AllOf((YES, NO)), False),
        (AnyOf((NO, YES)), True),
        (AnyOf((NO, NO)), False),
        (Not(NO), True),
        (Not(AnyOf((NO, AllOf((YES, Not(NO)))))), False),
    ],
)
def test_and_or_and_not_nest(condition, expected):
    assert holds(condition) == expected


def test_a_false_condition_still_costs_the_cards_time_and_spends_nothing():
    game = battle(gunship(0, (2, 5), 1, IMPULSE, mass=100), ship(1, (7, 5)))
    assert only(play_round(game, {0: [Fire(when=NO), Prime(1)]}), ev.Primed).tick == 200
    assert game.state.ships[0].modules[0].primed


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("waits", "answers"), [(0, False), (1, True)])
def test_a_condition_reads_the_state_before_its_tick(waits, answers, seed):
    game = battle(gunship(0, (2, 5), 1, mass=100), gunship(1, (7, 5), 1, mass=100), seed=seed)
    events = play_round(game, {0: [*[Wait()] * waits, Fire(when=HasFired())], 1: [Fire()]})
    assert bool(of(events, ev.Fired, ship=0)) == answers
