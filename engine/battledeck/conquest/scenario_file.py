"""A galaxy, as its data file describes it."""

from typing import Annotated

from msgspec import Meta

from battledeck.board import Cell, Shape
from battledeck.board.maps import MapFile
from battledeck.conquest.cards import Marker, Stage
from battledeck.conquest.catalogue import MOST_SEATS, Ownership
from battledeck.core.fields import Count, Id, Name, Prose
from battledeck.core.limits import UNITS
from battledeck.core.value import Value
from battledeck.fleet.design import Colour

MOST_DESIGNS = 8
"""Of a side's own."""
MOST_TURNS = 1000


class SystemFile(Value, frozen=True):
    card: Id
    cell: Cell
    stage: Stage = "province"
    improvements: tuple[Marker, ...] = ()
    tokens: Count = 0
    nexus: Colour | None = None
    """Its kind, if it is one. By default, its side's."""


class ShipFile(Value, frozen=True):
    design: str
    """An id, or the path of a file from the scenario's folder."""
    cell: Cell


class Side(Value, frozen=True):
    colour: Colour
    systems: tuple[SystemFile, ...] = ()
    name: Name | None = None
    ships: Annotated[tuple[ShipFile, ...], Meta(max_length=UNITS // MOST_SEATS)] = ()
    designs: Annotated[tuple[str, ...], Meta(max_length=MOST_DESIGNS)] = ()
    """Its own, which it can build beside its colour's."""
    technologies: tuple[Id, ...] = ()


class Generated(Value, frozen=True):
    shape: Shape
    seed: Annotated[int, Meta(ge=0, lt=10**9)] = 0


class Scenario(Value, frozen=True, kw_only=True):
    name: Name
    briefing: Prose = ""
    turn_limit: Annotated[int, Meta(ge=1, le=MOST_TURNS)] | None = None
    board: MapFile | None = None
    galaxy: Generated | None = None
    """In place of a board, and of all systems and ships."""
    cards: Annotated[tuple[Ownership, ...], Meta(max_length=500)] = ()
    """Ownership cards of its own."""
    systems: tuple[SystemFile, ...] = ()
    """Those that nobody holds."""
    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=MOST_SEATS)]
