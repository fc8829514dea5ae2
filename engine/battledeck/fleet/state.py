"""A fleet battle's setup and state, and the part of it that one seat may see."""

from typing import ClassVar, Literal, NamedTuple

from battledeck.board import Board, Cell
from battledeck.board.locks import Lock
from battledeck.core.value import Value
from battledeck.fleet.cards import Aim
from battledeck.fleet.commands import Order
from battledeck.fleet.contest import Contest, ContestView, Terms
from battledeck.fleet.goals import SOLVER, Goal, Puzzle
from battledeck.fleet.modules import Band
from battledeck.fleet.ship import Layer

CheckMethod = Literal["ship", "weapon"]


class Setup(Terms, frozen=True, kw_only=True):
    ruleset: ClassVar[str] = "fleet"
    on_board: ClassVar[bool] = True
    round_name: ClassVar[str] = "round"

    board: Board
    damage_checks: CheckMethod = "ship"
    ordnance: bool = False
    """Whether missiles and fighters cross the board as counters."""
    locks: tuple[Lock, ...] = ()
    goals: tuple[Goal, ...] = ()
    puzzle: Puzzle | None = None

    @property
    def scripted(self) -> tuple[int, ...]:
        return tuple([s for s in range(len(self.sides)) if s != SOLVER]) if self.puzzle else ()


class Warhead(NamedTuple):
    """One weapon card in flight, with what was settled at its launch."""

    module: int
    pool: int
    shots: int
    penalty: int


class Flight(Value, frozen=True):
    """A counter: a missile salvo or a wing of fighters."""

    id: int
    ship: int
    target: int
    cell: Cell
    fuel: int
    warheads: tuple[Warhead, ...]
    band: Band
    cover: int
    aim: Aim = None
    wear: int = 0
    """Damage on its first warhead."""


class Breach(NamedTuple):
    """How far one team has got with one lock."""

    lock: int
    seat: int
    """The team's first."""
    layer: Layer


class Theatre(Value, frozen=True):
    """What is on the board besides ships."""

    flights: tuple[Flight, ...] = ()
    launched: int = 0
    breaches: tuple[Breach, ...] = ()
    held: tuple[int, ...] = ()
    """A goal's place in the setup, once for each round that its cells were held."""

    def flight(self, id: int | None) -> Flight | None:
        return next((flight for flight in self.flights if flight.id == id), None)


Battle = Contest[Setup, Theatre, Order]
FleetView = ContestView[Setup, Theatre, Order]
Scene = Battle | FleetView
"""Either will do for rules that read only what is public."""
