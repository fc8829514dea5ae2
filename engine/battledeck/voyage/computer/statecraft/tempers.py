"""Each calling's politics. A calling is public, so anybody can tell how its captain will vote."""

from typing import Literal, NamedTuple

from battledeck.voyage.business import Outlay
from battledeck.voyage.state import Scene


class Temper(NamedTuple):
    tolerance: float
    """The share of all pods whose tax a rival may take, before being too strong."""
    envy: float
    """What each pod beyond that costs it, where one that paid its own office would be worth 1."""
    scruple: float
    """Likewise, each that is taken from a fellow senator who has no more than a fair share."""
    peace: float
    """What the end of any people's rebellion is worth."""
    means: Literal["loyalty", "fear"]
    """How it would rather end one."""
    rashness: float
    """What is left of a proposal's worth if it looks like failing."""
    luxury: Outlay
    """What it spends on, besides income and levies."""


TEMPERS = {
    "trader": Temper(0.3, 0.5, 0.35, 0.8, "loyalty", 0.15, "income"),
    "explorer": Temper(0.25, 0.8, 0.25, 0.5, "loyalty", 0.2, "secret"),
    "pirate": Temper(0.4, 0.4, 0.1, 0.2, "fear", 0.5, "experience"),
    None: Temper(0.3, 0.6, 0.25, 0.5, "loyalty", 0, "income"),
}


def temper_of(scene: Scene, seat: int) -> Temper:
    return TEMPERS[scene.setup.profiles[seat].calling]
