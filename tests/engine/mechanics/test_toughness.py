import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from battledeck.mechanics import survivability
from battledeck.mechanics.toughness import marked, thirds, thirds_lost


@pytest.mark.parametrize(
    ("defences", "rating"),
    [
        ({}, 12),
        ({"ecm": 2}, 24),
        ({"save": 4}, 24),
        ({"armour": 12}, 24),
        ({"ecm": 1, "save": 5, "armour": 5}, 36.06),
        ({"ecm": 3}, 33.94),
        ({"save": 3}, 36),
        ({"armour": 22}, 34),
    ],
)
def test_survivability_on_hull_12(defences, rating):
    assert round(survivability(12, **defences), 2) == rating


def test_a_save_that_never_fails_has_no_rating():
    with pytest.raises(ValueError, match="2 to 7"):
        survivability(12, save=1)


def test_spare_boxes_go_in_the_first_third():
    assert [thirds(boxes) for boxes in (12, 13, 14)] == [(4, 4, 4), (5, 4, 4), (6, 4, 4)]


def test_armour_and_hull_are_marked_third_by_third():
    order = "AAA" + "HHHH" + "AA" + "HH" + "AA" + "HH"
    for damage in range(len(order) + 3):
        boxes = order[:damage]
        assert marked(damage, 8, 7) == (boxes.count("H"), boxes.count("A"))


def test_a_check_comes_when_a_third_of_the_hull_is_fully_marked():
    assert [thirds_lost(damage, 14, 0) for damage in (5, 6, 9, 10, 13)] == [0, 1, 1, 2, 2]
    assert [thirds_lost(damage, 12, 6) for damage in (5, 6, 11, 12)] == [0, 1, 1, 2]


@given(st.integers(1, 40), st.integers(0, 40))
@example(2, 30)
def test_the_last_box_is_always_hull(hull, armour):
    assert marked(hull + armour - 1, hull, armour) == (hull - 1, armour)
    assert marked(hull + armour, hull, armour) == (hull, armour)
