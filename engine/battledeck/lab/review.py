"""Each side's chances through a finished game, found by playing on from the start of each round."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from battledeck.core.dice import Dice
from battledeck.core.driver import computer_turns, seat_bots
from battledeck.core.game import Game, Moment
from battledeck.core.history import History
from battledeck.core.ruleset import DEFAULT_LEVEL, EVERYTHING, Ruleset
from battledeck.core.stopping import checkpoint
from battledeck.lab.rates import Rate

DRAW = -1
"""Stands beside the seats, as one more way for a game to end."""

BUDGET = 500_000
"""The work of a whole review, in events. For a battle it is under a minute of one core."""
PASSES = (2, 6, 16, 32, 64, 96, 128)
"""How many games have been played from each round, after each pass."""
_ENOUGH = 32
"""Rounds are passed over, if need be, so that the others can each have this many games."""
_JOB_WORK, _JOB_GAMES = 1500, 8

Winners = tuple[int, ...]


class Playout(NamedTuple):
    winners: Winners | None
    """None if it was given up for taking too long."""
    work: int


class Job(NamedTuple):
    ruleset: Ruleset
    view: Any
    numbers: range
    limit: int
    """The most work for each game."""


Done = tuple[int, list[Playout]]
"""The round, and the games played from it."""


def play_out(job: Job) -> Done:
    return job.view.status.round, [_play(job, number) for number in job.numbers]


def _play(job: Job, number: int) -> Playout:
    """A number has one seed in every round, so that luck mostly cancels between two rounds."""
    seed, work = Dice(0, "review", number).below(2**48), 0
    game = Game(job.ruleset, History(Moment((), job.ruleset.imagine(job.view, seed))))
    bots = seat_bots(game, [DEFAULT_LEVEL], seed)
    while work <= job.limit and (turns := computer_turns(game, bots)):
        checkpoint()
        game.submit_together(turns)
        work += len(game.history.present.events) + job.ruleset.thought * len(turns)
    return Playout(game.winners if game.finished else None, work)


def ends_for(winners: Winners, side: int) -> bool:
    return not winners if side == DRAW else side in winners


class Review:
    """Whoever runs it takes `jobs` and records their results, until there are none.

    Results come in order. Jobs that are lost or dropped are simply given again.
    """

    def __init__(self, game: Game) -> None:
        self.ending, self.status, self.winners = game.state, game.status, game.winners
        self._ruleset, self._views = game.ruleset, dict(_starts(game))
        self.games: dict[int, list[Playout]] = {round: [] for round in self._views}
        """By the round that they start from. Those that cost too much are left out."""
        self.work = 0
        self._too_long = False

    @property
    def end(self) -> int:
        """The result stands where the next round would have begun."""
        return self.status.round + 1

    def jobs(self) -> list[Job]:
        """What is left of the pass in hand."""
        if self._too_long or not self.games:
            return []
        first = min(self.games)
        if not self.games[first]:  # One whole game shows what the rest will cost.
            return [self._job(first, range(1))]
        target = min(self._affordable, next((n for n in PASSES if n > self.depth), 0))
        return [job for round in self.games for job in self._jobs_from(round, target)]

    def record(self, done: Done) -> None:
        round, played = done
        self.work += sum(game.work for game in played)
        self._too_long |= any(game.winners is None for game in played)
        if not self._too_long:
            sounding = not any(self.games.values())
            self.games[round] += played
            if sounding:
                self._thin_out()

    @property
    def depth(self) -> int:
        """How many games every round has had."""
        return min(map(len, self.games.values()), default=0)

    @property
    def progress(self) -> float:
        played = sum(map(len, self.games.values()))
        return min(1, played / max(1, len(self.games) * self._affordable))

    def outcomes(self, round: int, side: int) -> list[bool]:
        """Whether each game from a round ended a side's way. At the `end`, the real one did."""
        if round == self.end:
            return [ends_for(self.winners, side)] * PASSES[-1]
        return [ends_for(game.winners or (), side) for game in self.games[round]]

    def chance(self, round: int, side: int) -> Rate:
        outcomes = self.outcomes(round, side)
        return Rate(sum(outcomes), len(outcomes))

    def _job(self, round: int, numbers: range) -> Job:
        return Job(self._ruleset, self._views[round], numbers, BUDGET // 8)

    def _jobs_from(self, round: int, target: int) -> Iterator[Job]:
        size = max(1, min(_JOB_GAMES, int(_JOB_WORK / self._cost(round))))
        for first in range(len(self.games[round]), target, size):
            yield self._job(round, range(first, min(target, first + size)))

    def _cost(self, round: int) -> float:
        """Of one game. Until one is played, it is guessed from the share of rounds still to go."""
        if played := self.games[round]:
            return max(1, sum(game.work for game in played) / len(played))
        first = min(self.games)
        whole = self._cost(first) if self.games[first] else 1
        return whole * (self.end + 1 - round) / (self.end + 1 - first)

    @property
    def _affordable(self) -> int:
        return min(PASSES[-1], int(BUDGET / max(1, sum(map(self._cost, self.games)))))

    def _thin_out(self) -> None:
        rounds, kept = list(self.games), self.games
        for stride in range(2, len(rounds) + 1):
            if self._affordable >= min(_ENOUGH, PASSES[-1]):
                return
            self.games = {round: kept[round] for round in rounds[::stride]}


def _starts(game: Game) -> Iterator[tuple[int, Any]]:
    """Each round, and all but the dice as it began. A muster is no round."""
    last = 0
    for step in range(game.history.cursor):
        status = game.ruleset.status(state := game.state_at(step))
        if status.round > last and not status.stage:
            last = status.round
            yield last, game.ruleset.view(state, EVERYTHING)
