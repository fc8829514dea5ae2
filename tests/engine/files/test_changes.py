import pytest
from msgspec.structs import replace

from battledeck.files.changes import differences, merged
from battledeck.fleet.design import Mount, Shield
from tests.engine.files.stocks import HERON, own_stock

OLD = own_stock()[HERON]


@pytest.mark.parametrize(
    ("change", "lines"),
    [
        ({}, []),
        ({"armour": 9, "hull": None}, ["hull: 1200 → usual", "armour: 6 → 9"]),
        ({"ship_class": "frigate"}, ["class: cruiser → frigate"]),
        ({"shield": Shield(4, 2)}, ["shield layers: 3 2 1 2 → 2"]),
        ({"ore": {"x1": 3, "g2": 0}}, ["ore x1: 12 → 3"]),
        ({"picture": ""}, ["picture: heron.png → none"]),
        ({"tunnel_drive": False}, ["tunnel drive: yes → no"]),
        ({"modules": (Mount("lance", 2), *OLD.modules)}, ["modules: + lance, tech 2"]),
        ({"modules": OLD.modules[1:]}, ["modules: − impulse"]),
        ({"modules": (Mount("impulse", 3), *OLD.modules[1:])}, ["modules 1 tech: 1 → 3"]),
    ],
)
def test_each_changed_value_gets_a_line(change, lines):
    assert list(differences(OLD, replace(OLD, **change))) == lines


def test_long_text_is_cut_to_where_it_differs():
    old, new = (
        replace(OLD, text=f"{'word ' * 30}{end}\n{'more ' * 30}") for end in ("red", "blue")
    )
    (line,) = differences(old, new)
    assert ("red more" in line, "blue more" in line, len(line) < 100) == (True, True, True)


def test_changes_to_different_values_both_stand():
    ours = replace(OLD, armour=9, shield=replace(OLD.shield, value=7))
    theirs = replace(OLD, ecm=3, shield=replace(OLD.shield, layers=1))
    assert merged(OLD, ours, theirs) == replace(OLD, armour=9, ecm=3, shield=Shield(7, 1))


def test_entries_of_a_table_are_merged_too():
    ours, theirs = replace(OLD, ore={"x1": 1, "g2": 0}), replace(OLD, ore={"x1": 12, "b3": 4})
    assert merged(OLD, ours, theirs).ore == {"x1": 1, "b3": 4}


def test_where_changes_clash_theirs_stand():
    ours, theirs = replace(OLD, armour=1, ecm=5), replace(OLD, armour=2)
    assert merged(OLD, ours, theirs) == replace(theirs, ecm=5)
    assert merged(OLD, ours, None) is None
