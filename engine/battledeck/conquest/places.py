"""What players call a sector."""

from string import ascii_uppercase

from battledeck.board import Cell
from battledeck.conquest.state import Scene


def coordinates(cell: Cell) -> str:
    """A letter for its column and a number for its row, as in C4."""
    return f"{ascii_uppercase[cell[0]]}{cell[1] + 1}"


def sector_name(scene: Scene, cell: Cell) -> str:
    system = scene.galaxy.system_at(cell)
    return system.name if system else f"sector {coordinates(cell)}"
