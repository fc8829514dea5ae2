"""Locked doors and terminals. Each side wears a lock down by itself, as in a fleet battle."""

from battledeck.board import Cell, Terrain
from battledeck.skirmish.state import Scene


def points_to_open(scene: Scene, lock: int, seat: int) -> int:
    """Each layer holds its value, and one more point opens the last."""
    figures = scene.setup.locks[lock]
    done = sum(points for which, who, points in scene.hacks if (which, who) == (lock, seat))
    return max(0, figures.value * figures.layers + 1 - done)


def is_door(scene: Scene, lock: int) -> bool:
    return scene.setup.board.terrain(scene.setup.locks[lock].cell) == Terrain.DOOR


def is_shut(scene: Scene, lock: int, seat: int) -> bool:
    """A door that one side has unlocked is unlocked for all."""
    seats = range(len(scene.setup.sides)) if is_door(scene, lock) else (seat,)
    return all(points_to_open(scene, lock, each) for each in seats)


def lock_at(scene: Scene, cell: Cell) -> int | None:
    return next((n for n, lock in enumerate(scene.setup.locks) if lock.cell == cell), None)


def terminals(scene: Scene) -> list[Cell]:
    return [lock.cell for n, lock in enumerate(scene.setup.locks) if not is_door(scene, n)]
