"""The computer players: whole battles at `normal`, and one decision at `hard`."""

from functools import cache
from statistics import fmean, median

from battledeck.core.batches import play_one
from battledeck.core.driver import make_bot, play_on, seat_bots
from battledeck.core.game import Game
from battledeck.fleet.contest import fleet_of
from tests.benchmarks.speed import catan
from tests.benchmarks.speed.battles import FLEET, setup
from tests.benchmarks.speed.rows import Figures, Row, Unmeasured, in_turn, timed

TURNS = 9
BATTLES = 20
GAMES = 6
VIEWS = 6
BASELINE_GAMES = 25
_FIRST = 10_000
"""Past the battles of other rows, which may have left something in a cache."""


def battles():
    catan.play(1, 0)

    def ours(turn):
        numbers = range(_FIRST + turn * BATTLES, _FIRST + (turn + 1) * BATTLES)
        setups = {number: setup(number) for number in numbers}
        seconds, _ = timed(list, (play_one(FLEET, setups[n], ["normal"], n) for n in numbers))
        return BATTLES / seconds

    figures = in_turn(ours, lambda turn: GAMES / catan.play(GAMES, turn)[0], TURNS)
    method = f"Medians of {TURNS} turns, each of {BATTLES} new battles and {GAMES} games."
    return Figures(*figures, "a second", method)


def view_of_six(number):
    """The last view, of the first three rounds, in which a side still has all its six ships."""
    game = Game.start(FLEET, setup(number, 6), number)
    play_on(game, seat_bots(game, ["normal"], number), rounds=2)
    while True:
        for seat in game.to_act:
            if len(fleet_of(game.state, seat)) == 6:
                return game.view(seat)
        game.undo()


@cache
def decisions():
    """The seconds of each, and the baseline's."""
    if "hard" not in FLEET.bots:
        raise Unmeasured("Fleet battles have no level called hard.")
    ours, baseline, rounds = [], [], []
    for turn in range(VIEWS):
        baseline.append(catan.play(BASELINE_GAMES, turn)[0])
        view = view_of_six(2 * _FIRST + turn)
        ours.append(timed(make_bot(FLEET, "hard", turn).choose, view)[0])
        rounds.append(view.round)
    method = (
        f"{VIEWS} views of 6 against 6, in rounds {', '.join(map(str, rounds))}, "
        f"to the median of {VIEWS} runs of {BASELINE_GAMES} games."
    )
    return ours, median(baseline), method


def deciding(summary):
    ours, baseline, method = decisions()
    return Figures(summary(ours), baseline, "s", method)


_HARD = f"hard for six ships, to {BASELINE_GAMES} Catanatron games"
ROWS = [
    Row("battles", "Whole battles of 3 against 3, to Catanatron's games", battles, 4),
    Row("hard", f"{_HARD}: mean", lambda: deciding(fmean), 1, at_most=True),
    Row("hard", f"{_HARD}: worst", lambda: deciding(max), 1, at_most=True),
]
