"""All stars with gates are one more market in ore, which clears after their own."""

from battledeck.core.dice import Dice
from battledeck.mechanics.market import clear_market, filled
from battledeck.voyage import markets
from battledeck.voyage.gates.events import Shipment, Shipped
from battledeck.voyage.markets import Book, Entry
from battledeck.voyage.play import Turn, score
from battledeck.voyage.state import Scene

TOLL = 1
"""On each unit, at each end. So offers count that much higher, and bids that much lower."""
Placed = list[tuple[int, Entry]]
"""Orders, each with its star, at the prices that they count as."""


def ores_wanted(scene: Scene) -> list[str]:
    """Those that are dealt in at more than one gate, from the dearest."""
    world, gates = scene.world, scene.world.exchange.gates
    places = {(post.ore, post.star) for post in world.posts if post.star in gates}
    places |= {(q.ore, c.star) for c in world.captains if c.star in gates for q in c.quotes}
    ores = [ore for ore, _ in places]
    return sorted({ore for ore in ores if ores.count(ore) > 1}, key=lambda o: (-int(o[1]), o))


def book(scene: Scene, ore: str, *, eyes: int | None = None) -> tuple[Placed, Placed]:
    """The bids and the offers."""
    bids: Placed = []
    offers: Placed = []
    for star in scene.world.exchange.gates:
        local = markets.book(scene, star, ore, eyes=eyes)
        bids += [(star, e._replace(price=e.price - TOLL)) for e in local.bids if e.price > TOLL]
        offers += [(star, e._replace(price=e.price + TOLL)) for e in local.offers]
    return bids, offers


def beyond(scene: Scene, star: int, ore: str, *, eyes: int | None = None) -> Book:
    """The orders at other gates, at the prices that would meet them from a star with one."""
    if not scene.world.exchange.owner(star):
        return Book([], [])
    bids, offers = book(scene, ore, eyes=eyes)
    return Book(
        [e._replace(price=e.price - TOLL) for at, e in bids if at != star and e.price > TOLL],
        [e._replace(price=e.price + TOLL) for at, e in offers if at != star],
    )


def cleared(scene: Scene, ore: str, bids: Placed, offers: Placed) -> Shipped | None:
    sides = [markets.orders_of([entry for _, entry in side]) for side in (bids, offers)]
    price, volume = clear_market(*sides)
    if price is None:
        return None
    moved: dict[tuple[int | None, int, int], int] = {}
    for side, orders, sign in zip((bids, offers), sides, (1, -1), strict=True):
        for (star, entry), units in zip(side, filled(orders, volume, buying=sign > 0), strict=True):
            moved[entry.seat, star, sign] = moved.get((entry.seat, star, sign), 0) + units
    owners = {star: each.name for each in scene.world.exchange.companies for star in each.gates}
    shipments = (
        Shipment(s, star, sign * n, owners[star]) for (s, star, sign), n in moved.items() if n
    )
    return Shipped(ore, price, volume, tuple(shipments))


def trade(record: Turn) -> None:
    for ore in ores_wanted(record.state):
        career = record.state
        dice = Dice(career.seed, "gate queue", career.world.turn, ore)
        bids, offers = (
            sorted(dice.shuffled(side), key=lambda placed: placed[1].seat is None)
            for side in book(career, ore)
        )
        if shipped := cleared(career, ore, bids, offers):
            record.emit(shipped)
            for seat, _, units, _ in shipped.shipments:
                if seat is not None:
                    score(record, seat, "commerce", -units * shipped.price - TOLL * abs(units))
