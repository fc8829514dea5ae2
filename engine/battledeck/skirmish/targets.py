"""What an ability can be used on, and where a move can go."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from battledeck.board import Board, Cell, Pose, Terrain
from battledeck.board.sight import shelter
from battledeck.board.walks import walks
from battledeck.skirmish import stats
from battledeck.skirmish.abilities import FURTHEST, Movement, Target
from battledeck.skirmish.fighter import NOWHERE, Fighter
from battledeck.skirmish.locks import is_shut, lock_at, terminals
from battledeck.skirmish.options import Cells, Option
from battledeck.skirmish.state import Scene


def choices(scene: Scene, fighter: Fighter, option: Option, chosen: Cells = ()) -> Iterator[Cells]:
    """Every way to choose the targets that are left."""
    left = [_cells(scene, fighter, option, t) for t in option.ability.chosen[len(chosen) :]]
    if len(left) == 1 and not chosen:
        return zip(left[0])
    ways = ((*chosen, *cells) for cells in product(*left))
    return (cells for cells in ways if len(set(cells)) == len(cells))


def candidates(scene: Scene, fighter: Fighter, option: Option, chosen: Cells = ()) -> list[Cell]:
    """For the next target. None can be chosen twice."""
    target = option.ability.chosen[len(chosen)]
    return [cell for cell in _cells(scene, fighter, option, target) if cell not in chosen]


def _cells(scene: Scene, fighter: Fighter, option: Option, target: Target) -> list[Cell]:
    if move := option.ability.move:
        return list(destinations(scene, fighter, move))
    board, reach = scene.board, option.range(target)
    if target.what == "character":
        far = board.grid.range
        near = [other for other in scene.on_board() if far(fighter.cell, other.cell) <= reach]
        cells = [other.cell for other in near if _suits(scene, fighter, target, other)]
    elif target.what == "cell":
        return list(_ground(board, fighter.cell, reach, sight=target.sight))
    else:
        fixtures = doors(board) if target.what == "door" else _locks(scene)
        handy = (cell for cell in fixtures if board.grid.range(fighter.cell, cell) <= reach)
        cells = [cell for cell in handy if _is(scene, fighter, target, cell)]
    return [cell for cell in cells if _reaches(scene, fighter.cell, cell, reach, target)]


def _suits(scene: Scene, fighter: Fighter, target: Target, other: Fighter) -> bool:
    return stats.fits(scene, other, target.has, target.lacks, fighter)


def _is(scene: Scene, fighter: Fighter, target: Target, cell: Cell) -> bool:
    locked = (lock := lock_at(scene, cell)) is not None and is_shut(scene, lock, fighter.seat)
    if target.what == "lock":
        return locked
    return not locked and scene.at(cell) is None


@lru_cache(maxsize=64)
def doors(board: Board) -> Cells:
    """Open or shut, by column."""
    marks = Terrain.DOOR, Terrain.DOORWAY
    return tuple(sorted(cell for cell in board.cells() if board.terrain(cell) in marks))


def _locks(scene: Scene) -> list[Cell]:
    return sorted({lock.cell for lock in scene.setup.locks})


@lru_cache(maxsize=256)
def _ground(board: Board, origin: Cell, reach: int, *, sight: bool) -> Cells:
    """The cells within a range that anyone could stand on."""
    near = (c for c in board.around(origin, reach) if board.grid.range(origin, c) <= reach)
    firm = (cell for cell in near if board.entry_cost(cell))
    return tuple(cell for cell in firm if not sight or shelter(board, origin, cell) is not None)


def _reaches(scene: Scene, origin: Cell, cell: Cell, reach: int, target: Target) -> bool:
    near = scene.board.grid.range(origin, cell) <= reach
    return near and (not target.sight or shelter(scene.board, origin, cell) is not None)


def affected(scene: Scene, fighter: Fighter, option: Option, cells: Cells) -> list[Fighter]:
    """The characters among an ability's targets, chosen and inferred."""
    chosen = zip(option.ability.chosen, cells, strict=True)
    found = [other for t, cell in chosen if t.what == "character" and (other := scene.at(cell))]
    origin = cells[-1] if cells else fighter.cell
    found += [
        other
        for target in option.ability.targets
        if target.inferred
        for other in scene.on_board()
        if _reaches(scene, origin, other.cell, option.range(target), target)
        and _suits(scene, fighter, target, other)
    ]
    return list({other.id: other for other in found}.values())


def suspects(seen: Scene, fighter: Fighter, option: Option) -> list[Fighter]:
    """The hidden enemies that an ability would affect if they were near enough."""
    return [
        other
        for other in seen.fighters
        if other.standing and other.cell == NOWHERE
        if any(t.inferred and _suits(seen, fighter, t, other) for t in option.ability.targets)
    ]


def stride(scene: Scene, fighter: Fighter, move: Movement) -> int:
    """Anyone can crawl one cell."""
    return max(1, min(FURTHEST, move.per_mov * stats.stat(scene, fighter, "mov") + move.cells))


def destinations(scene: Scene, fighter: Fighter, move: Movement) -> dict[Cell, Cells]:
    """The path to each. It may pass through allies, but not through enemies or terminals."""
    board, points, start = scene.board, stride(scene, fighter, move), fighter.cell
    enemies = [enemy.cell for enemy in scene.enemies(fighter.seat)]
    taken = {*(other.cell for other in scene.on_board()), *terminals(scene)}
    if move.leaps:
        landings = _ground(board, start, points, sight=True)
        paths: dict[Cell, Cells] = {cell: (start, cell) for cell in landings}
    else:
        paths = _paths(board, fighter.pose, points, frozenset((*enemies, *terminals(scene))))

    def clearance(cell: Cell) -> int:
        return min(board.grid.range(cell, enemy) for enemy in enemies)

    least = clearance(start) if move.away and enemies else None
    return {
        c: path
        for c, path in paths.items()
        if c not in taken and (least is None or clearance(c) > least)
    }


@lru_cache(maxsize=256)
def _paths(board: Board, start: Pose, points: int, barred: frozenset[Cell]) -> dict[Cell, Cells]:
    """One move asks for the same paths as it is chosen, checked and made."""
    return {cell: walk.path for cell, walk in walks(board, start, points, barred).items()}
