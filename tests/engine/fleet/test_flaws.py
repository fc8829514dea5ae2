import pytest

from battledeck.files.stock import Stock
from battledeck.fleet.cards import Fire, Wait
from battledeck.fleet.design import SHIP, Shield
from battledeck.fleet.flaws import flaws
from battledeck.fleet.officers import Officers
from battledeck.fleet.steps import Primes
from battledeck.fleet.tuning import catalogue_of
from tests.engine.fleet.builders import BEAM, CATALOGUE, IMPULSE, TUNING, design, mount

ROUND = TUNING.round_ticks


def sloop(*more, **figures):
    return design(IMPULSE, BEAM, *more, **figures)


@pytest.mark.parametrize(
    ("flawed", "warning"),
    [
        (sloop(mount("sick-bay")), "sick bay needs a medical officer"),
        (sloop(officers=Officers(critical_dice=1)), "critical dice need a weaponry officer"),
        (design(IMPULSE), "no weapon"),
        (design(BEAM), "no impulse module"),
        (sloop(thrust=0), "no Thrust"),
        (sloop(shield=Shield(3, 0)), "both a value and layers"),
        (sloop(shield=Shield(0, 2)), "both a value and layers"),
        (sloop(mount("beam", 2), ore={"x1": 5}), "carries no G2 ore"),
        (sloop(ore={"X1": 5, "B3": 1, "B4": 0}), "no module uses its B3 ore"),
        (sloop(frame=ROUND // 2), "it cannot reach Fire within a round"),
        (sloop(frame=ROUND // 3), "cannot both move and fire"),
        (sloop(*[BEAM] * 5, frame=ROUND // 7), "each of its 6 weapons once"),
        (sloop(deck=(Primes("cloak"),)), "can play no card of its default deck"),
        (sloop(deck=(*[Wait()] * 20, Primes("beam", 1), Fire())), "deck cannot reach Fire"),
    ],
)
def test_each_slip_has_one_warning(flawed, warning):
    (found,) = flaws(flawed, CATALOGUE)
    assert warning in found


def test_sound_designs_have_none():
    assert flaws(sloop(deck=(Primes("beam"), Fire())), CATALOGUE) == []
    assert flaws(design(IMPULSE, mount("marine")), CATALOGUE) == []
    for built_in in Stock().every(SHIP).values():
        assert flaws(built_in, catalogue_of(Stock())) == []
