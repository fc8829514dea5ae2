"""Turns a Move card's intent into a path."""

from collections.abc import Callable
from functools import cache

from battledeck.board import QUADRANTS, Board, Cell, Pose
from battledeck.board.paths import Path, Route, cut, follow, routes
from battledeck.board.sight import cover
from battledeck.core.dice import Dice
from battledeck.fleet.cards import Close, Follow, GoTo, Intent, Open, Show
from battledeck.fleet.contest import enemies_of
from battledeck.fleet.play import Futile
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Scene
from battledeck.fleet.targeting import best, nearest, weapons_of

DETOUR = 16
"""How many points beyond its own a ship looks ahead, to find a way round what blocks it."""

Rank = Callable[[Pose], tuple[int, ...]]
"""Lower is better. A first number of 0 means that the intent is met."""


def steer(scene: Scene, ship: Ship, intent: Intent, points: int, dice: Dice) -> Path:
    board = scene.setup.board
    if isinstance(intent, Follow):
        path = follow(board, ship.pose, intent.steps)
        if len(path) == 1:
            raise Futile("its path is blocked" if intent.steps else "no path is drawn")
    else:
        path = _seek(scene, ship, intent, points, dice)
    if len(path := cut(board, path, points)) == 1:
        raise Futile("it has too few movement points for the first step")
    return path


def _seek(
    scene: Scene, ship: Ship, intent: GoTo | Close | Open | Show, points: int, dice: Dice
) -> Path:
    board = scene.setup.board
    if isinstance(intent, GoTo):
        rank = _rank_by_cell(board, intent)
        path = _search(board, ship, rank, points + DETOUR, dice)
    else:
        rank = _rank_by_enemy(scene, ship, intent, dice)
        taken = {other.cell for other in scene.ships if other.alive and other.id != ship.id}

        def free_first(pose: Pose) -> tuple[int, ...]:
            return (board.width + board.height + 1000,) if pose[0] in taken else rank(pose)

        path = _search(board, ship, free_first, points, dice)
        if len(path) == 1 and rank(ship.pose)[0]:
            path = _search(board, ship, free_first, points + DETOUR, dice)
    if len(path) == 1:
        raise Futile("it can get no nearer" if rank(ship.pose)[0] else "it is already in position")
    return path


def _search(board: Board, ship: Ship, rank: Rank, points: int, dice: Dice) -> Path:
    """The cheapest path to the best pose within so many points."""
    found: list[Route] = []
    lowest = rank(ship.pose)
    port_first, diagonals = bool(dice.below(2)), ship.tunnels_on(board)
    for route in routes(board, ship.pose, points, port_first=port_first, diagonals=diagonals):
        if found and not any(lowest) and route.cost > found[0].cost:
            break
        ranked = rank(route.path[-1])
        if ranked < lowest:
            found, lowest = [route], ranked
        elif ranked == lowest:
            found.append(route)
    return best(found, lambda route: route.cost, dice).path


def _rank_by_cell(board: Board, intent: GoTo) -> Rank:
    def rank(pose: Pose) -> tuple[int, ...]:
        askew = intent.facing is not None and pose[1] != intent.facing
        return (2 * board.grid.range(pose[0], intent.cell) + askew,)

    return rank


def _rank_by_enemy(scene: Scene, ship: Ship, intent: Close | Open | Show, dice: Dice) -> Rank:
    if intent.target is not None and scene.ships[intent.target].alive:
        enemy = scene.ships[intent.target]
    else:
        enemy = nearest(scene, ship, enemies_of(scene, ship.seat), dice)
    board, grid, mark = scene.setup.board, scene.setup.board.grid, enemy.cell
    if isinstance(intent, Show):
        return lambda pose: (grid.quadrant(pose, mark) != intent.quadrant, pose[0] != ship.cell)
    weapons = weapons_of(ship)
    firepower = sum(module.tech for module in weapons)
    masked = {arc: sum(m.tech for m in weapons if arc not in m.arcs) for arc in QUADRANTS}

    @cache
    def survey(cell: Cell) -> tuple[int, bool]:
        """How far a cell is from the range intended, and whether terrain hides the enemy."""
        distance = grid.range(cell, mark)
        gap = intent.range - distance if isinstance(intent, Open) else distance - intent.range
        in_reach = scene.setup.tuning.band(distance) is not None
        return max(0, gap), in_reach and (not distance or cover(board, cell, mark) is None)

    def rank(pose: Pose) -> tuple[int, ...]:
        """Range first, and then the weapon levels that are out of arc or sight."""
        gap, hidden = survey(pose[0])
        lost = firepower if hidden else masked[grid.quadrant(pose, mark)]
        blind = 0 < lost == firepower and isinstance(intent, Close)
        return gap + 100 * blind, lost

    return rank
