"""What a player may ask of a fleet battle."""

from battledeck.core.value import Value
from battledeck.fleet.cards import Deck


class Order(Value, frozen=True):
    ship: int
    deck: Deck


class Commit(Value, frozen=True, tag_field="command", tag="commit"):
    """Seals a seat's orders. A ship that is left out carries on with its old deck."""

    orders: tuple[Order, ...] = ()


class Concede(Value, frozen=True, tag_field="command", tag="concede"):
    pass


Command = Commit | Concede
