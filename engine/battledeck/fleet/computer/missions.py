"""How the computer pursues a scenario's goals, and thwarts the enemy's."""

from collections.abc import Sequence

from battledeck.board import Cell
from battledeck.board.paths import cut, routes
from battledeck.fleet.cards import Capture, Card, Close, GoTo, Hack, JumpOut, Move, Open, Prime
from battledeck.fleet.computer.manoeuvres import engine_cards, stride
from battledeck.fleet.computer.tactics import Assessment
from battledeck.fleet.contest import enemies_of, fleet_of
from battledeck.fleet.decks import cards_to_reach, fitting, spare_cards
from battledeck.fleet.goals import Escort, Goal, Hold, Seize, Survive, Unlock
from battledeck.fleet.movement import cards_for
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import FleetView
from battledeck.fleet.targeting import line_of_fire

_QUARRY = 3
"""How much better a target is when the enemy's goal depends on it."""
_SPARED = 0.05
_HACKS = 6


def errand(figures: Assessment, ship: Ship) -> list[Card] | None:
    """The cards with which a ship serves a goal before it thinks of fighting, if it has a part."""
    view = figures.view
    team = view.setup.team_of(ship.seat)
    for goal in sorted(view.setup.goals, key=lambda goal: goal.seat not in team):
        if (cards := _part(figures, ship, goal, ours=goal.seat in team)) is not None:
            return cards
    return None


def _part(figures: Assessment, ship: Ship, goal: Goal, *, ours: bool) -> list[Card] | None:
    view = figures.view
    match goal:
        case Escort(_, id, cells) if id == ship.id:
            return _escape(figures, ship, cells)
        case Hold(_, cells) if ship in _sturdiest(view, ship.seat, cells):
            return [] if ship.cell in cells else _travel(figures, ship, cells)
        case Unlock(_, lock) if ours and ship == _scientist(view, ship.seat):
            return _break_in(figures, ship, lock)
        case Seize(_, id, module) if ours and any(
            m.is_a("troops") and m.cards for m in ship.modules
        ):
            return raid(figures, ship, view.ships[id], module)
        case Survive() if ours and ship.checks and stride(ship):
            threat = min(enemies_of(view, ship.seat), key=lambda e: figures.distance(ship, e))
            far = figures.tuning.bands["long"].reach + 1
            return [*engine_cards(ship, 2), Move(Open(far, threat.id))]
    return None


def appeal(view: FleetView, enemy: Ship) -> float:
    """What the goals multiply a target's worth by."""
    team = view.setup.team_of(view.seat)
    for goal in view.setup.goals:
        ours = goal.seat in team
        match goal:
            case Seize(_, id) if ours and id == enemy.id:
                # Its shield must come down, but a wreck is no prize.
                return _SPARED if enemy.damage else 1
            case Seize() if not ours and any(m.is_a("troops") for m in enemy.modules):
                return _QUARRY
            case Escort(_, id) if not ours and id == enemy.id:
                return _QUARRY
            case Unlock(seat) if not ours and enemy == _scientist(view, seat):
                return _QUARRY
            case Hold(_, cells) if enemy.cell in cells:
                return _QUARRY / 2
    return 1


def _scientist(view: FleetView, seat: int) -> Ship | None:
    ships = fleet_of(view, seat)
    return max(ships, key=lambda s: (s.design.officers.science, s.hull), default=None)


def _sturdiest(view: FleetView, seat: int, cells: Sequence[Cell]) -> list[Ship]:
    """Half of a fleet takes the ground, and the rest is free to fight."""
    ships = sorted(fleet_of(view, seat), key=lambda s: (s.cell not in cells, s.damage - s.boxes))
    return ships[: (len(ships) + 1) // 2]


def _travel(figures: Assessment, ship: Ship, cells: Sequence[Cell]) -> list[Card]:
    """Toward the nearest of some cells that no other ship is in."""
    board = figures.view.setup.board
    taken = {other.cell for other in figures.view.ships if other.alive}
    wanted = {*cells} - taken or {*cells}
    ways = routes(board, ship.pose, diagonals=ship.tunnels_on(board))
    route = next((route for route in ways if route.path[-1][0] in wanted), None)
    if route is None or not (points := stride(ship)):
        return []
    engines = engine_cards(ship, cards_for(min(route.cost, points), ship.thrust))
    return [*engines, Move(GoTo(cut(board, route.path, points)[-1][0]))]


def warp_cards(figures: Assessment, ship: Ship) -> list[Prime] | None:
    """What it must still prime to jump out. None if it cannot."""
    short = figures.tuning.jump_levels - ship.primed_levels("warp")
    return cards_to_reach(ship, "warp", short, keep=0)


def _escape(figures: Assessment, ship: Ship, cells: Sequence[Cell]) -> list[Card]:
    way = _travel(figures, ship, cells) if cells and ship.cell not in cells else []
    gap = min((figures.grid.range(ship.cell, cell) for cell in cells), default=0)
    jump = [JumpOut()] if gap <= stride(ship) + ship.thrust else []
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
    if figures.grid.range(ship.cell, lock.cell) > reach + stride(ship):
        return way
    return [*way, *fitting(ship, way, [Hack(index)] * _HACKS, (), figures.tuning.round_ticks)]


def raid(figures: Assessment, ship: Ship, target: Ship, prize: int | str) -> list[Card]:
    """Primes troops on the way in, and sends them once they can cross."""
    kinds = [module.type.troops for module in ship.modules if module.type.troops and module.cards]
    bands = figures.tuning.bands
    reach = min(troops.reach or max(bands[band].reach for band in troops.bands) for troops in kinds)
    gap, points = figures.distance(ship, target) - reach, stride(ship)
    engines = engine_cards(ship, cards_for(min(points, max(0, gap) + 3), ship.thrust or 1))
    ending: list[Card] = [*engines, Move(Close(reach, target.id))] if points else []
    if gap <= points + stride(target) // 2:
        ending.append(Capture(target.id, prize))
    troops = spare_cards(ship, lambda module: module.is_a("troops"))
    return [*fitting(ship, (), troops, ending, figures.tuning.round_ticks * 0.8), *ending]
