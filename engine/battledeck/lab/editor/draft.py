"""A scenario in the making, in a form that all rulesets share. It may break any of their rules."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from msgspec import field

from battledeck.board import Board, Cell
from battledeck.core.knobs import Route, value_at, with_value
from battledeck.core.value import Value

FEWEST_SIDES, MOST_SIDES = 2, 4


class Part(Value, frozen=True, kw_only=True):
    keys: dict[str, Any] = field(default_factory=dict)
    """All else that its file says of it, whether or not the editor has a control for it."""

    @property
    def name(self) -> str:
        return str(self.keys.get("name", "")).strip()


class Piece(Part, frozen=True, kw_only=True):
    """A lock, or a unit."""

    id: int
    """In no file. It lets a goal follow a piece whose name changes."""
    cell: Cell


class Unit(Piece, frozen=True, kw_only=True):
    design: str = ""
    facing: str | None = None
    """A point of the compass. With none, it faces the middle of the board."""


class Goal(Part, frozen=True, kw_only=True):
    aim: str
    cells: tuple[Cell, ...] = ()


class Side(Part, frozen=True, kw_only=True):
    units: tuple[Unit, ...] = ()
    goals: tuple[Goal, ...] = ()
    cells: tuple[Cell, ...] = ()
    """Its deployment zone."""


class Place(NamedTuple):
    """Which part of a draft."""

    part: Literal["scenario", "side", "unit", "goal", "lock"] = "scenario"
    seat: int = 0
    number: int = 0

    @property
    def route(self) -> Route:
        match self.part:
            case "scenario":
                return ()
            case "side":
                return "sides", self.seat
            case "lock":
                return "locks", self.number
        return "sides", self.seat, f"{self.part}s", self.number

    @property
    def is_piece(self) -> bool:
        return self.part in ("unit", "lock")


WHOLE = Place()


class Draft(Part, frozen=True, kw_only=True):
    ruleset: str
    board: Board
    sides: tuple[Side, ...]
    locks: tuple[Piece, ...] = ()

    def __getitem__(self, place: Place) -> Any:
        return value_at(self, place.route)

    def __contains__(self, place: Place) -> bool:
        try:
            self[place]
        except IndexError:
            return False
        return True

    def with_part(self, place: Place, part: Part) -> "Draft":
        return with_value(self, place.route, part)

    def units(self) -> Iterator[tuple[Place, Unit]]:
        for seat, side in enumerate(self.sides):
            yield from ((Place("unit", seat, n), unit) for n, unit in enumerate(side.units))

    def pieces(self) -> Iterator[tuple[Place, Piece]]:
        yield from self.units()
        yield from ((Place("lock", 0, n), lock) for n, lock in enumerate(self.locks))

    def goals(self) -> Iterator[tuple[Place, Goal]]:
        for seat, side in enumerate(self.sides):
            yield from ((Place("goal", seat, n), goal) for n, goal in enumerate(side.goals))

    def areas(self) -> Iterator[tuple[Place, Side | Goal]]:
        """Whatever marks cells: each side for its zone, and then each goal."""
        yield from ((Place("side", seat), side) for seat, side in enumerate(self.sides))
        yield from self.goals()

    def parts(self) -> Iterator[tuple[Place, Part]]:
        yield WHOLE, self
        yield from self.areas()
        yield from self.pieces()

    def piece_at(self, cell: Cell) -> Place | None:
        return next((place for place, piece in self.pieces() if piece.cell == cell), None)

    def place_of(self, id: int) -> Place | None:
        return next((place for place, piece in self.pieces() if piece.id == id), None)

    def cells_of(self, place: Place) -> tuple[Cell, ...]:
        part = self[place]
        return (part.cell,) if place.is_piece else getattr(part, "cells", ())

    def side_name(self, seat: int) -> str:
        return self.sides[seat].name or f"Side {seat + 1}"

    @property
    def teams(self) -> list[str | int]:
        """By seat. Allies have the same."""
        return [str(s.keys.get("team", "")).casefold() or n for n, s in enumerate(self.sides)]

    @property
    def next_id(self) -> int:
        return max((piece.id for _, piece in self.pieces()), default=-1) + 1
