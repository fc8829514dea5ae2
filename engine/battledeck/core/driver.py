"""Plays the computer's seats."""

from collections.abc import Sequence
from typing import Any

from battledeck.core.dice import Dice
from battledeck.core.errors import BattledeckError, Refused
from battledeck.core.game import Game, Turn
from battledeck.core.nesting import REPORT
from battledeck.core.players import Player
from battledeck.core.ruleset import DEFAULT_LEVEL, HUMAN, Bot, Ruleset, Status, View
from battledeck.core.stopping import checkpoint

Steps = list[list[Turn]]


def make_bot(ruleset: Ruleset, name: str, seed: int) -> Bot:
    player = Player.named(name, ruleset.bots, ruleset.temperaments)
    return ruleset.bots[player.level](seed, player.temperament)


def bot_for(ruleset: Ruleset, name: str, seed: int, seat: int) -> Bot:
    """One seed serves all the seats of a game."""
    return make_bot(ruleset, name, Dice(seed, "player", seat).below(2**32))


def seat_bots(game: Game, players: Sequence[str], seed: int) -> dict[int, Bot]:
    """A bot for each seat that is not human. One level stands for every seat."""
    seats = len(game.status.seats)
    if len(players) not in (1, seats):
        raise BattledeckError(
            f"{len(players)} computer levels were given for {seats} seats. Give one, or one each."
        )
    return {
        seat: bot_for(game.ruleset, level, seed, seat)
        for seat, level in enumerate(players if len(players) == seats else [players[0]] * seats)
        if level != HUMAN
    }


def computer_turns(game: Game, bots: dict[int, Bot]) -> list[Turn]:
    """The commands of every computer seat that the game is waiting for."""
    return [(seat, bots[seat].choose(game.view(seat))) for seat in game.to_act if seat in bots]


def choices(asked: Sequence[tuple[int, Bot, View]]) -> list[Turn]:
    """For several seats in one job, so that what their views share is sent only once."""
    return [(seat, bot.choose(view)) for seat, bot, view in asked]


def wanted(status: Status, players: Sequence[str]) -> list[int]:
    """The seats at which a game is waiting for a person."""
    return [] if status.delegated else [seat for seat in status.to_act if players[seat] == HUMAN]


def stopped(status: Status, players: Sequence[str]) -> bool:
    """Whether a game is over, or has a person to wait for."""
    return bool(status.outcome or status.stage == REPORT or wanted(status, players))


def steps_to_a_stop(ruleset: Ruleset, state: Any, seed: int, players: Sequence[str]) -> Steps:
    """Or to the round's end. The computer also plays for any person whose battle is delegated."""
    game, steps = Game.at(ruleset, state), []
    bots = seat_bots(game, [DEFAULT_LEVEL if name == HUMAN else name for name in players], seed)
    round = game.status.round
    while game.status.round == round and not stopped(game.status, players):
        checkpoint()
        steps.append(computer_turns(game, bots))
        game.submit_together(steps[-1])
        if game.history.cursor < len(steps):
            raise Refused("The computer gave no orders.")
    return steps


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
