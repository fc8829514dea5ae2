import pytest

from battledeck.board import Terrain
from battledeck.core.errors import Refused
from battledeck.lab.editor import placing
from battledeck.lab.editor.draft import Place
from battledeck.lab.editor.easel import Easel
from battledeck.lab.editor.painting import painted
from battledeck.lab.editor.sources import Source
from tests.engine.lab.editor.drafts import bare, drawn, kit_of, put, sound

FIRST, GOAL = Place("unit", 1, 0), Place("goal", 0, 0)


def test_a_mirrored_unit_has_a_twin_on_the_next_side():
    draft = put(bare(), 0, (1, 1), mirror="turned", facing="southeast")
    assert [(at.seat, u.cell, u.facing) for at, u in draft.units()] == [
        (0, (1, 1), "southeast"),
        (1, (7, 4), "northwest"),
    ]
    assert len(list(put(bare(), 0, (4, 0), mirror="left-right").units())) == 1


@pytest.mark.parametrize(
    ("cell", "reason"), [((0, 0), "Tack is there"), ((1, 0), "a planet"), ((3, 0), "off the board")]
)
def test_a_unit_needs_a_free_cell(cell, reason):
    with pytest.raises(Refused, match=reason):
        put(put(drawn("hex", ".O."), 0, (0, 0)), 1, cell)


def test_a_door_takes_a_lock_which_a_waiting_goal_then_names():
    kit, draft = kit_of("skirmish"), drawn("square", ".+#", ruleset="skirmish")
    draft = placing.with_lock(kit, placing.with_goal(kit, draft, 0, "hack"), (1, 0))
    assert draft[GOAL].keys == {"lock": "Lock 1"}
    with pytest.raises(Refused, match="wall"):
        placing.with_lock(kit, draft, (2, 0))


def test_there_are_from_two_to_four_sides():
    four = placing.with_side(placing.without(placing.with_side(bare()), Place("side", 0)))
    four = placing.with_side(four)
    assert len({side.name for side in four.sides}) == 4
    with pytest.raises(Refused, match="at most 4"):
        placing.with_side(four)
    with pytest.raises(Refused, match="at least 2"):
        placing.without(bare(), Place("side", 0))


def test_a_goal_follows_its_ship_through_numbering_renaming_and_deleting():
    easel = Easel(placing.with_goal(kit_of(), put(bare(), 1, (8, 0)), 0, "capture"), Source())
    names = [easel.draft[GOAL].keys["ship"]]
    for change in (
        lambda draft: put(draft, 0, (0, 0)),
        lambda draft: placing.with_key(draft, FIRST, "name", "Prize"),
        lambda draft: placing.without(draft, FIRST),
    ):
        easel.do("edit", change)
        names.append(easel.draft[GOAL].keys.get("ship"))
    assert names == ["Tack", "Tack 2", "Prize", None]


def test_choosing_another_ship_chooses_a_module_that_it_has():
    kit = kit_of()
    draft = placing.with_goal(kit, put(sound(), 1, (8, 0), "lantern"), 0, "capture")
    ship, module = kit.settings(draft, GOAL)
    draft = placing.with_setting(kit, draft, GOAL, ship, "Lantern")
    draft = placing.with_setting(kit, draft, GOAL, module, "Sensor")
    assert placing.with_setting(kit, draft, GOAL, ship, "Omega")[GOAL].keys["module"] == "Impulse"


def test_a_puzzle_is_played_from_the_first_seat():
    puzzle = placing.with_key(bare(), Place(), "puzzle", {})
    assert [kit_of().seat_to_play(draft, 1) for draft in (bare(), puzzle)] == [1, 0]


def test_a_gesture_is_one_named_step_and_can_be_abandoned():
    easel = Easel(start := bare(), Source())
    for cell in ((0, 0), (1, 0)):
        easel.sketch("paint nebula", lambda d, cell=cell: painted(d, Terrain.NEBULA, [cell]))
    easel.settle()
    easel.do("nothing", lambda draft: draft)
    easel.sketch("zone", lambda draft: painted(draft, Place("side", 1), [(5, 5)]))
    assert easel.draft.sides[1].keys["budget"] == 200
    easel.abandon()
    assert (easel.undo_name, easel.unsaved) == ("paint nebula", True)
    easel.undo()
    assert (easel.draft, easel.redo_name, easel.unsaved) == (start, "paint nebula", False)
