"""The actions that a captain is offered, and the other forms that each can take."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.core.errors import Refused
from battledeck.core.words import capital, percent
from battledeck.fleet.cards import Prime
from battledeck.voyage import cards as c
from battledeck.voyage import conditions as t
from battledeck.voyage import itineraries, ships, tasks
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.ashore import outings
from battledeck.voyage.counsel.deck import calls
from battledeck.voyage.counsel.deck.cautions import doubt, futility
from battledeck.voyage.counsel.deck.yields import Promise, promise
from battledeck.voyage.counsel.goods.supplies import secrets_near
from battledeck.voyage.counsel.intrigue.names import secret_name
from battledeck.voyage.counsel.wording import JOBS, star_name
from battledeck.voyage.fleets import engaged
from battledeck.voyage.forecast import Forecast, forecast
from battledeck.voyage.ores import COMMON, cruder, ore_of
from battledeck.voyage.pilot import jobs
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Captain, CareerView, sky_of

Choice = tuple[str, str, c.Card]
"""A heading, a label, and the card that it gives."""
QUARRY: dict[str, t.Condition | None] = {
    "A pirate that is no stronger": t.AllOf((t.Reputed("pirate"), t.AtLeast("odds", 100))),
    "Anyone much weaker": t.AtLeast("odds", 150),
    "Anyone weaker with a full hold": t.AllOf((t.AtLeast("odds", 125), t.AtLeast("cargo", 75))),
    "Anyone at all": None,
}
"""Whom an Attack may fall on. It starts with the first."""
_NEAREST, _NEAR = 10, 8
_MOST = 13
"""The cards that a hand has room for, at their full size."""


class Offer(NamedTuple):
    kind: type
    card: c.AnyAction | None = None
    """None if there is nothing for it to name."""
    bundle: c.Deck = ()
    """What a click adds: it, and any module cards that it needs."""
    fault: str = ""
    """Why it cannot work at the end of the deck."""
    promise: Promise = Promise()
    doubt: str = ""


def hand(view: CareerView, orders: Commit, selected: int | None) -> list[Offer]:
    """Each action, in the form that best suits where the deck leaves the ship."""
    orders = replace(orders, fitted=None)  # A refit comes after the deck.
    seen = forecast(view, orders)
    captain = seen.captain
    # They are the view's secrets, since a forecast invents what this turn finds.
    deposits, wrecks = (
        secrets_near(view, captain.star, kind) for kind in ("exploration", "salvage")
    )
    rare = [ore for ore in captain.ore if ore != COMMON]
    beacon = view.world.beacons.get(captain.star)
    chore: c.Job = "place" if not beacon else "rekey" if beacon.owner == view.seat else "capture"
    forms: dict[type, c.AnyAction | str] = {
        c.Navigate: _course(view, captain, selected),
        c.Jump: c.Jump(),
        c.Scan: c.Scan(),
        c.Prospect: c.Prospect(),
        c.Collect: c.Collect(next((s.id for s in deposits if s.star == captain.star), None)),
        c.Refine: c.Refine(rare[0]) if rare else f"The hold has no ore better than {COMMON}.",
        c.Salvage: c.Salvage(wrecks[0].id)
        if wrecks
        else "You know of no wreck. Scan may find one.",
        c.Beacon: c.Beacon(chore),
        c.Treat: c.Treat(),
        c.Venture: _venture(view, seen),
        c.Attack: c.Attack(when=next(iter(QUARRY.values()))),
        c.Wait: c.Wait(),
    }
    usual = [
        Offer(kind, fault=form) if isinstance(form, str) else _offer(view, orders, seen, form)
        for kind, form in forms.items()
    ]
    extra = [_best(view, orders, seen, each) for each in calls.forms(view, captain)]
    return _thinned(usual, _MOST - len(extra)) + extra


def _thinned(usual: list[Offer], room: int) -> list[Offer]:
    """Cards that cannot work make way: first those that have nothing to name."""
    idle = [each for each in usual if each.fault and each.kind is not c.Navigate]
    idle.sort(key=lambda each: each.card is not None)
    return [each for each in usual if each not in idle[: max(0, len(usual) - room)]]


def _best(view: CareerView, orders: Commit, seen: Forecast, forms: list[c.AnyAction]) -> Offer:
    """The first that would work, or else the last."""
    for form in forms:
        if not (offer := _offer(view, orders, seen, form)).fault:
            break
    return offer


def _course(view: CareerView, captain: Captain, selected: int | None) -> c.Navigate | str:
    if selected in (None, captain.star) or not tasks.known(view, view.captain, selected):
        return "Select another star on the map first."
    return c.Navigate(selected)


def _venture(view: CareerView, seen: Forecast) -> c.Venture | str:
    """With the likeliest officer, and the plan that promises most."""
    if ships.ashore(seen.end, view.seat) is not None:
        return "An officer is going ashore already."
    captain = seen.captain
    if not (outing := outings.at(view, captain.star)):
        return f"You know of no adventure at {star_name(view, captain.star)}."
    officer = outings.fittest(captain)
    plan = itineraries.best_itinerary(view, captain, officer, outing.site).plan
    return c.Venture(officer.id, plan, outing.secret)


def _offer(view: CareerView, orders: Commit, seen: Forecast, card: c.AnyAction) -> Offer:
    """Whoever has primed its cards by hand gets the action alone."""
    role = jobs.role_of(view, card)
    if len(seen.steps) < len(orders.deck):
        return _too_late(view, orders, card)
    if role is None or ships.primed_cards(view.setup, seen.captain, role):
        return _tried(view, orders, card, (card,))
    if isinstance(card, c.Jump) and not seen.captain.course:
        fault = "No course is laid. Navigate comes first, and brings its own Jump."
        return Offer(c.Jump, card, fault=fault)
    return job(view, orders, card)


def job(view: CareerView, orders: Commit, card: c.AnyAction) -> Offer:
    """An action at the end of the deck, with the module cards that a pilot would give it."""
    try:
        deck = jobs.with_job(view, orders, card)
    except Refused as refusal:
        return Offer(type(card), card, fault=str(refusal))
    if deck[: len(orders.deck)] != orders.deck:  # The pilot has dropped cards that do not fit.
        return _too_late(view, orders, card)
    return _tried(view, orders, card, deck[len(orders.deck) :])


def _too_late(view: CareerView, orders: Commit, card: c.AnyAction) -> Offer:
    fighting = engaged(forecast(view, orders).end, view.seat)
    fault = "The Attack would end the deck, so this must come before it."
    return Offer(type(card), card, fault=fault if fighting else jobs.NO_TIME)


def _tried(view: CareerView, orders: Commit, card: c.AnyAction, bundle: c.Deck) -> Offer:
    kind, start = type(card), len(orders.deck)
    steps = forecast(view, replace(orders, deck=orders.deck + bundle)).steps[start:]
    if len(steps) < len(bundle):
        return _too_late(view, orders, card)
    actions = [pair for pair in zip(steps, bundle, strict=True) if not isinstance(pair[1], Prime)]
    if reason := next(filter(None, (futility(view, *pair) for pair in actions)), ""):
        return Offer(kind, card, fault=f"{capital(reason)}.")
    hopes = [promise(*pair) for pair in actions]
    if len(hopes) == 1:
        return Offer(kind, card, bundle, promise=hopes[0], doubt=doubt(view, *actions[0]))
    both = prod(hope.chance for hope in hopes)
    words = ", and ".join(
        f"{type(c).__name__} {h.figure}" for (_, c), h in zip(actions, hopes, strict=True)
    )
    return Offer(kind, card, bundle, promise=Promise(percent(both), f"{words}.", both))


def choices(
    view: CareerView, captain: Captain, card: c.Card, selected: int | None
) -> Iterator[Choice]:
    """`captain` is as the card finds it."""
    match card:
        case c.Navigate():
            for star in _goals(view, captain, (card.star, selected)):
                far = sky_of(view).distance(captain.star, star)
                yield "To", f"{star_name(view, star)} ({far} pc)", replace(card, star=star)
        case c.Collect() | c.Salvage():
            yield from _secret_choices(view, captain, card)
        case c.Prospect():
            letter = sky_of(view).star(captain.star).letter
            for level in (1, 2, 3):
                ores = dict.fromkeys((ore_of(letter, 2), ore_of(letter, 2 * level)))
                yield "For", f"Level {level}: {' to '.join(ores)}", replace(card, level=level)
        case c.Refine():
            for ore in sorted({card.ore, *captain.ore} - {COMMON}):
                label = f"{ore} into {cruder(ore)} ({captain.ore.get(ore, 0)} aboard)"
                yield "Ore", label, replace(card, ore=ore)
        case c.Beacon():
            yield from (("Job", label, replace(card, job=job)) for job, label in JOBS.items())
        case c.Venture():
            yield from (("Officer", o.name, replace(card, officer=o.id)) for o in captain.officers)
        case c.Attack():
            yield from _attack_choices(view, captain, card)
        case c.PodCall():
            yield from calls.choices(view, captain, card)


def _goals(view: CareerView, captain: Captain, first: Sequence[int | None]) -> list[int]:
    near = [star.id for star in sky_of(view).around(captain.star, _NEAR)]
    known = [id for id in near if tasks.known(view, view.captain, id)][:_NEAREST]
    stars = dict.fromkeys((*first, *known, *(each.star for each in view.world.secrets), EARTH))
    return [
        star
        for star in stars
        if star is not None and star != captain.star and tasks.known(view, view.captain, star)
    ]


def _secret_choices(
    view: CareerView, captain: Captain, card: c.Collect | c.Salvage
) -> Iterator[Choice]:
    heading, kind = ("Ore", "exploration") if isinstance(card, c.Collect) else ("Wreck", "salvage")
    if isinstance(card, c.Collect):
        yield heading, f"{COMMON}, at any star", replace(card, secret=None)
    for secret in secrets_near(view, captain.star, kind):
        left = f" ({secret.units} left)" * bool(secret.units)
        label = f"{secret_name(view, secret)} at {star_name(view, secret.star)}{left}"
        yield heading, label, replace(card, secret=secret.id)


def _attack_choices(view: CareerView, captain: Captain, card: c.Attack) -> Iterator[Choice]:
    yield from (("Whom", label, replace(card, when=when)) for label, when in QUARRY.items())
    yield "Target", "The most laden stranger", replace(card, target=None)
    others = (each for each in view.world.captains if each.fleet != captain.fleet)
    for other in sorted(others, key=lambda each: each.star != captain.star):
        profile = view.setup.profiles[other.seat]
        notes = ", ".join(filter(None, (profile.calling, "here" * (other.star == captain.star))))
        label = profile.name + f" ({notes})" * bool(notes)
        yield "Target", label, replace(card, target=other.seat)


def cards_left(captain: Captain, deck: c.Deck, module: int) -> int:
    return max(0, captain.parts[module].held - deck.count(Prime(module)))


def carried_over(source: Captain, cards: c.Deck, captain: Captain) -> c.Deck:
    """Cards from before a refit, which moves modules about. Those of one that is gone drop out."""
    places = {part.id: Prime(index) for index, part in enumerate(captain.parts)}
    found = (places.get(source.parts[e.module].id) if isinstance(e, Prime) else e for e in cards)
    return tuple(card for card in found if card is not None)
