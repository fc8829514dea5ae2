"""A scenario's locks and goals, as its data file describes them: by name."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from battledeck.board import Board, Cell
from battledeck.board.locks import Lock, LockFile
from battledeck.core.errors import Invalid
from battledeck.core.fields import Name, Positive, index_of
from battledeck.core.value import Value
from battledeck.fleet.goals import Escort, Goal, Hold, Seize, Survive, Unlock
from battledeck.fleet.ship import Ship


class _GoalFile(Value, frozen=True, tag_field="goal"):
    pass


class HoldFile(_GoalFile, frozen=True, tag="hold"):
    cells: Annotated[tuple[Cell, ...], Meta(min_length=1)]
    rounds: Positive


class HackFile(_GoalFile, frozen=True, tag="hack"):
    lock: Name


class CaptureFile(_GoalFile, frozen=True, tag="capture"):
    ship: Name
    module: Name


class EscortFile(_GoalFile, frozen=True, tag="escort"):
    ship: Name
    cells: tuple[Cell, ...] = ()


class SurviveFile(_GoalFile, frozen=True, tag="survive"):
    rounds: Positive


GoalFile = HoldFile | HackFile | CaptureFile | EscortFile | SurviveFile


def check_cell(place: str, cell: Cell, board: Board) -> None:
    if cell not in board:
        corner = [board.width - 1, board.height - 1]
        raise Invalid(place, f"{list(cell)} is off the board, which ends at {corner}")
    if board.entry_cost(cell) is None:
        raise Invalid(place, f"{list(cell)} holds a planet")


def lock_of(place: str, file: LockFile, board: Board) -> Lock:
    check_cell(f"{place}.cell", file.cell, board)
    if not file.layers:
        raise Invalid(f"{place}.layers", "a lock has at least one layer")
    return Lock(file.name, file.cell, file.value, file.layers)


def goal_of(
    place: str,
    file: GoalFile,
    team: Sequence[int],
    board: Board,
    ships: Sequence[Ship],
    locks: Sequence[Lock],
) -> Goal:
    """`team` begins with the seat whose goal it is."""
    seat = team[0]
    for cell in file.cells if isinstance(file, HoldFile | EscortFile) else ():
        check_cell(f"{place}.cells", cell, board)
    match file:
        case HoldFile(cells, rounds):
            return Hold(seat, cells, rounds)
        case HackFile(lock):
            return Unlock(seat, index_of(f"{place}.lock", lock, [each.name for each in locks]))
        case SurviveFile(rounds):
            return Survive(seat, rounds)
    ship = ships[index_of(f"{place}.ship", file.ship, [each.name for each in ships])]
    if (ship.seat in team) != isinstance(file, EscortFile):
        whose = "an enemy" if ship.seat not in team else "on this side"
        raise Invalid(f"{place}.ship", f"{ship.name} is {whose}")
    if isinstance(file, CaptureFile):
        names = [module.name for module in ship.modules]
        return Seize(seat, ship.id, index_of(f"{place}.module", file.module, names))
    if not any(module.is_a("warp") for module in ship.modules):
        raise Invalid(f"{place}.ship", f"{ship.name} has no warp module to jump out with")
    return Escort(seat, ship.id, file.cells)
