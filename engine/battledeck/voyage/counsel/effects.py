"""One thing that would come of an order, told before it is given."""

from typing import Literal, NamedTuple

Sense = Literal["good", "bad", "plain"]


class Effect(NamedTuple):
    words: str
    sense: Sense = "plain"
    """For the captain who reads it."""
    icon: str = ""
    """One that has a line to itself begins with this."""


def sense_of(change: float) -> Sense:
    return "good" if change > 0 else "bad"
