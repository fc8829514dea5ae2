"""Markets, auctions and the yard; and other orders that are not cards."""

from battledeck.core.story import Detail
from battledeck.core.words import capital, count, series
from battledeck.voyage import events as ev
from battledeck.voyage import ships
from battledeck.voyage.counsel.telling.lines import Link, Stir, Tellers, Telling, to_fit, to_market


def balked(t: Telling, event: ev.Balked) -> None:
    t.say(f"{event.order}: {event.reason}.", "warning", kind="warning")


def followed(t: Telling, event: ev.Followed) -> None:
    old, name = t.captain.leader, t.setup.sides
    if event.leader is not None:
        words = f"Joined the fleet of {name[event.leader]}."
    else:
        words = f"Left the fleet of {name[event.seat if old is None else old]}."
    near = t.view.seat in (event.seat, event.leader, old)
    t.say(
        words,
        "squad",
        "Ships of one fleet see each other from afar, and fight together when they are together.",
        kind="plain" if near else "minor",
        links=[Link("captain", event.seat, "See the captains")],
    )


def traded(t: Telling, event: ev.Traded) -> None:
    ore, price, own = event.ore, event.price, dict(event.fills).get(t.view.seat)
    bid = sum(units for units, limit in event.bids if limit >= price)
    offered = sum(units for units, limit in event.offers if limit <= price)
    dealers = (
        f"{'the post' if seat is None else t.name(seat)} "
        f"{'bought' if units > 0 else 'sold'} {abs(units)}"
        for seat, units in event.fills
    )
    details = (
        f"At {price}, {bid} were bid for and {offered} offered, so {event.volume} changed hands. "
        "No price would have traded more.",
        f"{capital(series(dealers))}.",
    )
    if own:
        verb, total = "Bought" if own > 0 else "Sold", count(abs(own) * price, "credit")
        words = f"{verb} {abs(own)} {ore} at {price}, for {total}."
        t.say(words, "trade", *details, links=[to_market(ore)])
        return
    # A busy port would bury the captain's own news, so each star's other deals share a line.
    words = f"Others traded at {t.star(event.star)}."
    deal = f"{event.volume} {ore} at {price}. {details[1]}"
    if line := next((line for line in t.lines if line.text == words), None):
        line.details.append(Detail(deal))
        line.frame = t.place
    else:
        t.say(words, "trade", deal, kind="minor", links=[to_market(ore)])


def auctioned(t: Telling, event: ev.Auctioned) -> None:
    (part, reserve, seller), seat, buyer = event.lot, t.view.seat, event.buyer
    name, price, bid = t.part(part), count(event.price, "credit"), dict(event.bids).get(seat)
    rule = f"The highest bid wins, and pays the next highest, or else the reserve of {reserve}."
    if buyer is None:
        words = f"Nobody bid {reserve} for the {name} of {t.setup.sides[seller or 0]}."
        if seller == seat:
            words = f"Nobody here bid {reserve} for your {name}."
        t.say(words, "treasury", rule, kind="warning" if seller == seat else "minor")
    elif buyer == seat:
        words, own = f"Won the {name} at auction, for {price}.", f"You bid {bid}."
        t.say(words, "treasury", own, rule, kind="major", links=[to_fit(part)], stir=Stir.GAIN)
    elif seller == seat:
        words = f"{t.name(buyer)} bought your {name}, for {price}."
        t.say(words, "treasury", rule, kind="major", stir=Stir.CHANCE)
    elif bid:
        paid = f"{price}, which was your bid" if bid == event.price else price
        words = f"{t.name(buyer)} outbid you for the {name}, and paid {paid}."
        own = f"You bid {bid}. A bid that loses costs nothing, and dice settle a tie."
        t.say(words, "treasury", own, rule, kind="warning")
    else:
        words = f"{t.name(buyer)} won a {name} at {t.star(event.star)}, for {price}."
        links = [Link("captain", buyer, f"See {t.name(buyer)}")]
        t.say(words, "treasury", rule, kind="minor", links=links)


def bought(t: Telling, event: ev.Bought) -> None:
    words = f"Bought a {t.part(event.part)} from the yard, for {count(event.price, 'credit')}."
    t.say(words, "shipyard", kind="major", links=[to_fit(event.part)], stir=Stir.CHANCE)


def scrapped(t: Telling, event: ev.Scrapped) -> None:
    share, worth = t.setup.tuning.trade.scrap, ships.part_worth(t.setup, event.part)
    words = f"Scrapped a {t.part(event.part)}, for {count(event.price, 'credit')}."
    t.say(words, "shipyard", f"The yard pays {share}% of its usual price of {worth}.")


def refitted(t: Telling, event: ev.Refitted) -> None:
    then, now = ({part.id: part for part in parts} for parts in (t.captain.parts, event.parts))
    deeds = [
        f"{verb} {series(names)}"
        for verb, these, those in (("fitted", now, then), ("took out", then, now))
        if (names := [f"a {t.part(part)}" for id, part in these.items() if id not in those])
    ]
    fuels = {ships.fuel_of(t.setup, p) for id, p in now.items() if not (id in then or p.people)}
    t.say(
        capital(", and ".join(deeds) or "rearranged the modules") + ".",
        "repair",
        *(
            f"It burns {ore}, and the hold has {t.captain.ore.get(ore, 0)}."
            for ore in sorted(fuels)
        ),
        links=[Link("module", None, "See the ship")],
    )


def listed(t: Telling, event: ev.Listed) -> None:
    sale, spares = event.sale or t.captain.sale, {part.id: part for part in t.captain.spares}
    if sale is None or (part := spares.get(sale.part)) is None:
        return  # It has just been sold, which is told.
    links = [Link("module", part.id, "See the ship")]
    if event.sale:
        words = f"Listed a {t.part(part)} for next turn's auction, from {sale.reserve} credits."
        t.say(words, "treasury", "It is sold wherever the ship then is.", links=links)
    else:
        t.say(f"Withdrew the {t.part(part)} from auction.", "treasury", links=links)


TELLERS: Tellers = {
    ev.Balked: balked,
    ev.Followed: followed,
    ev.Traded: traded,
    ev.Auctioned: auctioned,
    ev.Bought: bought,
    ev.Scrapped: scrapped,
    ev.Refitted: refitted,
    ev.Listed: listed,
}
