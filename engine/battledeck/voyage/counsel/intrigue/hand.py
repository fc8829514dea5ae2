"""A captain's secrets and the offers before them, as the cards of the Secrets page."""

from typing import NamedTuple

from battledeck.core.words import capital, count
from battledeck.voyage import business as b
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.intrigue import names
from battledeck.voyage.intrigue import holding, publishing
from battledeck.voyage.intrigue.relics import relic_name
from battledeck.voyage.state import CareerView, Offer, Secret

Dealing = b.Share | b.Sell | b.Blackmail | b.Publish | b.Destroy
_PENDING: dict[type, str] = {
    b.Share: "To be shared",
    b.Sell: "To be offered",
    b.Blackmail: "To blackmail",
    b.Publish: "To be published",
    b.Destroy: "To be destroyed",
    b.Accept: "To be bought",
}
_BEHIND, _AHEAD = 2, 6
"""The links of the chain that are shown before the captain's own, and the least in all."""


class Card(NamedTuple):
    secret: Secret
    """An offer's is blurred."""
    name: str
    line: str
    help: str
    turns: int | None
    """That are left of it, or of its offer."""
    ribbon: str = ""
    """What is being done with it."""
    pending: bool = False
    """Whether that is by this turn's orders."""
    offer: Offer | None = None
    """If it is another's, and so face down."""

    @property
    def id(self) -> int:
        return self.offer.id if self.offer else self.secret.id

    @property
    def common(self) -> bool:
        """Whether it is common knowledge. A link of the chain still leads on to a new one."""
        return self.secret.published and self.secret.kind != "archaeological"


def dealings(orders: Commit, secret: Secret) -> list[Dealing]:
    return [o for o in orders.business if isinstance(o, Dealing) and o.secret == secret.id]


def superseded(orders: Commit, order: b.Business) -> list[b.Business]:
    """The orders that a new one replaces. A secret can be shared with many, but has one fate."""
    if not isinstance(order, Dealing) or isinstance(order, b.Share):
        return []
    same = (o for o in orders.business if isinstance(o, Dealing) and o.secret == order.secret)
    return [each for each in same if not isinstance(each, b.Share)]


def confidants(view: CareerView) -> list[int]:
    """Every other captain, with fleet mates first."""
    others = (each for each in view.world.captains if each.seat != view.seat)
    return [each.seat for each in sorted(others, key=lambda c: c.fleet != view.captain.fleet)]


def demands(view: CareerView) -> list[Offer]:
    """Those that are made of the seat, with the most urgent first."""
    made = (offer for offer in view.world.offers if offer.threat and offer.to == view.seat)
    live = (offer for offer in made if view.world.secret(offer.secret.id))
    return sorted(live, key=lambda offer: offer.until)


def _standing(view: CareerView, secret: Secret) -> str:
    for offer in (each for each in view.world.offers if each.secret.id == secret.id):
        if offer.seller != view.seat:
            return "Blackmailed"
        return f"{'Demanding' if offer.threat else 'On sale for'} {offer.price}"
    return ""


def _card(view: CareerView, orders: Commit, secret: Secret) -> Card:
    given = dealings(orders, secret)
    return Card(
        secret,
        names.secret_name(view, secret),
        names.secret_line(view, secret),
        names.secret_help(view, secret),
        names.turns_left(view, secret),
        _PENDING[type(given[-1])] if given else _standing(view, secret),
        bool(given),
    )


def hand(view: CareerView, orders: Commit) -> list[Card]:
    """By kind, and then with the oldest first."""
    kinds = [*names.SORTS]
    held = sorted(view.world.secrets_of(view.seat), key=lambda each: kinds.index(each.kind))
    return [_card(view, orders, secret) for secret in held]


def blurred_name(view: CareerView, secret: Secret) -> str:
    """It says no more than an offer does."""
    if secret.kind == "navigation":
        return "A route"
    if secret.kind == "religious":
        return capital(f"{names.whose(view, secret)} luck on turn {secret.until}")
    return names.secret_name(view, secret)


def blurred_line(view: CareerView, secret: Secret) -> str:
    match secret.kind:
        case "political":
            return f"Wronged {names.wronged(view, secret)}"
        case "archaeological":
            return f"Link {secret.depth}"
        case "religious":
            return "Good or bad"
        case "doom":
            return names.secret_line(view, secret)
        case "exploration":
            return f"{count(secret.units, 'unit')}, somewhere"
    return "To some star" if secret.kind == "navigation" else "Somewhere"


def on_offer(view: CareerView, orders: Commit) -> list[Card]:
    """What other captains would sell to the seat."""
    cards = []
    for offer in (o for o in view.world.offers if o.seller != view.seat and not o.threat):
        secret, taken = offer.secret, b.Accept(offer.id) in orders.business
        whom = "to you alone" if offer.to == view.seat else "to anyone"
        help = (
            f"{view.setup.sides[offer.seller]} offers it {whom} for "
            f"{count(offer.price, 'credit')}, until turn {offer.until}."
        )
        words = blurred_name(view, secret), blurred_line(view, secret), help
        turns = offer.until - view.world.turn + 1
        cards.append(Card(secret, *words, turns, _PENDING[b.Accept] * taken, taken, offer))
    return cards


class Chain(NamedTuple):
    """The part of the archaeological chain that is of interest."""

    links: dict[int, str]
    """By depth, its relic's name. That is empty if the seat has yet to learn it."""
    own: int
    published: int
    words: str

    def help(self, depth: int) -> str:
        if self.links[depth]:
            state = "It has been published." if depth <= self.published else "It is unpublished."
            return f"Link {depth}. {state}"
        if depth == 1:
            return "A Scan with two heads finds it, and a pod may tell of it."
        return f"Link {depth - 1} says where it is buried."


def chain(view: CareerView) -> Chain:
    link, published = holding.link_of(view.world, view.seat), view.world.scholarship
    own = link.depth if link else 0
    known = max(own, published)
    first = max(1, min(published, known - _BEHIND), known - _AHEAD + 1)
    depths = range(first, max(first + _AHEAD, known + 2))
    links = {depth: relic_name(view.setup, depth) if depth <= known else "" for depth in depths}
    words = "Dig on, to take the lead" if own else "A Scan may find the first link"
    if link and (pay := publishing.royalties(view, link).credits):
        words = f"You lead by {count(own - published, 'link')}, worth {count(pay, 'credit')}"
    return Chain(links, own, published, words if view.own else "")
