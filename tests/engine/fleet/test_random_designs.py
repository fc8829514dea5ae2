import msgspec
from msgspec.structs import replace

from battledeck.fleet.design import Design
from battledeck.fleet.flaws import flaws
from battledeck.fleet.tuning import CLASSES
from tests.engine.fleet.builders import CATALOGUE, MODULES, TUNING
from tests.engine.fleet.random_designs import random_designs

DESIGNS = random_designs(CATALOGUE, 300, seed=1)


def test_a_seed_gives_the_same_designs_however_many_are_asked_for():
    assert random_designs(CATALOGUE, 7, seed=1) == DESIGNS[:7]


def test_another_seed_shares_no_design():
    assert not any(design in DESIGNS for design in random_designs(CATALOGUE, 50, seed=2))


def test_every_design_is_legal_and_properly_fitted():
    assert msgspec.json.decode(msgspec.json.encode(DESIGNS), type=list[Design]) == DESIGNS
    # Some are too heavy to use all their guns in a round, as some players' designs will be.
    unhurried = replace(CATALOGUE, tuning=replace(TUNING, round_ticks=6000))
    assert [flaw for design in DESIGNS for flaw in flaws(design, unhurried)] == []


def test_every_class_module_and_number_of_arcs_appears():
    mounts = [mount for design in DESIGNS for mount in design.modules]
    assert {design.ship_class for design in DESIGNS} == set(CLASSES)
    assert {mount.type for mount in mounts} == set(MODULES)
    assert {len(mount.arcs) for mount in mounts} == {1, 2, 3, 4}


def test_every_mix_of_passive_defences_appears():
    mixes = {(d.armour > 0, d.ecm > 0, d.deflector < 7, d.shield.value > 0) for d in DESIGNS}
    assert len(mixes) == 2**4


def test_only_the_catalogues_modules_are_fitted():
    few = {id: MODULES[id] for id in ("beam", "turret")}
    designs = random_designs(replace(CATALOGUE, modules=few), 20, seed=1)
    assert {mount.type for design in designs for mount in design.modules} == set(few)
