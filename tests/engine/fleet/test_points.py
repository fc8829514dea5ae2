from math import sqrt

import pytest
from msgspec.structs import asdict, replace

from battledeck.fleet.design import Shield
from battledeck.fleet.effects import Effect
from battledeck.fleet.officers import OfficerCard, Officers
from battledeck.fleet.points import exact_points, price
from battledeck.lab.fitting import repriced
from tests.engine.fleet.builders import BEAM, CATALOGUE, IMPULSE, SHIELD, TUNING, design, mount


def bill(*modules, **figures):
    return price(design(*modules, **figures), CATALOGUE)


def offence(*modules, **figures):
    return sum(bill(*modules, **figures).offence.values())


def defence(*modules, **figures):
    return sum(bill(*modules, **figures).defence.values())


def weighted(**weights):
    return repriced(CATALOGUE, replace(TUNING.pricing, **weights))


def effect(ship, **weights):
    """The factor by which some weights change a design's offence."""
    before, after = (price(ship, each).offence for each in (CATALOGUE, weighted(**weights)))
    return sum(after.values()) / sum(before.values())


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
    assert price(design(), weighted(scale=0.001)).points == 1


@pytest.mark.parametrize(
    ("weights", "harder_hit", "spared"),
    [
        ({"urgency": 1}, design(BEAM, frame=80), design(BEAM, frame=30)),
        ({"rads": 30}, design(*[mount("tunneller")] * 4), design(*[mount("fighter")] * 4)),
        ({"cloak_cards": 50}, design(BEAM, mount("cloak")), design(BEAM, mount("sensor"))),
        ({"other_bands": 0.1}, design(mount("lance")), design(BEAM)),
        ({"crowding": 1}, design(mount("missile")), design(BEAM)),
        (
            {"crowding": 1},
            design(IMPULSE, mount("missile"), thrust=1),
            design(IMPULSE, mount("missile"), thrust=6),
        ),
        ({"soak": 2}, design(BEAM), design(mount("beam", 6))),
        ({"spare_weapons": 0.2}, design(mount("beam", 2)), design(BEAM, BEAM)),
        ({"science": 0.1}, design(BEAM), design(BEAM, officers=Officers(science=3))),
    ],
)
def test_a_weight_tells_against_the_design_that_it_is_about(weights, harder_hit, spared):
    assert effect(harder_hit, **weights) < 0.99 * effect(spared, **weights)


def test_a_weapon_outside_the_best_armed_quadrant_counts_for_less():
    main, chaser = mount("beam", 3, arcs=["port"]), mount("beam", arcs=["aft"])
    assert effect(design(main, chaser), off_arc=0) == pytest.approx(3 / 4, abs=0.01)
    assert effect(design(main, BEAM), off_arc=0) == 1


def test_an_officer_doubles_a_weapon_as_far_as_skill_and_common_cards_allow():
    cards = {
        rarity: OfficerCard(rarity, Effect("boost", amount, "weapon"), "weaponry", rarity)
        for rarity, amount in (("common", 2), ("strong", 4))
    }
    catalogue = replace(weighted(boost=1), cards=cards)

    def share(skill):
        parts = price(design(mount("beam", 4), officers=Officers(skill)), catalogue).offence
        return parts.get("Officer cards", 0) / parts["Beam"]

    assert share(0) == 0
    assert share(2) == pytest.approx(2 * share(1), rel=0.05)
    assert share(4) == pytest.approx(share(2), rel=0.1)


def test_the_order_of_modules_is_worth_nothing():
    guns, catalogue = [mount("fighter"), mount("tunneller"), BEAM], weighted(urgency=1, rads=3)
    forward, backward = (exact_points(design(*each), catalogue) for each in (guns, guns[::-1]))
    assert forward == pytest.approx(backward)


def test_what_extends_survivability_is_billed_apart():
    catalogue = weighted(overkill=4, deflector_wear=0.25, presence=3)
    assert price(design(mount("cloak", 4), hull=12, deflector=4), catalogue).defence == {
        "Hull": 12,
        "Overkill": 4,
        "Deflector": 16,
        "Deflector wear": -4,
        "Cloak": 2 * TUNING.pricing.cloak,
        "One more target": 3,
    }


@pytest.mark.parametrize("extreme", [0, 1000])
def test_any_weight_that_a_file_allows_gives_a_price(extreme):
    ship = design(IMPULSE, BEAM, mount("missile"), mount("cloak"), deflector=2)
    for name, weight in asdict(TUNING.pricing).items():
        if isinstance(weight, float):
            assert price(ship, weighted(**{name: extreme})).points >= 1
