"""What a loaded pass must meet."""

from collections.abc import Callable, Iterable
from typing import Any

from battledeck.core.soundness import Bounds, check, need
from battledeck.duel.soundness import duel_bounds
from battledeck.fleet.modules import CARDS
from battledeck.variants.passes.commands import Attack
from battledeck.variants.passes.events import Approached, Crossed, Parted
from battledeck.variants.passes.state import PASSES, Bout, Pass
from battledeck.variants.state import bout_of

_LONGEST_RUN = 12


def verify(duel: Pass, part: object) -> None:
    fields, records, content = duel_bounds(duel, Bout)
    ships = duel.ships or duel.setup.ships

    def check_modules(id: int, places: Iterable[int]) -> None:
        bout, ship = bout_of(duel.arena, id), ships[id]
        rigged = len(bout.rigs[bout.ships.index(id)].armour) if bout else 0
        need(all(0 <= place < rigged for place in places), f"{ship.name} has no such module")

    def check_pair(event: Bout | Approached | Crossed | Parted) -> None:
        need([ships[id].seat for id in event.ships] == [0, 1], "a bout is not between two sides")

    def check_bout(bout: Bout) -> None:
        records[Bout](bout)
        check_pair(bout)
        need(0 <= bout.flown <= len(bout.run) <= _LONGEST_RUN, "a bout is past its run's end")
        for id, rig in zip(bout.ships, bout.rigs, strict=True):
            need(len(rig.armour) <= len(ships[id].modules), "armour and modules do not match")

    def check_event(event: Approached | Crossed | Parted) -> None:
        check_pair(event)
        need(any(b.ships == event.ships for b in duel.arena.bouts), "an event names no bout")

    def check_round(event: Crossed) -> None:
        check_event(event)
        for id, each in zip(event.ships, event.accounts, strict=True):
            parts: tuple[Any, ...] = (*each.salvos, *each.withheld, *each.parries, *each.blows)
            taken = [] if each.taken is None else [each.taken]
            check_modules(id, [*(part.module for part in parts), *taken])

    def check_attack(orders: Attack) -> None:
        check_modules(orders.ship, (launch.module for launch in orders.launches))

    more: dict[type, Callable[[Any], object]] = {
        Bout: check_bout,
        Approached: check_event,
        Parted: check_event,
        Crossed: check_round,
        Attack: check_attack,
    }
    numbers = {
        **dict.fromkeys(("ships", "leavers"), range(len(ships))),
        **dict.fromkeys(("armour", "reserve", "reserves", "hits", "used"), range(10**9)),
        "cards": range(CARDS + 1),
        "number": range(1, _LONGEST_RUN + 1),
    }
    need(duel.round <= 2 * PASSES, "it is past its last pass")
    check(part, Bounds({**fields, **numbers}, {**records, **more}, content))
