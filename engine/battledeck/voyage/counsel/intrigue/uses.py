"""The natural use of each secret, as an order that is ready to give."""

from typing import NamedTuple

from battledeck.voyage.adventures import opens
from battledeck.voyage.cards import Excavate
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.intrigue import names
from battledeck.voyage.counsel.prospects import work
from battledeck.voyage.counsel.prospects.work import Order
from battledeck.voyage.counsel.telling.lines import Link
from battledeck.voyage.counsel.wording import shown
from battledeck.voyage.state import CareerView, Secret


class Lead(NamedTuple):
    """To the page where it is put to use."""

    icon: str
    link: Link


def digging(view: CareerView, orders: Commit, link: Secret) -> Order:
    """For a ship that the orders leave at the place."""
    card = Excavate(link.id)
    help = f"Digs for link {link.depth + 1} of the chain. If it fails, try again."
    order = Order("Excavate", "excavate", card, help, given=card in orders.deck)
    return order._replace(figure="in the deck") if order.given else work.tried(view, orders, order)


def use_of(view: CareerView, orders: Commit, secret: Secret, end: int) -> Order | Lead | None:
    """`end` is the star at which the orders leave the ship."""
    here = secret.star == view.captain.star
    match secret.kind:
        case "exploration" | "salvage":
            return work.using(view, orders, secret)
        case "archaeological" if secret.star == end or here:
            return digging(view, orders, secret)
        case "archaeological":
            return work.going_to(view, orders, secret.star)._replace(name="Go and dig")
        case "navigation" if not here:
            return work.going_to(view, orders, secret.star)
        case "doom" if shown(view, "invasions"):
            return Lead("raider", Link("invasions", secret.raider or None, "See the invasion"))
        case "religious" if shown(view, "religion"):
            return Lead("idol", Link("religion", None, "See the turns ahead"))
    if opens(secret, view.seat):
        words = "Plan a cover-up" if names.guilty(view, secret) else "Plan the adventure"
        return Lead("venture", Link("adventure", secret.id, words))
    return None
