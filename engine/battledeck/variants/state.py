"""What a variant of the duel keeps: the duel's own setup and ships, and bouts of its own kind."""

from typing import Any, Generic, TypeVar

from battledeck.core.value import Value
from battledeck.duel.state import DuelSetup
from battledeck.fleet.contest import Contest, ContestView
from battledeck.fleet.ship import Ship


class Pair(Value, frozen=True):
    """Two ships that meet. Each variant's bout adds what its rules need."""

    ships: tuple[int, int]
    """Seat 0's is first."""
    over: bool = False
    winner: int | None = None
    reason: str = ""
    """Why it ended as it did."""


class ShipOrders(Value, frozen=True):
    """What one ship is to do in a round. Each variant adds the orders themselves."""

    ship: int


Bout = TypeVar("Bout", bound=Pair, covariant=True)


class Bill(Value, Generic[Bout], frozen=True):
    """Every bout, as a fight night lists them."""

    bouts: tuple[Bout, ...] = ()


Variant = Contest[DuelSetup, Bill[Any], Any]
VariantView = ContestView[DuelSetup, Bill[Any], Any]
Scene = Variant | VariantView


def bout_of(bill: Bill[Bout], id: int) -> Bout | None:
    """A spare ship has none."""
    return next((bout for bout in bill.bouts if id in bout.ships), None)


def engaged(scene: Scene, seat: int) -> list[Ship]:
    """A seat's ships that take orders: those whose bouts go on."""
    ships = (scene.ships[id] for bout in scene.arena.bouts if not bout.over for id in bout.ships)
    return [ship for ship in ships if ship.seat == seat and ship.alive]
