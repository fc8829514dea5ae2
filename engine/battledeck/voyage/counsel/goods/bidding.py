"""The modules that a captain could bid for, buy or sell, and the orders that would do so."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from battledeck.core.words import count
from battledeck.voyage import auctions, ships, yard
from battledeck.voyage import events as ev
from battledeck.voyage.commands import Bid, Commit, Sale
from battledeck.voyage.counsel.goods import dealing, fittings
from battledeck.voyage.setup import Setup
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Captain, CareerView, Part

Stall = Literal["lot", "coming", "spare", "plain"]
SEALED = (
    "Bids are sealed. The highest wins, but pays only the second highest, or the reserve if it is "
    "alone. So bid the most that the module is worth to you."
)
SELLING = "It is auctioned from next turn on, wherever the ship then is, until it is sold."
BUYING = "It comes aboard as a spare, and can be fitted next turn."
_UNMADE = -1
"""The id of a module that the yard has yet to sell."""


class Ware(NamedTuple):
    stall: Stall
    part: Part
    price: int
    """A reserve, or what the yard asks or pays."""
    seller: int | None = None
    turn: int = 0
    """On which Earth auctions it."""

    @property
    def key(self) -> tuple[Stall, int, str]:
        return self.stall, self.part.id, self.part.type


def wares(view: CareerView, captain: Captain | None, orders: Commit) -> list[Ware]:
    setup, world = view.setup, view.world
    lots = auctions.lots_at(view, captain.star) if captain else []
    found = [Ware("lot", *lot) for lot in lots]
    found += [
        Ware("coming", *lot, turn)
        for turn, lot in enumerate(world.lots, world.turn)
        if lot not in lots
    ]
    if captain:
        spares = fittings.planned(captain, replace(orders, scrap=())).spares
        found += [Ware("spare", p, yard.scrap_price(setup, p)) for p in spares if not p.people]
    plain = [Part(_UNMADE, type) for type in setup.catalogue.fleet.modules]
    plain.sort(key=lambda part: (ships.type_of(setup, part).ore.upper(), part.type))
    return found + [Ware("plain", part, ships.part_worth(setup, part)) for part in plain]


def bid_on(orders: Commit, part: Part) -> int | None:
    return next((bid.credits for bid in orders.bids if bid.part == part.id), None)


def with_bid(orders: Commit, part: Part, credits: int | None) -> Commit:
    others = tuple(bid for bid in orders.bids if bid.part != part.id)
    return replace(orders, bids=(*others, Bid(part.id, credits)) if credits else others)


def reserve_on(orders: Commit, part: Part) -> int | None:
    return orders.sale.reserve if orders.sale and orders.sale.part == part.id else None


def with_sale(orders: Commit, part: Part, reserve: int) -> Commit:
    """In place of any other, since a ship auctions one module a turn."""
    scrap = tuple(id for id in orders.scrap if id != part.id)
    return replace(orders, sale=Sale(part.id, reserve), scrap=scrap)


def with_scrap(orders: Commit, part: Part) -> Commit:
    sale = None if reserve_on(orders, part) else orders.sale
    return replace(orders, scrap=(*orders.scrap, part.id), sale=sale)


def without_scrap(orders: Commit, part: Part) -> Commit:
    return replace(orders, scrap=tuple(id for id in orders.scrap if id != part.id))


def without_purchase(orders: Commit, type: str) -> Commit:
    place = orders.buy.index(type)
    return replace(orders, buy=orders.buy[:place] + orders.buy[place + 1 :])


def scrap_fault(captain: Captain, part: Part) -> str:
    if captain.star != EARTH:
        return "Only Earth's yard buys scrap."
    spare = any(each.id == part.id for each in captain.spares)
    return "" if spare else "It is fitted until the deck has run. Scrap it next turn."


class Merit(NamedTuple):
    """How a module compares with what is fitted."""

    gain: int
    """Tech levels over the one that it would replace. With none to replace, its own."""
    rival: Part | None
    words: str


def merit(setup: Setup, captain: Captain, part: Part) -> Merit:
    if (rival := fittings.weakest_like(setup, captain.parts, part)) is None:
        return Merit(part.tech, None, "You have nothing like it fitted.")
    gain, name = part.tech - rival.tech, ships.part_name(setup, rival)
    standing = f"{count(abs(gain), 'level')} {'above' if gain > 0 else 'below'}"
    return Merit(gain, rival, f"{standing if gain else 'The same tech as'} your {name}.")


def if_fitted(view: CareerView, captain: Captain, part: Part) -> str:
    """What it would change beside the others, or in a full ship in place of the weakest like it."""
    spares = tuple(each for each in captain.spares if each.id != part.id)
    after, how = replace(captain, parts=(*captain.parts, part), spares=spares), "Fitted"
    if yard.misfit(view.setup, after.parts):
        if (old := fittings.weakest_like(view.setup, captain.parts, part)) is None:
            return "The ship is full, so something would have to come out."
        parts = tuple(each for each in after.parts if each.id != old.id)
        after, how = replace(after, parts=parts, spares=(*spares, old)), "Swapped in"
    changes = fittings.differences(view, captain, after)
    return "\n  ".join((f"{how}:", *changes)) if changes else ""


def overspending(view: CareerView, orders: Commit) -> str:
    """A caution, if there would not be the credits to pay every bid in full."""
    owed = sum(bid.credits for bid in orders.bids)
    owed += sum(ships.part_worth(view.setup, Part(_UNMADE, type)) for type in orders.buy)
    if not owed or owed <= (credits := dealing.purse(view, orders)):
        return ""
    return f"Bids and purchases come to {owed}, and you will have {count(credits, 'credit')}."


class Pledge(NamedTuple):
    """An order that concerns a module."""

    part: Part
    words: str
    outlook: str
    without: Commit
    """The same orders, with this one cancelled."""


def pledges(view: CareerView, orders: Commit) -> list[Pledge]:
    found = []
    for stall, part, price, *_ in wares(view, view.captain, orders):
        name = ships.part_name(view.setup, part)
        if stall == "lot" and (bid := bid_on(orders, part)):
            outlook = f"If it wins, it pays the second bid, or else the reserve of {price}."
            found.append(
                Pledge(part, f"Bid {bid} for a {name}", outlook, with_bid(orders, part, None))
            )
        elif stall == "spare" and (reserve := reserve_on(orders, part)):
            words, kept = f"Auction a {name} from {reserve}", replace(orders, sale=None)
            found.append(Pledge(part, words, SELLING, kept))
        elif stall == "spare" and part.id in orders.scrap:
            outlook = f"The yard pays {price}, before any dealing."
            found.append(Pledge(part, f"Scrap a {name}", outlook, without_scrap(orders, part)))
        elif stall == "plain" and (times := orders.buy.count(part.type)):
            outlook, fewer = f"It costs {price}. {BUYING}", without_purchase(orders, part.type)
            found += [Pledge(part, f"Buy a {name}", outlook, fewer)] * times
    return found


def result_words(setup: Setup, event: ev.Auctioned) -> str:
    name = ships.part_name(setup, event.lot.part)
    if event.buyer is None:
        return f"Nobody bid {event.lot.reserve} for a {name}."
    return f"{setup.sides[event.buyer]} paid {event.price} for a {name}."
