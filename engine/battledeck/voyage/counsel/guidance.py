"""What a captain might do next, and what is waiting for them to do it."""

from msgspec.structs import replace

from battledeck.core.words import uncapital
from battledeck.fleet.modules import Role
from battledeck.voyage import auctions, posts, ships
from battledeck.voyage.cards import Jump, Venture
from battledeck.voyage.commands import Commit, Task
from battledeck.voyage.counsel import guides
from battledeck.voyage.counsel.ashore import outings
from battledeck.voyage.counsel.business import obstacles
from battledeck.voyage.counsel.gates.freight import market_here
from battledeck.voyage.counsel.goods import bidding, supplies
from battledeck.voyage.counsel.goods.dealing import quotes_of
from battledeck.voyage.counsel.senate import guide as senate
from battledeck.voyage.counsel.telling.lines import Line, Subject
from battledeck.voyage.counsel.wording import errand_words, shown, star_name
from battledeck.voyage.forecast import forecast
from battledeck.voyage.ores import COMMON
from battledeck.voyage.pilot import errands
from battledeck.voyage.state import CareerView, Lot, Part

_WORKERS: dict[Task, Role] = {"mine": "impulse", "salvage": "impulse", "prospect": "sensor"}
"""Whose cards an errand spends."""
_WORKABLE = ("exploration", "salvage", "adventure")


def _betters(view: CareerView, part: Part, parts: tuple[Part, ...]) -> bool:
    """Whether it is of a higher tech than some other module that does the same work."""
    role = ships.type_of(view.setup, part).role
    return any(each.tech < part.tech and ships.is_a(view.setup, each, role) for each in parts)


def bargains(view: CareerView) -> list[Lot]:
    """Lots here that the captain can afford, and that would improve the ship."""
    captain = view.captain
    return [
        lot
        for lot in auctions.lots_at(view, captain.star)
        if lot.seller != captain.seat
        and lot.reserve <= captain.credits
        and _betters(view, lot.part, captain.parts)
    ]


def upgrades(view: CareerView, orders: Commit) -> list[Part]:
    """Spares that would improve the ship, and that the orders do nothing with."""
    captain = view.captain
    dealt = {*(orders.fitted or ()), *orders.scrap, orders.sale and orders.sale.part}
    return [p for p in captain.spares if p.id not in dealt and _betters(view, p, captain.parts)]


def waiting(view: CareerView, orders: Commit) -> dict[Subject, str]:
    """Chances that these orders pass over, each in a sentence."""
    found, setup = dict[Subject, str](), view.setup
    if spares := upgrades(view, orders):
        found["module"] = f"A {ships.part_name(setup, spares[0])} lies spare, and could be fitted."
    outing = outings.at(view, view.captain.star)
    if outing and not any(isinstance(card, Venture) for card in orders.deck):
        name = outings.adventure_of(view, outing.site).name
        found["adventure"] = f"An adventure waits here: {name}."
    bid = {each.part for each in orders.bids}
    if lots := [lot for lot in bargains(view) if lot.part.id not in bid]:
        name = ships.part_name(setup, lots[0].part)
        found["ore"] = f"A {name} is up for auction here, from {lots[0].reserve} credits."
    elif ores := _saleable(view, orders):
        found["ore"] = f"The {ores[0]} in the hold can be sold here."
    calls = {system: guide.waiting(view, orders) for system, guide in guides.met(view).items()}
    found.update((system, words) for system, words in calls.items() if words)
    return found


def _cargo(view: CareerView) -> list[str]:
    """The ores in the hold that no module burns."""
    captain = view.captain
    fuels = {ships.fuel_of(view.setup, part) for part in (*captain.parts, *captain.spares)}
    return [ore for ore in captain.ore if ore not in (COMMON, *fuels)]


def _saleable(view: CareerView, orders: Commit) -> list[str]:
    quotes = quotes_of(view.captain, orders)
    offered, star = {quote.ore for quote in quotes if quote.side == "sell"}, view.captain.star
    return [ore for ore in _cargo(view) if ore not in offered and posts.post_at(view, star, ore)]


def idle(view: CareerView, orders: Commit) -> bool:
    """Whether some orders would let the turn go by."""
    return orders in (Commit(), Commit(sale=view.captain.sale))


def leaving(orders: Commit) -> bool:
    """Whether they take the ship to another star."""
    jumps = any(isinstance(card, Jump) for card in orders.deck)
    return jumps or orders.wormhole or orders.gate is not None


def _thwarted(view: CareerView, orders: Commit) -> str:
    """Business is vetted as it is given, but a later order may take what it needs."""
    for order, reason in obstacles(forecast(view, orders)).items() if orders.business else ():
        return f"{guides.order_words(view, order)} will fail: {reason}."
    return ""


def _stranded(view: CareerView, orders: Commit) -> str:
    """A caution, if a new deal is for some other market and the ship is going nowhere."""
    if orders.errand or leaving(orders):
        return ""
    for quote in (each for each in orders.quotes or () if each.once):
        if not market_here(view, orders, quote.ore).bargain(quote).units:
            return f"The order to {quote.side} {quote.ore} cannot trade here, and no course is set."
    return ""


def _pinch(view: CareerView, orders: Commit) -> str:
    """Why an errand has slowed, if the modules that it works with are down to their last cards."""
    setup, role = view.setup, _WORKERS.get(orders.errand.task) if orders.errand else None
    parts = [part for part in view.captain.parts if role and ships.is_a(setup, part, role)]
    if not parts or any(part.cards > 1 for part in parts):
        return ""
    name, fuel = ships.type_of(setup, parts[0]).name, ships.fuel_of(setup, parts[0])
    if not any(view.captain.ore.get(ships.fuel_of(setup, part)) for part in parts):
        return f"The {name} is spent, and needs {fuel} to regain its cards."
    price = ships.part_worth(setup, replace(parts[0], tech=1))
    return (
        f"The {name} is spent, and a module regains one card a turn. "
        f"Another ({price} at Earth's yard) would speed this up."
    )


def peril(view: CareerView, orders: Commit) -> str:
    """A caution, if some orders leave the ship in a raider's way."""
    invasions = guides.met(view).get("invasions")
    return invasions.waiting(view, orders) if invasions else ""


def unused(view: CareerView, orders: Commit) -> list[Line]:
    """Chances that some orders pass over, and that go with the turn. The gravest is first."""
    return [*senate.unused(view, orders)] if shown(view, "senate") else []


def errand_now(view: CareerView, orders: Commit) -> str:
    """Their errand, with no full stop. One whose way they do not take waits a turn."""
    if (errand := orders.errand) is None:
        return ""
    words, roving = errand_words(view, errand), errand.task not in ("rest", "repeat")
    held = roving and not leaving(orders) and errands.goal_of(view, errand) != view.captain.star
    return f"Stay this turn, then {uncapital(words)}" if held else words


def next_step(view: CareerView, orders: Commit) -> str:
    """For a captain who is giving orders."""
    for check in (peril, bidding.overspending, _thwarted, _stranded, _pinch):
        if caution := check(view, orders):
            return caution
    found = waiting(view, orders)
    # A vote passes with the turn, so it comes first.
    chances = [found["senate"]] if "senate" in found else list(found.values())[:1]
    if orders.errand:
        step = "Commit plays a turn, and Go on plays until something happens."
        return " ".join([*(chances or [f"{errand_now(view, orders)}."]), step])
    if not idle(view, orders):
        return " ".join([*chances, "Commit when the orders are ready."])
    if chances:
        return chances[0]
    if cargo := _cargo(view):
        return f"The hold has {cargo[0]} to sell. The Market page shows who would buy it."
    known = supplies.secrets_near(view, view.captain.star)
    if secret := next((each for each in known if each.kind in _WORKABLE), None):
        what = secret.ore or ("a wreck" if secret.part else "an adventure")
        if secret.star == view.captain.star:
            return f"You know of {what} here. The star's panel, on the right, sets the ship to it."
        return f"You know of {what} at {star_name(view, secret.star)}. Click that star."
    return "Click a star to travel or prospect there, or let Suggest fill the turn."
