"""A turn's business, from each system of a living galaxy that the captain has met."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from battledeck.voyage.business import ORDERS, Business
from battledeck.voyage.check import MOST_BUSINESS
from battledeck.voyage.computer import brokerage, finance, piety, statecraft
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.systems import System


class Desk(Protocol):
    def business(self, outlook: Outlook) -> Sequence[Business]: ...

    def reason(self, outlook: Outlook, order: Business) -> str:
        """One of its own orders, as Suggest puts it."""


_DESKS: dict[System, Desk] = {
    "secrets": brokerage,
    "religion": piety,
    "senate": statecraft,
    "gates": finance,
}


def _orders(outlook: Outlook) -> Iterator[Business]:
    """What a secret costs is not there for the later desks to spend."""
    for system, desk in _DESKS.items():
        if outlook.met(system):
            yield from desk.business(outlook)
            if desk is brokerage and (offer := brokerage.purchase(outlook)):
                outlook = outlook.having_spent(offer.price)


def business(outlook: Outlook, first: Sequence[Business]) -> tuple[Business, ...]:
    return (*first, *_orders(outlook))[:MOST_BUSINESS]


def reasons(outlook: Outlook, orders: Sequence[Business]) -> list[str]:
    """Each is given once."""
    said = (
        desk.reason(outlook, order)
        for order in orders
        for system, desk in _DESKS.items()
        if isinstance(order, ORDERS[system])
    )
    return [words for words in dict.fromkeys(said) if words]
