"""A duel's setup and state: ships paired off in bouts, each at short or long range."""

from typing import Any, ClassVar, Literal

from battledeck.core.value import Value
from battledeck.fleet.commands import Order
from battledeck.fleet.contest import Contest, ContestView, Terms
from battledeck.fleet.ship import Ship

Range = Literal["short", "long"]
TURN_LIMIT = 10


class DuelSetup(Terms, frozen=True, kw_only=True):
    ruleset: ClassVar[str] = "duel"
    on_board: ClassVar[bool] = False
    round_name: ClassVar[str] = "turn"

    round_limit: int = TURN_LIMIT
    fleets: tuple[tuple[int, ...], ...] = ()
    """Each fleet's ships, by rank. By default each side is one fleet, ranked as its ships stand."""

    def in_one_fleet(self, ship: int, other: int) -> bool:
        return all((ship in fleet) == (other in fleet) for fleet in self.fleets)

    def ticks(self, ticks: int) -> int:
        return -(-ticks // self.tuning.duel_pace)


class Bout(Value, frozen=True):
    ships: tuple[int, int]
    range: Range | None = None
    """None until the first attack."""
    surplus: tuple[int, int] = (0, 0)
    """Each ship's impulse levels left over from the last Open or Close."""
    over: bool = False
    winner: int | None = None


class Ring(Value, frozen=True):
    bouts: tuple[Bout, ...] = ()
    cover: tuple[int, ...] = ()
    """By ship, the hits that its mates' fighters will still absorb this turn."""


Duel = Contest[DuelSetup, Ring, Order]
DuelView = ContestView[DuelSetup, Ring, Order]
Scene = Duel | DuelView
AnyDuel = Contest[DuelSetup, Any, Any] | ContestView[DuelSetup, Any, Any]
"""A duel or one of its variants, whose arena has `bouts` too."""


def bout_of(scene: Scene, id: int) -> Bout | None:
    return next((bout for bout in scene.arena.bouts if id in bout.ships), None)


def opponent(scene: AnyDuel, id: int) -> Ship | None:
    """A spare ship has none."""
    for bout in scene.arena.bouts:
        if id in bout.ships:
            other: int = sum(bout.ships) - id
            return scene.ships[other]
    return None


def fleets(scene: AnyDuel) -> tuple[tuple[int, ...], ...]:
    seats = range(len(scene.setup.sides))
    return scene.setup.fleets or tuple(
        tuple(ship.id for ship in scene.ships if ship.seat == seat) for seat in seats
    )


def mates(scene: AnyDuel, id: int) -> list[Ship]:
    """Those that are still in a bout."""
    fleet = next(fleet for fleet in fleets(scene) if id in fleet)
    paired = {other for bout in scene.arena.bouts for other in bout.ships}
    others = (scene.ships[other] for other in fleet if other != id and other in paired)
    return [ship for ship in others if ship.alive]


def arms(ship: Ship) -> int:
    """Its weapon cards, held or primed. Marines and commandos are weapons too."""
    return sum(module.cards for module in ship.modules if module.type.weapon or module.type.troops)


def impulse_ready(bout: Bout, ship: Ship) -> int:
    """The levels that it would bring to an Open or a Close."""
    return ship.primed_levels("impulse") + bout.surplus[bout.ships.index(ship.id)]
