from collections import Counter

import pytest

from battledeck.conquest import Concede, EndTurn, Grow, Improve, Move, Research, control, economy
from battledeck.files.games import begin
from tests.engine.conquest.staging import (
    CATALOGUE,
    CONQUEST,
    FOE,
    HOME,
    THIRD,
    TUNING,
    come_round,
    refused,
    setup_of,
    ship,
    staged,
    star,
)

MIDDLE = (3, 3)
THREE = ("red", "blue", "green")


def army(cell, seat=0):
    """Enough to take anything."""
    return [ship("sledge", cell, seat)] * 4


@pytest.mark.parametrize(
    ("stage", "taken"), [("province", True), ("minor", True), ("major", False), ("mega", False)]
)
def test_one_frigate_takes_an_unguarded_minor_system_and_higher_stages_need_more(stage, taken):
    game = staged(star(MIDDLE, stage, 1), ship("tack", (3, 2)))
    game.submit(0, Move((0,), MIDDLE))
    assert game.state.galaxy.system_at(MIDDLE).owner == 1
    game.submit(0, EndTurn())
    assert game.state.galaxy.system_at(MIDDLE).owner == (0 if taken else 1)


def test_a_captured_system_keeps_its_tokens_and_a_capital_becomes_a_shipyard():
    capital = star(MIDDLE, "major", 1, "capital", "boost", tokens=7)
    game = staged(capital, star(FOE, "nexus", 1, nexus="blue"), *army(MIDDLE))
    game.submit(0, EndTurn())
    system = game.state.galaxy.system_at(MIDDLE)
    assert (system.owner, system.tokens, system.improvements) == (0, 7, ("shipyard", "boost"))
    assert not game.finished


def test_a_realm_that_lives_on_by_its_nexus_can_found_a_new_capital():
    lifeboat = star(FOE, "nexus", 1, tokens=99, nexus="blue")
    game = staged(star(MIDDLE, "major", 1, "capital"), lifeboat, *army(MIDDLE))
    game.submit(0, EndTurn())
    game.submit(1, Improve(FOE, "capital"))
    assert game.state.galaxy.system_at(FOE).improvements == ("capital",)


def test_a_fallen_realm_loses_its_ships_its_turn_and_its_systems_to_the_conqueror():
    rival = star(MIDDLE, "minor", 1, tokens=99), ship("glint", (1, 5), 1)
    game = staged(*army((5, 6)), *rival, colours=THREE)
    game.submit_together([(0, [EndTurn()]), (1, [Research("economy-i")])])
    come_round(game)
    game.submit(0, Move((0, 1, 2, 3), FOE), EndTurn())
    galaxy = game.state.galaxy
    assert (galaxy.standing, galaxy.vessels_of(1)) == ([0, 2], [])
    assert galaxy.system_at(MIDDLE).owner == 0
    assert economy.worths(game.state)[1] == 0
    come_round(game)
    come_round(game)
    assert {place.seat for place in game.state.galaxy.order} == {0, 2}


def test_taking_the_last_rival_capitals_wins_by_conquest():
    game = staged(*army(FOE), *army(THIRD), colours=THREE)
    game.submit(0, EndTurn())
    assert (game.winners, game.state.galaxy.victory) == ((0,), "conquest")
    refused(game, EndTurn(), "The game is over")


@pytest.mark.parametrize("raided", [False, True])
def test_nexuses_win_only_if_they_last_until_their_holders_next_turn(raided):
    nexuses = [star((1 + n, 0), "nexus", 0, nexus="red") for n in range(TUNING.nexuses - 1)]
    raiders = army(MIDDLE, 1) if raided else []
    game = staged(*nexuses, star((3, 2), "mega", 0), *raiders)
    game.submit(0, Grow((3, 2), "green"), EndTurn())
    assert not game.finished
    if raided:
        game.submit(1, Move((0, 1, 2, 3), (3, 2)))
    come_round(game)
    assert game.state.galaxy.victory == (None if raided else "building")


@pytest.mark.parametrize("builders", [(0,), (0, 1)])
def test_every_rival_has_a_turn_between_a_realms_last_nexus_and_its_win(builders):
    stars = [
        star((x, 2 + seat), "nexus", seat, nexus="red")
        if x
        else star((x, 2 + seat), "mega", seat, tokens=999)
        for seat in builders
        for x in range(TUNING.nexuses)
    ]
    for seed in range(12):
        game, since = begin(CONQUEST, setup_of(*stars, colours=THREE), seed), []
        while not game.finished:
            since.append(seat := game.to_act[0])
            game.submit(seat, *[Grow((0, 2 + seat))] * (seat in builders), EndTurn())
        assert set(since[since.index(game.winners[0]) :]) == {0, 1, 2}


def test_completing_enough_trees_wins_at_once():
    *known, last = (t.id for tree in CATALOGUE.trees[: TUNING.trees] for t in tree.technologies)
    game = staged(known=known, colours=THREE)
    assert control.progress(game.state, 0)["research"] == (TUNING.trees - 1, TUNING.trees)
    game.submit(0, Research(last))
    assert (game.winners, game.state.galaxy.victory) == ((0,), "research")


@pytest.mark.parametrize(("tokens", "winners"), [(1, (0,)), (0, ())])
def test_a_turn_limit_is_decided_by_worth(tokens, winners):
    game = staged(tokens=tokens, turn_limit=2)
    for _ in range(4):
        game.submit(game.to_act[0], EndTurn())
    galaxy = game.state.galaxy
    assert (game.winners, game.rounds, galaxy.victory) == (winners, 2, "worth")
    assert len(galaxy.worths) == 3 and galaxy.worths[-1] == economy.worths(game.state)


def test_conceding_frees_a_realms_systems_and_passes_the_turn():
    game = staged(colours=THREE)
    refused(game, Concede(), "It is the turn of Red", seat=1)
    game.submit(0, Concede())
    assert (game.state.galaxy.system_at(HOME).owner, game.to_act) == (None, (1,))
    game.submit(1, Concede())
    assert game.winners == (2,)


def test_turn_order_is_dealt_afresh_with_no_ties_and_no_lasting_edge():
    game, orders = begin(CONQUEST, setup_of(colours=THREE), 3), []
    for _ in range(150):
        orders.append(order := game.state.galaxy.order)
        assert len({place.card for place in order}) == 3 and order == tuple(sorted(order))
        for place in order:
            game.submit(place.seat, EndTurn())
    firsts = Counter(order[0].seat for order in orders)
    assert all(35 <= firsts[seat] <= 65 for seat in range(3))
