"""One command being carried out: its record, its dice, and what effects have yet to answer."""

from collections import deque
from typing import NamedTuple

from battledeck.core.dice import Dice
from battledeck.core.ruleset import Record
from battledeck.skirmish.effects import Trigger
from battledeck.skirmish.events import Event, Modifiers, Throw
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.state import Scene, Skirmish


class Cue(NamedTuple):
    trigger: Trigger
    character: int
    other: int | None = None
    aspect: str = ""


class Play:
    def __init__(self, record: Record[Skirmish, Event]) -> None:
        self._record = record
        self.emit = record.emit
        self.cues: deque[Cue] = deque()

    @property
    def scene(self) -> Scene:
        return self._record.state.scene

    def __getitem__(self, id: int) -> Fighter:
        """As it is now."""
        return self.scene.fighters[id]

    def dice(self) -> Dice:
        """For the next event that rolls. Each such event moves the stream on."""
        return Dice(self._record.state.seed, "skirmish", self.scene.rolls)


def throw(dice: Dice, modifiers: Modifiers) -> Throw:
    return Throw(dice.below(10) + 1, modifiers)
