"""Battledeck's public front. docs/api.md lists what is public; everything else is internal."""

from battledeck.core.errors import BadFile, BattledeckError, Refused
from battledeck.core.ruleset import Bot
from battledeck.files.games import Match as Game
from battledeck.files.games import load, new_game
from battledeck.rulesets import AnyBot as _AnyBot

__all__ = ["BadFile", "BattledeckError", "Game", "Refused", "bot", "load", "new_game"]


def bot(level: str = "normal", seed: int = 0) -> Bot:
    """A computer player for any ruleset. `choose(view)` gives the commands for that seat."""
    return _AnyBot(level, seed)
