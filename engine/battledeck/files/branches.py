"""New games that start from the middle of another."""

from copy import copy
from typing import Any

from battledeck.core.dice import fresh_seed
from battledeck.core.game import Game, Moment
from battledeck.core.history import History
from battledeck.core.ruleset import Ruleset
from battledeck.files.bouts import Bout
from battledeck.files.games import Match, solo
from battledeck.files.saves import Saved, Seating


def branch(game: Match, round: int) -> Match:
    """A game with the same past, in which nobody has yet committed for a round.

    The dice stay the same. The computer gets a new seed, so that it need not play as it did.
    A nested battle brings the whole game with it.
    """
    steps = range(game.step_of(round), game.history.cursor)
    last = next((step for step in steps if not _stage(game, step)), game.history.cursor)
    if isinstance(game, Bout):
        last, game = game.first + last, game.whole
    history = History(Moment((), game.state_at(0)))
    for step in range(1, last + 1):
        history.record(game.history.name(step), copy(game.history[step]))
    return Match(
        Saved(Game(game.ruleset, history), Seating(game.seating.players, fresh_seed()), {})
    )


def _stage(game: Match, step: int) -> str:
    return game.ruleset.status(game.state_at(step)).stage


def sandbox(ruleset: Ruleset, state: Any, seat: int) -> Match:
    """A game of an imagined state, for one person in one seat."""
    game = Game.at(ruleset, state)
    return Match(Saved(game, solo(len(game.status.seats), seat, seed=0), {}))
