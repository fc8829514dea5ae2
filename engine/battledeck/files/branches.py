"""New games that start from the middle of another."""

from typing import Any

from battledeck.core.dice import fresh_seed
from battledeck.core.game import Game, Moment
from battledeck.core.history import History
from battledeck.core.ruleset import Ruleset
from battledeck.files.games import Match, solo
from battledeck.files.saves import Saved, Seating


def branch(game: Match, round: int) -> Match:
    """A game with the same past, in which nobody has yet committed for a round.

    The dice stay the same. The computer gets a new seed, so that it need not play as it did.
    """
    history = History(Moment((), game.state_at(0)))
    for step in range(1, game.history.cursor + 1):
        status = game.ruleset.status(history.present.state)
        if status.round >= round and not status.stage:
            break
        history.record(
            game.history.name(step), Moment(game.history[step].events, game.state_at(step))
        )
    return Match(
        Saved(Game(game.ruleset, history), Seating(game.seating.players, fresh_seed()), {})
    )


def sandbox(ruleset: Ruleset, state: Any, seat: int) -> Match:
    """A game of an imagined state, for one person in one seat."""
    game = Game(ruleset, History(Moment((), state)))
    return Match(Saved(game, solo(len(game.status.seats), seat, seed=0), {}))
