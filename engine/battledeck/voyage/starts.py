"""What a scenario gives some captains beyond the usual start."""

from typing import Annotated

from msgspec import Meta, field

from battledeck.core.fields import Count, Id, Positive
from battledeck.core.value import Value
from battledeck.fleet.design import MOST_MODULES
from battledeck.voyage.ores import HIGHEST
from battledeck.voyage.systems import System

Level = Annotated[int, Meta(ge=1, le=HIGHEST)]
_Parsecs = Annotated[int, Meta(ge=-1000, le=1000)]
Place = tuple[_Parsecs, _Parsecs]
"""Right of Earth and below it, on the map. It stands for the nearest star that shines."""


class Module(Value, frozen=True):
    type: Id
    tech: Level = 1


class Deposit(Value, frozen=True):
    """Of its star's own ore."""

    level: Annotated[int, Meta(ge=2, le=HIGHEST)] = 2
    units: Positive = 40
    near: Place = (0, 0)


class Wreck(Module, frozen=True):
    near: Place = (0, 0)


class Start(Value, frozen=True):
    seats: Annotated[tuple[Count, ...], Meta(min_length=1)]
    """Each of these has all of it, with secrets of its own."""
    credits: Count = 0
    ore: dict[str, Positive] = field(default_factory=dict)
    modules: Annotated[tuple[Module, ...], Meta(max_length=MOST_MODULES)] = ()
    """Fitted, beside the usual ones."""
    spares: Annotated[tuple[Module, ...], Meta(max_length=MOST_MODULES)] = ()
    deposits: Annotated[tuple[Deposit, ...], Meta(max_length=10)] = ()
    wrecks: Annotated[tuple[Wreck, ...], Meta(max_length=10)] = ()
    truce: Count = 0
    """The last turn on which they cannot be attacked."""
    influence: dict[str, Positive] = field(default_factory=dict)
    """By people."""
    met: tuple[System, ...] = ()
    """Those that are on show from the first turn."""
