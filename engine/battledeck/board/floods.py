"""The cheapest way to every pose from one start, worked out only as far as it is asked for."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

from battledeck.board.grids import Grid, Pose
from battledeck.board.numbering import FACINGS, marks, number_of, point_number, pose_of
from battledeck.board.terrain import ENTRY_COST, Board


class Flood:
    """Poses by number, in rings of equal cost.

    Equal ways are told apart by which way they turn, never by the compass, so a board turned
    around gives the same ways turned around.
    """

    def __init__(self, board: Board, start: Pose, port_first: bool, diagonals: bool) -> None:
        self._grid, self._prices = board.grid, _prices(board)
        self._moves = _moves(board.grid, port_first, diagonals)
        self.start = number_of(board.grid, start[0]) + start[1]
        self._rings = [[self.start]]
        self._before = {self.start: self.start}
        self._slow: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        """Steps into dear terrain, by the cost at which they arrive."""

    def rings(self, points: int | None = None) -> Iterator[list[int]]:
        """The poses that cost 0, then 1, and so on up to so many points."""
        rings, cost = self._rings, 0
        while points is None or cost <= points:
            if cost == len(rings):
                if not (rings[-1] or self._slow):
                    return
                self._spread()
            yield rings[cost]
            cost += 1

    def path(self, pose: int) -> tuple[Pose, ...]:
        """To a pose in one of the rings."""
        path = [pose_of(self._grid, pose)]
        while pose != self.start:
            pose = self._before[pose]
            path.append(pose_of(self._grid, pose))
        return tuple(reversed(path))

    def _spread(self) -> None:
        before, prices, moves = self._before, self._prices, self._moves
        cost, ring = len(self._rings), []
        for pose, onward in self._slow.pop(cost, ()):
            if onward not in before:
                before[onward] = pose
                ring.append(onward)
        for pose in self._rings[-1]:
            facing = pose % FACINGS
            for change, is_step in moves[facing]:
                if (onward := pose + change) in before:
                    continue
                if is_step and (price := prices.get(onward - facing)) != 1:
                    if price:
                        self._slow[cost - 1 + price].append((pose, onward))
                    continue
                before[onward] = pose
                ring.append(onward)
        self._rings.append(ring)


@lru_cache(maxsize=64)
def _prices(board: Board) -> dict[int, int | None]:
    terrain = marks(board)
    return dict(zip(terrain, map(ENTRY_COST.get, terrain.values()), strict=True))


@cache
def _moves(grid: Grid, port_first: bool, diagonals: bool) -> list[list[tuple[int, bool]]]:
    """By facing, what each move adds to a pose's number, and whether it enters a cell."""
    ahead = [point_number(*heading) for heading in grid.headings]
    moves = []
    for facing, step in enumerate(ahead):
        sides = [(facing + turn) % grid.facings for turn in ((-1, 1) if port_first else (1, -1))]
        turns = [(side - facing, False) for side in sides]
        corners = [(step + ahead[side], True) for side in sides if diagonals]
        moves.append([(step, True), *turns, *corners])
    return moves
