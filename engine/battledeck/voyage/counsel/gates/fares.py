"""Taking a gate or building one, as orders on a star's panel."""

from collections.abc import Iterator

from msgspec.structs import replace

from battledeck.core.words import count
from battledeck.voyage.business import Subscribe
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.gates import proposals
from battledeck.voyage.counsel.prospects.work import Order
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.gates.records import PAR
from battledeck.voyage.gates.transit import fare
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import CareerView

_LISTED = 3
"""At the ship's own gate. Any other is taken from its own star's panel."""


def taking(view: CareerView, orders: Commit, goal: int, name: str) -> Order:
    """From the ship's star, which has a gate too. Given again, it is withdrawn."""
    price, given = fare(view, view.captain.star, goal), orders.gate == goal
    through = replace(orders, deck=(), errand=None, wormhole=False, gate=None if given else goal)
    help = (
        f"The ship is at {star_name(view, goal)} before its first card, and cannot miss. "
        "It empties the deck, which is played at the far end."
    )
    barred = f"You have only {view.captain.credits}." * (view.captain.credits < price and not given)
    return Order(name, "star-gate", through, help, count(price, "credit"), barred, given)


def passages(view: CareerView, orders: Commit, star: int) -> Iterator[Order]:
    """To a star with a gate, if the ship is at another. At its own, to a few others."""
    gates, here = view.world.exchange.gates, view.captain.star
    if here not in gates or star not in gates:
        return
    if star != here:
        yield taking(view, orders, star, "Take the gate")
        return
    others = sorted(
        {*gates} - {here}, key=lambda gate: (gate != EARTH, fare(view, here, gate), gate)
    )
    for gate in others:
        if gate in others[:_LISTED] or gate == orders.gate:
            yield taking(view, orders, gate, f"Take the gate to {star_name(view, gate)}")


def building(view: CareerView, orders: Commit, star: int) -> Iterator[Order]:
    """For a chair who could do it at once."""
    if star != view.captain.star:
        return
    for company in view.world.exchange.chaired_by(view.seat)[:1]:
        if not (proposal := proposals.building(proposals.Desk(view, orders), company)).barred:
            built = replace(orders, business=(*orders.business, *proposal.adding))
            shares = sum(each.shares for each in proposal.adding if isinstance(each, Subscribe))
            cost = f"{PAR * shares:,} credits" if shares else "from capital"
            yield Order("Build a gate here", "star-gate", built, proposal.effect, cost)
