"""What the rest of the bridge asks of secrets."""

from collections.abc import Iterator

from battledeck.voyage import business as b
from battledeck.voyage.cards import Excavate
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.intrigue import effects, hand, names, telling
from battledeck.voyage.counsel.telling.lines import Line, Link, Stir
from battledeck.voyage.intrigue import holding
from battledeck.voyage.state import CareerView

INTRODUCTION = (
    "What you know is worth something to others. Each secret is a card that you can use, share, "
    "sell, publish or destroy, and another captain's crime is good for blackmail. "
    "A Scan may overhear more."
)
TELLERS = telling.TELLERS


def order_words(view: CareerView, order: b.Business) -> str:
    sides = view.setup.sides
    if isinstance(order, b.Accept):
        offer = next((each for each in view.world.offers if each.id == order.offer), None)
        if offer is None:
            return "Accept an offer"
        if offer.threat:
            return f"Pay {sides[offer.seller]} {offer.price} to keep quiet"
        return f"Buy “{hand.blurred_name(view, offer.secret)}” for {offer.price}"
    assert isinstance(order, hand.Dealing)
    secret = view.world.secret(order.secret)
    title = f"“{names.secret_name(view, secret)}”" if secret else "a secret"
    match order:
        case b.Share(to=to):
            return f"Share {title} with {sides[to]}"
        case b.Sell(price=price, to=buyer):
            return f"Offer {title} to {'anyone' if buyer is None else sides[buyer]} for {price}"
        case b.Blackmail(price=price):
            return f"Demand {price} for {title}"
    return f"{type(order).__name__} {title}"


def waiting(view: CareerView, orders: Commit) -> str:
    for offer in hand.demands(view):
        if b.Accept(offer.id) not in orders.business:
            return effects.demand_words(view, offer)[0]
    link = holding.link_of(view.world, view.seat)
    if link and link.star == view.captain.star and Excavate(link.id) not in orders.deck:
        return "The next relic is buried here."
    for card in hand.on_offer(view, orders):
        if card.offer and card.offer.to == view.seat and not card.pending:
            return card.help
    return ""


def alerts(view: CareerView) -> Iterator[Line]:
    """A demand has stopped the ship once already, when it was made."""
    for offer in (each for each in hand.demands(view) if each.until == view.world.turn):
        words, links = (
            " ".join(effects.demand_words(view, offer)),
            [Link("secrets", offer.id, "See the demand")],
        )
        yield Line(words, "letter", "warning", links=links, stir=Stir.FATE)
