import pytest

from battledeck.board import Terrain
from battledeck.core.stopping import Stopped, stopping_when
from battledeck.skirmish import Use
from battledeck.skirmish.computer import hard
from battledeck.skirmish.computer.dangers import Dangers
from battledeck.skirmish.computer.playouts import Playout
from battledeck.skirmish.computer.survey import Survey
from battledeck.skirmish.computer.turns import Turn
from battledeck.skirmish.state import Goal, Skirmish
from tests.engine.skirmish.builders import (
    EAST,
    Drill,
    at,
    catalogue_with,
    foe,
    scene,
)
from tests.engine.skirmish.computer.playing import first, turn, used


def survey(now):
    return Survey(now, now.fighters[0], 0, hard.STYLE)


def test_it_finishes_off_the_weakened():
    enemies = foe((6, 2), "rifle"), foe((6, 4), "rifle", stress_lost=40)
    drill = Drill(at((0, 3), "rifle", advantages=6), *enemies)
    assert Use(0, "shoot", ((6, 4),), "rifle") in turn(drill, 0, "hard")


def test_it_gathers_advantages_before_the_enemy_arrives():
    def position():
        return Drill(at((0, 3), "sword"), foe((13, 3), "sword"))

    assert "defend" in used(turn(position(), 0, "hard"))
    assert "defend" not in used(turn(position(), 0, "normal"))


def test_it_shoots_from_cover_and_then_hides():
    drill = Drill(
        at((0, 0), "rifle"), foe((8, 0), "rifle"), foe((9, 0), "rifle"), rows=("=.........",)
    )
    assert used(turn(drill, 0, "hard")) == ["shoot", "hide"]


def test_it_shuts_a_door_on_its_pursuers():
    rows = ("##########", "./........", "##########")
    enemies = foe((5, 1), "rifle"), foe((6, 1), "rifle")
    goals = (Goal(0, "survive", rounds=3),)
    drill = Drill(at((0, 1), time_spent=3), *enemies, rows=rows, goals=goals)
    turn(drill, 0, "hard")
    assert drill.scene.board.terrain((1, 1)) == Terrain.DOOR


def test_it_fears_only_where_an_enemy_can_walk():
    rows = ("...#...", "...#...", "...#...", "...#...", ".......")
    dangers = Dangers(survey(scene(at((0, 0)), foe((4, 0), "sword"), rows=rows)))
    assert dangers.at((5, 0)).seen > dangers.at((6, 3)).seen > dangers.at((2, 0)).seen == 0


def test_it_fears_less_an_enemy_that_has_a_better_target():
    def danger(*allies):
        return Dangers(survey(scene(at((0, 0)), foe((8, 0), "rifle"), *allies))).at((0, 0)).seen

    assert danger(at((4, 0), stress_lost=45)) < danger() / 2


def test_a_playout_sees_that_blocking_the_way_saves_the_battle():
    goals = (Goal(1, "reach", cells=((0, 0),)),)
    now = scene(at((1, 1)), foe((4, 0)), rows=(".....", "#.###"), goals=goals)

    def gain(*uses):
        return Playout(Skirmish(now, 0), 0, hard.STYLE, 0).run([Turn(0, uses, 0, 0)], 100)

    assert gain() < -100 < gain(Use(0, "move", ((1, 0),)))


def test_playouts_make_it_stop_the_enemy_that_would_win(monkeypatch):
    enemies = foe((4, 0), tier="mook"), foe((9, 1), "rifle", stress_lost=50, facing=EAST)
    ours = at((8, 1), "sword", "brawn"), at((5, 0), "sword")
    drill = Drill(*ours, *enemies, goals=(Goal(1, "reach", cells=((0, 0),), character=2),))
    assert {first(drill, None, seed, "hard").character for seed in range(8)} == {1}
    monkeypatch.setattr(hard, "WORK", 0)
    assert 0 in {first(drill, None, seed, "hard").character for seed in range(8)}


def test_it_mixes_its_choices():
    drill = Drill(at((3, 1), "sword"), at((3, 5), "sword"), foe((6, 3), "sword"))
    assert len({first(drill, None, seed, "hard") for seed in range(8)}) > 1


def test_it_uses_an_ability_that_it_has_never_seen():
    catalogue = catalogue_with(
        '[traits.gifted]\nname = "Gifted"\nabilities = ["zap"]\n[abilities.zap]\nname = "Zap"\n'
        'verb = "use"\ntargets = [{ range = 5, has = ["enemy"] }]\n'
        'does = [{ does = "harm", amount = 40 }]'
    )
    drill = Drill(at((0, 0), "gifted", "rifle"), foe((4, 0), "sword"), catalogue=catalogue)
    assert "zap" in used(turn(drill, 0, "hard"))


@pytest.mark.parametrize(("side", "least", "most"), [(2, 4, 8), (12, 2, 5), (35, 0, 0)])
def test_a_bigger_battle_has_fewer_playouts(monkeypatch, side, least, most):
    runs = []
    monkeypatch.setattr(Playout, "run", lambda *_: runs.append(1) or 0)
    ours = (at((n // 7, n % 7), "rifle") for n in range(side))
    theirs = (foe((9 + n // 7, n % 7), "rifle") for n in range(side))
    first(Drill(*ours, *theirs), None, 0, "hard")
    assert least <= len(runs) <= most


def test_it_stops_when_its_answer_is_not_wanted():
    with stopping_when(lambda: True), pytest.raises(Stopped):
        first(Drill(at((0, 0), "rifle"), foe((6, 0), "rifle")), None, 0, "hard")
