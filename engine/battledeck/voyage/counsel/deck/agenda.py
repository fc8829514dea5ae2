"""A turn's orders outside the deck, summed up."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from battledeck.core.words import count
from battledeck.voyage import auctions, ships
from battledeck.voyage import business as b
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.business import obstacles
from battledeck.voyage.counsel.goods.dealing import quotes_of
from battledeck.voyage.counsel.goods.tickets import quote_words
from battledeck.voyage.counsel.guides import order_words, system_of, without
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.forecast import forecast
from battledeck.voyage.state import CareerView, Part
from battledeck.voyage.systems import SYSTEMS, System

Matter = Literal[
    "wormhole", "gate", "ore", "bids", "buy", "scrap", "sale", "refit", "follow", "refuse", System
]

_VERBS: dict[type, str] = {b.TakeOver: "Take over"}
"""Of the business that does not go by its own name."""


class Item(NamedTuple):
    matter: Matter
    name: str
    """A word or two."""
    words: str
    subject: str | int | None = None
    """The star, ore, part or seat that it is first about."""
    without: Commit | None = None
    """The orders once it is withdrawn, if that can be done at a stroke."""
    fault: str = ""
    """Why it would fail."""


def agenda(view: CareerView, orders: Commit) -> list[Item]:
    return [
        *_dealing(view, orders),
        *_modules(view, orders),
        *_company(view, orders),
        *_galaxy(view, orders),
    ]


def gathered(items: list[Item]) -> list[Item]:
    """For a crowded agenda: all of a system's business is one item."""
    groups: dict[object, list[Item]] = {}
    for item in items:
        groups.setdefault(item.matter if item.matter in SYSTEMS else item.name, []).append(item)
    return [_summed(group) if group[1:] else group[0] for group in groups.values()]


def _summed(group: list[Item]) -> Item:
    words, fault = "\n".join(item.words for item in group), max(item.fault for item in group)
    matter = group[0].matter
    return Item(matter, f"{matter.title()} ×{len(group)}", words, fault=fault)


def _dealing(view: CareerView, orders: Commit) -> Iterator[Item]:
    captain = view.captain
    if quotes := quotes_of(captain, orders):
        lines = (f"{quote_words(each)}." for each in quotes)
        yield Item("ore", count(len(quotes), "trade"), "\n".join(lines), quotes[0].ore)
    if orders.bids:
        lots = {lot.part.id: lot.part for lot in auctions.lots_at(view, captain.star)}
        lines = (
            f"Bid {bid.credits} for the {_names(view, [lots[bid.part]])}." for bid in orders.bids
        )
        yield Item("bids", count(len(orders.bids), "bid"), "\n".join(lines), orders.bids[0].part)
    if orders.buy:
        bought = _names(view, [Part(0, type) for type in orders.buy])
        yield Item("buy", f"Buy {len(orders.buy)}", f"Buy from the yard: {bought}.", "modules")


def _modules(view: CareerView, orders: Commit) -> Iterator[Item]:
    captain = view.captain
    owned = {part.id: part for part in (*captain.parts, *captain.spares)}
    if scrap := [owned[id] for id in orders.scrap]:
        yield Item("scrap", f"Scrap {len(scrap)}", f"Scrap: {_names(view, scrap)}.", scrap[0].id)
    if sale := orders.sale:
        words = f"Auction the {_names(view, [owned[sale.part]])}, for at least {sale.reserve}."
        yield Item("sale", "Auction", words, sale.part)
    if orders.fitted is not None and orders.fitted != tuple(part.id for part in captain.parts):
        changes = {
            "Fit": [part for part in captain.spares if part.id in orders.fitted],
            "Take out": [part for part in captain.parts if part.id not in orders.fitted],
        }
        lines = [f"{verb}: {_names(view, parts)}." for verb, parts in changes.items() if parts]
        yield Item("refit", "Refit", "\n".join([*lines, "It is done once the deck has run."]))


def _company(view: CareerView, orders: Commit) -> Iterator[Item]:
    captain, names = view.captain, view.setup.sides
    if orders.wormhole and (goal := captain.chart[captain.star].wormhole) is not None:
        words = f"Go through to {star_name(view, goal)}, before the deck begins."
        yield Item("wormhole", "Wormhole", words, captain.star)
    if orders.follow == view.seat and captain.leader is not None:
        yield Item("follow", "Leave", f"Stop following {names[captain.leader]}.", captain.leader)
    elif orders.follow is not None and orders.follow not in (view.seat, captain.leader):
        yield Item("follow", "Follow", f"Follow {names[orders.follow]}.", orders.follow)
    if orders.refuse is not None and {*orders.refuse} != {*captain.refused}:
        barred = ", ".join(names[seat] for seat in orders.refuse)
        words = f"Refuse as followers: {barred}." if barred else "Let anyone follow."
        yield Item("refuse", "Followers", words)


def _galaxy(view: CareerView, orders: Commit) -> Iterator[Item]:
    if orders.gate is not None:
        words = f"Take the gate to {star_name(view, orders.gate)}, before the deck begins."
        yield Item("gate", "Gate", words, orders.gate, replace(orders, gate=None))
    faults = obstacles(forecast(view, orders)) if orders.business else {}
    for order in orders.business:
        rest = replace(orders, business=without(orders, order))
        name, words = _VERBS.get(type(order), type(order).__name__), order_words(view, order)
        yield Item(
            system_of(order), name, f"{words}.", _subject(order), rest, faults.get(order, "")
        )


def _subject(order: b.Business) -> str | int | None:
    match order:
        case b.Accept(offer):
            return offer
        case b.Draft():
            return "proposal"
        case b.Spend():
            return "offices"
        case b.Ballot() | b.Vote():
            return "chamber"
    return getattr(order, "company", getattr(order, "secret", None))


def _names(view: CareerView, parts: list[Part]) -> str:
    return ", ".join(ships.part_name(view.setup, part) for part in parts)
