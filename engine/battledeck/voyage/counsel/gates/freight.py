"""The gate market, as one more place where a captain can deal in ore."""

from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.goods import dealing
from battledeck.voyage.counsel.goods.dealing import Market, Outlet
from battledeck.voyage.counsel.wording import shown
from battledeck.voyage.gates import market as gate_market
from battledeck.voyage.gates.market import TOLL
from battledeck.voyage.markets import Book
from battledeck.voyage.state import CareerView, sky_of

GIST = f"Here each bid counts {TOLL} lower and each offer {TOLL} higher: those are the tolls."
RULE = (
    f"All stars with gates are one more market, which clears after their own. Offers count {TOLL} "
    f"higher there and bids {TOLL} lower, and the gates' owners have the difference. Other "
    "captains' orders at other gates cannot be seen."
)


def _nearest_gate(view: CareerView, origin: int) -> int:
    return min(view.world.exchange.gates, key=lambda gate: sky_of(view).distance(origin, gate))


def listing(view: CareerView, star: int, ore: str) -> tuple[int | None, int | None]:
    """The best that a ship at a star could sell and buy at through its gate, tolls included."""
    if not shown(view, "gates"):
        return None, None
    return dealing.best_prices(gate_market.beyond(view, star, ore, eyes=view.seat))


def outlet(view: CareerView, origin: int, ore: str) -> Outlet | None:
    """At the nearest gate, if somebody at another names a price."""
    if not view.world.exchange.gates:
        return None
    bid, offer = listing(view, gate := _nearest_gate(view, origin), ore)
    distance = sky_of(view).distance(origin, gate)
    return Outlet(gate, distance, bid, offer, None, gated=True) if bid or offer else None


def market_at(view: CareerView, orders: Commit, gate: int, ore: str) -> Market:
    """For a ship at a gate. Its book has the prices that orders count as."""
    local = dealing.market_at(view, orders, gate, ore)
    sides = gate_market.book(local.scene, ore, eyes=view.seat)
    others = Book(*([entry for _, entry in side if entry.seat != view.seat] for side in sides))
    return local._replace(others=others, toll=TOLL)


def market_here(view: CareerView, orders: Commit, ore: str) -> Market:
    """Where the ship's orders for an ore should trade this turn: at its star, if they can."""
    local = dealing.market_at(view, orders, star := view.captain.star, ore)
    if local.trades or not any(listing(view, star, ore)):
        return local
    return far if (far := market_at(view, orders, star, ore)).trades else local


def usual_outlet(view: CareerView, origin: int, ore: str) -> tuple[int, bool]:
    """A star, and whether it is for the gates: which it is, if they are the nearest market."""
    star = dealing.nearest_market(view, origin, ore)
    local = star == origin and any(dealing.listing(view, origin, ore))
    return (origin, True) if not local and any(listing(view, origin, ore)) else (star, False)
