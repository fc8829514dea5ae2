import pytest
from msgspec.structs import replace

from battledeck.conquest import Build, Grow, Improve, Move, Research, Scrap, economy
from battledeck.conquest.cards import STAGES, Effect
from battledeck.conquest.check import cost_of
from battledeck.conquest.hulls import points, strength
from battledeck.files.games import begin
from tests.engine.conquest.staging import (
    CATALOGUE,
    CONQUEST,
    FOE,
    HOME,
    HULLS,
    TUNING,
    come_round,
    refused,
    setup_of,
    ship,
    staged,
    star,
)

NEAR = (2, 0)


def tokens(game, cell):
    return game.state.galaxy.system_at(cell).tokens


@pytest.mark.parametrize("colour", CATALOGUE.colours.values(), ids=lambda each: each.colour)
def test_a_minor_system_pays_for_one_frigate_a_turn(colour):
    game = staged(star(NEAR, "minor", 0))
    classes = [HULLS[hull].ship_class for hull in colour.designs]
    assert classes == ["frigate", "destroyer", "cruiser", "dreadnought"]
    assert tokens(game, NEAR) // economy.ship_cost(game.state, 0, colour.designs[0]) == 1


def test_unspent_income_stays_on_its_system():
    game = staged(star(NEAR, "minor", 0), star((4, 0)))
    come_round(game)
    come_round(game)
    assert (tokens(game, NEAR), tokens(game, (4, 0))) == (3 * TUNING.stages["minor"].income, 0)


def test_tokens_are_spent_first_where_an_enemy_is_nearest():
    game = staged(star((5, 5), "province", 0), ship("glint", FOE, 1))
    cost, home = economy.ship_cost(game.state, 0, "anvil"), tokens(game, HOME)
    front = tokens(game, (5, 5))
    game.submit(0, Build(HOME, "anvil"))
    assert (tokens(game, (5, 5)), tokens(game, HOME)) == (0, home + front - cost)


def test_a_blockaded_system_pays_nothing_and_builds_only_ships():
    game = staged(ship("glint", HOME, 1))
    assert economy.revenue(game.state, 0) == 0
    refused(game, Grow(HOME), "Star A1 is blockaded")
    game.submit(0, Build(HOME, "tack"))
    assert game.state.galaxy.contested == [HOME]


def test_a_system_grows_through_five_stages_one_a_turn():
    game, incomes = staged(star(NEAR, "province", 0)), []
    for stage in STAGES[1:]:
        before = economy.funds(game.state, 0)
        game.submit(0, Grow(NEAR))
        system = game.state.galaxy.system_at(NEAR)
        assert (system.stage, system.nexus) == (stage, "red" if stage == "nexus" else None)
        assert before - economy.funds(game.state, 0) == TUNING.stages[stage].cost
        incomes.append(economy.income(game.state, system))
        refused(game, Grow(NEAR), "no further" if stage == "nexus" else "already grown this turn")
        come_round(game)
    assert incomes == sorted(set(incomes))


def test_a_shipyard_builds_and_mends_ships():
    game = staged(star(NEAR, "major", 0), ship("anvil", NEAR, damage=9), ship("tack", (3, 3), 0, 5))
    refused(game, Build(NEAR, "tack"), "has no Capital or Shipyard")
    game.submit(0, Improve(NEAR, "shipyard"), Build(NEAR, "tack"), Move((2,), (3, 0)))
    come_round(game)
    assert [vessel.damage for vessel in game.state.galaxy.vessels] == [0, 5, 0]


def test_a_boost_raises_its_own_systems_income_alone():
    game = staged(star(NEAR, "major", 0), star((4, 0), "major", 0))
    game.submit(0, Improve(NEAR, "boost"))
    boosted, other, _ = (economy.income(game.state, s) for s in game.state.galaxy.systems_of(0))
    assert boosted > other == TUNING.stages["major"].income


def test_supply_limits_the_navy_and_scrapping_frees_it():
    supply = economy.supply(staged().state, 0)
    game = staged(*(ship("tack", (n % 7, 2 + n // 7)) for n in range(supply)))
    refused(game, Build(HOME, "tack"), f"Your systems support {supply} ships")
    game.submit(0, Scrap(0), Build(HOME, "tack"))
    assert [vessel.id for vessel in game.state.galaxy.vessels] == [*range(1, supply + 1)]


def test_a_players_own_design_is_priced_by_its_points():
    own = replace(HULLS["tack"], name="Nail", armour=60)
    setup = setup_of()
    realms = tuple(replace(each, hulls=("tack", "nail")) for each in setup.galaxy.realms)
    setup = replace(
        setup, hulls={**HULLS, "nail": own}, galaxy=replace(setup.galaxy, realms=realms)
    )
    state = begin(CONQUEST, setup, 0).state
    cost = cost_of(state, 0, Build(HOME, "nail"))
    assert cost - 1 < points(state, own) / TUNING.token_points <= cost
    assert cost > cost_of(state, 0, Build(HOME, "tack"))


def test_a_cheap_hulk_of_a_players_own_captures_no_better_than_a_frigate():
    hulk = replace(HULLS["maul"], modules=(), armour=0, hull=1)
    setup = setup_of(ship("hulk", HOME), ship("halo", HOME))
    realms = tuple(replace(each, hulls=("hulk", "halo")) for each in setup.galaxy.realms)
    galaxy = replace(setup.galaxy, realms=realms)
    state = begin(CONQUEST, replace(setup, hulls={**HULLS, "hulk": hulk}, galaxy=galaxy), 0).state
    strengths = [strength(state, [vessel]) for vessel in galaxy.vessels]
    assert strengths == [1, TUNING.classes["destroyer"].strength]


def test_an_ownership_card_changes_hands_with_its_system():
    library = star(NEAR, effects=[Effect("research-discount", 50)])
    game = staged(library, ship("tack", NEAR))
    full = economy.research_cost(game.state, 0, "economy-ii")
    come_round(game)
    costs = [economy.research_cost(game.state, seat, "economy-ii") for seat in (0, 1)]
    assert costs == [(full + 1) // 2, full]


def test_buying_turns_tokens_into_worth_and_makes_none():
    game = staged()
    before = economy.worth(game.state, 0)
    game.submit(0, Grow(HOME), Improve(HOME, "boost"), Research("economy-i"))
    after = economy.worth(game.state, 0)
    assert sum(after) == sum(before)
    assert (after.systems > before.systems, after.technologies > 0) == (True, True)


@pytest.mark.parametrize(
    ("purchase", "reason"),
    [
        (Build((3, 3), "tack"), "There is no system there"),
        (Build(FOE, "tack"), "Star G7 is not yours"),
        (Build(HOME, "glint"), 'no hull "glint"'),
        (Build(NEAR, "maul"), "Star C1 must grow to .* before it can build a dreadnought"),
        (Grow(NEAR, "blue"), "must grow to mega before it can build a nexus"),
        (Improve(NEAR, "shipyard"), "already has a Shipyard"),
        (Improve(HOME, "shipyard"), "already builds ships"),
        (Improve(NEAR, "capital"), "A realm has one Capital, and yours is Star A1"),
        (Improve(HOME, "moat"), "malformed"),
        (Research("economy-1"), 'Did you mean "economy-i"'),
        (Research("economy-i"), "You already have Economy I"),
        (Research("deathmoon"), "Deathmoon needs .* first"),
        (Scrap(5), "You have no ship 5"),
    ],
)
def test_an_illegal_purchase_is_refused_with_its_reason(purchase, reason):
    refused(staged(star(NEAR, "minor", 0, "shipyard"), known=["economy-i"]), purchase, reason)


def test_nothing_is_bought_on_credit_and_research_takes_a_turn():
    poor = staged(tokens=0)
    cost, funds = TUNING.stages["mega"].cost, economy.funds(poor.state, 0)
    refused(poor, Grow(HOME), f"That costs {cost} tokens, and you have {funds}")
    first, second = (tree.technologies[0].id for tree in CATALOGUE.trees[:2])
    (rich := staged()).submit(0, Research(first))
    refused(rich, Research(second), "all the research that you can this turn")
