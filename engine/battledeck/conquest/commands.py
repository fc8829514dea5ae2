"""What a seat can do in the galaxy. A system is named by its cell."""

from typing import Literal

from battledeck.board import Cell
from battledeck.conquest.cards import Marker
from battledeck.conquest.state import Way
from battledeck.core.nesting import Tagged
from battledeck.fleet.design import Colour
from battledeck.variants.kinds import DuelKind


class Build(Tagged, frozen=True, tag="build"):
    """A ship."""

    cell: Cell
    hull: str


class Grow(Tagged, frozen=True, tag="grow"):
    """A system, by one stage."""

    cell: Cell
    nexus: Colour | None = None
    """The kind, if it is to become one. By default, the realm's own."""


class Improve(Tagged, frozen=True, tag="improve"):
    cell: Cell
    improvement: Marker


class Research(Tagged, frozen=True, tag="research"):
    technology: str


class Scrap(Tagged, frozen=True, tag="scrap"):
    """Frees a ship's supply, and pays nothing."""

    ship: int


class Move(Tagged, frozen=True, tag="move"):
    """Ships of one sector, together and by the shortest way."""

    ships: tuple[int, ...]
    to: Cell


class Attack(Tagged, frozen=True, tag="attack"):
    """Declares the battle in a contested sector. Building and moving are then over."""

    cell: Cell
    way: Way = "at-once"
    kind: DuelKind | None = None
    """Only for duels. By default, those of cards."""


class Answer(Tagged, frozen=True, tag="answer"):
    """The defender's. Only an attack that is to be resolved at once leaves it a choice of way."""

    way: Way | Literal["retreat"] | None = None
    """By default, the attacker's."""
    kind: DuelKind | None = None
    """Only for duels. By default, the attacker's, or else those of cards."""


class EndTurn(Tagged, frozen=True, tag="end-turn"):
    pass


class Concede(Tagged, frozen=True, tag="concede"):
    pass


Purchase = Build | Grow | Improve | Research
Command = Purchase | Scrap | Move | Attack | Answer | EndTurn | Concede
