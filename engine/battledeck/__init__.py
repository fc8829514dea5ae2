"""Battledeck's public front. docs/api.md lists what is public; everything else is internal.

Importing any part of the package runs this file, so the rulesets load only on first use.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from battledeck.core.errors import BadFile, BattledeckError, Refused

if TYPE_CHECKING:
    from battledeck.core.ruleset import Bot
    from battledeck.files.games import Match as Game
    from battledeck.files.games import load, new_game

__all__ = ["BadFile", "BattledeckError", "Game", "Refused", "bot", "load", "new_game"]


def bot(level: str = "normal", seed: int = 0) -> Bot:
    """A computer player for any ruleset. `choose(view)` gives the commands for that seat."""
    from battledeck.rulesets import AnyBot

    return AnyBot(level, seed)


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from battledeck.files.games import Match, load, new_game

    return {"Game": Match, "load": load, "new_game": new_game}[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
