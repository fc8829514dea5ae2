"""A turn's business, from each system of a living galaxy that the captain has met."""

from collections.abc import Sequence
from typing import Protocol

from battledeck.voyage.business import ORDERS, Business
from battledeck.voyage.check import MOST_BUSINESS
from battledeck.voyage.computer import finance, intrigue, piety, statecraft
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.systems import System


class Desk(Protocol):
    def business(self, outlook: Outlook) -> Sequence[Business]: ...

    def reason(self, outlook: Outlook, order: Business) -> str:
        """One of its own orders, as Suggest puts it."""


_DESKS: dict[System, Desk] = {
    "secrets": intrigue,
    "religion": piety,
    "senate": statecraft,
    "gates": finance,
}


def business(outlook: Outlook, first: Sequence[Business]) -> tuple[Business, ...]:
    desks = (desk for system, desk in _DESKS.items() if outlook.met(system))
    return (*first, *(order for desk in desks for order in desk.business(outlook)))[:MOST_BUSINESS]


def reasons(outlook: Outlook, orders: Sequence[Business]) -> list[str]:
    own = ((d, o) for o in orders for s, d in _DESKS.items() if isinstance(o, ORDERS[s]))
    return [*filter(None, dict.fromkeys(desk.reason(outlook, order) for desk, order in own))]
