"""A computer player of any level. It gives one command at a time, since dice come between them."""

from collections.abc import Callable
from typing import NamedTuple

from battledeck.skirmish.commands import Command
from battledeck.skirmish.state import SkirmishView

Level = Callable[[SkirmishView, int | None, int, str], Command]
"""From a view, a character or None for its own choice, a seed and a temperament."""


class SkirmishBot(NamedTuple):
    level: Level
    seed: int
    temperament: str = ""

    def choose(self, view: SkirmishView) -> list[Command]:
        if view.seat not in view.status.to_act:
            return []
        return [self.level(view, None, self.seed, self.temperament)]
