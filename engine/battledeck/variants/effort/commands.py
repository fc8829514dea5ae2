"""What a player may ask of an effort duel."""

from typing import Literal

from battledeck.core.value import Value
from battledeck.fleet.commands import BaseCommand, Concede, Deploy
from battledeck.fleet.officers import Field
from battledeck.variants.state import ShipOrders

Order = Literal[
    "recon",
    "ambush",
    "strike",
    "intercept",
    "beams",
    "screens",
    "shields",
    "stations",
    "hospital",
    "board",
    "repel",
    "retreat",
    "prolong",
    "evade",
    "close",
]


class Effort(Value, frozen=True, gc=False):
    """The cards that are dealt to one order."""

    order: Order
    cards: tuple[int, ...]
    """A module's place for each."""
    officer: Field | None = None


class Plan(ShipOrders, frozen=True, gc=False):
    efforts: tuple[Effort, ...] = ()
    aim: str = ""
    """The type of module that its fire and boarders go for. By default, the best weapons."""
    tend: str = ""
    """The type of its own that Field hospital looks after. By default, the best weapons."""

    def effort(self, order: Order) -> Effort:
        for effort in self.efforts:
            if effort.order == order:
                return effort
        return Effort(order, ())

    @property
    def cards(self) -> list[int]:
        return [card for effort in self.efforts for card in effort.cards]


class Exert(BaseCommand, frozen=True, tag="exert"):
    """Seals a seat's plans. A ship that is left out carries on with what is left of its last."""

    orders: tuple[Plan, ...] = ()


Command = Exert | Deploy | Concede
