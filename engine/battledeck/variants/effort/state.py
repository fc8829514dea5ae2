"""An effort duel's setup and state."""

from typing import ClassVar

from battledeck.duel.state import DuelSetup, Range
from battledeck.fleet.contest import Contest, ContestView
from battledeck.variants.effort.commands import Plan
from battledeck.variants.state import Bill, Pair

ROUNDS = 2


class EffortSetup(DuelSetup, frozen=True, kw_only=True):
    ruleset: ClassVar[str] = "effort"
    round_name: ClassVar[str] = "round"


class Bout(Pair, frozen=True):
    worth: tuple[int, int] = (0, 0)
    """The tech levels of all each ship's cards, as it began."""
    range: Range | None = None
    """None until the first round has set it."""
    plans: tuple[Plan, ...] = ()
    """Both ships', as last shown."""
    forfeits: tuple[int, int] = (0, 0)
    """The harm that each has given away by retreating."""


EffortDuel = Contest[EffortSetup, Bill[Bout], Plan]
EffortView = ContestView[EffortSetup, Bill[Bout], Plan]
Scene = EffortDuel | EffortView
