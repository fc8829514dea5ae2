"""What a ruler spends its tokens on."""

import pytest
from msgspec.structs import replace

from battledeck.conquest import Build, Grow, Improve, Research
from battledeck.conquest.cards import Effect
from battledeck.conquest.catalogue import Technology, Tree
from battledeck.core.driver import make_bot
from tests.engine.conquest.computer.rulers import capital, choice, idle_turns, kinds, poor, work
from tests.engine.conquest.staging import (
    CATALOGUE,
    CONQUEST,
    FOE,
    HOME,
    PLAIN,
    TUNING,
    ship,
    staged,
    star,
)

ISLANDS = ("...#...",) * 7
"""Neither realm can reach the other."""


def realm(tokens, stage="major", **options):
    return staged(capital(tokens, stage), star((2, 0), stage, 0), star((0, 2), stage, 0), **options)


@pytest.mark.parametrize(("style", "victory"), [("economy", "building"), ("research", "research")])
def test_left_in_peace_it_wins_in_the_way_of_its_temperament(style, victory):
    game = realm(200, rows=ISLANDS)
    idle_turns(game, 30, f"normal:{style}")
    assert (game.winners, game.state.galaxy.victory) == ((0,), victory)


def test_a_warlord_builds_more_ships_than_the_others():
    built = {s: len(kinds(work(realm(40), f"normal:{s}"), Build)) for s in ("war", "economy")}
    assert built["war"] > built["economy"]


def test_with_no_temperament_it_plays_its_colours_style():
    for colour, each in PLAIN.colours.items():
        game = realm(60, colours=(colour, "red" if colour != "red" else "blue"))
        assert choice(game) == choice(game, f"normal:{each.style}")
    assert choice(game, "normal:war") != choice(game, "normal:research")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_it_takes_a_win_that_it_can_pay_for_before_all_else(level):
    *known, last = (t for tree in PLAIN.trees[: TUNING.trees] for t in tree.technologies)
    raiders = [ship("corona", (0, 2), 1)] * 3
    game = staged(capital(last.cost), *raiders, known=[each.id for each in known])
    assert choice(game, f"{level}:war") == [Research(last.id)]


def test_it_values_a_players_own_technologies_by_their_effects():
    def tree(id, amount):
        card = Technology(id=id, name=id, cost=5, effects=(Effect("income", amount),))
        return Tree(id, "economy", (card,))

    game = realm(20, catalogue=replace(PLAIN, trees=(tree("curse", -2), tree("gold", 2))))
    idle_turns(game, 3)
    assert game.state.galaxy.realms[0].technologies == ("gold",)


def test_it_founds_a_new_capital_when_it_has_lost_its_own():
    game = staged(poor(1, FOE), capital(60), star((2, 0), "nexus", 0, nexus="red"))
    galaxy = game.state.galaxy
    systems = tuple(replace(s, improvements=()) if s.cell == HOME else s for s in galaxy.systems)
    view = replace(game.view(0), galaxy=replace(galaxy, systems=systems))
    markers = [
        each.improvement for each in kinds(make_bot(CONQUEST, "normal", 1).choose(view), Improve)
    ]
    assert "capital" in markers


@pytest.mark.parametrize("colour", ["yellow", "blue"])
def test_a_builders_first_nexus_is_of_its_own_colour(colour):
    game = realm(250, "mega", colours=(colour, "red"), catalogue=CATALOGUE)
    assert kinds(work(game), Grow)[0].nexus == colour
