"""A war for a small galaxy, whose battles are real ones. The names exported here are public."""

from battledeck.conquest.commands import (
    Answer,
    Attack,
    Build,
    Concede,
    EndTurn,
    Grow,
    Improve,
    Move,
    Research,
    Scrap,
)
from battledeck.core.nesting import Leave

__all__ = [
    "Answer",
    "Attack",
    "Build",
    "Concede",
    "EndTurn",
    "Grow",
    "Improve",
    "Leave",
    "Move",
    "Research",
    "Scrap",
]
