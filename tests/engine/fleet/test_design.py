import pytest

from battledeck.fleet.design import Shield
from battledeck.fleet.flaws import flaws
from tests.engine.fleet.builders import BEAM, CATALOGUE, IMPULSE, design, mount, ship


@pytest.mark.parametrize(
    ("ship_class", "figures"), [("frigate", (35, 5, 14)), ("deathmoon", (66, 2, 132))]
)
def test_a_design_takes_its_classs_figures(ship_class, figures):
    built = ship(0, (0, 0), ship_class=ship_class)
    assert (built.frame, built.thrust, built.hull) == figures


def test_a_designs_own_figures_come_first_even_if_0():
    built = ship(0, (0, 0), frame=20, thrust=0, hull=9)
    assert (built.frame, built.thrust, built.hull) == (20, 0, 9)


def test_modules_of_one_type_are_lettered():
    built = ship(0, (0, 0), BEAM, IMPULSE, mount("beam", 2))
    assert [module.name for module in built.modules] == ["Beam A", "Impulse", "Beam B"]


def test_a_defence_may_be_renamed():
    renamed = design(defence_names={"armour": "Bark"})
    assert [renamed.name_of(d) for d in ("armour", "ecm", "shield")] == ["Bark", "ECM", "Shield"]


@pytest.mark.parametrize(
    ("flawed", "found"),
    [
        (design(IMPULSE, BEAM), []),
        (design(IMPULSE), ["it has no weapon"]),
        (design(BEAM), ["it has no impulse module, so it cannot move or turn"]),
        (design(IMPULSE, BEAM, shield=Shield(4)), ["a shield needs both a value and layers"]),
        (
            design(IMPULSE, BEAM, ore={"g1": 4}),
            ["it carries no X1 ore to refill with", "no module uses its G1 ore"],
        ),
    ],
)
def test_likely_slips_are_flagged(flawed, found):
    assert flaws(flawed, CATALOGUE) == found
