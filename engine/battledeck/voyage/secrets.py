"""The one place where secrets are removed, and where they are invented again for a rehearsal."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.ruleset import EVERYTHING
from battledeck.voyage import events as ev
from battledeck.voyage import founding, ships, tasks
from battledeck.voyage.commands import Commit
from battledeck.voyage.gates.events import Shipped
from battledeck.voyage.intrigue.events import Accepted, Offered, Withdrawn
from battledeck.voyage.intrigue.holding import copy_of
from battledeck.voyage.intrigue.offers import open_to
from battledeck.voyage.invasions.advance import raging
from battledeck.voyage.invasions.events import Advanced, Mustered, Receded
from battledeck.voyage.invasions.omens import POSITION, foreknown
from battledeck.voyage.invasions.records import Invasion, Raider
from battledeck.voyage.stars import CELL, EARTH, cell_of, id_at
from battledeck.voyage.state import (
    UNSEEN,
    Affair,
    Captain,
    Career,
    CareerView,
    Clash,
    Deal,
    Landing,
    Offer,
    Part,
    Secret,
    Sighting,
    Site,
    Strike,
    Transmitter,
    World,
    sky_of,
)

_FAR = 1000
"""Parsecs off, where a rehearsal puts the ships that are out of sight."""


def _in_sight(career: Career, captain: Captain) -> list[bool]:
    """By seat. From afar, a cloak hides a ship from any sensor that is no better."""
    setup, sky, reach = career.setup, sky_of(career), ships.sight(career, captain)
    sensor = ships.best_tech(setup, captain, "sensor")

    def seen(other: Captain) -> bool:
        if other.star == captain.star or other.fleet == captain.fleet:
            return True
        return (
            sky.distance(captain.star, other.star) <= reach
            and ships.best_tech(setup, other, "cloak") < sensor
            and tasks.known(career, captain, other.star)
        )

    return list(map(seen, career.world.captains))


def _registered(other: Captain) -> Captain:
    """Earth's register says what modules a ship has, and nothing of their cards."""
    parts = tuple([Part(part.id, part.type, part.tech, people=part.people) for part in other.parts])
    return Captain(
        other.seat, UNSEEN, parts, leader=other.leader, truce=other.truce, prophet=other.prophet
    )


def _as_seen(other: Captain, star: int) -> Captain:
    here = other.star == star
    return Captain(
        *(other.seat, other.star, other.parts, other.spares, other.ore, other.rads, other.officers),
        quotes=other.quotes if here else (),
        sale=other.sale if here else None,
        leader=other.leader,
        truce=other.truce,
        prophet=other.prophet,
    )


def _beacon(beacon: Transmitter, seat: int) -> Transmitter:
    """Not even its owner can tell who else has the key."""
    return Transmitter(beacon.owner, (seat,) * (seat in beacon.keyed))


def _glimpse(fight: Affair, seat: int) -> Affair:
    """Of another captain's adventure, only the episode that has come to a fight."""
    if isinstance(fight, Clash) or fight.seat == seat:
        return fight
    site = Site(fight.site.adventure, (fight.site.row[fight.place],))
    return Landing(fight.seat, fight.officer, site, (True,))


def _captains(career: Career, own: Captain | None) -> Iterator[Captain]:
    """A clash is news, and shows the ships in it. A skirmish shows only the officer."""
    captains, fight = career.world.captains, career.world.fight
    seen = _in_sight(career, own) if own else [False] * len(captains)
    for other in captains:
        fighting = fight and other.seat in fight.seats
        if other is own:
            yield other
        elif seen[other.seat] or (fighting and isinstance(fight, Clash)):
            yield _as_seen(other, own.star if own else UNSEEN)
        elif fighting and isinstance(fight, Landing):
            ashore = tuple(each for each in other.officers if each.id == fight.officer)
            yield replace(_registered(other), officers=ashore)
        else:
            yield _registered(other)


def _invasion(career: Career, own: Captain | None) -> Invasion | None:
    """Whole, to whoever knows its position. Others hear when it comes, and see what is in sight."""
    world, sky = career.world, sky_of(career)
    if own and POSITION in foreknown(world, own.seat):
        return world.invasion
    if (invasion := raging(career)) is None:
        return None

    def seen(star: int) -> bool:
        if star == UNSEEN or own is None:
            return star == EARTH
        return star == EARTH or sky.distance(own.star, star) <= ships.sight(career, own)

    raiders = tuple(r if seen(r.star) else Raider(r.number, UNSEEN) for r in invasion.raiders)
    return replace(invasion, omens=invasion.arrives, raiders=raiders)


def _party_to(world: World, offer: Offer, seat: int) -> bool:
    return seat == offer.seller or (0 <= seat < len(world.captains) and open_to(world, offer, seat))


def world_of(career: Career, seat: int) -> World:
    """Earth's register says when each star was last visited, but not by whom."""
    world, sky = career.world, sky_of(career)
    if seat == EVERYTHING:
        return world
    own = world.captains[seat] if 0 <= seat < len(world.captains) else None
    star, chart = (own.star, own.chart) if own else (UNSEEN, {})
    posts, beacons = {post.star for post in world.posts}, world.beacons.items()
    last = {id: each.turn for id, each in chart.items() if each.visited} | {star: world.turn}

    def heard(news: Strike | Deal) -> bool:
        """What was done at a star is learnt by being there, then or later."""
        return news.turn <= last.get(news.star, 0)

    affairs = (each for each in world.affairs if each == world.fight or seat in each.seats)
    return replace(
        world,
        captains=tuple(_captains(career, own)),
        visits={
            id: turn for id, turn in world.visits.items() if id in chart or sky.star(id).shines
        },
        beacons={id: _beacon(b, seat) for id, b in beacons if id == star or seat in b.keyed},
        secrets=tuple([copy_of(each, seat) for each in world.secrets_of(seat)]),
        strikes=tuple(filter(heard, world.strikes)),
        deals=tuple([each for each in world.deals if each.star in posts or heard(each)]),
        affairs=tuple([_glimpse(each, seat) for each in affairs]),
        fight=world.fight and _glimpse(world.fight, seat),
        offers=tuple([each for each in world.offers if _party_to(world, each, seat)]),
        invasion=_invasion(career, own),
    )


def reveal(career: Career, event: Any, seat: int) -> Any | None:
    if seat == EVERYTHING:
        return event
    if isinstance(event, ev.Own):
        if isinstance(event, ev.Tended) and event.seat == seat and event.beacon:
            return replace(event, beacon=_beacon(event.beacon, seat))
        return event if event.seat == seat else None
    captains = career.world.captains
    star = captains[seat].star if 0 <= seat < len(captains) else UNSEEN
    match event:
        case ev.Committed() if event.seat != seat:
            return ev.Committed(event.seat)
        case ev.Challenged(fight):
            return ev.Challenged(_glimpse(fight, seat))
        case ev.Traded() if event.star != star:
            return None
        case ev.Auctioned():
            own = tuple(bid for bid in event.bids if bid[0] == seat)
            heard = event.star == star or event.lot.seller is None
            return replace(event, bids=own) if heard else None
    return _news(career.world, event, seat)


def _news(world: World, event: Any, seat: int) -> Any | None:
    """As much as a seat hears of an event of the living galaxy."""
    match event:
        case Offered(offer) | Withdrawn(offer) if not _party_to(world, offer, seat):
            return None
        case Accepted(offer, buyer) if seat not in (offer.seller, buyer):
            return None
        case Mustered() | Advanced():
            return None
        case Receded():
            return replace(event, losses=tuple(n * (s == seat) for s, n in enumerate(event.losses)))
        case Shipped():
            return replace(
                event, shipments=tuple(s for s in event.shipments if s.seat in (seat, None))
            )
    return event


def _with_offered(view: CareerView) -> tuple[Secret, ...]:
    """The seat's secrets, and those that others' offers show them to hold."""
    world = view.world
    others = (offer.secret for offer in world.offers if offer.seller != view.seat)
    on_sale = {secret.id: secret for secret in others if not world.secret(secret.id)}
    threats = {o.secret.id: o.seller for o in world.offers if o.threat and o.to == view.seat}
    return tuple(
        replace(s, holders=(*s.holders, threats[s.id])) if s.id in threats else s
        for s in (*world.secrets, *on_sale.values())
    )


def imagine(view: CareerView, seed: int) -> Career:
    """With new dice and new depths. Ships out of sight are far away, and all others hold."""
    setup, world = view.setup, view.world
    homes = [each.star for each in world.captains if each.star != UNSEEN] or [0]
    far = id_at(2 * (max(cell_of(home)[0] for home in homes) // 2 + _FAR // CELL), 0)

    def fleshed(captain: Captain) -> Captain:
        if captain.chart:
            return captain
        if captain.star == UNSEEN:
            new = founding.new_captain(setup, captain.seat, -1 - captain.seat, Dice(seed, "crew"))
            officers = captain.officers or new.officers
            captain = replace(captain, star=far, ore=new.ore, officers=officers)
        chart = {captain.star: Sighting(world.turn)}
        bids = sum(quote.price * quote.level for quote in captain.quotes if quote.side == "buy")
        bids += sum(each.price * each.shares for each in world.exchange.chaired_by(captain.seat))
        return replace(captain, chart=chart, credits=setup.tuning.ships.credits + bids)

    idle = () if world.fight else view.status.to_act
    sealed = tuple(
        view.sealed if seat == view.seat else None if seat in idle else Commit()
        for seat in range(len(world.captains))
    )
    world = replace(
        world, captains=tuple(map(fleshed, world.captains)), secrets=_with_offered(view)
    )
    return Career(setup, seed, seed, world, sealed, outcome=view.status.outcome)
