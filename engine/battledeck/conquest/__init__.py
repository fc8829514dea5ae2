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

__all__ = [
    "Answer",
    "Attack",
    "Build",
    "Concede",
    "EndTurn",
    "Grow",
    "Improve",
    "Move",
    "Research",
    "Scrap",
]
