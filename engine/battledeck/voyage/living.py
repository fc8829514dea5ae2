"""The living galaxy's part of a turn: its founding, the captains' business, and the turn's end."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.core.errors import Futile
from battledeck.voyage import business as b
from battledeck.voyage import meetings
from battledeck.voyage.events import Thwarted
from battledeck.voyage.folds import minted
from battledeck.voyage.gates import companies, dealing, takeovers
from battledeck.voyage.gates import events as gate_events
from battledeck.voyage.intrigue import events as intrigue_events
from battledeck.voyage.intrigue import offers, publishing
from battledeck.voyage.invasions import advance
from battledeck.voyage.invasions import events as invasion_events
from battledeck.voyage.peoples import calls, pods
from battledeck.voyage.peoples import events as peoples_events
from battledeck.voyage.play import Turn
from battledeck.voyage.religion import events as religion_events
from battledeck.voyage.religion import prophecy, prophets
from battledeck.voyage.senate import bills, elections, moods, sitting, treasury
from battledeck.voyage.senate import events as senate_events
from battledeck.voyage.state import Career, World

Event = (
    peoples_events.Event
    | intrigue_events.Event
    | invasion_events.Event
    | religion_events.Event
    | senate_events.Event
    | gate_events.Event
)

_ORDERS: dict[type, Callable[[Turn, int, Any], None]] = {
    b.Release: calls.release,
    b.Share: offers.share,
    b.Sell: offers.sell,
    b.Blackmail: offers.blackmail,
    b.Accept: offers.accept,
    b.Publish: publishing.publish,
    b.Destroy: publishing.destroy,
    b.Foretell: prophecy.foretell,
    b.Ordain: prophets.ordain,
    b.Ballot: elections.vet_ballot,
    b.Draft: bills.draft,
    b.Vote: bills.vet_vote,
    b.Spend: treasury.spend,
    b.Found: companies.found,
    b.Subscribe: companies.subscribe,
    b.Redeem: companies.redeem,
    b.Build: companies.build,
    b.Declare: companies.declare,
    b.TakeOver: takeovers.tender,
    b.Liquidate: companies.liquidate,
}
"""Those that are carried out one by one. Assents and bargains are taken together, before them."""


def founded(career: Career) -> World:
    setup, world = career.setup, career.world
    if "peoples" in setup.systems:
        peoples = pods.founded(career)
        world = replace(minted(world, *(pod.id for pod in peoples.pods)), peoples=peoples)
    if "senate" in setup.systems:
        world = replace(world, senate=moods.founded(setup))
    if "invasions" in setup.systems:
        world = replace(world, invasion=advance.planned(career, 0, setup.first_invasion))
    return world


def do_business(record: Turn) -> None:
    """The captains take turns in an order that the dice pick."""
    career = record.state
    takeovers.answer(record)
    dealing.deal(record)
    busy = [(seat, each) for seat, each in enumerate(career.sealed) if each and each.business]
    for seat, orders in Dice(career.seed, "business", career.world.turn).shuffled(busy):
        for order in (each for each in orders.business if type(each) in _ORDERS):
            try:
                _ORDERS[type(order)](record, seat, order)
            except Futile as futile:
                record.emit(Thwarted(seat, order, str(futile)))


def end_turn(record: Turn) -> None:
    systems = record.state.setup.systems
    offers.enforce(record)
    if "senate" in systems:
        sitting.sit(record)
    if "religion" in systems:
        prophets.worship(record)
    companies.close_books(record)
    advance.advance(record)
    offers.expire(record)
    if "peoples" in systems:
        pods.wander(record)
    meetings.introduce(record)
