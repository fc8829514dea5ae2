import pytest

from battledeck.core.errors import Refused
from battledeck.fleet import outfitting as o
from battledeck.fleet.design import MOST_MODULES, Mount, Shield
from battledeck.fleet.effects import Effect
from battledeck.fleet.officers import OfficerCard
from tests.engine.fleet.builders import BEAM, CATALOGUE, IMPULSE, MODULES, TUNING, design, mount

SLOOP = design(IMPULSE, mount("beam", 2, ["port", "fore"]), hull=18)


def test_a_swap_keeps_tech_and_arcs_and_an_addition_starts_plain():
    assert o.mounted(SLOOP, "lance", 1).modules == (IMPULSE, mount("lance", 2, ["port", "fore"]))
    assert o.unmounted(o.mounted(SLOOP, "lance"), 1).modules == (IMPULSE, Mount("lance"))


def test_a_full_hull_takes_a_swap_but_no_more():
    full = design(*[BEAM] * MOST_MODULES)
    assert o.mounted(full, "lance", 0) != full
    with pytest.raises(Refused, match=str(MOST_MODULES)):
        o.mounted(full, "lance")


def test_arcs_go_in_order_and_there_is_always_one():
    assert o.with_arcs(SLOOP, 1, {"aft", "fore"}).modules[1].arcs == ("fore", "aft")
    assert o.with_arcs(SLOOP, 1, {"fore", "port"}) == SLOOP
    with pytest.raises(Refused, match="at least one"):
        o.with_arcs(SLOOP, 1, set())


def test_a_recruit_is_better_than_no_officer():
    recruited = o.promoted(SLOOP, "science")
    assert (recruited.officers.science, o.promoted(recruited, "science").officers.science) == (2, 3)


def test_the_first_layer_brings_a_value_and_the_last_takes_it_away():
    shielded = o.with_layers(SLOOP, "aft", 2, CATALOGUE)
    assert shielded.shield == Shield(3, (0, 0, 2, 0))
    assert o.with_layers(shielded, "aft", 0, CATALOGUE) == SLOOP
    uneven = design(shield=Shield(5, (1, 1, 2, 1)))
    assert o.with_layers(uneven, "aft", 1, CATALOGUE).shield == Shield(5, 1)


def test_the_second_critical_effect_needs_the_first():
    both = o.with_critical(o.with_critical(MODULES["beam"], 0, "slow"), 1, "blind")
    changed = o.with_critical(both, 0, "stall")
    assert [effect.does for effect in changed.weapon.criticals] == ["stall", "blind"]
    assert o.with_critical(both, 0, "") == MODULES["beam"]


def test_a_new_effect_drops_what_it_has_no_use_for():
    card = OfficerCard("Snip", Effect("strip", 2, "beam"), range=4)
    assert o.with_effect(card, "boost") == OfficerCard("Snip", Effect("boost", 2, "beam"))
    assert o.with_effect(card, "stall") == OfficerCard("Snip", Effect("stall", 2), range=4)


def test_a_blank_name_for_a_defence_is_the_usual_one():
    named = o.with_defence_name(SLOOP, "armour", " Ice ")
    assert (named.name_of("armour"), o.with_defence_name(named, "armour", " ")) == ("Ice", SLOOP)


def test_setting_one_ore_keeps_the_rest_and_one_that_is_needed_stays_listed():
    emptied = o.with_ore(SLOOP, "G2", 0, CATALOGUE)
    assert emptied.ore == {"X1": TUNING.ore_per_module}
    assert o.ore_aboard(emptied, CATALOGUE) == {"G2": 0, "X1": TUNING.ore_per_module}
