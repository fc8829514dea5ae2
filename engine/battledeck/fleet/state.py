"""A battle's setup and state, and the part of it that one seat may see."""

from typing import Literal

from battledeck.board import Board
from battledeck.core.ruleset import Outcome, Status, View
from battledeck.core.value import Value
from battledeck.fleet.commands import Order
from battledeck.fleet.ship import Ship
from battledeck.fleet.tuning import Catalogue, Tuning

CheckMethod = Literal["ship", "weapon"]
ROUND_LIMIT = 20


class Setup(Value, frozen=True):
    title: str
    briefing: str
    catalogue: Catalogue
    board: Board
    sides: tuple[str, ...]
    ships: tuple[Ship, ...]
    """As they begin, perhaps damaged. A ship's id is its place here."""
    round_limit: int = ROUND_LIMIT
    damage_checks: CheckMethod = "ship"

    @property
    def tuning(self) -> Tuning:
        return self.catalogue.tuning


class Battle(Value, frozen=True):
    setup: Setup
    seed: int
    ships: tuple[Ship, ...]
    sealed: tuple[tuple[Order, ...] | None, ...]
    """Each seat's orders for this round, once it has committed."""
    round: int = 1
    cards_played: int = 0
    outcome: Outcome | None = None


class FleetView(View, frozen=True):
    setup: Setup
    ships: tuple[Ship, ...]
    """Other sides' ships have empty programs."""
    sealed: tuple[Order, ...] | None
    """This seat's own committed orders."""


Scene = Battle | FleetView
"""Either will do for rules that read only what is public."""


def start(setup: Setup, seed: int) -> Battle:
    return Battle(setup, seed, setup.ships, (None,) * len(setup.sides))


def fleet_of(scene: Scene, seat: int) -> list[Ship]:
    return [ship for ship in scene.ships if ship.seat == seat and ship.alive]


def enemies_of(scene: Scene, seat: int) -> list[Ship]:
    return [ship for ship in scene.ships if ship.seat != seat and ship.alive]


def seats_left(scene: Scene) -> tuple[int, ...]:
    return tuple(sorted({ship.seat for ship in scene.ships if ship.alive}))


def status(battle: Battle) -> Status:
    waiting = tuple(seat for seat in seats_left(battle) if battle.sealed[seat] is None)
    return Status(
        title=battle.setup.title,
        seats=battle.setup.sides,
        round=battle.round,
        to_act=() if battle.outcome else waiting,
        outcome=battle.outcome,
    )
