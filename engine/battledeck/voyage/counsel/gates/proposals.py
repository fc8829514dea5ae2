"""What a captain can do about a company, each with what would come of it, or with what bars it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from battledeck.core.errors import Refused
from battledeck.core.words import count, percent
from battledeck.voyage import business as b
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.business import vet
from battledeck.voyage.counsel.gates import books
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.gates.companies import floating, raising
from battledeck.voyage.gates.records import GATE, PAR, Company
from battledeck.voyage.state import CareerView, World, sky_of

_LAVISH = 2
"""A dealing price of so many times a share's worth earns a caution."""


class Proposal(NamedTuple):
    name: str
    """For its button, and its step of undo."""
    effect: str
    adding: Sequence[b.Business] = ()
    dropping: Sequence[b.Business] = ()
    caution: str = ""
    barred: str = ""


class Desk(NamedTuple):
    """A captain who is planning, with the orders so far."""

    view: CareerView
    orders: Commit

    def given(self, name: str, *kinds: type) -> list[books.Order]:
        """The orders of some kinds for a company."""
        pending = books.pending(self.orders)
        return [each for each in pending if isinstance(each, kinds) and each.company == name]

    def _changed(self, adding: Sequence[b.Business], dropping: Sequence[b.Business]) -> Commit:
        kept = (each for each in self.orders.business if each not in dropping)
        return replace(self.orders, business=(*kept, *adding), deck=(), errand=None)

    def world(self, dropping: Sequence[b.Business] = ()) -> World:
        """Once the turn's business is done."""
        return books.settled(self.view, self._changed((), dropping)).dealt.world

    def now(self, company: Company, dropping: Sequence[b.Business] = ()) -> Company:
        return self.world(dropping).exchange.company(company.name) or company

    def vetted(self, proposal: Proposal) -> Proposal:
        try:
            vet(self.view, self._changed(proposal.adding, proposal.dropping), proposal.adding)
        except Refused as refusal:
            return proposal._replace(barred=proposal.barred or str(refusal))
        return proposal


def _prospect(desk: Desk) -> str:
    """Of a gate at the ship's star."""
    view = desk.view
    if not (others := len(view.world.exchange.gates)):
        return "It is the first, so it earns nothing until there is another."
    market = any(post.star == view.captain.star for post in view.world.posts)
    tolls = ", and tolls on the ore that its market ships" * market
    fee = view.setup.laws.gates.fee
    return f"It would join {count(others, 'other')}, and earn {fee} a passage{tolls}."


def founding(desk: Desk, name: str, *, building: bool) -> Proposal:
    name, here = " ".join(name.split()), star_name(desk.view, desk.view.captain.star)
    if building:
        effect = (
            f"You buy {GATE // PAR} shares, and they pay for a gate at {here}. {_prospect(desk)}"
        )
        proposal = Proposal(f"Found and build, for {GATE:,}", effect, floating(name))
    else:
        effect = "You buy its first share, and take the chair. It can build later."
        proposal = Proposal(f"Found only, for {PAR}", effect, [b.Found(name)])
    return desk.vetted(proposal) if name else proposal._replace(barred="A company needs a name.")


def building(desk: Desk, company: Company) -> Proposal:
    """With whatever new shares it takes."""
    here, before = star_name(desk.view, desk.view.captain.star), desk.now(company)
    name, cost = f"Build a gate at {here}", max(0, GATE - before.capital)
    if desk.given(company.name, b.Build):
        return Proposal(name, "", barred="It will be built when you commit.")
    if owner := desk.view.world.exchange.owner(desk.view.captain.star):
        return Proposal(name, "", barred=f"{owner.name} has a gate here already.")
    paid = f"You buy {count(cost // PAR, 'new share')} for {cost:,}." if cost else "Capital pays."
    adding = [*raising(before, GATE), b.Build(company.name)]
    return desk.vetted(Proposal(name, f"{paid} {_prospect(desk)}", adding))


def site(view: CareerView) -> int | None:
    """The nearest other market that has no gate."""
    here, sky = view.captain.star, sky_of(view)
    free = {post.star for post in view.world.posts} - {here, *view.world.exchange.gates}
    return min(sorted(free), key=lambda star: sky.distance(here, star), default=None)


def _price_caution(company: Company, price: int) -> str:
    outside = company.shares - company.holdings.get(company.chair, 0)
    if price < company.share_worth:
        return f"Anyone may buy your shares for less than their worth of {company.share_worth}."
    if outside and price >= _LAVISH * company.share_worth:
        return f"Others may make you buy their {outside}, for {outside * price:,}."
    return ""


def declaring(desk: Desk, company: Company, dividend: int, price: int) -> Proposal:
    dropping = desk.given(company.name, b.Declare)
    before, held = desk.now(company, dropping), company.holdings.get(desk.view.seat, 0)
    cost, paying = dividend * before.shares, "Profit stays in the company."
    if cost:
        covered = count(before.profit // cost, "turn")
        paying = f"It pays {cost:,} a turn, {dividend * held:,} to you. Profit covers {covered}."
    effect = f"{paying} From next turn you must buy and sell at {price:,}."
    if (fair := books.fair_price(desk.view, before)) > before.share_worth:
        effect += f" With its earnings, about {fair:,} is fair."
    same = (dividend, price) == (company.dividend, company.price)
    adding = [b.Declare(company.name, dividend, price)]
    caution, barred = _price_caution(before, price), "These are its terms now." * same
    return desk.vetted(Proposal("Set these terms", effect, adding, dropping, caution, barred))


def _stake_after(company: Company, seat: int, more: int, *, new: bool) -> str:
    held, shares = company.holdings.get(seat, 0) + more, company.shares + more * new
    if held <= 0 or shares < held:
        return "You would hold none." if held <= 0 else ""
    return f"You would hold {held} of {shares}, or {percent(held / shares)}."


def _rival(company: Company) -> int:
    return max((n for seat, n in company.holdings.items() if seat != company.chair), default=0)


def subscribing(desk: Desk, company: Company, shares: int) -> Proposal:
    before, name = desk.now(company), f"Buy {shares} new, for {PAR * shares:,}"
    stake = _stake_after(before, desk.view.seat, shares, new=True)
    effect = f"Capital rises to {before.capital + PAR * shares:,}. {stake}"
    return desk.vetted(Proposal(name, effect, [b.Subscribe(company.name, shares)]))


def redeeming(desk: Desk, company: Company, shares: int) -> Proposal:
    before, name = desk.now(company), f"Sell {shares} back, for {PAR * shares:,}"
    stake = _stake_after(before, desk.view.seat, -shares, new=True)
    effect = f"Capital falls to {before.capital - PAR * shares:,}. {stake}"
    ousted = before.holdings.get(before.chair, 0) - shares < _rival(before)
    caution = "You would lose the chair." * ousted
    return desk.vetted(Proposal(name, effect, [b.Redeem(company.name, shares)], caution=caution))


def least_premium(quarry: Company) -> int:
    """With less, its holders would get less than their shares are worth."""
    return quarry.share_worth - PAR


def taking_over(desk: Desk, company: Company, quarry: Company | None, premium: int) -> Proposal:
    if quarry is None:
        return Proposal("Make an offer", "", barred="There is no other company.")
    offers = desk.given(company.name, b.TakeOver)
    dropping = [each for offer in offers for each in books.bound_up(desk.orders, offer)]
    before, capital = desk.now(company, dropping), PAR * quarry.shares
    cost = max(0, capital - before.capital)
    effect = (
        f"You buy {count(cost // PAR, 'new share')} for {cost:,}. "
        * bool(cost)
        + f"{capital:,} of capital and {premium * quarry.shares:,} of profit are held for a turn. "
        f"If most of its shares agree, you gain {count(len(quarry.gates), 'gate')}."
    )
    adding = [*raising(before, capital), b.TakeOver(company.name, quarry.name, premium)]
    mean = f"Its shares are worth {quarry.share_worth}." * (premium < least_premium(quarry))
    return desk.vetted(Proposal(f"Offer {PAR + premium:,} a share", effect, adding, dropping, mean))


def liquidating(desk: Desk, company: Company) -> Proposal:
    before = desk.now(company)
    own = before.share_worth * before.holdings.get(desk.view.seat, 0)
    effect = f"Each share gets {before.share_worth:,}, so you get {own:,}, and the company ends."
    caution = f"It takes down {count(len(before.gates), 'gate')}." * bool(before.gates)
    barred = "It will end when you commit." * bool(desk.given(company.name, b.Liquidate))
    adding = [b.Liquidate(company.name)]
    return desk.vetted(Proposal("Liquidate it", effect, adding, (), caution, barred))


def bargaining(
    desk: Desk, company: Company, side: Literal["buy", "sell"], shares: int, price: int
) -> Proposal:
    """As if nobody else dealt this turn, and the chair had the credits."""
    seat, dropping = desk.view.seat, desk.given(company.name, b.Bargain)
    before, order = desk.now(company, dropping), b.Bargain(company.name, side, shares, price)
    name = f"{'Bid for' if side == 'buy' else 'Offer'} {shares} at {price:,}"
    if (proposal := desk.vetted(Proposal(name, "", [order], dropping))).barred:
        return proposal
    kept = (each for each in desk.orders.business if each not in dropping)
    after = Desk(desk.view, replace(desk.orders, business=(*kept, order))).now(company)
    more = after.holdings.get(seat, 0) - before.holdings.get(seat, 0)
    chair = after.holdings.get(seat, 0) > after.holdings.get(after.chair, 0)
    effect = (
        f"You {side} {abs(more)} at {after.price:,}, for {abs(more) * after.price:,}. "
        f"{_stake_after(before, seat, more, new=False)}" + " You would outweigh the chair." * chair
    )
    loss = (after.price - before.share_worth) * more
    caution = f"That is {loss:,} {'over' if more > 0 else 'under'} their worth." * (loss > 0)
    return proposal._replace(effect=effect, caution=caution)


def assenting(desk: Desk, company: Company) -> Proposal | None:
    """None unless there is an offer for shares that the captain holds."""
    exchange = desk.view.world.exchange
    suitor, company = exchange.suitor(company.name), exchange.company(company.name) or company
    if not (suitor and suitor.tender and (held := company.holdings.get(desk.view.seat, 0))):
        return None
    each, needed = PAR + suitor.tender.premium, company.shares // 2 + 1
    votes = "Your vote decides it." if held >= needed else f"It needs {needed} shares in favour."
    effect = f"{suitor.name} would pay you {each * held:,} for your {held}. {votes} Silence is no."
    caution = f"They are worth {company.share_worth * held:,}." * (each < company.share_worth)
    barred = "You will vote for it." * bool(desk.given(company.name, b.Assent))
    name = f"Accept {each:,} a share"
    return desk.vetted(Proposal(name, effect, [b.Assent(company.name)], (), caution, barred))
