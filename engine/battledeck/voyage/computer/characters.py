"""What each calling cares for, and how well each level plays."""

from typing import Literal, NamedTuple

from battledeck.fleet.modules import Role

Pursuit = Literal[
    "mining", "dealing", "exploring", "venturing", "salvaging", "raiding", "visiting", "defending"
]
Slots = dict[Role, tuple[int, ...]]
"""By role, what a tech level is worth in the ship's best such module, in its next, and so on.

It is a percentage of the price of a tech 2 module. A module with no slot is not wanted.
"""


class Bent(NamedTuple):
    """A calling's way of life."""

    tastes: dict[Pursuit, float]
    slots: Slots
    leash: int
    """The parsecs from Earth that it is at ease within, for each tech level of its warp drive."""
    nerve: int
    """The odds at which it attacks: its power, as a percentage of the other's."""
    vice: float = 0
    """The share of pods at which it would smuggle."""
    scruple: int = 10
    """With so much influence, it commits no crime against a people."""


_CREW: Slots = {"life-support": (35,), "sick-bay": (35,)}

BENTS = {
    "trader": Bent(
        {
            "mining": 1,
            "dealing": 1.1,
            "exploring": 0.3,
            "venturing": 0.6,
            "salvaging": 0.8,
            "visiting": 0.8,
            "defending": 0.6,
            "raiding": 0,
        },
        {
            "warp": (140, 70),
            "sensor": (130, 80, 45),
            "impulse": (140, 90, 45),
            "weapon": (60, 35),
            "defence": (35,),
            **_CREW,
        },
        leash=7,
        nerve=400,
        vice=0.06,
    ),
    "explorer": Bent(
        {
            "mining": 0.3,
            "dealing": 0.7,
            "exploring": 1.6,
            "venturing": 1.5,
            "salvaging": 1.3,
            "visiting": 1.1,
            "defending": 0.8,
            "raiding": 0,
        },
        {
            "warp": (160, 90),
            "sensor": (150, 90, 40),
            "impulse": (100, 35),
            "weapon": (55,),
            "defence": (30,),
            "cloak": (20,),
            **_CREW,
        },
        leash=12,
        nerve=400,
        vice=0.02,
    ),
    "pirate": Bent(
        {
            "mining": 0.65,
            "dealing": 0.95,
            "exploring": 0.7,
            "venturing": 1,
            "salvaging": 1.2,
            "visiting": 0.7,
            "defending": 1.3,
            "raiding": 1.5,
        },
        {
            "warp": (140, 70),
            "sensor": (140, 60),
            "impulse": (100, 40),
            "weapon": (160, 100, 50),
            "defence": (60,),
            "cloak": (25,),
            **_CREW,
        },
        leash=8,
        nerve=140,
        vice=0.25,
    ),
    "": Bent(
        {
            "mining": 0.6,
            "dealing": 0.9,
            "exploring": 1.1,
            "venturing": 1.2,
            "salvaging": 1.1,
            "visiting": 1,
            "defending": 1,
            "raiding": 0.7,
        },
        {
            "warp": (150, 80),
            "sensor": (130, 80, 40),
            "impulse": (120, 60),
            "weapon": (130, 80),
            "defence": (50,),
            **_CREW,
        },
        leash=9,
        nerve=160,
    ),
}
"""With no calling it does a bit of everything, and fights only pirates."""


class Wits(NamedTuple):
    """A level. None sees a secret or gets a bonus."""

    whim: float
    """How far its idea of a venture's worth may be out, as a share either way."""
    idleness: float
    """The share of turns that it lets go by."""
    haggles: bool
    """Whether it reads the order book before naming a price, and carries ore between posts."""
    brisk: bool
    """Whether it jumps or tries twice in a turn, when it has the cards."""
    wary: bool
    """Whether it keeps away from pirates that would beat it, and joins convoys."""
    ambitious: bool
    """Whether it plays to the ranking tables and the last turn."""
    grace: int
    """The turns for which it attacks nobody."""
    lies_low: int
    """The turns after a fight, won or lost, before it looks for another."""


WITS = {
    "easy": Wits(
        0.7, 0.2, haggles=False, brisk=False, wary=False, ambitious=False, grace=24, lies_low=25
    ),
    "normal": Wits(
        0.4, 0.05, haggles=True, brisk=False, wary=True, ambitious=False, grace=15, lies_low=16
    ),
    "hard": Wits(
        0.05, 0, haggles=True, brisk=True, wary=True, ambitious=True, grace=12, lies_low=14
    ),
}
ADVISER = WITS["hard"]._replace(whim=0)
