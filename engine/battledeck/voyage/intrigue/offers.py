"""Sharing a secret, selling one, and blackmail. They need no meeting."""

from msgspec.structs import replace

from battledeck.core.errors import Futile
from battledeck.voyage.business import Accept, Blackmail, Publish, Sell, Share
from battledeck.voyage.intrigue import events as ev
from battledeck.voyage.intrigue import holding, publishing
from battledeck.voyage.play import Turn
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Offer, Scene, Secret, Site, World


def blurred(secret: Secret, seller: int) -> Secret:
    """All that a buyer is told beforehand: what it is about, but not where, nor what luck.

    Of an adventure it keeps the first episode.
    """
    site = None if secret.crime or not secret.site else secret.site
    site = site and Site(site.adventure, site.row[:1])
    return replace(secret, holders=(seller,), star=EARTH, luck="neutral", site=site)


def open_to(world: World, offer: Offer, seat: int) -> bool:
    """Whether a captain may accept an offer. Nobody is sold what they know."""
    if seat == offer.seller or offer.to not in (None, seat):
        return False
    return offer.threat or not holding.knows(world, seat, offer.secret)


def share(record: Turn, seat: int, order: Share) -> None:
    secret = holding.held(record.state, seat, order.secret)
    if order.to == seat:
        raise Futile("you know it already")
    record.emit(ev.Shared(seat, holding.copy_of(secret, seat), order.to))
    holding.tell(record, order.to, secret, seat)


def sell(record: Turn, seat: int, order: Sell) -> None:
    secret = holding.held(record.state, seat, order.secret)
    if order.to == seat:
        raise Futile("you know it already")
    _offer(record, seat, secret, order.price, order.to, threat=False)


def blackmail(record: Turn, seat: int, order: Blackmail) -> None:
    secret = holding.held(record.state, seat, order.secret)
    if fault := no_hold(secret, seat):
        raise Futile(fault)
    _offer(record, seat, secret, order.price, secret.subject, threat=True)


def deadline(scene: Scene, secret: Secret) -> int:
    """The last turn on which an offer that is made now could be accepted."""
    return min(secret.until, scene.world.turn + scene.setup.laws.secrets.offer_lasts)


def unsaleable(scene: Scene, secret: Secret) -> str:
    """Why no offer can be made of a secret, if none can."""
    if secret.published:
        return "it has been published"
    return "it lapses before anyone could answer" * (secret.until <= scene.world.turn)


def no_hold(secret: Secret, seat: int) -> str:
    """Why a secret is no good to a captain for blackmail, if it is not."""
    useless = secret.kind != "political" or secret.subject == seat
    return "only another captain's crime is any good for blackmail" * useless


def _offer(
    record: Turn, seat: int, secret: Secret, price: int, to: int | None, *, threat: bool
) -> None:
    """It takes the place of any that the same captain has made of the same secret."""
    if fault := unsaleable(record.state, secret):
        raise Futile(fault)
    for old in record.state.world.offers:
        if (old.seller, old.secret.id) == (seat, secret.id):
            record.emit(ev.Withdrawn(old))
    id, until = record.state.world.serial, deadline(record.state, secret)
    record.emit(ev.Offered(Offer(id, seat, blurred(secret, seat), price, until, to, threat)))


def _on_offer(world: World, offer: Offer) -> Secret | None:
    """Unless the seller has since lost it, or it has come out."""
    secret = world.secret(offer.secret.id)
    return secret if secret and offer.seller in secret.holders and not secret.published else None


def accept(record: Turn, seat: int, order: Accept) -> None:
    """The seller's copy changes hands, so one deposit cannot be sold to every captain."""
    world = record.state.world
    offer = next((o for o in world.offers if o.id == order.offer and open_to(world, o, seat)), None)
    if offer is None or (secret := _on_offer(world, offer)) is None:
        raise Futile("the offer no longer stands")
    if (credits := world.captains[seat].credits) < offer.price:
        raise Futile(f"it costs {offer.price} credits, and there were {credits}")
    record.emit(ev.Accepted(offer, seat))
    if offer.to is None:
        record.emit(ev.Withdrawn(offer))
    holding.tell(record, seat, secret, offer.seller)  # A blackmailer's victim knows it already.
    if not holding.guilty(secret, offer.seller):
        record.emit(ev.Destroyed(offer.seller, holding.copy_of(secret, offer.seller), "payment"))


def enforce(record: Turn) -> None:
    """A threat that has not been met in time is carried out."""
    for offer in record.state.world.offers:
        world = record.state.world
        if offer.threat and offer.until <= world.turn and _on_offer(world, offer):
            record.emit(ev.Withdrawn(offer))
            publishing.publish(record, offer.seller, Publish(offer.secret.id))


def expire(record: Turn) -> None:
    """Once nothing more this turn can do away with a secret, so that no empty offer is shown."""
    world = record.state.world
    for offer in world.offers:
        if offer.until <= world.turn or not _on_offer(world, offer):
            record.emit(ev.Withdrawn(offer))
