"""What the events of secrets do to the world."""

from collections.abc import Iterable

from msgspec.structs import replace

from battledeck.voyage.folds import Folds, credited, minted
from battledeck.voyage.intrigue import events as ev
from battledeck.voyage.peoples.folds import called
from battledeck.voyage.state import Offer, Secret, World


def _held_by(world: World, id: int, holders: Iterable[int], *, published: bool = False) -> World:
    """A secret that nobody holds is gone."""
    seats = tuple(sorted({*holders}))
    secrets = (
        replace(each, holders=seats, published=each.published or published)
        if each.id == id
        else each
        for each in world.secrets
    )
    return replace(world, secrets=tuple(each for each in secrets if each.holders))


def _holders(world: World, secret: Secret) -> tuple[int, ...]:
    return held.holders if (held := world.secret(secret.id)) else ()


def _without(world: World, offer: Offer) -> World:
    return replace(world, offers=tuple(each for each in world.offers if each.id != offer.id))


def _accepted(world: World, event: ev.Accepted) -> World:
    """An offer to all is withdrawn separately, since all hear of that."""
    offer = event.offer
    world = credited(world, {event.buyer: -offer.price, offer.seller: offer.price})
    return world if offer.to is None else _without(world, offer)


def _published(world: World, event: ev.Published) -> World:
    """A crime that is out is no longer a secret. Each captain is told of a relic separately.

    It takes the place of any other that told the same.
    """
    secret, everyone = event.secret, range(len(world.captains))
    holders = {"political": (), "archaeological": _holders(world, secret)}.get(
        secret.kind, everyone
    )
    world = credited(world, {secret.holders[0]: event.credits})
    news = tuple(s for s in world.secrets if s.id == secret.id or s.gist != secret.gist)
    world = replace(world, secrets=news, scholarship=max(world.scholarship, secret.depth))
    return _held_by(world, secret.id, holders, published=True)


FOLDS: Folds = {
    ev.Smuggled: lambda w, e: credited(called(w, e, "smuggle"), {e.seat: e.credits}),
    ev.Subverted: lambda world, event: called(world, event, "subvert"),
    ev.Told: lambda w, e: _held_by(w, e.secret.id, (*_holders(w, e.secret), e.seat)),
    ev.Offered: lambda w, e: replace(minted(w, e.offer.id), offers=(*w.offers, e.offer)),
    ev.Accepted: _accepted,
    ev.Withdrawn: lambda world, event: _without(world, event.offer),
    ev.Published: _published,
    ev.Destroyed: lambda w, e: _held_by(w, e.secret.id, {*_holders(w, e.secret)} - {e.seat}),
}
