import pytest

from battledeck.core.dice import Dice
from battledeck.core.errors import Refused
from battledeck.files.stock import Stock
from battledeck.files.writing import readable
from battledeck.skirmish.character import CHARACTER
from battledeck.skirmish.rolling import rolled
from battledeck.skirmish.tuning import catalogue_of
from tests.engine.skirmish.bestiary import CATALOGUE


def critter(seed=0, picks=None):
    return rolled("critter", CATALOGUE, Dice(seed), picks or {})


def test_picked_outcomes_add_up_and_are_described():
    huge = critter(picks={"body-size": 1, "diet": 1})
    assert (huge.changes, huge.traits, huge.figure) == ({"siz": 3}, ("brawn", "bite"), "bear")
    assert huge.text == "Body size: Huge. Diet: Hunter."


def test_no_attribute_falls_below_one():
    assert critter(picks={"body-size": 0, "diet": 0}).changes == {"str": -1, "siz": -2}


def test_outcomes_fall_by_their_weights_and_names_vary():
    critters = [critter(seed) for seed in range(300)]
    assert 15 < sum("Huge" in each.text for each in critters) < 50
    assert len({each.name for each in critters}) > 20


def test_a_pick_leaves_the_rest_as_it_fell():
    for seed in range(10):
        free, picked = critter(seed), critter(seed, {"body-size": 1})
        assert (free.name, free.text.split()[-1]) == (picked.name, picked.text.split()[-1])


@pytest.mark.parametrize(("picks", "cause"), [({"dite": 0}, '"diet"'), ({"diet": 2}, "0 to 1")])
def test_a_pick_that_is_not_there_is_refused(picks, cause):
    with pytest.raises(Refused, match=cause):
        critter(picks=picks)


def test_whatever_the_built_in_tables_roll_can_be_saved():
    catalogue = catalogue_of(stock := Stock())
    for id in catalogue.book.rolls:
        for seed in range(10):
            assert readable(CHARACTER, one := rolled(id, catalogue, Dice(seed)), stock) == one
