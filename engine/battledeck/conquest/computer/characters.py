"""What a ruler wants, by its temperament, and what it knows how to do, by its level."""

from typing import NamedTuple

from battledeck.conquest.cards import STYLES, Style
from battledeck.conquest.state import Scene, Victory


class Temper(NamedTuple):
    zeal: float
    """For war, from 0 to 1: how far it goes for a fight, and what it spends on one."""
    navy: float
    """The might that it keeps, as a share of its strongest rival's."""
    caution: float
    """What a threat to its systems seems to weigh."""
    patience: dict[Victory, float]
    """How long each way to win seems to take, as a multiple of the truth."""
    heavy: float = 0.6
    """The share of its ships that it builds for might, and not for speed."""
    daring: float = 0.5
    """The least chance at which it attacks, for an ordinary prize."""


TEMPERS: dict[Style, Temper] = {
    "war": Temper(1, 2, 0.7, {"conquest": 1, "building": 2, "research": 2}, daring=0.4),
    "economy": Temper(0.6, 1.1, 1, {"conquest": 20, "building": 1, "research": 1.8}),
    "research": Temper(0.6, 1.1, 1, {"conquest": 20, "building": 1.8, "research": 1}),
    "defence": Temper(0.55, 1.3, 1.5, {"conquest": 20, "building": 1, "research": 1}),
}


def temper_of(scene: Scene, seat: int, temperament: str = "") -> Temper:
    """With no temperament, a ruler plays its colour's style."""
    usual = scene.setup.catalogue.colours[scene.galaxy.realms[seat].colour].style
    return TEMPERS[next((style for style in STYLES if style == temperament), usual)]


class Skill(NamedTuple):
    whim: float = 0.1
    """How far its idea of what a thing is worth may stray."""
    absent: float = 0
    """The chance that it forgets to move a fleet."""
    wary: bool = True
    """Whether it looks at what rivals could do next, and at who is about to win."""
    tidy: bool = True
    """Whether it masses, mends and scraps its ships, and retreats from a lost battle."""
    shrewd: bool = False
    """Whether it counts the ships that rivals have yet to build, and tries out their replies."""


EASY = Skill(whim=0.8, absent=0.3, wary=False, tidy=False)
NORMAL = Skill()
HARD = Skill(whim=0.03, shrewd=True)
