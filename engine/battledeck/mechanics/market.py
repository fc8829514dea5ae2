"""A market in which everything trades at once, at one price."""

from collections.abc import Iterable, Sequence

Order = tuple[int, int]
"""A quantity and a price."""


def volume_at(price: int, bids: Sequence[Order], offers: Sequence[Order]) -> int:
    wanted = sum(quantity for quantity, bid in bids if bid >= price)
    return min(wanted, sum(quantity for quantity, asked in offers if asked <= price))


def clear_market(bids: Iterable[Order], offers: Iterable[Order]) -> tuple[int | None, int]:
    """The price and the volume. If nothing trades, there is no price."""
    bids, offers = list(bids), list(offers)
    for quantity, price in (*bids, *offers):
        if quantity < 0 or price < 0:
            raise ValueError(f"An order cannot be for {quantity} at {price}.")
    # The volume only changes at the price of some order, so its best stretch ends at two of them.
    volumes = {price: volume_at(price, bids, offers) for _, price in (*bids, *offers)}
    if not (volume := max(volumes.values(), default=0)):
        return None, 0
    best = [price for price in volumes if volumes[price] == volume]
    return (min(best) + max(best)) // 2, volume


def filled(orders: Sequence[Order], volume: int, *, buying: bool) -> list[int]:
    """How much of each order trades. The best prices fill first, and of equals the earliest."""
    fills = [0] * len(orders)
    for index in sorted(range(len(orders)), key=lambda n: orders[n][1], reverse=buying):
        fills[index] = min(volume, orders[index][0])
        volume -= fills[index]
    return fills
