import pytest
from msgspec.structs import replace

from battledeck import load
from battledeck.conquest import Answer, Attack, Move, wares
from battledeck.conquest.cards import Effect
from battledeck.conquest.founding import with_designs
from battledeck.conquest.hulls import design_of, points
from battledeck.conquest.state import Conquest
from battledeck.files.games import begin
from tests.engine.conquest.staging import CATALOGUE, CONQUEST, HULLS, setup_of, ship, staged, star

FRONT = (3, 3)
MAUL = HULLS["maul"]


def holding(*effects):
    return star((2, 0), "minor", 0, effects=effects)


@pytest.mark.parametrize(
    "own",
    [
        replace(MAUL, name="Hulk", hull=1, armour=0, modules=()),
        replace(MAUL, name="Giant", hull=900),
    ],
    ids=lambda design: design.name,
)
def test_a_dreadnought_of_ones_own_becomes_a_deathmoon_in_proportion_to_its_price(own):
    setup = with_designs(setup_of(known=["deathmoon"]), 0, {"own": own})
    state = Conquest(setup, 0, setup.galaxy)
    moon = design_of(state, 0, "own")
    assert (moon.ship_class, moon.name, moon.modules) == ("deathmoon", own.name, own.modules)
    assert points(state, own) <= points(state, moon) < 2 * points(state, own)
    assert wares.refits(state, 0, "own") == [CATALOGUE.technologies["deathmoon"]]


@pytest.mark.parametrize(("amount", "size"), [(1, "deathmoon"), (-1, "dreadnought")])
def test_the_deathmoon_rule_is_on_only_above_nothing(amount, size):
    state = staged(holding(Effect("deathmoon", amount))).state
    assert design_of(state, 0, "maul").ship_class == size


def test_a_battle_of_the_largest_hull_refitted_can_be_saved(tmp_path):
    setup = setup_of(holding(Effect("hull", 30)), ship("ark", FRONT), ship("glint", (3, 4), 1))
    setup = replace(setup, hulls={**HULLS, "ark": replace(MAUL, hull=10_000)})
    game = begin(CONQUEST, setup, 0)
    seat = game.to_act[0]
    goal = game.state.galaxy.vessel(1 - seat).cell
    game.submit(seat, Move((seat,), goal), Attack(goal, "board"))
    game.submit(1 - seat, Answer())
    game.save(path := tmp_path / "ark.json")
    assert load(path).digest() == game.digest()
