"""What the computer would do in a player's place, and why."""

from typing import NamedTuple

from battledeck.skirmish.commands import Command
from battledeck.skirmish.computer.hard import decide
from battledeck.skirmish.computer.reasons import reason
from battledeck.skirmish.state import SkirmishView


class Suggestion(NamedTuple):
    command: Command
    reason: str
    """One sentence."""


def suggest(view: SkirmishView, character: int | None, seed: int) -> Suggestion:
    """The next command for a character, or for the best one. Refused if that one cannot act."""
    command, turn = decide(view, character, seed)
    return Suggestion(command, reason(view.scene, command, turn, seed))
