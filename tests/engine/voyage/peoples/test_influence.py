import pytest

from battledeck.core.ruleset import Record
from battledeck.voyage.peoples import influence
from tests.engine.voyage.galaxy import living, with_influence
from tests.engine.voyage.staging import VOYAGES


def swayed(people, change):
    influence.sway(record := Record(living(), VOYAGES.apply), 0, people, change, "a test")
    return record.state.world.peoples.influence


def test_gaining_2_with_a_people_loses_1_with_its_enemy():
    assert swayed("athenians", 2) == ({"athenians": 2, "spartans": -1}, {})


@pytest.mark.parametrize(("change", "back"), [(1, 0), (3, -1), (7, -3), (-1, 0), (-3, 1), (-4, 2)])
def test_the_enemy_moves_half_as_far_rounded_toward_zero(change, back):
    assert swayed("spartans", change)[0].get("athenians", 0) == back


def test_a_people_with_no_enemy_moves_nobody_else():
    assert swayed("polynesians", 6)[0] == {"polynesians": 6}


def test_spending_leaves_the_enemy_as_it_was():
    record = Record(with_influence(living(), athenians=9), VOYAGES.apply)
    influence.spend(record, 0, "athenians", 4, "a test")
    assert record.state.world.peoples.influence[0] == {"athenians": 5}
