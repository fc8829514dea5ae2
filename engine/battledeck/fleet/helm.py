"""Turns a Move card's intent into a path."""

from collections.abc import Callable

from battledeck.board import Board, Pose
from battledeck.board.paths import Path, Route, cut, follow, routes
from battledeck.core.dice import Dice
from battledeck.fleet.cards import Close, Follow, GoTo, Intent, Open, Show
from battledeck.fleet.contest import enemies_of
from battledeck.fleet.play import Futile
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Scene
from battledeck.fleet.targeting import best, line_of_fire, nearest, weapons_of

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
    found: list[tuple[tuple[int, ...], Route]] = []
    port_first, diagonals = bool(dice.below(2)), ship.tunnels_on(board)
    for route in routes(board, ship.pose, points, port_first=port_first, diagonals=diagonals):
        if found and not any(found[0][0]) and route.cost > found[0][1].cost:
            break
        ranked = rank(route.path[-1])
        if not found or ranked < found[0][0]:
            found = [(ranked, route)]
        elif ranked == found[0][0]:
            found.append((ranked, route))
    return best([route for _, route in found], lambda route: route.cost, dice).path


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
    grid, weapons = scene.setup.board.grid, weapons_of(ship)
    firepower = sum(module.tech for module in weapons)

    def masked(pose: Pose) -> int:
        """The weapon levels that are out of arc or sight. Range is the intent's own business."""
        line = line_of_fire(scene.setup, pose, enemy.cell)
        if line is None and scene.setup.tuning.band(grid.range(pose[0], enemy.cell)):
            return firepower
        arc = line.arc if line else grid.quadrant(pose, enemy.cell)
        return sum(module.tech for module in weapons if arc not in module.arcs)

    def rank(pose: Pose) -> tuple[int, ...]:
        if isinstance(intent, Show):
            return (grid.quadrant(pose, enemy.cell) != intent.quadrant, pose[0] != ship.cell)
        distance, lost = grid.range(pose[0], enemy.cell), masked(pose)
        if isinstance(intent, Open):
            return (max(0, intent.range - distance), lost)
        blind = bool(firepower) and lost == firepower
        return (max(0, distance - intent.range) + 100 * blind, lost)

    return rank
