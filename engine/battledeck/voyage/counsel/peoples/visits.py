"""The orders that can be given about a pod: to go there, and each card that can be played."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.core.errors import Futile
from battledeck.core.words import capital
from battledeck.fleet.cards import Prime
from battledeck.fleet.modules import CARDS
from battledeck.voyage import cards as c
from battledeck.voyage import ships
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.deck import offers
from battledeck.voyage.counsel.effects import Effect
from battledeck.voyage.counsel.peoples import pods
from battledeck.voyage.counsel.peoples.terms import Terms, effect_words, terms_of
from battledeck.voyage.counsel.prospects import ways, work
from battledeck.voyage.counsel.prospects.work import Order
from battledeck.voyage.counsel.wording import action_icon, shown, star_name
from battledeck.voyage.events import Fizzled
from battledeck.voyage.forecast import forecast
from battledeck.voyage.peoples import calls
from battledeck.voyage.peoples.records import Pod, Purpose
from battledeck.voyage.pilot import jobs
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.state import CareerView

_PURPOSES: dict[type, Purpose] = {
    c.Favour: "favour",
    c.Ask: "boon",
    c.Smuggle: "smuggle",
    c.Subvert: "subvert",
}
_STAYS = "The ship stays for it, in place of this turn's deck. Any errand goes on next turn."
_GIVEN = "It is in the deck. Click to take it out."
AnyCall = c.Favour | c.Ask | c.Bombard | c.Smuggle | c.Subvert | c.Prophesy


class Visit(NamedTuple):
    order: Order
    """It does a whole new Commit. If it is given, that withdraws it."""
    effects: Sequence[Effect] = ()
    """With whatever bars it, other than the distance."""
    distant: bool = False
    """Whether the ship neither is there nor will be."""


class Outlook(NamedTuple):
    """What a visit would be worth, if the ship had all its cards."""

    favour: str
    able: bool
    affordable: bool
    """Whether its boon is."""


def cards_at(view: CareerView, pod: Pod) -> list[AnyCall]:
    """All that the seat knows how to play there, but Prophesy."""
    found: list[AnyCall] = [c.Favour(pod.id)]
    found += [c.Favour(pod.id, loyal=False)] * shown(view, "senate")
    found.append(c.Ask(pod.id))
    if shown(view, "secrets"):
        found += [c.Smuggle(pod.id), c.Subvert(pod.id)]
    return [*found, c.Bombard(pod.id)]


def outlook(view: CareerView, pod: Pod) -> Outlook:
    card, captain = c.Favour(pod.id), view.own
    if captain is None:
        return Outlook(f"{calls.thanks(view.setup, pod, 0)} or more", able=True, affordable=False)
    price, held = (
        calls.price_of(view.setup, pod),
        view.world.peoples.standing(view.seat, pod.people),
    )
    affordable = held >= price and not calls.done(view, captain, pod, "boon")
    if calls.done(view, captain, pod, "favour"):
        return Outlook("done", False, affordable)
    if not _equipped(view, card):
        return Outlook(f"no {pods.wish_of(view, pod).role.replace('-', ' ')}", False, affordable)
    return Outlook(terms_of(view, pod, card, _rested(view, card)).figure, True, affordable)


def _equipped(view: CareerView, card: AnyCall) -> bool:
    """Whether the ship has the kind of module that it takes."""
    role = jobs.role_of(view, card)
    return role is None or ships.best_tech(view.setup, view.captain, role) > 0


def _rested(view: CareerView, card: AnyCall) -> list[int]:
    parts = tuple(replace(part, held=CARDS, primed=0) for part in view.captain.parts)
    plan = jobs.doing(Plan(view, replace(view.captain, parts=parts, rads=0)), card)
    return [each.module for each in plan.deck if isinstance(each, Prime)] if plan else []


def visit(
    view: CareerView,
    orders: Commit,
    pod: Pod,
    card: AnyCall,
    terms: Terms | None = None,
    *,
    again: bool = False,
) -> Visit:
    """One that is in the deck is offered for withdrawal, unless it is to be played `again`."""
    given = card in orders.deck and not again
    hindrance = "" if given else _hindrance(view, pod, card)
    start, note = (orders, _GIVEN) if given else _making_room(view, orders, pod, card)
    distant = not given and forecast(view, start).captain.star != pod.star
    played, fault = start, ""
    if not (given or hindrance or distant):
        offer = offers.job(view, start, card)
        played, fault = replace(start, deck=start.deck + offer.bundle), offer.fault
    barred = hindrance or fault or f"It is at {star_name(view, pod.star)}." * distant
    spent, doubt = (None, "") if barred else _tried(view, played, pod, card)
    terms = terms or terms_of(view, pod, card, _rested(view, card) if spent is None else spent)
    help = "\n".join(filter(None, (effect_words(terms), terms.help, doubt, note)))
    new = _without(view, orders, card) if given else played
    figure = "" if hindrance else terms.figure
    order = Order(terms.name, action_icon(type(card)), new, help, figure, barred, given)
    remarks = [Effect(hindrance or fault), Effect(doubt, "bad")]
    effects = [*(() if hindrance else terms.effects), *(each for each in remarks if each.words)]
    return Visit(order, effects, distant)


def _hindrance(view: CareerView, pod: Pod, card: AnyCall) -> str:
    """Whatever no change of orders would mend."""
    try:
        calls.pod_here(
            view, replace(view.captain, star=pod.star), pod.id, _PURPOSES.get(type(card))
        )
    except Futile as futile:
        return f"{capital(str(futile))}."
    role = str(jobs.role_of(view, card)).replace("-", " ")
    return "" if _equipped(view, card) else f"The ship has no {role} module."


def _making_room(view: CareerView, orders: Commit, pod: Pod, card: AnyCall) -> tuple[Commit, str]:
    """A ship that would leave the pod stays. One way of doing a favour replaces the other."""
    if view.captain.star == pod.star != forecast(view, orders).captain.star:
        return replace(orders, deck=(), wormhole=False, gate=None), _STAYS
    other = c.Favour(pod.id, not card.loyal) if isinstance(card, c.Favour) else None
    return _without(view, orders, other) if other and other in orders.deck else orders, ""


def _tried(
    view: CareerView, orders: Commit, pod: Pod, card: AnyCall
) -> tuple[Sequence[int] | None, str]:
    """The module cards that it would spend, if it would be played; and any doubt of that."""
    steps, place = forecast(view, orders).steps, _last(orders.deck, card)
    if place >= len(steps):
        return None, "There is no time left for it."
    if isinstance(event := steps[place].event, Fizzled):
        return None, f"It will do nothing: {event.reason}."
    dear = calls.price_of(view.setup, pod) > view.world.peoples.standing(view.seat, pod.people)
    return event.spent, "It counts on what this turn earns." * (dear and isinstance(card, c.Ask))


def _last(deck: c.Deck, card: AnyCall) -> int:
    return max(place for place, each in enumerate(deck) if each == card)


def _without(view: CareerView, orders: Commit, card: AnyCall) -> Commit:
    """The module cards that were primed just before it go too."""
    deck, role = orders.deck, jobs.role_of(view, card)

    def primes_it(each: c.Card) -> bool:
        part = view.captain.parts[each.module] if isinstance(each, Prime) else None
        return part is not None and ships.type_of(view.setup, part).role == role

    start = end = _last(deck, card)
    while start and primes_it(deck[start - 1]):
        start -= 1
    return replace(orders, deck=deck[:start] + deck[end + 1 :])


def journey(view: CareerView, orders: Commit, pod: Pod) -> Visit | None:
    """None if the ship is there."""
    if pod.star == view.captain.star:
        return None
    way = ways.way_to(view, pod.star)
    order = work.going_to(view, orders, pod.star)
    late = not way.arrives or len(way.stages) > pods.turns_left(view, pod)
    return Visit(order, [Effect("It may have moved on by then.", "bad")] * late)
