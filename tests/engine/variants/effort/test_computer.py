import pytest

import battledeck
from battledeck.variants.effort import Exert, Plan
from battledeck.variants.effort.computer import advice, levels
from battledeck.variants.effort.forecast import alone, forecast
from battledeck.variants.effort.plans import check_plan
from tests.engine.variants.effort.builders import fought, meeting, plan, ship


@pytest.mark.parametrize("level", [levels.normal, levels.hard])
def test_a_missile_ship_keeps_a_beam_ship_at_long_range(level):
    game = meeting(ship("missile 2", "sensor", "impulse"), ship("beam 3", "impulse"))
    view = game.view(0)
    orders = {effort.order for effort in level(view, view.ships[0], 1).efforts}
    assert {"recon", "strike"} <= orders


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_level_plays_legally_and_learns_nothing_from_a_rivals_commit(level):
    game, bot = battledeck.new_game("smugglers-moon", seed=1), battledeck.bot(level, 3)
    before = bot.choose(game.view(1))
    game.submit(0, Exert([plan(game, 0, recon=5)]))
    assert bot.choose(game.view(1)) == before
    game.submit(1, *before)


@pytest.mark.parametrize("level", [levels.normal, levels.hard])
@pytest.mark.parametrize(("temperament", "order"), [("sniper", "recon"), ("brawler", "ambush")])
def test_a_temperament_tips_the_range_where_either_would_do(level, temperament, order):
    view = meeting(ship("lance", "sensor", "cloak"), ship("lance")).view(0)
    plans = [level(view, view.ships[0], seed, temperament) for seed in range(3)]
    assert all(each.effort(order).cards for each in plans)


def test_the_guesses_differ_and_are_legal_in_both_rounds():
    game = battledeck.new_game("smugglers-moon", seed=1)
    for _ in range(2):
        view = game.view(0)
        for each in view.ships:
            guessed = [guess.plan for guess in advice.guesses(view, each)]
            assert len(set(guessed)) == len(guessed) > 1
            for guess in guessed:
                check_plan(view, each, guess)
        fought(game)


def test_a_suggestion_says_what_it_does():
    view = meeting(ship("beam 2"), ship("lance")).view(0)
    assert advice.suggest(view, view.ships[0], 1)[1] == "Attack its Lance with Beams."


@pytest.mark.parametrize(
    ("orders", "words", "warning"),
    [
        ({}, "Click an order", False),
        ({"strike": 2}, "Strike 6 is out of reach", True),
        ({"strike": 6}, "15 of Strike is out of reach", True),
        ({"beams": 2}, "weaponry officer is idle", True),
        ({"beams": (2, "weaponry")}, "8 more cards", False),
    ],
)
def test_the_next_step_is_what_most_needs_doing(orders, words, warning):
    game = meeting(ship("beam", "missile", "fighter", weaponry=2), ship("lance"))
    view, ours = game.view(0), plan(game, 0, **orders)
    said = advice.next_step(view, view.ships[0], ours, forecast(alone(view, 0), ours, Plan(1)))
    assert (words in said[0], said[1]) == (True, warning)
