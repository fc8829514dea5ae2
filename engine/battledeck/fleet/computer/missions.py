"""How the computer pursues a scenario's goals, and thwarts the enemy's."""

from collections.abc import Sequence
from typing import NamedTuple

from battledeck.board import Cell
from battledeck.board.paths import cut, routes
from battledeck.fleet.cards import Capture, Card, Close, GoTo, Hack, JumpOut, Move, Open, Prime
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.contest import enemies_of, fleet_of
from battledeck.fleet.decks import cards_to_reach, fitting
from battledeck.fleet.goals import Escort, Goal, Hold, Seize, Survive, Unlock
from battledeck.fleet.movement import cards_for
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView
from battledeck.fleet.targeting import line_of_fire

_QUARRY = 3
"""How much better a target is when the enemy's goal depends on it."""
_SPARED = 0.05
_HACKS = 6


class Errand(NamedTuple):
    goal: Goal
    cards: list[Card]


def errand(figures: Assessment, ship: Ship) -> Errand | None:
    """How a ship serves a goal before it thinks of fighting, if it has a part."""
    setup = figures.view.setup
    team = setup.team_of(ship.seat) if setup.goals else ()
    for goal in sorted(setup.goals, key=lambda goal: goal.seat not in team):
        if (cards := _part(figures, ship, goal, ours=goal.seat in team)) is not None:
            return Errand(goal, cards)
    return None


def _part(figures: Assessment, ship: Ship, goal: Goal, *, ours: bool) -> list[Card] | None:
    view = figures.view
    match goal:
        case Escort(_, id, cells) if id == ship.id:
            return _escape(figures, ship, cells)
        case Hold(_, cells) if ship.id in _sturdiest(view, ship.seat, cells):
            return [] if ship.cell in cells else _travel(figures, ship, cells)
        case Unlock(_, lock) if ours and ship.id == _scientist(view, ship.seat):
            return _break_in(figures, ship, lock)
        case Seize(_, id, module) if ours and any(
            m.is_a("troops") and m.cards for m in ship.modules
        ):
            return raid(figures, ship, view.ships[id], module)
        case Survive() if ours and ship.checks and figures[ship].stride:
            threat = min(enemies_of(view, ship.seat), key=lambda e: figures.distance(ship, e))
            far = figures.tuning.bands["long"].reach + 1
            return [*figures[ship].engines(2), Move(Open(far, threat.id))]
    return None


def appeal(view: FleetView, enemy: Ship) -> float:
    """What the goals multiply a target's worth by."""
    for goal in view.setup.goals:
        ours = goal.seat in view.setup.team_of(view.seat)
        match goal:
            case Seize(_, id) if ours and id == enemy.id:
                # Its shield must come down, but a wreck is no prize.
                return _SPARED if enemy.damage else 1
            case Seize() if not ours and any(m.is_a("troops") for m in enemy.modules):
                return _QUARRY
            case Escort(_, id) if not ours and id == enemy.id:
                return _QUARRY
            case Unlock(seat) if not ours and enemy.id == _scientist(view, seat):
                return _QUARRY
            case Hold(_, cells) if enemy.cell in cells:
                return _QUARRY / 2
    return 1


def stake(view: FleetView, ship: Ship) -> float:
    """What the goals multiply a ship's worth by, whichever side it is on."""
    team = view.setup.team_of(view.seat)
    if ship.seat not in team:
        return appeal(view, ship)
    for goal in view.setup.goals:
        escorted = isinstance(goal, Escort) and goal.ship == ship.id
        hacks = (
            isinstance(goal, Unlock)
            and goal.seat in team
            and ship.id == _scientist(view, goal.seat)
        )
        if escorted or hacks:
            return _QUARRY
    return 1


def _scientist(view: FleetView, seat: int) -> int | None:
    ships = fleet_of(view, seat)
    return max(ships, key=lambda s: (s.design.officers.science, s.hull)).id if ships else None


def _sturdiest(view: FleetView, seat: int, cells: Sequence[Cell]) -> list[int]:
    """Half of a fleet takes the ground, and the rest is free to fight."""
    ships = sorted(fleet_of(view, seat), key=lambda s: (s.cell not in cells, s.damage - s.boxes))
    return [ship.id for ship in ships[: (len(ships) + 1) // 2]]


def _travel(figures: Assessment, ship: Ship, cells: Sequence[Cell]) -> list[Card]:
    """Toward the nearest of some cells that no other ship is in."""
    board = figures.view.setup.board
    taken = {other.cell for other in figures.view.ships if other.alive}
    wanted = {*cells} - taken or {*cells}
    ways = routes(board, ship.pose, diagonals=ship.tunnels_on(board))
    route = next((route for route in ways if route.path[-1][0] in wanted), None)
    if route is None or not (points := figures[ship].stride):
        return []
    engines = figures[ship].engines(cards_for(min(route.cost, points), ship.thrust))
    return [*engines, Move(GoTo(cut(board, route.path, points)[-1][0]))]


def warp_cards(figures: Assessment, ship: Ship) -> list[Prime] | None:
    """What it must still prime to jump out. None if it cannot."""
    short = figures.tuning.jump_levels - ship.primed_levels("warp")
    return cards_to_reach(ship, "warp", short, keep=0)


def _escape(figures: Assessment, ship: Ship, cells: Sequence[Cell]) -> list[Card]:
    way = _travel(figures, ship, cells) if cells and ship.cell not in cells else []
    gap = min((figures.grid.range(ship.cell, cell) for cell in cells), default=0)
    jump = [JumpOut()] if gap <= figures[ship].stride + ship.thrust else []
    return [*way, *(warp_cards(figures, ship) or ()), *jump]


def _break_in(figures: Assessment, ship: Ship, index: int) -> list[Card]:
    setup, reach = figures.view.setup, figures.tuning.hack_range
    lock = setup.locks[index]
    near = [
        cell
        for cell in setup.board.around(lock.cell, reach)
        if (line := line_of_fire(setup, (cell, 0), lock.cell)) and line.range <= reach
    ]
    way = [] if ship.cell in (*near, lock.cell) else _travel(figures, ship, near)
    if figures.grid.range(ship.cell, lock.cell) > reach + figures[ship].stride:
        return way
    return [*way, *fitting(ship, way, [Hack(index)] * _HACKS, (), figures.tuning.round_ticks)]


def raid(figures: Assessment, ship: Ship, target: Ship, prize: int | str) -> list[Card]:
    """Primes troops on the way in, and sends them once they can cross."""
    kinds = [module.type.troops for module in ship.modules if module.type.troops and module.cards]
    bands = figures.tuning.bands
    reach = min(troops.reach or max(bands[band].reach for band in troops.bands) for troops in kinds)
    gap, points = figures.distance(ship, target) - reach, figures[ship].stride
    engines = figures[ship].engines(cards_for(min(points, max(0, gap) + 3), ship.thrust or 1))
    ending: list[Card] = [*engines, Move(Close(reach, target.id))] if points else []
    if gap <= points + figures[target].stride // 2:
        ending.append(Capture(target.id, prize))
    troops = figures[ship].spare("troops")
    return [*fitting(ship, (), troops, ending, figures.tuning.round_ticks * 0.8), *ending]
