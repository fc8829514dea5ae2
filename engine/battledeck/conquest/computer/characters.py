"""What a ruler wants, by its temperament, and what it knows how to do, by its level."""

from typing import NamedTuple

from battledeck.conquest.cards import Style
from battledeck.conquest.state import Victory


class Temper(NamedTuple):
    zeal: float
    """For war, from 0 to 1: how far it goes for a fight, and what it spends on one."""
    navy: float
    """The might that it keeps, as a share of its strongest rival's."""
    caution: float
    """What a threat to its systems seems to weigh."""
    patience: dict[Victory, float]
    """How long each way to win seems to take, as a multiple of the truth."""


TEMPERS: dict[Style, Temper] = {
    "war": Temper(1, 2, 0.7, {"conquest": 1, "building": 1.5, "research": 1.5}),
    "economy": Temper(0.4, 0.8, 1, {"conquest": 20, "building": 1, "research": 1.8}),
    "research": Temper(0.4, 0.8, 1, {"conquest": 20, "building": 1.8, "research": 1}),
    "defence": Temper(0.5, 1.1, 1.5, {"conquest": 20, "building": 1, "research": 1}),
}


class Skill(NamedTuple):
    whim: float = 0.1
    """How far its idea of what a thing is worth may stray."""
    daring: float = 0.55
    """The least chance at which it attacks, for an ordinary prize."""
    wary: bool = True
    """Whether it looks at what rivals could do next, and at who is about to win."""
    tidy: bool = True
    """Whether it masses, mends and scraps its ships, and retreats from a lost battle."""
    shrewd: bool = False
    """Whether it counts the ships that rivals have yet to build."""


EASY = Skill(whim=0.8, daring=0.3, wary=False, tidy=False)
NORMAL = Skill()
HARD = Skill(whim=0.03, shrewd=True)
