"""Each technology changes play. A test is named for its id, and compares a realm without it."""

import pytest

from battledeck.conquest import Answer, Attack, Build, EndTurn, Grow, Move, Research, economy, lanes
from battledeck.conquest.cards import Effect
from battledeck.conquest.hulls import boxes, design_of, speed
from tests.engine.conquest.staging import (
    CATALOGUE,
    HOME,
    HULLS,
    TUNING,
    come_round,
    refused,
    ship,
    staged,
    star,
)

FRONT, NEAR = (3, 3), (2, 0)
WALLED = (".......", ".......", ".......", "####.##", "...#...", ".......", ".......")


@pytest.fixture
def both(request):
    """Stages a game without the technology that the test is named for, and one with it."""
    id = request.node.originalname.removeprefix("test_").replace("_", "-")
    return lambda *pieces, **options: [staged(*pieces, known=k, **options) for k in ((), (id,))]


def incomes(game):
    return [economy.income(game.state, each) for each in game.state.galaxy.systems_of(0)]


def gains(games):
    before, after = map(incomes, games)
    return [new > old for old, new in zip(before, after, strict=True)]


def spent(game, purchase):
    before = economy.funds(game.state, 0)
    game.submit(0, purchase)
    return before - economy.funds(game.state, 0)


def in_battle(both, *more):
    """The Anvil and its enemy as they come to the board, without the technology and with it."""
    games = both(ship("anvil", FRONT), ship("halo", FRONT, 1), *more)
    for game in games:
        game.submit_together([(0, [Attack(FRONT, "board")]), (1, [Answer()])])
    return [game.view(0).ships for game in games]


def refits(both):
    (before, enemy), (after, same) = in_battle(both)
    assert enemy == same
    return before, after


def owners(games, cell):
    return [game.state.galaxy.system_at(cell).owner for game in games]


def adds_hull(both, hull):
    without, having = both(star(HOME, "mega", 0, "capital", tokens=99))
    refused(without, Build(HOME, hull), "no hull")
    having.submit(0, Build(HOME, hull))
    return design_of(having.state, 0, having.state.galaxy.vessel(0).hull)


def test_there_are_twenty_or_more_and_each_has_a_test():
    ids = CATALOGUE.technologies
    assert len(ids) >= 20
    assert [id for id in ids if f"test_{id.replace('-', '_')}" not in globals()] == []


def test_drilled_crews(both):
    before, after = refits(both)
    assert after.design.officers.weaponry > before.design.officers.weaponry


def test_marines(both):
    games = both(star(FRONT, "major"), *[ship("tack", FRONT)] * (TUNING.stages["major"].hold - 1))
    for game in games:
        game.submit(0, EndTurn())
    assert owners(games, FRONT) == [None, 0]


def test_heavy_guns(both):
    before, after = refits(both)
    raised = [new.tech > old.tech for old, new in zip(before.modules, after.modules, strict=True)]
    assert raised == [bool(module.type.weapon) for module in before.modules]


def test_carriers(both):
    assert "fighter" in [mount.type for mount in adds_hull(both, "hive").modules]


def test_line_of_battle(both):
    without, having = both(ship("tack", (3, 2)), *[ship("tack", FRONT)] * TUNING.stack)
    refused(without, Move((0,), FRONT), "is full")
    having.submit(0, Move((0,), FRONT))


def test_deathmoon():
    """Check: gaining it upgrades a dreadnought already on the board. So too one built later."""
    known = [CATALOGUE.technologies["deathmoon"].needs]
    capital = star(HOME, "mega", 0, "capital", tokens=999)
    game = staged(capital, ship("maul", FRONT), ship("aurora", FRONT, 1), known=known)

    def classes():
        vessels = game.state.galaxy.vessels
        return [design_of(game.state, each.seat, each.hull).ship_class for each in vessels]

    assert classes() == ["dreadnought", "dreadnought"]
    hull = boxes(game.state, game.state.galaxy.vessel(0))
    game.submit(0, Research("deathmoon"), Build(HOME, "maul"))
    assert classes() == ["deathmoon", "dreadnought", "deathmoon"]
    game.submit_together([(0, [Attack(FRONT, "board")]), (1, [Answer()])])
    moon = game.view(0).ships[0]
    assert (moon.name, moon.boxes > hull) == (HULLS["sledge"].name, True)


def test_economy_i(both):
    assert gains(both(star(NEAR, "minor", 0), star(FRONT, "major", 0))) == [False, True, True]


def test_merchantry(both):
    assert gains(both(star(NEAR, "minor", 0), star((5, 6), "minor", 0))) == [True, False, True]


def test_economy_ii(both):
    assert gains(both(star(NEAR, "minor", 0, "boost"))) == [True, False]


def test_orbital_yards(both):
    without, having = both(star(FRONT, "province", 0))
    refused(without, Build(FRONT, "tack"), "cannot build ships")
    having.submit(0, Build(FRONT, "tack"))
    assert economy.supply(having.state, 0) > economy.supply(without.state, 0)


def test_mass_production(both):
    before, after = (spent(game, Build(HOME, "anvil")) for game in both())
    assert after < before


def test_terraforming(both):
    before, after = (spent(game, Grow(HOME)) for game in both())
    assert after < before


def test_pathfinders(both):
    without, having = both(
        ship("rapier", (0, 3)), rows=(*WALLED[:2], "#" * 7, ".*~....", "#" * 7, *WALLED[5:])
    )
    refused(without, Move((0,), (3, 3)), "would stop Rapier")
    having.submit(0, Move((0,), (3, 3)))


def test_tunnel_drive(both):
    rows = (*WALLED[:3], "###.###", "...#...", *WALLED[5:])
    without, having = both(ship("maul", FRONT), rows=rows)
    refused(without, Move((0,), (2, 4)), "The void cuts off every way")
    having.submit(0, Move((0,), (2, 4)))


def test_star_gates(both):
    without, having = both(star((5, 5), "minor", 0, "shipyard"), ship("maul", HOME))
    refused(without, Move((0,), (5, 5)), "10 away")
    having.submit(0, Move((0,), (5, 5)))
    assert having.state.galaxy.vessel(0).moved == 1


def test_academies(both):
    before, after = (spent(game, Research("economy-i")) for game in both())
    assert after < before


def test_cloaking(both):
    assert "cloak" in [mount.type for mount in adds_hull(both, "shade").modules]


def test_ghost_fields(both):
    before, after = refits(both)
    assert after.ecm > before.ecm


def test_garrisons(both):
    games = both(star(FRONT, "minor", 0), ship("glint", FRONT, 1))
    for game in games:
        come_round(game)
    assert owners(games, FRONT) == [1, 0]


def test_minefields(both):
    (_, unharmed), (ours, mined) = in_battle(both, star(FRONT, "minor", 0))
    assert mined.damage > unharmed.damage == ours.damage == 0
    assert in_battle(both)[1][1].damage == 0


def test_interdiction(both):
    games = both(star((4, 2), "minor", 0), ship("glint", (4, 4), 1), rows=WALLED)
    passing = [(4, 1) in lanes.routes(g.state, g.state.galaxy.vessels) for g in games]
    assert passing == [True, False]


def test_tenders(both):
    games = both(ship("anvil", FRONT, damage=20))
    assert [game.state.galaxy.vessel(0).damage for game in games] == [20, 0]


def test_fuel_depots(both):
    without, having = both(ship("maul", (0, 3)))
    beyond = Move((0,), (speed(without.state, 0, "maul") + 1, 3))
    refused(without, beyond, "away")
    having.submit(0, beyond)


def test_shield_lattice(both):
    before, after = refits(both)
    assert after.shield_left("aft") > before.shield_left("aft") == 0


def test_a_realm_that_colonises_makes_minor_systems_of_provinces():
    colonists = star(NEAR, "minor", 0, effects=[Effect("colonise")])
    game = staged(colonists, star(FRONT, "province"), ship("tack", FRONT))
    game.submit(0, EndTurn())
    assert game.state.galaxy.system_at(FRONT).stage == "minor"
