"""What a loaded duel must meet."""

from collections.abc import Callable
from typing import Any

from battledeck.core.soundness import Bounds, check, need
from battledeck.duel.state import Bout, Duel, DuelSetup, Ring
from battledeck.fleet.contest import AnyContest
from battledeck.fleet.soundness import bounds_of


def verify(duel: Duel, part: object) -> None:
    fields, records, content = duel_bounds(duel)
    ships = len(duel.ships or duel.setup.ships)

    def check_ring(ring: Ring) -> None:
        need(not ring.bouts or len(ring.cover) == ships, "its cover and its ships do not match")

    check(part, Bounds(fields, {**records, Ring: check_ring}, content))


def duel_bounds(duel: AnyContest, bout_type: type = Bout) -> Bounds:
    """Those that the variants share."""
    fields, records, content = bounds_of(duel)
    ids = range(len(duel.ships or duel.setup.ships))

    def check_fleets(setup: DuelSetup) -> None:
        listed = sorted(id for fleet in setup.fleets for id in fleet)
        need(not listed or listed == list(ids), "its fleets and its ships do not match")

    def check_bout(bout: Bout) -> None:
        need(len(set(bout.ships) & set(ids)) == 2, "a bout is not between two ships")
        paired = [id for each in duel.arena.bouts for id in each.ships]
        need(len(paired) == len(set(paired)), "a ship is in two bouts")

    more: dict[type, Callable[[Any], object]] = {
        type(duel.setup): check_fleets,
        bout_type: check_bout,
    }
    return Bounds({**fields, "winner": ids}, {**records, **more}, content)
