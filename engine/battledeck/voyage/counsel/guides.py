"""Each system of a living galaxy, as the rest of the bridge sees it."""

from collections.abc import Iterator
from typing import Protocol

from battledeck.voyage.business import ORDERS, Business
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.gates import books
from battledeck.voyage.counsel.gates import guide as gates
from battledeck.voyage.counsel.intrigue import guide as intrigue
from battledeck.voyage.counsel.invasions import guide as invasions
from battledeck.voyage.counsel.peoples import guide as peoples
from battledeck.voyage.counsel.religion import guide as religion
from battledeck.voyage.counsel.senate import guide as senate
from battledeck.voyage.counsel.telling.lines import Line, Tellers
from battledeck.voyage.counsel.wording import shown
from battledeck.voyage.state import CareerView
from battledeck.voyage.systems import System


class Guide(Protocol):
    INTRODUCTION: str
    """Two or three sentences, for a captain who has just met it."""
    TELLERS: Tellers

    def order_words(self, view: CareerView, order: Business) -> str:
        """One of its own orders, in a few words."""

    def waiting(self, view: CareerView, orders: Commit) -> str:
        """Why its page wants attention, if it does."""

    def alerts(self, view: CareerView) -> Iterator[Line]:
        """Whatever must be decided on the turn that has just begun."""


GUIDES: dict[System, Guide] = {
    "peoples": peoples,
    "secrets": intrigue,
    "invasions": invasions,
    "religion": religion,
    "senate": senate,
    "gates": gates,
}


def met(view: CareerView) -> dict[System, Guide]:
    return {system: guide for system, guide in GUIDES.items() if shown(view, system)}


def system_of(order: Business) -> System:
    return next(system for system, kinds in ORDERS.items() if isinstance(order, kinds))


def order_words(view: CareerView, order: Business) -> str:
    return GUIDES[system_of(order)].order_words(view, order)


def without(orders: Commit, order: Business) -> tuple[Business, ...]:
    """The business that is left once an order is withdrawn, with any that only served it."""
    kept = [*orders.business]
    for each in books.bound_up(orders, order) if isinstance(order, books.Order) else [order]:
        kept.remove(each)
    return tuple(kept)
