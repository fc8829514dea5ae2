from math import sqrt

import pytest
from msgspec.structs import replace

from battledeck.fleet.design import Shield
from battledeck.fleet.officers import Officers
from battledeck.fleet.points import exact_points, price
from tests.engine.fleet.builders import BEAM, CATALOGUE, IMPULSE, SHIELD, TUNING, design, mount


def bill(*modules, **figures):
    return price(design(*modules, **figures), CATALOGUE)


def offence(*modules, **figures):
    return sum(bill(*modules, **figures).offence.values())


def defence(*modules, **figures):
    return sum(bill(*modules, **figures).defence.values())


def test_points_are_the_scaled_root_of_offence_times_defence():
    armed = design(IMPULSE, BEAM, armour=20, ecm=1)
    parts = price(armed, CATALOGUE)
    root = sqrt(sum(parts.offence.values()) * sum(parts.defence.values()))
    assert exact_points(armed, CATALOGUE) == pytest.approx(TUNING.pricing.scale * root)
    assert parts.points == round(TUNING.pricing.scale * root)


@pytest.mark.parametrize(
    ("figures", "survivability"),
    [
        ({}, 12),
        ({"ecm": 2}, 24),
        ({"deflector": 4}, 24),
        ({"armour": 12}, 24),
        ({"ecm": 1, "deflector": 5, "armour": 5}, 36.06),
    ],
)
def test_defence_is_survivability(figures, survivability):
    assert defence(BEAM, hull=12, **figures) == pytest.approx(survivability, abs=0.005)


def test_shields_and_defence_modules_add_to_defence():
    assert defence(BEAM) < defence(BEAM, SHIELD) < defence(BEAM, SHIELD, shield=Shield(6, 2))


def test_a_fore_shield_is_worth_more_than_an_aft_one():
    assert defence(shield=Shield(6, (2, 0, 0, 0))) > defence(shield=Shield(6, (0, 0, 2, 0)))


def test_offence_grows_with_tech_arcs_and_ore():
    assert offence(mount("beam", 2)) == pytest.approx(2 * offence(BEAM))
    assert offence(mount("beam", arcs=["fore"])) < offence(BEAM)
    assert offence(BEAM, ore={}) < offence(BEAM)


def test_thrust_counts_only_with_an_engine():
    assert offence(IMPULSE, BEAM, thrust=6) > offence(IMPULSE, BEAM, thrust=2)
    assert offence(BEAM, thrust=6) == offence(BEAM, thrust=2)


def test_only_cards_that_there_is_time_to_play_count():
    assert offence(*[BEAM] * 12) < 6 * offence(BEAM)
    assert offence(*[BEAM] * 4, frame=100) < offence(*[BEAM] * 4, frame=40)


@pytest.mark.parametrize("ship_class", TUNING.classes)
def test_an_unarmed_ship_has_a_tenth_of_its_classs_offence(ship_class):
    usual = TUNING.classes[ship_class].offence
    assert offence(IMPULSE, ship_class=ship_class) == pytest.approx(usual / 10)


def test_the_crews_share_is_what_officers_add():
    plain, crewed = (bill(mount("beam", 6), officers=Officers(skill)) for skill in (1, 6))
    assert plain.crew == 0
    assert crewed.crew == crewed.points - plain.points > 0


def test_a_renamed_defence_is_billed_by_its_name():
    parts = bill(BEAM, hull=12, armour=5, defence_names={"armour": "Bark"})
    assert parts.defence == {"Hull": 12, "Bark": 5}


def test_defences_of_one_name_add_up():
    names = dict.fromkeys(["armour", "shield", "ecm", "deflector"], "Hull")
    assert bill(BEAM, hull=12, armour=12, ecm=2, defence_names=names).defence == {"Hull": 48}


def test_no_ship_is_free():
    tuning = replace(TUNING, pricing=replace(TUNING.pricing, scale=0.001))
    assert price(design(), replace(CATALOGUE, tuning=tuning)).points == 1
