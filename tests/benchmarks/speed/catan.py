"""The baseline: four-player random games in Catanatron, an engine built for fast simulation."""

from tests.benchmarks.speed.rows import Unmeasured, timed


def play(games, turn):
    """The seconds that so many games take, and their actions. Each turn has games of its own."""
    try:
        from catanatron import Color, Game, RandomPlayer
    except ImportError as error:
        raise Unmeasured("It needs Catanatron: pip install '.[bench]'.") from error

    def actions(seed):
        game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
        game.play()
        return len(game.state.actions)

    # Catanatron takes a seed of 0 for none.
    return timed(sum, map(actions, range(1 + turn * games, 1 + (turn + 1) * games)))
