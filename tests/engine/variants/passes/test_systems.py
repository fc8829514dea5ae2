import pytest
from msgspec.structs import replace

from battledeck.variants.passes import Attack, Launch, systems
from tests.engine.duel.builders import duellist
from tests.engine.fleet.builders import mount
from tests.engine.variants.passes.builders import crafts, flown, meeting, running

BEAM, IMPULSE = mount("beam"), mount("impulse")
BEAM_RADS = duellist(0, BEAM).modules[0].type.rads


def test_check_the_cube_law():
    assert systems.works_at(0.9) == pytest.approx(0.729)
    assert systems.works_at(0.8) == pytest.approx(0.512)


@pytest.mark.parametrize(("hits", "works"), [(1, 0.729), (2, 0.512)])
def test_a_drive_works_at_the_cube_of_the_armour_that_is_left(hits, works):
    game = running(duellist(0, mount("tunneller"), IMPULSE), duellist(1, BEAM, IMPULSE))
    flown(game, Attack(0, (Launch(1, 0, hits),), targets=(1,)))
    assert systems.strength(crafts(game)[1], "impulse") == pytest.approx(works)


def test_lost_modules_and_rads_take_capacity_by_the_cube_and_life_support_softens_rads():
    def capacity(*modules, rads=0, empty=()):
        ship = duellist(0, BEAM, *modules)
        parts = [replace(m, held=0) if n in empty else m for n, m in enumerate(ship.modules)]
        ship = replace(ship, modules=tuple(parts), rads=rads)
        game = meeting(ship, duellist(1, BEAM), capacity=7, rads=50, medical=3)
        return systems.capacity(crafts(game)[0])

    assert capacity(IMPULSE) == 10
    assert capacity(IMPULSE, empty=[1]) == 7
    assert capacity(IMPULSE, rads=20) == 5
    assert capacity(mount("life-support"), rads=20) == 8
    assert capacity(IMPULSE, rads=900) == 1 + BEAM_RADS


def test_a_module_that_comes_short_of_cards_has_less_armour():
    ship = duellist(0, mount("beam", 2), IMPULSE)
    worn = replace(
        ship, modules=(replace(ship.modules[0], held=3), replace(ship.modules[1], held=0))
    )
    assert crafts(meeting(worn, duellist(1, BEAM)))[0].rig.armour == (12, None)
