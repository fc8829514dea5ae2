"""The companies' events, in a turn's report."""

from battledeck.core.story import Detail, Weight
from battledeck.core.words import capital, count, series
from battledeck.voyage.counsel.gates.freight import RULE
from battledeck.voyage.counsel.telling.lines import Link, Stir, Tellers, Telling, to_market
from battledeck.voyage.events import Balked
from battledeck.voyage.gates import events as ev
from battledeck.voyage.gates.market import TOLL
from battledeck.voyage.gates.records import PAR, Company


def to_company(company: Company) -> Link:
    return Link("gates", company.name, f"See {company.name}")


def _minute(
    t: Telling,
    company: Company,
    words: str,
    *details: str,
    icon: str = "shares",
    kind: Weight = "plain",
    stir: Stir = Stir.NONE,
) -> None:
    """It is the reader's own affair if they hold shares, or did until now."""
    before = t.before.world.exchange.company(company.name) or company
    own = t.view.seat in (*company.holdings, *before.holdings)
    links = [to_company(company)] if t.view.world.exchange.company(company.name) else []
    kind = kind if own else "plain" if kind == "major" else "minor"
    stir = stir if own else Stir.NONE
    t.say(capital(words), icon, *details, kind=kind, links=links, stir=stir, personal=own)


def founded(t: Telling, event: ev.Founded) -> None:
    company = event.company
    words = f"{t.name(company.chair)} founded {company.name}."
    _minute(t, company, words, f"Its first share cost {PAR} credits.", kind="major")


def issued(t: Telling, event: ev.Issued) -> None:
    company, shares = event.company, abs(event.shares)
    deed = f"bought {count(shares, 'new share')} in"
    if event.shares < 0:
        deed = f"sold {count(shares, 'share')} back to"
    words = f"{t.name(company.chair)} {deed} {company.name}, for {PAR * shares:,} credits."
    detail = f"It has {count(company.shares, 'share')}, and {company.capital:,} of capital."
    _minute(t, company, words, detail)


def built(t: Telling, event: ev.Built) -> None:
    company, others = event.company, len(t.view.world.exchange.gates) - 1
    leads = f"It leads to {count(others, 'other')}." if others else "It is the only one, so far."
    words = f"{company.name} built a gate at {t.star(event.star)}."
    _minute(t, company, words, leads, icon="star-gate", kind="major")
    t.lines[-1].links.insert(0, t.to_star(event.star))


def declared(t: Telling, event: ev.Declared) -> None:
    company = event.company
    terms = f"a dividend of {company.dividend}, and a dealing price of {company.price}"
    kind: Weight = "plain" if company.chair == t.view.seat else "minor"
    _minute(t, company, f"{company.name} set {terms}.", kind=kind)


def dealt(t: Telling, event: ev.Dealt) -> None:
    company, own = event.company, event.trades.get(t.view.seat, 0)
    trades = series(
        f"{t.name(seat)} {'bought' if shares > 0 else 'sold'} {abs(shares)}"
        for seat, shares in event.trades.items()
    )
    moved = f"The chair could not meet every order at {event.asked}, so the price moved."
    details = f"{capital(trades)}.", moved * (event.asked != company.price)
    if not own:
        words = f"Shares in {company.name} changed hands at {company.price}."
        _minute(t, company, words, *details, kind="minor")
        return
    forced = company.chair == t.view.seat
    deed = f"{'bought' if own > 0 else 'sold'} {count(abs(own), 'share')} in {company.name}"
    words = (
        f"{'as chair, you ' * forced}{deed} at {company.price}, for {abs(own) * company.price:,}."
    )
    _minute(t, company, words, *details, stir=Stir.CHANCE if forced else Stir.NONE)


def paid(t: Telling, event: ev.Paid) -> None:
    """Others' dividends would be news on every turn."""
    company, own = event.company, event.payments.get(t.view.seat)
    if own or t.view.own is None:
        words = f"{company.name} paid a dividend of {count(event.each, 'credit')} a share"
        words += f", which brought you {own}" * bool(own)
        detail = f"It has {company.profit:,} of profit left."
        _minute(t, company, f"{words}.", detail, icon="coins", kind="minor")


def chaired(t: Telling, event: ev.Chaired) -> None:
    company = event.company
    words = f"{t.name(company.chair)} took the chair of {company.name} from {t.name(event.ousted)}."
    detail = f"The largest holder has it. The dealing price starts again at {company.price}."
    stirs = {company.chair: Stir.GAIN, event.ousted: Stir.TROUBLE}
    _minute(t, company, words, detail, kind="major", stir=stirs.get(t.view.seat, Stir.NONE))


def tendered(t: Telling, event: ev.Tendered) -> None:
    company, held = event.company, event.company.tender
    assert held is not None
    words = f"{company.name} offered {PAR + held.premium} a share for {held.quarry}."
    detail = f"{held.capital + held.profit:,} credits are held, until its holders vote next turn."
    quarry = t.view.world.exchange.company(held.quarry)
    voter = quarry is not None and t.view.seat in quarry.holdings
    _minute(t, quarry if quarry and voter else company, words, detail, kind="major")


def answered(t: Telling, event: ev.Answered) -> None:
    company, quarry, own = event.company, event.quarry, event.payments.get(t.view.seat)
    words = f"The holders of {quarry.name} turned {company.name} down."
    if event.merged:
        words = f"{company.name} took {quarry.name} over." + f" You had {own or 0:,}." * bool(own)
    votes = f"{event.ayes} of its {quarry.shares} shares were in favour. It takes more than half."
    stir = Stir.CHANCE if event.merged or company.chair == t.view.seat else Stir.NONE
    whose = quarry if t.view.seat in quarry.holdings else company
    _minute(t, whose, words, votes, kind="major" if event.merged else "plain", stir=stir)


def liquidated(t: Telling, event: ev.Liquidated) -> None:
    company, own = event.company, event.payments.get(t.view.seat, 0)
    words = f"{company.name} was liquidated, at {event.each} a share."
    gates = series(map(t.star, company.gates))
    detail = f"There is no longer a gate at {gates}." * bool(gates)
    words += f" That brought you {own:,}." * bool(own)
    _minute(t, company, words, detail, kind="major", stir=Stir.CHANCE)


def tolled(t: Telling, event: ev.Tolled) -> None:
    """The arrival takes its line over."""
    fees = series(f"{fee} to {name}" for name, fee in event.fees.items())
    t.say("Paid the fare.", "star-gate", f"The fare was {fees}.")


def shipped(t: Telling, event: ev.Shipped) -> None:
    ore, own = event.ore, sum(each.units for each in event.shipments if each.seat == t.view.seat)
    if not own:  # The posts ship ore to each other on most turns, so all such deals share a line.
        words, deal = "Ore went through the gates.", f"{event.volume} {ore} at {event.price}."
        if line := next((line for line in t.lines if line.text == words), None):
            line.details.append(Detail(deal))
            line.frame = t.place
        else:
            t.say(words, "star-gate", deal, kind="minor")
        return
    side, price = "Buy" if own > 0 else "Sell", event.price + (TOLL if own > 0 else -TOLL)
    # The star's own market has just said that the order found nobody.
    t.lines[:] = [
        line
        for line in t.lines
        if not (isinstance(line.event, Balked) and line.event.order.startswith(f"{side} {ore} "))
    ]
    deal = f"{abs(own)} {ore} through the gates at {price}, for {count(abs(own) * price, 'credit')}"
    words = f"{'Bought' if own > 0 else 'Sold'} {deal}."
    t.say(words, "trade", RULE, links=[to_market(ore)], personal=True)


TELLERS: Tellers = {
    ev.Founded: founded,
    ev.Issued: issued,
    ev.Built: built,
    ev.Declared: declared,
    ev.Dealt: dealt,
    ev.Paid: paid,
    ev.Chaired: chaired,
    ev.Tendered: tendered,
    ev.Answered: answered,
    ev.Liquidated: liquidated,
    ev.Tolled: tolled,
    ev.Shipped: shipped,
}
"""`Marked` only keeps the charts."""
