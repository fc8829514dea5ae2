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


_PEACE: dict[Victory, float] = {"conquest": 20, "building": 1, "research": 1}
TEMPERS: dict[Style, Temper] = {
    "war": Temper(
        zeal=1,
        navy=2,
        caution=0.7,
        patience={"conquest": 1, "building": 2, "research": 2},
        daring=0.4,
    ),
    "economy": Temper(zeal=0.6, navy=1.1, caution=1, patience={**_PEACE, "research": 1.8}),
    "research": Temper(zeal=0.6, navy=1.1, caution=1, patience={**_PEACE, "building": 1.8}),
    "defence": Temper(zeal=0.55, navy=1.3, caution=1.5, patience=_PEACE),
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
    """Whether it masses and mends its ships, and retreats from a lost battle."""
    scraps: bool = True
    """Whether it will scrap a ship to make room for a better one."""
    zeal: float = 0
    nerve: float = 1
    """Its least zeal, and the factor by which its caution is cut, whatever its temperament."""
    haste: float = 1
    """What reach seems to be worth. It wins more wars than it looks as if it would."""
    shrewd: bool = False
    """Whether it counts the ships that rivals have yet to build, and tries out their replies."""


EASY = Skill(whim=0.8, absent=0.3, wary=False, tidy=False, scraps=False)
NORMAL = Skill()
HARD = Skill(whim=0.03, zeal=0.85, nerve=2.5, haste=3, shrewd=True)
ADVISER = Skill(whim=0, scraps=False, nerve=0.6, haste=2, shrewd=True)
"""It takes fewer chances than the hard ruler, since the ships and systems are not its own."""
