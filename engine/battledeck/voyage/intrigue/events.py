"""What becomes of secrets."""

from typing import Literal

from battledeck.core.nesting import Tagged
from battledeck.voyage.events import Own, Played, Roll
from battledeck.voyage.peoples.events import Called
from battledeck.voyage.state import Offer, Secret


class Smuggled(Called, frozen=True, kw_only=True, tag="smuggled"):
    roll: Roll
    credits: int


class Subverted(Called, frozen=True, kw_only=True, tag="subverted"):
    roll: Roll
    influence: int


class Excavated(Played, frozen=True, kw_only=True, tag="excavated"):
    """If the roll was made, the next secret of the chain follows."""

    roll: Roll
    depth: int


class Told(Own, frozen=True, tag="told"):
    """A captain has come by a copy of a secret that another holds."""

    secret: Secret
    giver: int | None = None
    """None if it was found out."""


class Shared(Own, frozen=True, tag="shared"):
    secret: Secret
    to: int


class Offered(Tagged, frozen=True, tag="offered"):
    """Shown to the seller, and to those whom it is for."""

    offer: Offer


class Accepted(Tagged, frozen=True, tag="accepted"):
    """Shown to the two who dealt."""

    offer: Offer
    buyer: int


class Withdrawn(Tagged, frozen=True, tag="withdrawn"):
    offer: Offer


class Published(Tagged, frozen=True, tag="published"):
    secret: Secret
    """Its one holder is the publisher."""
    credits: int = 0
    points: int = 0


class Destroyed(Own, frozen=True, tag="destroyed"):
    """A captain's copy is gone."""

    secret: Secret
    by: Literal["order", "payment", "cover-up", "progress", "rival"] = "order"
    """Progress is to the next link of the archaeological chain. A rival has used it up."""


Event = (
    Smuggled
    | Subverted
    | Excavated
    | Told
    | Shared
    | Offered
    | Accepted
    | Withdrawn
    | Published
    | Destroyed
)
