"""What happens in religion."""

from battledeck.core.nesting import Tagged
from battledeck.voyage.events import Own
from battledeck.voyage.peoples.events import Called
from battledeck.voyage.religion.records import Creed


class Prophesied(Called, frozen=True, kw_only=True, tag="prophesied"):
    """A random prophecy. Its price, its mana and its secret follow."""

    officer: int


class Graced(Own, frozen=True, tag="graced"):
    """A captain's mana has changed."""

    cause: str
    changes: dict[Creed, int]


class Ordained(Tagged, frozen=True, tag="ordained"):
    seat: int
    creed: Creed | None
    """None if the captain is a prophet no longer."""


Event = Prophesied | Graced | Ordained
