"""Plays the computer's seats."""

from collections.abc import Sequence
from typing import Any

from battledeck.core.dice import Dice
from battledeck.core.errors import BattledeckError
from battledeck.core.game import Game, Turn
from battledeck.core.players import Player
from battledeck.core.ruleset import DEFAULT_LEVEL, HUMAN, Bot, Ruleset
from battledeck.core.stopping import checkpoint


def make_bot(ruleset: Ruleset, name: str, seed: int) -> Bot:
    player = Player.named(name, ruleset.bots, ruleset.temperaments)
    return ruleset.bots[player.level](seed, player.temperament)


def seat_bots(game: Game, players: Sequence[str], seed: int) -> dict[int, Bot]:
    """A bot for each seat that is not human. One level stands for every seat."""
    seats = len(game.status.seats)
    if len(players) not in (1, seats):
        raise BattledeckError(
            f"{len(players)} computer levels were given for {seats} seats. Give one, or one each."
        )
    return {
        seat: make_bot(game.ruleset, level, Dice(seed, "player", seat).below(2**32))
        for seat, level in enumerate(players if len(players) == seats else [players[0]] * seats)
        if level != HUMAN
    }


def computer_turns(game: Game, bots: dict[int, Bot]) -> list[Turn]:
    """The commands of every computer seat that the game is waiting for."""
    return [(seat, bots[seat].choose(game.view(seat))) for seat in game.to_act if seat in bots]


def play_on(game: Game, bots: dict[int, Bot], rounds: int | None = None) -> None:
    """Plays until the game ends, a human must act, or so many more rounds have passed."""
    stop = None if rounds is None else game.rounds + rounds
    while game.rounds != stop and (turns := computer_turns(game, bots)):
        checkpoint()
        game.submit_together(turns)


def played_out(ruleset: Ruleset, setup: Any, number: int) -> Any:
    """The last state of a trial for some odds, with normal tactics and dice from its number."""
    seed = Dice(number, "odds").below(2**48)
    game = Game.start(ruleset, setup, seed)
    play_on(game, seat_bots(game, [DEFAULT_LEVEL], seed))
    return game.state
