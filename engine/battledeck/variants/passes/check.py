"""Refuses orders that could not be carried out even if the enemy did nothing."""

from collections import Counter
from collections.abc import Iterable

from battledeck.core.errors import Refused
from battledeck.core.words import count
from battledeck.fleet.ship import Ship
from battledeck.variants.passes import systems
from battledeck.variants.passes.commands import Attack, Launch, Orders
from battledeck.variants.passes.state import Craft, Run, Scene, facing


def check_orders(scene: Scene, ship: Ship, orders: Orders) -> None:
    bout, craft, enemy = facing(scene, ship)
    if isinstance(orders, Attack) != bool(bout.run):
        wanted = "an Attack, since its run is settled" if bout.run else "an Approach first"
        raise Refused(f"{ship.name} needs {wanted}.")
    if isinstance(orders, Attack):
        check_launches(craft, bout.run, orders.launches)
        for target in orders.targets:
            if target not in enemy.working:
                raise Refused(f"{enemy.ship.name} has no working module {target}.")
        if len({*orders.targets}) < len(orders.targets):
            raise Refused("A module is among the targets twice.")


def load(craft: Craft, launches: Iterable[Launch]) -> int:
    """The capacity that some launches take."""
    modules = craft.ship.modules
    return sum(go.cards * systems.cost(modules[go.module], craft.figures) for go in launches)


def check_launches(craft: Craft, run: Run, launches: tuple[Launch, ...]) -> None:
    ship, cards, loads = craft.ship, Counter[int](), Counter[int]()
    for launch in launches:
        _check_launch(craft, run, launch)
        cards[launch.module] += launch.cards
        loads[launch.round] += load(craft, [launch])
    if len({(launch.round, launch.module) for launch in launches}) < len(launches):
        raise Refused("A weapon is listed twice in one round.")
    for index, wanted in cards.items():
        if wanted > (module := ship.modules[index]).cards:
            raise Refused(f"{module.name} has only {count(module.cards, 'card')}.")
    room = systems.capacity(craft)
    for number, needed in loads.items():
        if needed > room:
            raise Refused(f"Round {number} would take {needed} capacity, and there is only {room}.")
    if (total := loads.total()) > craft.rig.reserve:
        raise Refused(f"The pass would take {total} capacity, and allows {craft.rig.reserve}.")


def _check_launch(craft: Craft, run: Run, launch: Launch) -> None:
    if not 1 <= launch.round <= len(run):
        raise Refused(f"The run has no round {launch.round}.")
    if launch.module not in systems.weapons(craft):
        raise Refused(f"{craft.ship.name} has no working weapon {launch.module}.")
    if launch.cards < 1:
        raise Refused("A launch takes at least one card.")
    module, range = craft.ship.modules[launch.module], run[launch.round - 1]
    if not systems.reaches(module, range):
        raise Refused(f"{module.name} does not reach at {range}{' range' * (range != 'contact')}.")
