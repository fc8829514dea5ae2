"""The one place where secrets are removed: the dice, and where hidden characters are."""

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.ruleset import EVERYTHING
from battledeck.skirmish.events import Event, Stealthy
from battledeck.skirmish.fighter import NOWHERE, Fighter
from battledeck.skirmish.hiding import spotted
from battledeck.skirmish.locks import terminals
from battledeck.skirmish.state import Scene, Skirmish, SkirmishView, status


def view(state: Skirmish, seat: int) -> SkirmishView:
    return SkirmishView("skirmish", seat, status(state), as_seen(state.scene, seat))


def as_seen(scene: Scene, seat: int) -> Scene:
    if seat == EVERYTHING:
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
    """With new dice, and each hidden enemy somewhere that it could be without being seen."""
    scene, dice = view.scene, Dice(seed, "imagined")
    for fighter in view.scene.fighters:
        if fighter.cell == NOWHERE:
            taken = {*(other.cell for other in scene.on_board()), *terminals(scene)}
            free = [c for c in scene.board.cells() if scene.board.entry_cost(c) and c not in taken]
            places = (replace(fighter, cell=cell) for cell in dice.shuffled(free))
            placed = next(
                (f for f in places if not spotted(scene, f)), replace(fighter, cell=free[0])
            )
            scene = replace(
                scene, fighters=tuple(placed if f is fighter else f for f in scene.fighters)
            )
    return Skirmish(scene, seed)
