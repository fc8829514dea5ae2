"""The resolver by itself: given the orders, with checks, events and history, on one core."""

from battledeck.core.game import Game
from tests.benchmarks.speed import catan
from tests.benchmarks.speed.battles import FLEET, recorded, setup
from tests.benchmarks.speed.rows import Figures, Row, in_turn, timed

TURNS = 9
BATTLES = 20
GAMES = 4
ROUNDS = 3


def resolve(battle, orders):
    """The seconds that it takes, and the cards played."""
    game = Game.start(FLEET, setup(*battle), battle[0])
    seconds, _ = timed(list, map(game.submit_together, orders))
    return seconds, game.state.cards_played


def cards():
    catan.play(1, 0)
    battles = [(number,) for number in range(TURNS * BATTLES)]
    orders = recorded(battles)

    def ours(turn):
        played = list(map(resolve, battles[turn::TURNS], orders[turn::TURNS]))
        return sum(cards for _, cards in played) / sum(seconds for seconds, _ in played)

    def baseline(turn):
        seconds, actions = catan.play(GAMES, turn)
        return actions / seconds

    method = (
        f"Medians of {TURNS} turns, each of {BATTLES} new battles and {GAMES} games. "
        "The battles are timed from their first orders, and the games from their set-up."
    )
    return Figures(*in_turn(ours, baseline, TURNS), "a second", method)


def scale():
    """Both sizes have the same five designs a side."""
    small, large = ([(number, 5, copies) for number in range(TURNS)] for copies in (1, 10))
    battles = [*small, *large]
    orders = dict(zip(battles, recorded(battles, ROUNDS), strict=True))
    cards = {}

    def cost(battle):
        seconds, cards[battle] = resolve(battle, orders[battle])
        return 1000 * seconds / len(orders[battle])

    figures = in_turn(lambda turn: cost(large[turn]), lambda turn: cost(small[turn]), TURNS)
    more = sum(map(cards.get, large)) / sum(map(cards.get, small))
    method = (
        f"The first {ROUNDS} rounds, and medians of {TURNS} battles of each size. "
        f"The larger play {more:.1f} times the cards."
    )
    return Figures(*figures, "ms", method)


ROWS = [
    Row("cards", "Cards in 3 against 3, to Catanatron's actions", cards, 2),
    Row("scale", "A round with 100 ships, to one with 10", scale, 15, at_most=True),
]
