"""The small changes that events are folded in with."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from battledeck.board import QUADRANTS, Quadrant
from battledeck.core.value import put
from battledeck.fleet.play import State
from battledeck.fleet.ship import Layer, Module, Ship

Modules = tuple[Module, ...]


def with_ship(battle: State, ship: Ship) -> State:
    ships = [*battle.ships]
    ships[ship.id] = ship
    return replace(battle, ships=tuple(ships))


def with_layer(ship: Ship, quadrant: Quadrant, layer: Layer) -> tuple[Layer, ...]:
    return put(ship.shields, QUADRANTS.index(quadrant), layer)


def change(modules: Modules, cards: Collection[int], how: Callable[[Module], Module]) -> Modules:
    if not cards:
        return modules
    changed = [*modules]
    for index in cards:
        changed[index] = how(changed[index])
    return tuple(changed)


def prime(module: Module) -> Module:
    return replace(module, held=module.held - 1, primed=(*module.primed, module.held))


def spend(module: Module) -> Module:
    return replace(module, primed=module.primed[1:])


def lose(module: Module) -> Module:
    return replace(module, held=module.held - 1) if module.held else spend(module)


def gain(module: Module) -> Module:
    return replace(module, held=module.held + 1)


def spent(ship: Ship, cards: Collection[int]) -> Ship:
    return replace(ship, modules=change(ship.modules, cards, spend)) if cards else ship


def struck(ship: Ship, absorbed: Collection[tuple[int, int]], lost: Collection[int]) -> Ship:
    """Without the defence cards that absorbed an attack, and those that the attack took."""
    if not (absorbed or lost):
        return ship
    modules = change(ship.modules, [index for index, _ in absorbed], spend)
    return replace(ship, modules=change(modules, lost, lose))


def captured(ship: Ship, target: Ship, place: int) -> tuple[Ship, Ship]:
    """Both ships, once one of the target's modules has changed hands. It arrives empty."""
    module = replace(target.modules[place], held=0, primed=(), boost=0)
    prize = replace(module, name=f"Prize {module.type.name}", origin=(target.id, place))
    emptied = put(target.modules, place, replace(module, condition="captured"))
    return (
        replace(ship, modules=(*ship.modules, prize)),
        replace(target, modules=emptied, modules_lost=target.modules_lost + 1),
    )
