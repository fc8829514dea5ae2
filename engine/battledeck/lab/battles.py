"""The lab's battles. Each follows from its matchup and its number, so any can be fought again."""

from typing import NamedTuple

from battledeck.core.craft import Matchup
from battledeck.core.dice import Dice
from battledeck.core.driver import play_on, seat_bots
from battledeck.core.ruleset import DEFAULT_LEVEL
from battledeck.files.games import Match, begin
from battledeck.rulesets import RULESETS


class Fought(NamedTuple):
    number: int
    score: float
    """1 for a win, and half for a draw."""
    rounds: int


class Job(NamedTuple):
    place: int
    """Of its matchup, in a study."""
    matchup: Matchup
    numbers: range


Done = tuple[int, list[Fought]]


def played(matchup: Matchup, number: int) -> tuple[Match, int]:
    """A finished game, and the seat of the side that is being measured."""
    (setup, seat), seed = matchup.stage(number), Dice(number, "lab").below(2**48)
    game = begin(RULESETS[matchup.ruleset], setup, seed, seat)
    play_on(game, seat_bots(game, [DEFAULT_LEVEL], seed))
    return game, seat


def fight(job: Job) -> Done:
    fought = []
    for number in job.numbers:
        game, seat = played(job.matchup, number)
        score = float(seat in game.winners) if game.winners else 0.5
        fought.append(Fought(number, score, game.rounds))
    return job.place, fought
