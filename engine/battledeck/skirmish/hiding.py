"""When a hidden character is seen."""

from battledeck.board.sight import shelter
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.state import Scene
from battledeck.skirmish.stats import has, stat


def spotted(scene: Scene, fighter: Fighter) -> bool:
    return any(spots(scene, enemy, fighter) for enemy in scene.enemies(fighter.seat))


def spots(scene: Scene, watcher: Fighter, fighter: Fighter) -> bool:
    """Within its Detect, less the other's stealth; or further, in the open and not behind it."""
    distance = scene.board.grid.range(watcher.cell, fighter.cell)
    reach = stat(scene, watcher, "detect", fighter) - stat(scene, fighter, "stealth", watcher)
    # A long line of sight is slow to trace, so range is asked first.
    if distance > max(1, reach + scene.tuning.notice):
        return False
    if (covered := shelter(scene.board, watcher.cell, fighter.cell)) is None:
        return False
    return distance <= reach or not (covered or has(scene, watcher, "behind", fighter))
