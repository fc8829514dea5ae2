"""All that a captain can order about one star, gathered for a panel."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.prospects import meetings, ways, work
from battledeck.voyage.counsel.prospects.work import Order, Search
from battledeck.voyage.state import CareerView


class Options(NamedTuple):
    way: ways.Way | None = None
    """None if the ship is there."""
    lead: Order | None = None
    """To go there; or to use a secret there; or else to go on."""
    first: Sequence[Order] = ()
    """Those that this star, unlike most, has to offer."""
    searches: Sequence[Search] = ()
    chores: Sequence[Order] = ()
    dealings: Mapping[int, Sequence[Order]] = MappingProxyType({})
    """By the seat of each other ship there."""


def options_at(view: CareerView, orders: Commit, star: int, end: int) -> Options:
    """`end` is the star at which the orders leave the ship."""
    here = star == view.captain.star
    way = None if here else ways.way_to(view, star)
    secrets = (each for each in view.world.secrets_of(view.seat) if each.star == star)
    first = [work.using(view, orders, each) for each in secrets if each.ore or each.part]
    lead = work.going(view, orders, way) if way else work.exploring(view, orders)
    if here and first and not first[0].barred:
        lead, first = first[0], [*first[1:], lead]
    first += filter(None, [work.passing(view, orders, star)])
    first += [work.staying(orders)] if here and end != star else []
    jumps = [work.jumping(view, orders, star)] if star != end else []
    dealings = {
        other.seat: (
            meetings.attacking(view, orders, other, end),
            meetings.following(view, orders, other),
        )
        for other in view.world.at(star)
        if other.seat != view.seat
    }
    return Options(
        way,
        lead,
        first,
        work.searches(view, orders, star),
        [*jumps, *work.chores(view, orders, star, end)],
        dealings,
    )
