"""Folds events into the state. Nothing here decides or rolls."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from battledeck.core.value import put
from battledeck.voyage import events as ev
from battledeck.voyage import folds
from battledeck.voyage.folds import Folds, changed, minted, with_captain
from battledeck.voyage.gates import folds as gates
from battledeck.voyage.intrigue import folds as intrigue
from battledeck.voyage.invasions import folds as invasions
from battledeck.voyage.peoples import folds as peoples
from battledeck.voyage.religion import folds as religion
from battledeck.voyage.senate import folds as senate
from battledeck.voyage.state import Career, Deal, Landing, Strike, World


def apply(career: Career, event: object) -> Career:
    kind, world = type(event), career.world
    if isinstance(event, ev.Played) and event.spent:
        world = with_captain(world, folds.spend(world.captains[event.seat], event.spent))
    if isinstance(event, ev.Own) and (own := folds.OWN.get(kind)):
        world = with_captain(world, own(world.captains[event.seat], event, world))
    if shared := _SHARED.get(kind):
        world = shared(world, event)
    career = replace(career, world=world)
    return whole(career, event) if (whole := _WHOLE.get(kind)) else career


def _turn_began(career: Career, _: ev.TurnBegan) -> Career:
    captains = tuple(
        replace(
            captain,
            quotes=captain.quotes if orders.quotes is None else orders.quotes,
            refused=captain.refused if orders.refuse is None else orders.refuse,
            errand=orders.errand,
            deck=orders.deck,
        )
        if orders
        else captain
        for captain, orders in zip(career.world.captains, career.sealed, strict=True)
    )
    return replace(career, world=replace(career.world, captains=captains))


def _without(world: World, secret: int | None) -> World:
    return replace(world, secrets=tuple(each for each in world.secrets if each.id != secret))


def _struck(world: World, event: ev.Prospected | ev.Scanned) -> World:
    if not event.roll.made:
        return world
    ore = event.ore if isinstance(event, ev.Prospected) else ""
    strike = Strike(world.turn, world.captains[event.seat].star, ore)
    return replace(world, strikes=(*world.strikes, strike))


def _traded(world: World, event: ev.Traded) -> World:
    for seat, units in event.fills:
        world = folds.filled(world, seat, event.star, event.ore, units, units * event.price)
    deal = Deal(world.turn, event.star, event.ore, event.price, event.volume)
    return replace(world, deals=(*world.deals, deal))


def _auctioned(world: World, event: ev.Auctioned) -> World:
    if event.buyer is None:
        return world
    part, _, seller = event.lot
    if seller is not None:
        world = with_captain(world, folds.parted_with(world.captains[seller], part, event.price))
    return with_captain(world, folds.acquired(world.captains[event.buyer], part, event.price))


def _collected(world: World, event: ev.Collected) -> World:
    secrets = (
        replace(each, units=each.units - event.units) if each.id == event.secret else each
        for each in world.secrets
    )
    return replace(world, secrets=tuple(s for s in secrets if s.units or s.id != event.secret))


def _tended(world: World, event: ev.Tended) -> World:
    star = world.captains[event.seat].star
    beacons = {id: each for id, each in world.beacons.items() if id != star}
    return replace(world, beacons={**beacons, star: event.beacon} if event.beacon else beacons)


def _landed(world: World, event: ev.Landed) -> World:
    """A political secret outlasts the landing, but the chance to cover it up does not."""
    if (secret := world.secret(event.landing.secret)) and secret.kind == "adventure":
        world = _without(world, secret.id)
    elif secret:
        secrets = (replace(s, site=None) if s is secret else s for s in world.secrets)
        world = replace(world, secrets=tuple(secrets))
    return replace(world, affairs=(*world.affairs, event.landing))


def _faced(world: World, event: ev.Faced) -> World:
    landing = world.affairs[0]
    assert isinstance(landing, Landing)
    further = replace(landing, place=landing.place + 1, points=landing.points + event.points)
    world = replace(world, affairs=put(world.affairs, 0, further))
    return minted(world, event.part.id) if event.part else world


def _engaged(world: World, event: ev.Engaged) -> World:
    kinds = {**world.kinds, event.seat: event.kind} if event.kind else world.kinds
    return replace(world, ways={**world.ways, event.seat: event.way}, kinds=kinds)


def _fight_over(world: World, event: ev.Fought | ev.Brawled) -> World:
    cards, battles = world.cards_played + event.cards, world.battles + 1
    return replace(world, fight=None, ways={}, kinds={}, battles=battles, cards_played=cards)


def _fought(world: World, event: ev.Fought) -> World:
    for ship in event.ships:
        world = with_captain(world, folds.scarred(world.captains[ship.seat], ship))
        world = minted(world, *(part.id for part in ship.parts))
    return _fight_over(replace(world, affairs=world.affairs[1:]), event)


def _turn_ended(world: World, event: ev.TurnEnded) -> World:
    first, turn = event.horizon, world.turn
    visits = {star: last for star, last in world.visits.items() if last >= first.visits}
    posts = world.posts
    for place, stock in event.stocks.items():
        posts = put(posts, place, replace(posts[place], stock=stock))
    return replace(
        minted(world, event.lot.part.id),
        turn=turn + 1,
        captains=tuple(folds.rested(captain, turn, first) for captain in world.captains),
        visits=visits | {captain.star: turn for captain in world.captains},
        posts=posts,
        lots=(*world.lots[1:], event.lot),
        strikes=tuple(each for each in world.strikes if each.turn >= first.strikes),
        deals=tuple(each for each in world.deals if each.turn >= first.deals),
    )


_SHARED: Folds = {
    **peoples.FOLDS,
    **intrigue.FOLDS,
    **invasions.FOLDS,
    **religion.FOLDS,
    **senate.FOLDS,
    **gates.FOLDS,
    ev.Followed: lambda world, event: changed(world, event.seat, leader=event.leader),
    ev.Traded: _traded,
    ev.Auctioned: _auctioned,
    ev.Bought: lambda world, event: minted(world, event.part.id),
    ev.Arrived: lambda w, e: replace(w, visits={**w.visits, e.origin: w.turn, e.star: w.turn}),
    ev.Scanned: _struck,
    ev.Prospected: _struck,
    ev.Collected: _collected,
    ev.Salvaged: lambda world, event: _without(world, event.secret) if event.part else world,
    ev.Tended: _tended,
    ev.Attacked: lambda world, event: folds.declared(world, event.clash),
    ev.Landed: _landed,
    ev.Learnt: lambda w, e: replace(minted(w, e.secret.id), secrets=(*w.secrets, e.secret)),
    ev.Lapsed: lambda world, event: _without(world, event.secret.id),
    ev.Joined: lambda world, event: minted(world, event.officer.id),
    ev.Faced: _faced,
    ev.Returned: lambda world, _: replace(world, affairs=world.affairs[1:]),
    ev.Challenged: lambda world, event: replace(world, fight=event.fight),
    ev.Engaged: _engaged,
    ev.Fought: _fought,
    ev.Brawled: _fight_over,
    ev.Ranked: lambda world, event: replace(world, standings=event.standings),
    ev.TurnEnded: _turn_ended,
}
"""What an event does beyond its own seat's ship."""

_WHOLE: dict[type, Callable[[Career, Any], Career]] = {
    ev.Committed: lambda career, e: replace(career, sealed=put(career.sealed, e.seat, e.orders)),
    ev.TurnBegan: _turn_began,
    ev.TurnEnded: lambda career, _: replace(career, sealed=(None,) * len(career.sealed)),
    ev.Ended: lambda career, event: replace(career, outcome=event.outcome),
}
