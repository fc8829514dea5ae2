"""A scenario's budgets and deployment zones, as its data file describes them."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import Protocol

from battledeck.board import Board, Cell
from battledeck.core.content import Content, find_at
from battledeck.core.errors import Invalid
from battledeck.core.fields import as_id
from battledeck.core.limits import UNITS
from battledeck.fleet.contest import Muster
from battledeck.fleet.design import SHIP, Design
from battledeck.fleet.muster import MOST_SHIPS
from battledeck.fleet.objectives import check_cell
from battledeck.fleet.points import price
from battledeck.fleet.ship import Ship
from battledeck.fleet.tuning import Catalogue


class Deploying(Protocol):
    @property
    def budget(self) -> int: ...

    @property
    def zone(self) -> Sequence[Cell]: ...


def muster_for(
    sides: Sequence[Deploying],
    offered: Sequence[str],
    board: Board,
    ships: Sequence[Ship],
    content: Content,
    catalogue: Catalogue,
) -> Muster | None:
    """None if no side has a budget. `ships` are those that the scenario places itself."""
    for seat, side in enumerate(sides):
        if side.zone and not side.budget:
            raise Invalid(f"sides[{seat + 1}].budget", "a side with a zone needs a budget")
        if not (side.budget or any(ship.seat == seat for ship in ships)):
            raise Invalid(f"sides[{seat + 1}].ships", "a side needs a ship, or a budget and a zone")
    budgets = tuple(side.budget for side in sides)
    if not any(budgets):
        return None
    if (most := len(ships) + MOST_SHIPS * sum(map(bool, budgets))) > UNITS:
        raise Invalid("sides", f"there could be {most} ships, and the limit is {UNITS}")
    designs = _designs(offered, content)
    cheapest = min(price(design, catalogue).points for design in designs.values())
    for number, budget in enumerate(budgets, 1):
        if 0 < budget < cheapest:
            cause = f"the cheapest ship costs {cheapest} points, more than {budget}"
            raise Invalid(f"sides[{number}].budget", cause)
    return Muster(designs, budgets, _zones(sides, board, {ship.cell for ship in ships}))


def _designs(offered: Sequence[str], content: Content) -> dict[str, Design]:
    found = {
        as_id(PurePath(each).stem): find_at("designs", SHIP, each, content) for each in offered
    }
    return found or dict(content.every(SHIP))


def _zones(
    sides: Sequence[Deploying], board: Board, taken: set[Cell]
) -> tuple[tuple[Cell, ...], ...]:
    owners: dict[Cell, int] = {}
    zones = []
    for number, side in enumerate(sides, 1):
        place = f"sides[{number}].zone"
        for cell in side.zone:
            check_cell(place, cell, board)
            if owners.setdefault(cell, number) != number:
                raise Invalid(place, f"{list(cell)} is in the zone of side {owners[cell]} too")
        zones.append(tuple(cell for cell in dict.fromkeys(side.zone) if cell not in taken))
        if side.budget and not zones[-1]:
            raise Invalid(place, "a side with a budget needs a free cell to deploy in")
    return tuple(zones)
