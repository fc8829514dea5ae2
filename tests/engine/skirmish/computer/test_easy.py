from itertools import count, islice

import pytest

from battledeck.board.sight import shelter
from battledeck.skirmish.computer.easy import lapses
from tests.engine.skirmish.builders import (
    EAST,
    Drill,
    at,
    foe,
)
from tests.engine.skirmish.computer.playing import SEEDS, first, turn, used


def seeds(drill, **wanted):
    """The first two in which the first fighter has these lapses, and no others."""

    def suits(seed):
        slips = lapses(drill.scene, drill[0], seed)._asdict()
        return slips == dict.fromkeys(slips, False) | wanted

    return list(islice(filter(suits, count()), 2))


@pytest.mark.parametrize("lapse", [False, True])
def test_it_may_forget_cover(lapse):
    def position():
        rows = ("..........", "..........", "..=.......", "..........", "..........")
        return Drill(at((1, 0), "rifle"), foe((9, 2), "rifle"), foe((9, 1), "rifle"), rows=rows)

    for seed in seeds(position(), cover=lapse):
        turn(drill := position(), seed, "easy")
        assert shelter(drill.scene.board, drill[1].cell, drill[0].cell) is not lapse


@pytest.mark.parametrize(("lapse", "target"), [(False, (7, 0)), (True, (4, 0))])
def test_it_may_shoot_the_nearest_and_not_the_best(lapse, target):
    enemies = foe((4, 0), "vest"), foe((7, 0), facing=EAST)
    drill = Drill(at((0, 0), "rifle", time_spent=2), *enemies, rows=("........",))
    for seed in seeds(drill, targets=lapse):
        assert first(drill, 0, seed, "easy").targets == (target,)


@pytest.mark.parametrize("lapse", [False, True])
def test_it_may_forget_to_rally(lapse):
    def position():
        return Drill(at((0, 0)), at((2, 0), aspects=["panicked"], stress_lost=50), foe((13, 6)))

    for seed in seeds(position(), tricks=lapse):
        assert ("rally" in used(turn(position(), seed, "easy"))) is not lapse


@pytest.mark.parametrize(("lapse", "strikes"), [(False, 2), (True, 1)])
def test_it_may_end_its_turn_with_time_to_spare(lapse, strikes):
    def position():
        return Drill(at((3, 3), "sword"), foe((4, 3), "sword"))

    for seed in seeds(position(), time=lapse):
        assert used(turn(position(), seed, "easy")) == ["strike"] * strikes


def test_it_activates_its_characters_as_they_are_listed():
    drill = Drill(at((0, 0), "sword"), at((11, 3), "sword"), foe((12, 3)))
    assert {first(drill, None, seed, "easy").character for seed in SEEDS} == {0}


def test_most_turns_have_a_lapse_but_none_is_in_every_turn():
    drill = Drill(at((0, 0)), foe((9, 0)))
    turns = [lapses(drill.scene, drill[0], seed) for seed in range(100)]
    assert sum(map(any, turns)) > 90
    assert all(20 < sum(lapse) < 90 for lapse in zip(*turns, strict=True))
