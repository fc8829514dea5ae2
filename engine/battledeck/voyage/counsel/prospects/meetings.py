"""The other ships at a star, and what can be done about them."""

from typing import NamedTuple

from msgspec.structs import replace

from battledeck.voyage import fleets, ships
from battledeck.voyage.cards import Attack
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.deck import offers
from battledeck.voyage.counsel.people import standings
from battledeck.voyage.counsel.prospects.work import Order
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Captain, CareerView


class Meeting(NamedTuple):
    ship: Captain
    power: int
    """With that of its fleet there."""
    pirate: bool
    mate: bool


def meetings(view: CareerView, star: int) -> list[Meeting]:
    """Pirates first, since they matter most, and then the captain's own fleet."""
    captain = view.own
    found = [
        Meeting(
            other,
            fleets.strength(view, other),
            view.setup.profiles[other.seat].calling == "pirate",
            captain is not None and other.fleet == captain.fleet,
        )
        for other in view.world.at(star)
        if other.seat != view.seat
    ]
    return sorted(found, key=lambda each: (not each.pirate, not each.mate, -each.power))


def meeting_words(view: CareerView, meeting: Meeting) -> tuple[str, str]:
    """A title, and the rest."""
    ship, setup, captain = meeting.ship, view.setup, view.own
    profile = setup.profiles[ship.seat]
    role = "fleet mate" if meeting.mate else profile.calling or "captain"
    yours = f", against your {fleets.strength(view, captain)}" if captain else ""
    return f"{profile.name}, {role}", (
        f"The {ships.class_of(setup, ship)} {profile.ship}, with {ships.cargo(ship)} ore. "
        f"Power {meeting.power}{yours}: the hits that a fleet's weapon cards could make."
    )


def attacking(view: CareerView, orders: Commit, other: Captain, end: int) -> Order:
    """`end` is the star at which the deck leaves the ship."""
    name, action = view.setup.sides[other.seat], Attack(other.seat)
    help = "Adds an Attack to the deck. It comes to nothing if the other ship has jumped by then."
    order = Order(f"Attack {name}", "fire", action, help, given=action in orders.deck)
    if other.star == EARTH:
        return order._replace(barred="No fighting is allowed at Earth.")
    if other.star != end:
        return order._replace(barred="The deck must end at that star.")
    if order.given:
        return order._replace(barred="It is in the deck already.")
    offer = offers.job(view, orders, action)
    return order._replace(barred=offer.fault or offer.doubt)


def following(view: CareerView, orders: Commit, other: Captain) -> Order:
    name = view.setup.sides[other.seat]
    if standings.leader_after(view.captain, orders) == other.seat:
        alone = standings.with_leader(view.captain, orders, None)
        return Order(f"Leave {name}", "flag", alone, "The ship goes its own way.", given=True)
    help = "Joins that fleet, whose ships fight side by side. From next turn the pilot keeps up."
    joined = replace(
        standings.with_leader(view.captain, orders, other.seat), errand=standings.ESCORT
    )
    return Order(f"Follow {name}", "flag", joined, help)
