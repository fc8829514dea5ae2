"""What a loaded duel must meet."""

from collections.abc import Callable
from typing import Any

from battledeck.core.soundness import Bounds, check, need
from battledeck.duel.state import Bout, Duel, DuelSetup, Ring
from battledeck.fleet.soundness import bounds_of


def verify(duel: Duel, part: object) -> None:
    fields, records, content = bounds_of(duel)
    ids = range(len(duel.ships or duel.setup.ships))

    def check_fleets(setup: DuelSetup) -> None:
        listed = sorted(id for fleet in setup.fleets for id in fleet)
        need(not listed or listed == list(ids), "its fleets and its ships do not match")

    def check_bout(bout: Bout) -> None:
        need(len(set(bout.ships) & set(ids)) == 2, "a bout is not between two ships")

    def check_ring(ring: Ring) -> None:
        need(not ring.bouts or len(ring.cover) == len(ids), "its cover and its ships do not match")

    more: dict[type, Callable[[Any], object]] = {
        DuelSetup: check_fleets,
        Bout: check_bout,
        Ring: check_ring,
    }
    check(part, Bounds({**fields, "winner": ids}, {**records, **more}, content))
