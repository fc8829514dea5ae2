"""What happens to companies. Their books are open, so nearly all of it is news."""

from typing import NamedTuple

from msgspec import field

from battledeck.core.nesting import Tagged
from battledeck.voyage.events import Own
from battledeck.voyage.gates.records import Company


class Minute(Tagged, frozen=True, kw_only=True):
    company: Company
    """As it now is."""
    payments: dict[int, int] = field(default_factory=dict)
    """To captains, by seat, or from them if less than none."""


class Founded(Minute, frozen=True, tag="founded"):
    pass


class Issued(Minute, frozen=True, tag="issued"):
    shares: int
    """Bought by the chair, or sold back if less than none."""


class Built(Minute, frozen=True, tag="built"):
    star: int


class Declared(Minute, frozen=True, tag="declared"):
    pass


class Dealt(Minute, frozen=True, tag="dealt"):
    trades: dict[int, int]
    """Shares bought, by seat, or sold if less than none."""
    asked: int
    """The dealing price, before it moved to the company's present one."""


class Paid(Minute, frozen=True, tag="paid"):
    each: int
    """The dividend on a share."""


class Chaired(Minute, frozen=True, tag="chaired"):
    ousted: int


class Tendered(Minute, frozen=True, tag="tendered"):
    pass


class Answered(Minute, frozen=True, tag="answered"):
    """A takeover has been voted on."""

    quarry: Company
    """As it was."""
    ayes: int
    merged: bool


class Liquidated(Minute, frozen=True, tag="liquidated"):
    """Its company is as it was."""

    each: int


class Tolled(Own, frozen=True, tag="tolled"):
    """`Arrived` follows."""

    fees: dict[str, int]
    """By company."""


class Shipment(NamedTuple):
    seat: int | None
    """None is a trading post."""
    star: int
    units: int
    """Bought, or less than none if sold."""
    company: str
    """Whose gate it went through, for 1 a unit."""


class Shipped(Tagged, frozen=True, tag="shipped"):
    """The gate market has cleared. Buyers paid 1 more than its price, and sellers got 1 less."""

    ore: str
    price: int
    volume: int
    shipments: tuple[Shipment, ...]
    """Each seat is shown only its own, and the posts'."""


class Marked(Tagged, frozen=True, tag="marked"):
    """Each company's worth goes on its chart."""

    first: int
    """The first turn that the charts keep."""


Event = (
    Founded
    | Issued
    | Built
    | Declared
    | Dealt
    | Paid
    | Chaired
    | Tendered
    | Answered
    | Liquidated
    | Tolled
    | Shipped
    | Marked
)
