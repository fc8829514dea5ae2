"""Turns a Move card's intent into a path."""

from functools import lru_cache
from math import inf

from battledeck.board import Board, Pose
from battledeck.board.floods import Flood
from battledeck.board.numbering import FACINGS, number_of
from battledeck.board.paths import Path, cut, follow
from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.fleet.cards import Close, Follow, GoTo, Intent, Open, Show
from battledeck.fleet.contest import enemies_of
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Scene
from battledeck.fleet.stations import UNMET, AtCell, AtRange, Showing, Station, armament
from battledeck.fleet.targeting import nearest

DETOUR = 16
"""How many points beyond its own a ship looks ahead, to find a way round what blocks it."""

# Planning and play-outs steer the same ships from the same places many times over.
_flood = lru_cache(maxsize=128)(Flood)


def steer(scene: Scene, ship: Ship, intent: Intent, points: int, dice: Dice) -> Path:
    board = scene.setup.board
    if isinstance(intent, Follow):
        path = follow(board, ship.pose, intent.steps)
        if len(path) == 1:
            raise Futile("its path is blocked" if intent.steps else "no path is drawn")
        return _paid_for(board, path, points)
    station = _station(scene, ship, intent, dice)
    if type(station) is not AtCell and len(path := _search(scene, ship, station, points, dice)) > 1:
        return path
    if station.rank(number_of(board.grid, ship.cell) + ship.facing) < UNMET:
        raise Futile("it is already in position")
    if len(path := _search(scene, ship, station, points + DETOUR, dice)) == 1:
        raise Futile("it can get no nearer")
    return _paid_for(board, path, points)


def _paid_for(board: Board, path: Path, points: int) -> Path:
    if len(path := cut(board, path, points)) == 1:
        raise Futile("it has too few movement points for the first step")
    return path


def _station(scene: Scene, ship: Ship, intent: GoTo | Close | Open | Show, dice: Dice) -> Station:
    board, grid = scene.setup.board, scene.setup.board.grid
    if isinstance(intent, GoTo):
        return AtCell(grid, number_of(grid, intent.cell), intent.facing)
    if intent.target is not None and scene.ships[intent.target].alive:
        enemy = scene.ships[intent.target]
    else:
        enemy = nearest(scene, ship, enemies_of(scene, ship.seat), dice)
    mark = number_of(grid, enemy.cell)
    if isinstance(intent, Show):
        return Showing(grid, mark, intent.quadrant, number_of(grid, ship.cell))
    closing, reach = isinstance(intent, Close), scene.setup.tuning.reach
    return AtRange(board, mark, intent.range, closing, reach, *armament(ship))


def _search(scene: Scene, ship: Ship, station: Station, points: int, dice: Dice) -> Path:
    """The cheapest path to the best pose within so many points. Dice break ties."""
    board = scene.setup.board
    start = board, ship.pose, bool(dice.below(2)), ship.tunnels_on(board)
    paths = _best_paths(*start, station, points)
    if type(station) is not AtCell:
        # Other ships seldom matter, and an answer that leaves them out is more often of use again.
        ends = {path[-1][0] for path in paths}
        if [other for other in scene.ships if other.cell in ends and other.id != ship.id]:
            grid = board.grid
            cells = [other.cell for other in scene.ships if other.alive and other.id != ship.id]
            taken = frozenset([number_of(grid, cell) for cell in cells])
            paths = _best_paths(*start, station, points, taken)
    return dice.choice(paths)


@lru_cache(maxsize=1 << 11)
def _best_paths(
    board: Board,
    start: Pose,
    port_first: bool,
    diagonals: bool,
    station: Station,
    points: int,
    taken: frozenset[int] = frozenset(),
) -> tuple[Path, ...]:
    """To the poses that rank lowest and, among those, cost least. A taken cell ranks last."""

    def rank(pose: int) -> float:
        return inf if pose - pose % FACINGS in taken else station.rank(pose)

    flood = _flood(board, start, port_first, diagonals)
    poses: list[int] = []
    hopes: list[int] = []
    costs: list[int] = []
    for cost, ring in enumerate(flood.rings(points)):
        hoped = station.hopes(ring)
        if 0 in hoped and (
            ends := [p for p, hope in zip(ring, hoped, strict=True) if not (hope or rank(p))]
        ):
            return tuple(map(flood.path, ends))
        poses += ring
        hopes += hoped
        costs += [cost] * len(ring)

    lowest, found = (inf, inf), []
    for index in sorted(range(len(poses)), key=hopes.__getitem__):
        if (hopes[index], costs[index]) > lowest:
            break
        ranked = rank(poses[index]), costs[index]
        if ranked < lowest:
            lowest, found = ranked, [index]
        elif ranked == lowest:
            found.append(index)
    return tuple(flood.path(poses[index]) for index in sorted(found))
