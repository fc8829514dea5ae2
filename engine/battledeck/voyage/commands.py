"""What a captain may ask."""

from typing import Annotated, Literal

from msgspec import Meta

from battledeck.core.nesting import Tagged
from battledeck.core.value import Value
from battledeck.variants.kinds import DuelKind
from battledeck.voyage.business import Business, Credits
from battledeck.voyage.cards import Deck
from battledeck.voyage.ores import Ore

Way = Literal["duel", "board", "at-once"]
"""In which a fight is fought. A skirmish is on a board, unless it is resolved at once."""
Task = Literal["travel", "explore", "prospect", "mine", "salvage", "escort", "rest", "repeat"]


class Quote(Value, frozen=True):
    """A standing order for ore, in whatever market the ship is at."""

    ore: Ore
    side: Literal["buy", "sell"]
    price: Credits
    """The most to pay for a unit, or the least to take."""
    level: Annotated[int, Meta(ge=0, le=10_000)] = 0
    """It buys until the ship holds so much, or sells until so much is left."""
    once: bool = False
    """Whether it lapses with its first trade, even if that fills only part of it."""


class Bid(Value, frozen=True):
    part: int
    credits: Credits


class Sale(Value, frozen=True):
    """A spare module, to be auctioned next turn wherever the ship then is."""

    part: int
    reserve: Credits


class Errand(Value, frozen=True):
    """What a captain means to go on doing. No rule reads it: a pilot writes decks from it."""

    task: Task
    star: int | None = None
    """Where to go, or where to do it."""
    secret: int | None = None
    level: Annotated[int, Meta(ge=0, le=10_000)] = 0
    """To prospect for; or the units of ore to stop mining at; or the turn to rest until."""


class Commit(Tagged, frozen=True, tag="commit"):
    """Seals a turn's orders. What is None stays as it stood, but a sale or an errand ends."""

    deck: Deck = ()
    quotes: tuple[Quote, ...] | None = None
    bids: tuple[Bid, ...] = ()
    sale: Sale | None = None
    buy: tuple[str, ...] = ()
    """Tech 1 modules, by type, from Earth's yard."""
    scrap: tuple[int, ...] = ()
    """Spares, for the same yard."""
    fitted: tuple[int, ...] | None = None
    """The parts to have fitted once the deck has run. The rest become spares."""
    wormhole: bool = False
    """Whether to go through this star's, before the deck begins."""
    follow: int | None = None
    """A leader. One's own seat is nobody."""
    refuse: tuple[int, ...] | None = None
    """Those who may not follow."""
    errand: Errand | None = None
    gate: int | None = None
    """The star to go to through this star's gate, before the deck begins."""
    business: tuple[Business, ...] = ()


class Engage(Tagged, frozen=True, tag="engage"):
    """Says how to fight. It is resolved at once only if all who are in it say so."""

    way: Way = "at-once"
    kind: DuelKind | None = None
    """Of duel, should it come to one. None leaves it to the others, or else to the scenario."""


class Retire(Tagged, frozen=True, tag="retire"):
    """Ends the career for everyone. In one that is scored at a turn, it gives up first place."""


Command = Commit | Engage | Retire
