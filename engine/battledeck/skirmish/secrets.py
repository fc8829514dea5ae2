"""The one place where secrets are removed: the dice, and where hidden characters are."""

from msgspec.structs import replace

from battledeck.board import Cell
from battledeck.core.dice import Dice
from battledeck.core.ruleset import EVERYTHING
from battledeck.skirmish.events import Event, Stealthy
from battledeck.skirmish.fighter import NOWHERE, Fighter
from battledeck.skirmish.hiding import spots, spotted
from battledeck.skirmish.locks import terminals
from battledeck.skirmish.state import Scene, Skirmish, SkirmishView, status
from battledeck.skirmish.victory import outcome


def view(state: Skirmish, seat: int) -> SkirmishView:
    return SkirmishView("skirmish", seat, status(state), as_seen(state.scene, seat))


def as_seen(scene: Scene, seat: int) -> Scene:
    everyone = (*scene.fighters, *scene.setup.fighters)
    if seat == EVERYTHING or not any(f.hidden for f in everyone if f.seat != seat):
        return scene

    def masked(fighters: tuple[Fighter, ...]) -> tuple[Fighter, ...]:
        return tuple(
            replace(f, cell=NOWHERE, facing=0) if f.seat != seat and f.hidden else f
            for f in fighters
        )

    setup = replace(scene.setup, fighters=masked(scene.setup.fighters))
    return replace(scene, setup=setup, fighters=masked(scene.fighters))


def reveal(state: Skirmish, event: Event, seat: int) -> Event | None:
    if isinstance(event, Stealthy) and event.secret:
        return event if seat in (EVERYTHING, state.scene.fighters[event.character].seat) else None
    return event


def imagine(view: SkirmishView, seed: int) -> Skirmish:
    """With new dice, and each hidden enemy somewhere that it could be without anyone knowing."""
    scene, dice = view.scene, Dice(seed, "imagined")
    if not (lost := [f for f in scene.fighters if f.standing and f.cell == NOWHERE]):
        return Skirmish(scene, seed)
    taken = {*(other.cell for other in scene.on_board()), *terminals(scene)}
    free = dice.shuffled(
        c for c in scene.board.cells() if scene.board.entry_cost(c) and c not in taken
    )
    for fighter in lost:
        cell = next((cell for cell in free if _unnoticed(scene, fighter, cell)), free[0])
        free.remove(cell)
        scene = _placed(scene, fighter, cell)
    return Skirmish(scene, seed)


def _placed(scene: Scene, fighter: Fighter, cell: Cell) -> Scene:
    fighters = (replace(f, cell=cell) if f is fighter else f for f in scene.fighters)
    return replace(scene, fighters=tuple(fighters))


def _unnoticed(scene: Scene, fighter: Fighter, cell: Cell) -> bool:
    """Whether it could stand there, and yet have found nobody, not been found, and not won."""
    scene = _placed(scene, fighter, cell)
    placed, rivals = scene.fighters[fighter.id], scene.enemies(fighter.seat)
    found = spotted(scene, placed) or any(f.hidden and spots(scene, placed, f) for f in rivals)
    return not found and (scene.outcome is not None or outcome(scene) is None)
