"""What holds for every level: it is legal, seeded, and can take a turn up at any point."""

from typing import get_args

import pytest
from msgspec.structs import replace

from battledeck.conquest import Answer, Attack, Build, EndTurn, Move, Scrap
from battledeck.conquest.cards import Effect, Rule
from battledeck.conquest.computer.advice import suggest
from battledeck.core.dice import Dice
from battledeck.core.players import LEVELS
from battledeck.core.stopping import Stopped, stopping_when
from tests.engine.conquest.computer.rulers import (
    PASS,
    WALLED,
    capital,
    cells,
    choice,
    kinds,
    poor,
    work,
)
from tests.engine.conquest.staging import CATALOGUE, FOE, HOME, PLAIN, TUNING, ship, staged, star


def border(**options):
    stars = star(PASS, "major"), star((1, 3), "minor", 0), star((5, 3), "minor", 1), star((2, 5))
    ships = *[ship("anvil", (2, 3))] * 2, ship("tack", HOME), ship("halo", (4, 3), 1)
    return staged(capital(25), *stars, *ships, **{"rows": WALLED, **options})


def play(game, level, choices):
    """Any command that is refused raises. Every defender runs, to save fighting."""
    for _ in range(choices):
        if game.to_act:
            assault = game.state.galaxy.assault
            commands = choice(game, level)
            game.submit(game.to_act[0], *([Answer("retreat")] if assault else commands))


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_follows_from_the_seed_and_the_view(level):
    first = choice(border(), level)
    assert first == choice(border(), level) == choice(border(seed=5), level)
    assert [type(each) in (Attack, EndTurn) for each in first].index(True) == len(first) - 1


@pytest.mark.parametrize("level", LEVELS)
def test_it_takes_up_a_turn_at_any_point(level):
    whole = choice(border(), level)
    for done in range(1, len(whole)):
        game = border()
        game.submit(0, *whole[:done])
        game.submit(0, *choice(game, level))
        assert game.to_act == (1,)


def test_after_one_battle_it_declares_the_next():
    fronts = (2, 2), (4, 4)
    game = staged(
        *(ship(h, cell, seat) for cell in fronts for seat, h in enumerate(("maul", "glint")))
    )
    game.submit_together([(0, [Attack(fronts[0])]), (1, [Answer("retreat")])])
    assert choice(game) == [Attack(fronts[1], "at-once")]


def odd_catalogue(seed):
    """Every card does something at random, for good or ill, and the tuning is at its limits."""
    dice = Dice(seed)

    def effects():
        rules = dice.shuffled(get_args(Rule))[:6]
        amounts = (-100, -1, 1, 2, 100)
        return tuple(Effect(r, dice.choice(amounts), here=not dice.below(4)) for r in rules)

    stages = {
        name: replace(each, cost=dice.choice((0, 5)), income=dice.choice((0, 9)))
        for name, each in TUNING.stages.items()
    }
    tuning = replace(
        TUNING,
        stages=stages,
        stack=dice.choice((2, 6)),
        token_points=dice.choice((1, 1000)),
        nexuses=dice.choice((1, 50)),
        trees=dice.choice((1, 50)),
        improvements={k: replace(v, effects=effects()) for k, v in TUNING.improvements.items()},
        order_cards=tuple(replace(card, effects=effects()) for card in TUNING.order_cards),
    )
    return replace(PLAIN, tuning=tuning, trees=PLAIN.trees[: dice.choice((0, 8))])


@pytest.mark.parametrize("seed", range(9))
def test_its_commands_are_legal_with_any_data(seed):
    game = border(catalogue=odd_catalogue(seed), shape=("hex", "square")[seed % 2], turn_limit=4)
    play(game, list(LEVELS)[seed % 3], 40)
    assert game.status.outcome


@pytest.mark.parametrize("level", LEVELS)
def test_it_plays_on_where_the_void_cuts_the_galaxy_in_two(level):
    islands = star((1, 5)), star((5, 1)), ship("maul", HOME), ship("tack", (5, 5))
    game = staged(capital(25), *islands, ship("halo", FOE, 1), rows=("...#...",) * 7, turn_limit=3)
    play(game, level, 20)
    assert game.state.galaxy.victory == "worth"


def test_a_choice_can_be_called_off():
    with pytest.raises(Stopped), stopping_when(lambda: True):
        choice(border(), "hard")


@pytest.mark.parametrize(("level", "guarded"), [("normal", False), ("hard", True)])
def test_only_hard_sees_the_fleet_that_a_rival_could_build_next_door(level, guarded):
    yard = star((2, 0), "mega", 1, "shipyard", tokens=99, effects=[Effect("hold", 50, here=True)])
    game = staged(poor(), yard, star((0, 2), "mega"), *[ship("maul", HOME)] * 4)
    work(game, level)
    assert (HOME in cells(game)) == guarded


def test_suggest_gives_the_work_of_a_turn_and_says_why():
    game = staged(poor(), star((2, 0)), ship("tack", HOME), catalogue=CATALOGUE)
    assert suggest(game.view(0)) == (
        [Move((0,), (2, 0))],
        "Take Star C1, where no rival stands guard.",
    )


def test_suggest_leaves_the_attack_to_the_player():
    game = staged(poor(), star(PASS, "minor", 1), ship("maul", (2, 3)), ship("glint", PASS, 1))
    commands, why = suggest(game.view(0))
    assert why.startswith("Attack at Star D4, where you should win easily")
    game.submit(0, *commands)
    assert suggest(game.view(0)) == ([], "Fight the battle of Star D4.")
    game.submit(0, Attack(PASS))
    assert suggest(game.view(0)) == ([], "There is nothing for you to decide just now.")
    assert suggest(game.view(1))[1] == "Retreat: you have little hope."


def test_suggest_says_when_there_is_nothing_to_do():
    assert suggest(staged(poor()).view(0))[1].endswith("End your turn.")


def test_suggest_names_like_deeds_together():
    game = staged(poor(), star((2, 0)), star((0, 2)), *[ship("tack", HOME)] * 2)
    assert suggest(game.view(0))[1] == "Take Star C1 and Star A3, where no rival stands guard."


def test_suggest_says_what_it_buys():
    commands, why = suggest(staged(capital(40, "mega")).view(0))
    dreadnoughts = kinds(commands, Build).count(Build(HOME, "maul"))
    assert dreadnoughts > 1 and f"{dreadnoughts} dreadnoughts" in why.partition("This buys")[2]


def test_suggest_scraps_none_of_the_players_ships():
    game = staged(capital(40, "mega"), *(ship("tack", (n, 1)) for n in range(6)))
    assert kinds(choice(game, "hard"), Scrap)
    assert not kinds(suggest(game.view(0))[0], Scrap)
