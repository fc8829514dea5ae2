"""What holds for every level, and what a temperament changes."""

import pytest
from msgspec.structs import replace

from battledeck.board.locks import Lock
from battledeck.core.batches import play_one
from battledeck.core.dice import Dice
from battledeck.core.errors import Refused
from battledeck.skirmish.arena import Force, face_off
from battledeck.skirmish.state import Goal
from tests.engine.skirmish.builders import (
    CATALOGUE,
    EAST,
    MOTLEY,
    RULESET,
    Drill,
    at,
    foe,
)
from tests.engine.skirmish.computer.playing import LEVELS, SEEDS, against_statues, turn

pytestmark = pytest.mark.parametrize("level", LEVELS)


def test_neither_the_hidden_nor_the_coming_dice_change_its_orders(level):
    def orders(lair, dice):
        ours = at((2, 3), "rifle"), at((3, 1), "sword")
        theirs = foe((7, 2), "sword"), foe(lair, "rifle", aspects=["hidden"])
        view = Drill(*ours, *theirs, seed=dice).game.view(0)
        return [RULESET.bots[level](seed, "").choose(view) for seed in SEEDS]

    assert orders((13, 0), 1) == orders((9, 6), 1) == orders((13, 0), 2)


def test_it_gives_no_order_out_of_turn(level):
    view = Drill(at((0, 0)), foe((9, 0))).game.view(1)
    assert RULESET.bots[level](0, "").choose(view) == []
    with pytest.raises(Refused, match="not your turn"):
        LEVELS[level](view, None, 0)


@pytest.mark.parametrize(
    ("shape", "temperaments"), [("hex", ("", "raider")), ("square", ("brawler", "sniper"))]
)
def test_no_command_is_refused_in_a_battle_of_every_tier(level, shape, temperaments):
    forces = Force("Odd", MOTLEY[::2]), Force("Even", MOTLEY[1::2])
    setup = face_off(*forces, CATALOGUE, shape, Dice(1, "terrain"))
    players = [f"{level}:{temperament}" for temperament in temperaments]
    assert play_one(RULESET, replace(setup, gritty=shape == "hex"), players, 1).rounds < 20


@pytest.mark.parametrize(
    "goal",
    [
        Goal(0, "hack", lock=0),
        Goal(0, "hold", cells=((0, 6),), rounds=2),
        Goal(0, "reach", cells=((0, 6),), character=0),
        Goal(0, "slay", character=2),
    ],
    ids=lambda goal: goal.goal,
)
def test_it_plays_for_its_goal_before_a_nearer_enemy(level, goal):
    drill = Drill(
        at((8, 0), "sword"),
        foe((13, 0), "vest", changes={"pow": 4}),
        foe((2, 6), tier="mook"),
        goals=(goal,),
        locks=(Lock("Helm", (0, 5), 2, 1),),
    )
    assert "managed to" in against_statues(drill, 6, level).reason


def test_a_brawler_closes_in_and_a_sniper_stands_off(level):
    def ranges(temperament):
        for seed in SEEDS:
            drill = Drill(at((2, 3), "rifle"), foe((13, 3), "rifle"))
            turn(drill, seed, f"{level}:{temperament}")
            yield drill.scene.board.grid.range(drill[0].cell, drill[1].cell)

    assert max(ranges("brawler")) < min(ranges("sniper"))


def test_a_raider_makes_for_the_weakest_and_not_the_nearest(level):
    def steps_east(temperament):
        enemies = foe((2, 1), facing=EAST), foe((29, 1), stress_lost=45)
        drill = Drill(at((14, 1), "sword", advantages=6), *enemies, rows=("." * 30,) * 3)
        turn(drill, 0, f"{level}:{temperament}")
        return drill[0].cell[0] - 14

    assert steps_east("") < 0 < steps_east("raider")
