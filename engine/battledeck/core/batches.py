"""Many computer games at once, in this process or several."""

import pickle
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import lru_cache, partial
from multiprocessing import get_context
from typing import Any

from battledeck.core.dice import Dice
from battledeck.core.driver import play_on, seat_bots
from battledeck.core.errors import BattledeckError
from battledeck.core.game import Game
from battledeck.core.ruleset import Ruleset

_GAMES_PER_JOB = 10
"""At most, so that an interrupted batch ends soon."""
_JOBS_PER_WORKER = 25
"""At least, so that no worker is left with a long last job while the others idle."""


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]
    rounds: int
    cards: int


@dataclass(frozen=True)
class Tally:
    battles: int
    wins: list[int]
    draws: int
    mean_rounds: float
    cards: int


def play_one(ruleset: Ruleset, setup: Any, levels: Sequence[str], seed: int) -> Result:
    game = Game.start(ruleset, setup, seed)
    play_on(game, seat_bots(game, levels, seed))
    return Result(game.winners, game.rounds, ruleset.cards_played(game.state))


def seeds_for(games: int, seed: int) -> list[int]:
    return [Dice(seed, "batch", number).below(2**48) for number in range(games)]


def play_many(
    ruleset: Ruleset, setup: Any, levels: Sequence[str], *, games: int, seed: int, jobs: int = 1
) -> Iterator[Result]:
    """Results in order. A game's seed depends on its number alone, so `jobs` changes nothing."""
    play = partial(play_one, ruleset, setup, levels)
    seeds = seeds_for(games, seed)
    if jobs == 1:
        yield from map(play, seeds)
        return
    workers = min(jobs, games)
    size = max(1, min(_GAMES_PER_JOB, games // (workers * _JOBS_PER_WORKER)))
    pool = ProcessPoolExecutor(workers, get_context("spawn"))
    try:
        yield from pool.map(partial(_play_packed, pickle.dumps(play)), seeds, chunksize=size)
    except BrokenProcessPool as error:
        raise BattledeckError("A worker process stopped. Try again with fewer jobs.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _play_packed(play: bytes, seed: int) -> Result:
    return _unpacked(play)(seed)


@lru_cache(maxsize=1)
def _unpacked(play: bytes) -> Callable[[int], Result]:
    """Once for each worker, so that what it has worked out about a setup serves all its jobs."""
    unpacked: Callable[[int], Result] = pickle.loads(play)
    return unpacked


def tally(results: Iterable[Result], seats: int) -> Tally:
    played = list(results)
    return Tally(
        battles=len(played),
        wins=[sum(seat in result.winners for result in played) for seat in range(seats)],
        draws=sum(not result.winners for result in played),
        mean_rounds=sum(result.rounds for result in played) / len(played),
        cards=sum(result.cards for result in played),
    )
