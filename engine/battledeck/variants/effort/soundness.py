"""What a loaded effort duel must meet."""

from collections.abc import Callable, Iterable
from typing import Any

from battledeck.core.soundness import Bounds, check, need
from battledeck.duel.soundness import duel_bounds
from battledeck.variants.effort import events as ev
from battledeck.variants.effort.commands import Plan
from battledeck.variants.effort.state import ROUNDS, Bout, EffortDuel


def verify(duel: EffortDuel, part: object) -> None:
    fields, records, content = duel_bounds(duel, Bout)
    ships = duel.ships or duel.setup.ships

    def fitted(id: int, places: Iterable[int]) -> None:
        for place in places:
            need(0 <= place < len(ships[id].modules), f"{ships[id].name} has no module {place}")

    def check_bout(bout: Bout) -> None:
        records[Bout](bout)
        planned = tuple(plan.ship for plan in bout.plans)
        need(planned in ((), bout.ships), "a bout holds another's plans")

    more: dict[type, Callable[[Any], object]] = {
        Bout: check_bout,
        Plan: lambda plan: fitted(plan.ship, plan.cards),
        ev.Engaged: lambda event: [*map(fitted, event.ships, event.lost)],
        ev.Struck: lambda event: fitted(event.ships[1], event.lost),
        ev.Raided: lambda event: fitted(event.ships[1], (place for place, _ in event.taken)),
    }
    limits = {
        **dict.fromkeys(("aim", "tend"), ("", *duel.setup.catalogue.modules)),
        **dict.fromkeys(("worth", "forfeits", "before", "after", "scores", "harm"), range(10**9)),
        "ships": range(len(ships)),
        "round": range(1, ROUNDS + 1),
    }
    check(part, Bounds({**fields, **limits}, {**records, **more}, content))
