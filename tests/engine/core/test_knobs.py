from battledeck.core.knobs import Knob, value_at, with_value
from battledeck.core.value import Value


class Box(Value, frozen=True):
    rows: tuple
    label: str = ""


def test_a_value_is_set_through_structs_tuples_and_tables_without_touching_the_old():
    old, route = Box((0, {"a": 1, "b": 2}), "kept"), ("rows", 1, "a")
    new = with_value(old, route, 9)
    assert new == Box((0, {"a": 9, "b": 2}), "kept")
    assert (value_at(old, route), value_at(new, route)) == (1, 9)


def test_values_snap_to_the_step_and_stay_whole_if_it_is():
    whole, fine = Knob((), "", 0, 0, 9), Knob((), "", 0, 0, 1, step=0.1)
    assert (repr(whole.snapped(2.6)), fine.snapped(0.29)) == ("3", 0.3)
    assert (whole.spread(9, 1, 3), whole.spread(3, 0, 8)) == ([1, 2, 3], [0, 4, 8])


def test_a_value_is_shown_with_its_suffix_or_as_none():
    save = Knob((), "", 4, 2, 7, none=7, suffix="+")
    assert (save.shown(4.0), save.shown(7)) == ("4+", "none")
