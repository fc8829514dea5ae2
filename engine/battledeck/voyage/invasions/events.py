"""What happens in an invasion."""

from battledeck.core.nesting import Tagged
from battledeck.voyage.invasions.records import Invasion, Legend, Raider
from battledeck.voyage.state import Clash, Part


class Mustered(Tagged, frozen=True, tag="mustered"):
    """The next invasion is settled. Nobody is shown it."""

    invasion: Invasion


class Advanced(Tagged, frozen=True, tag="advanced"):
    """Nobody is shown this either, since a view has the raiders that are known of."""

    raiders: tuple[Raider, ...]


class Invaded(Tagged, frozen=True, tag="invaded"):
    horde: str
    strength: int


class Besieged(Tagged, frozen=True, tag="besieged"):
    sacks: int


class Raided(Tagged, frozen=True, tag="raided"):
    clash: Clash


class Felled(Tagged, frozen=True, tag="felled"):
    number: int
    name: str
    victor: int
    bounty: int
    prize: Part


class Withstood(Tagged, frozen=True, tag="withstood"):
    """A raider has come through a fight."""

    number: int
    cards: int


class Receded(Tagged, frozen=True, tag="receded"):
    """The invasion is over."""

    legend: Legend
    losses: tuple[int, ...] = ()
    """By seat, in credits, if Earth was sacked. Each seat is shown only its own."""


Event = Mustered | Advanced | Invaded | Besieged | Raided | Felled | Withstood | Receded
