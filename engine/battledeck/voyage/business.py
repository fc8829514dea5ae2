"""What a captain may do in a living galaxy without a card. It is done in order, before the decks.

An order that cannot be carried out when its time comes costs nothing, and its captain is told why.
"""

from typing import Annotated, Literal

from msgspec import Meta

from battledeck.core.fields import Count, Name, Positive
from battledeck.core.value import Value
from battledeck.voyage.religion.records import Creed
from battledeck.voyage.senate.records import MOST_CLAUSES, Clause
from battledeck.voyage.systems import System

Serial = Annotated[int, Meta(ge=0, lt=10**9)]
Credits = Annotated[int, Meta(ge=1, le=1_000_000)]
Outlay = Literal["income", "levy", "secret", "experience"]


class _Order(Value, frozen=True, tag_field="order"):
    pass


class Release(_Order, frozen=True, tag="release"):
    """Lets a pod go that has joined the ship. It must be a spare."""

    part: Serial


class Share(_Order, frozen=True, tag="share"):
    secret: Serial
    to: int


class Sell(_Order, frozen=True, tag="sell"):
    """Offers the captain's own copy for some turns: to one captain, or to the first who pays."""

    secret: Serial
    price: Credits
    to: int | None = None


class Blackmail(_Order, frozen=True, tag="blackmail"):
    """Unless the culprit pays in time, the secret is published."""

    secret: Serial
    price: Credits


class Accept(_Order, frozen=True, tag="accept"):
    """Buys a secret, or pays a blackmailer."""

    offer: Serial


class Publish(_Order, frozen=True, tag="publish"):
    secret: Serial


class Destroy(_Order, frozen=True, tag="destroy"):
    """The captain's own copy."""

    secret: Serial


class Foretell(_Order, frozen=True, tag="foretell"):
    """A directed prophecy, for the kind of mana that an officer uses."""

    officer: Serial
    ship: int
    turn: Annotated[int, Meta(ge=1, lt=10**9)]


class Ordain(_Order, frozen=True, tag="ordain"):
    creed: Creed | None
    """None gives prophethood up."""


class Ballot(_Order, frozen=True, tag="ballot"):
    """In this turn's election. To vote for oneself is to stand."""

    candidate: int
    officer: Serial | None = None
    """Who stands. By default, whoever has the least to give up."""


class Draft(_Order, frozen=True, tag="draft"):
    clauses: Annotated[tuple[Clause, ...], Meta(min_length=1, max_length=MOST_CLAUSES)]


class Vote(_Order, frozen=True, tag="vote"):
    """With all of a captain's senators, in committee or in the Senate."""

    sponsor: int | None
    """Of the proposal that it is for. None is against."""


class Spend(_Order, frozen=True, tag="spend"):
    """An office's influence."""

    title: Name
    on: Outlay
    times: Positive = 1


class Found(_Order, frozen=True, tag="found"):
    """A company, by buying its first share."""

    company: Name


class Subscribe(_Order, frozen=True, tag="subscribe"):
    """The chair buys new shares."""

    company: Name
    shares: Positive


class Redeem(_Order, frozen=True, tag="redeem"):
    """The chair sells shares back."""

    company: Name
    shares: Positive


class Build(_Order, frozen=True, tag="build"):
    """A gate, where the chair starts the turn."""

    company: Name


class Declare(_Order, frozen=True, tag="declare"):
    company: Name
    dividend: Count
    """For each share, each turn."""
    price: Positive
    """The dealing price, from next turn."""


class Bargain(_Order, frozen=True, tag="bargain"):
    """A bid or an offer for shares, in this turn's dealing."""

    company: Name
    side: Literal["buy", "sell"]
    shares: Positive
    price: Positive


class TakeOver(_Order, frozen=True, tag="take-over"):
    company: Name
    quarry: Name
    premium: Count = 0
    """For each share."""


class Assent(_Order, frozen=True, tag="assent"):
    """Votes all of a captain's shares in a company for the offer that has been made for it."""

    company: Name


class Liquidate(_Order, frozen=True, tag="liquidate"):
    company: Name


ORDERS: dict[System, tuple[type, ...]] = {
    "peoples": (Release,),
    "secrets": (Share, Sell, Blackmail, Accept, Publish, Destroy),
    "religion": (Foretell, Ordain),
    "senate": (Ballot, Draft, Vote, Spend),
    "gates": (Found, Subscribe, Redeem, Build, Declare, Bargain, TakeOver, Assent, Liquidate),
}
Business = (
    Release
    | Share
    | Sell
    | Blackmail
    | Accept
    | Publish
    | Destroy
    | Foretell
    | Ordain
    | Ballot
    | Draft
    | Vote
    | Spend
    | Found
    | Subscribe
    | Redeem
    | Build
    | Declare
    | Bargain
    | TakeOver
    | Assent
    | Liquidate
)
