"""What a player may ask of a contest of decks."""

from battledeck.board import Cell
from battledeck.core.value import Value
from battledeck.fleet.cards import Deck


class Order(Value, frozen=True):
    ship: int
    deck: Deck


class Pick(Value, frozen=True):
    """A ship for the muster, by its design's id."""

    design: str
    cell: Cell = (0, 0)
    facing: int = 0


class BaseCommand(Value, frozen=True, tag_field="command"):
    pass


class Commit(BaseCommand, frozen=True, tag="commit"):
    """Seals a seat's orders. A ship that is left out carries on with its old deck."""

    orders: tuple[Order, ...] = ()


class Deploy(BaseCommand, frozen=True, tag="deploy"):
    """Seals a seat's fleet. All fleets appear together, once every seat has chosen."""

    picks: tuple[Pick, ...]


class Concede(BaseCommand, frozen=True, tag="concede"):
    pass


Command = Commit | Deploy | Concede
