"""What a player may ask of a pass."""

from typing import Literal, get_args

from battledeck.core.value import Value
from battledeck.fleet.commands import BaseCommand, Concede, Deploy
from battledeck.variants.state import ShipOrders

Range = Literal["long", "medium", "short", "contact"]
RANGES: tuple[Range, ...] = get_args(Range)
Course = Literal["fly-by", "intercept"]
COURSES: tuple[Course, ...] = get_args(Course)
Stealth = Literal["off", "creep", "slip"]
STEALTHS: tuple[Stealth, ...] = get_args(Stealth)


class Approach(ShipOrders, frozen=True, tag="approach"):
    """For the first turn of a pass, which settles its run of ranges."""

    course: Course = "fly-by"
    range: Range | None = None
    """What an impulse advantage is spent toward. With none, it is not spent."""
    cloak: Stealth = "off"
    """Whether a cloak skips opening rounds, or ends a fly-by early."""


class Launch(Value, frozen=True, order=True):
    round: int
    """Of the run, from 1."""
    module: int
    cards: int = 1


class Attack(ShipOrders, frozen=True, tag="attack"):
    """For the second turn of a pass, which flies its run."""

    launches: tuple[Launch, ...] = ()
    targets: tuple[int, ...] = ()
    """The enemy's modules to hit first, in order. Its weapons follow, and then the rest."""


Orders = Approach | Attack


class Fly(BaseCommand, frozen=True, tag="fly"):
    """Seals a seat's orders. A ship that is left out asks for a fly-by, or launches nothing."""

    orders: tuple[Orders, ...] = ()


Command = Fly | Deploy | Concede
