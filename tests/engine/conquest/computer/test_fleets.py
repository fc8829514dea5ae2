"""What a ruler does with its ships."""

import pytest

from battledeck.board import Board
from battledeck.conquest import Answer, Attack, Build, Move, Scrap, economy
from battledeck.conquest.computer.geography import widths
from battledeck.conquest.hulls import boxes
from battledeck.conquest.state import Vessel
from tests.engine.conquest.computer.rulers import (
    PASS,
    WALLED,
    capital,
    cells,
    choice,
    idle_turns,
    kinds,
    poor,
    work,
)
from tests.engine.conquest.staging import FOE, HOME, OPEN, TUNING, ship, staged, star

SOUND = ("normal", "hard")
FAR_FOE = poor(1, FOE)


@pytest.mark.parametrize("level", SOUND)
def test_it_spreads_its_frigates_over_the_empty_systems(level):
    empty = [(2, 0), (0, 3)]
    game = staged(poor(), *map(star, empty), ship("tack", HOME), ship("tack", HOME))
    game.submit(0, *choice(game, level))
    assert [game.state.galaxy.system_at(cell).owner for cell in empty] == [0, 0]


def test_it_builds_a_ship_and_sends_it_to_a_system_that_is_turns_away():
    game = staged(capital(0), star((5, 0)))
    idle_turns(game, 2, "normal:economy")
    assert game.state.galaxy.system_at((5, 0)).owner == 0


def test_a_gap_in_the_void_is_a_bottleneck_and_open_space_has_none():
    walled, clear = (widths(Board("square", r), (0, 3), (6, 3), False) for r in (WALLED, OPEN))
    assert walled[PASS] == 1
    assert clear[PASS] > 2


def test_it_takes_up_a_post_in_the_bottleneck_and_stays_there():
    guards = [ship("corona", HOME)] * 2
    rivals = ship("anvil", (5, 3), 1), ship("anvil", FOE, 1)
    game = staged(poor(), FAR_FOE, *guards, *rivals, rows=WALLED)
    idle_turns(game, 3, "normal:defence")
    assert not game.state.galaxy.contested
    for _ in range(2):
        idle_turns(game, 1, "normal:defence")
        assert cells(game) == [PASS, PASS]


@pytest.mark.parametrize(("level", "guarded"), [("easy", False), ("normal", True), ("hard", True)])
def test_it_puts_its_capital_before_a_prize(level, guarded):
    raiders = [ship("corona", (0, 2), 1)] * 3
    game = staged(poor(), FAR_FOE, star((3, 0)), *[ship("maul", (2, 0))] * 3, *raiders)
    work(game, level)
    assert (cells(game).count(HOME) == 3) == guarded


@pytest.mark.parametrize("level", SOUND)
def test_it_builds_a_garrison_for_a_capital_that_could_fall(level):
    game = staged(capital(30), FAR_FOE, *[ship("corona", (0, 2), 1)] * 3)
    assert len(kinds(work(game, f"{level}:economy"), Build)) == TUNING.stack


@pytest.mark.parametrize("level", SOUND)
def test_it_masses_before_it_attacks(level):
    scattered = [ship("anvil", cell) for cell in ((4, 2), (0, 1), (1, 0), (0, 2))]
    game = staged(poor(), FAR_FOE, *scattered, *[ship("corona", FOE, 1)] * 2)
    idle_turns(game, 8, f"{level}:war")
    (battle,) = game.state.galaxy.contested
    assert cells(game).count(battle) >= 3


@pytest.mark.parametrize(("level", "rash"), [("easy", True), ("normal", False), ("hard", False)])
def test_only_a_newcomer_sends_three_frigates_at_two_dreadnoughts(level, rash):
    ours, theirs = [ship("tack", (1, 3))] * 3, [ship("aurora", PASS, 1)] * 2
    game = staged(poor(), FAR_FOE, star(PASS, "minor", 1), *ours, *theirs)
    assert any(Attack(PASS, "at-once") in choice(game, level, seed) for seed in range(4)) == rash


@pytest.mark.parametrize(("level", "moves"), [("easy", {True, False}), ("normal", {True})])
def test_only_a_newcomer_forgets_a_fleet(level, moves):
    game = staged(poor(), star((2, 0)), ship("tack", HOME))
    assert {Move((0,), (2, 0)) in choice(game, level, seed) for seed in range(12)} == moves


def answer(level, *pieces, at=PASS):
    game = staged(*pieces)
    game.submit(0, Attack(at))
    return choice(game, level)


@pytest.mark.parametrize(("level", "way"), [("easy", None), ("normal", "retreat")])
def test_it_retreats_from_a_hopeless_battle(level, way):
    assert answer(level, *[ship("maul", PASS)] * 4, ship("halo", PASS, 1)) == [Answer(way)]


def test_it_stands_in_an_even_battle_and_at_its_last_stronghold():
    assert answer("normal", ship("anvil", PASS), ship("corona", PASS, 1)) == [Answer()]
    assert answer("normal", *[ship("maul", FOE)] * 4, ship("halo", FOE, 1), at=FOE) == [Answer()]


def test_it_stands_if_it_has_nowhere_to_run():
    rows = (*OPEN[:2], "...#...", "..#.#..", "...#...", *OPEN[5:])
    game = staged(*[ship("maul", PASS)] * 4, ship("halo", PASS, 1), rows=rows)
    game.submit(0, Attack(PASS))
    assert choice(game) == [Answer()]


@pytest.mark.parametrize(("level", "mended"), [("easy", False), ("normal", True)])
def test_it_takes_a_wreck_home_to_mend(level, mended):
    whole = boxes(staged().state, Vessel(0, 0, "anvil", HOME))
    game = staged(poor(), FAR_FOE, ship("anvil", (2, 1), damage=whole * 2 // 3))
    idle_turns(game, 3, level)
    assert (game.state.galaxy.vessel(0).damage == 0) == mended


@pytest.mark.parametrize(("level", "renewed"), [("easy", False), ("normal", True)])
def test_it_scraps_frigates_that_fill_its_supply(level, renewed):
    home = capital(40, "mega")
    frigates = [ship("tack", (n, 1)) for n in range(economy.supply(staged(home).state, 0))]
    commands = work(staged(home, *frigates), f"{level}:war")
    assert bool(kinds(commands, Scrap)) == (Build(HOME, "maul") in commands) == renewed


def test_it_tunnels_past_the_void():
    rows = (".#.....", "#......", *OPEN[2:])
    pieces = poor(), star((1, 1)), ship("tack", HOME)
    assert not work(staged(*pieces, rows=rows))
    assert work(staged(*pieces, rows=rows, known=["tunnel-drive"])) == [Move((0,), (1, 1))]


def test_it_sends_a_fleet_through_its_star_gates():
    yard, fleet = star((5, 5), "minor", 0, "shipyard"), [ship("maul", HOME)] * 4
    game = staged(poor(), FAR_FOE, yard, *fleet, known=["star-gates", "fuel-depots"])
    game.submit(0, *choice(game))
    assert game.winners == (0,)


@pytest.mark.parametrize("player", ["easy", "normal:economy", "normal:defence", "hard:research"])
def test_it_finishes_a_won_game(player):
    game = staged(poor(), FAR_FOE, *[ship("maul", HOME)] * 4)
    idle_turns(game, 8, player)
    assert game.state.galaxy.victory == "conquest"


@pytest.mark.parametrize("level", SOUND)
def test_it_goes_for_the_rival_that_is_about_to_win(level):
    """A richer prize lies open, and the nexus is guarded."""
    spots = [(4, 3), (6, 4), (4, 6)][: TUNING.nexuses]
    nexuses = [star(cell, "nexus", 1, nexus="yellow") for cell in spots]
    prize, fleet = star((2, 1), "mega", 2, "boost"), [ship("maul", (2, 3))] * 4
    pieces = poor(), *nexuses, prize, *fleet, ship("halo", spots[0], 1)
    game = staged(*pieces, colours=("green", "blue", "red"))
    assert choice(game, level)[-1] == Attack(spots[0])


def test_a_warlord_that_cannot_yet_attack_waits_at_the_front():
    game = staged(poor(), FAR_FOE, *[ship("anvil", (4, 4))] * 2, *[ship("aurora", FOE, 1)] * 4)
    for _ in range(3):
        idle_turns(game, 1, "normal:war")
        assert not game.state.galaxy.contested
        assert all(sum(cell) >= 8 for cell in cells(game))
