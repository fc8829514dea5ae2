"""What can happen in the galaxy. Each event carries its result."""

from typing import Literal

from battledeck.board import Cell
from battledeck.conquest.cards import Marker, Stage
from battledeck.conquest.state import Assault, Place, System, Vessel, Victory, Way
from battledeck.core.nesting import Tagged
from battledeck.core.ruleset import Outcome
from battledeck.fleet.design import Colour
from battledeck.variants.kinds import DuelKind

Tokens = tuple[tuple[Cell, int], ...]
"""So many at each of some systems."""


class Dealt(Tagged, frozen=True, tag="dealt"):
    """A new turn."""

    order: tuple[Place, ...]
    worths: tuple[int, ...]


class Collected(Tagged, frozen=True, tag="collected"):
    """A seat's turn begins."""

    seat: int
    income: Tokens
    mended: tuple[int, ...] = ()


class Built(Tagged, frozen=True, tag="built"):
    vessel: Vessel
    paid: Tokens


class Grew(Tagged, frozen=True, tag="grew"):
    cell: Cell
    stage: Stage
    paid: Tokens
    nexus: Colour | None = None


class Improved(Tagged, frozen=True, tag="improved"):
    cell: Cell
    improvement: Marker
    paid: Tokens


class Researched(Tagged, frozen=True, tag="researched"):
    technology: str
    paid: Tokens


class Scrapped(Tagged, frozen=True, tag="scrapped"):
    vessel: Vessel


class Moved(Tagged, frozen=True, tag="moved"):
    ships: tuple[int, ...]
    path: tuple[Cell, ...]
    """From where they were."""
    steps: int
    halted: bool = False


class Attacked(Tagged, frozen=True, tag="attacked"):
    assault: Assault


class Answered(Tagged, frozen=True, tag="answered"):
    """The defender stands."""

    way: Way
    kind: DuelKind = "cards"


class Fought(Tagged, frozen=True, tag="fought"):
    """What came of an assault."""

    assault: Assault
    holder: int | None
    """The seat that is left in the sector."""
    survivors: tuple[Vessel, ...]
    """With their damage, and where they now are."""
    destroyed: tuple[Vessel, ...] = ()
    trapped: tuple[Vessel, ...] = ()
    """Lost for want of a sector to fall back to."""
    rounds: int = 0
    """None at all if the defender retreated."""
    cards: int = 0


class Gained(Tagged, frozen=True, tag="gained"):
    cell: Cell
    tokens: int
    by: Literal["plunder", "salvage"]


class Taken(Tagged, frozen=True, tag="taken"):
    system: System
    """As it now is."""
    former: int | None


class Fell(Tagged, frozen=True, tag="fell"):
    """A realm is out. Its ships are gone, and its systems pass to its conqueror, if it has one."""

    seat: int
    systems: tuple[System, ...]
    conqueror: int | None = None


class Ended(Tagged, frozen=True, tag="ended"):
    outcome: Outcome
    victory: Victory
    worths: tuple[int, ...]


Event = (
    Dealt
    | Collected
    | Built
    | Grew
    | Improved
    | Researched
    | Scrapped
    | Moved
    | Attacked
    | Answered
    | Fought
    | Gained
    | Taken
    | Fell
    | Ended
)
