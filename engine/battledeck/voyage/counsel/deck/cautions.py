"""What a captain should know about a forecast card: what will go wrong, and what may.

A forecast invents what lies at other stars, so a card that follows a jump is judged by the chart.
"""

from typing import NamedTuple

from battledeck.fleet.cards import Prime
from battledeck.fleet.clock import FALSE_CONDITION
from battledeck.fleet.modules import Role
from battledeck.voyage import cards as c
from battledeck.voyage import events as ev
from battledeck.voyage import ships
from battledeck.voyage.counsel.ashore.outings import open_site
from battledeck.voyage.counsel.deck import calls
from battledeck.voyage.counsel.deck.clauses import aims
from battledeck.voyage.counsel.wording import FATES
from battledeck.voyage.forecast import Forecast, Step
from battledeck.voyage.pilot.jobs import role_of
from battledeck.voyage.religion.luck import foreseen
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import CareerView

UNCONDITIONAL = "With no condition, it attacks whatever the odds. Most meetings are peaceful."


class Caution(NamedTuple):
    warning: str = ""
    """What is amiss, whatever others do and however the coins fall."""
    gamble: str = ""
    """What hangs on them."""


def rash(card: c.Card) -> bool:
    return isinstance(card, c.Bombard) or (isinstance(card, c.Attack) and card.when is None)


def caution(view: CareerView, deck: c.Deck, seen: Forecast, place: int) -> Caution:
    card = deck[place]
    if place >= len(seen.steps):
        if any(isinstance(step.event, ev.Attacked) for step in seen.steps):
            return Caution(gamble="It is played only if the Attack finds nobody to fight.")
        return Caution("This does not fit in the turn, so it is not played.")
    step = seen.steps[place]
    if reason := futility(view, step, card):
        return Caution(f"This does nothing: {reason}.")
    if isinstance(card, Prime):
        return _of_module(view, deck[place + 1 :], seen, step, card)
    doomed = foreseen(view.world, view.seat) == "doomed" and getattr(step.event, "roll", None)
    warning = UNCONDITIONAL * (isinstance(card, c.Attack) and rash(card))
    warning = FATES["doomed"] if doomed else warning or _unflown(card, deck[place + 1 :])
    return Caution(warning, doubt(view, step, card))


def futility(view: CareerView, step: Step, card: c.Card) -> str:
    """Why a card is sure to do nothing, if it is."""
    event, captain = step.event, step.before.world.captains[view.seat]
    reason = event.reason if isinstance(event, ev.Fizzled) else ""
    if reason == FALSE_CONDITION:
        blind = not isinstance(card, Prime | c.Attack) and aims(card.when)
        return "its condition asks about a target, which only an Attack has" * blind
    match card:
        case c.PodCall(id) if view.world.peoples.pod(id) and not step.before.world.peoples.pod(id):
            return "it must come before the card that makes the pod join you, or destroys it"
        case c.Venture(secret=None) if captain.star != view.captain.star:
            return _far_venture(view, card, captain.star)
        case c.Beacon(job) if job != "place" and _unseen_beacon(view, captain.star):
            return ""
        case c.Attack() if reason and captain.star != EARTH and ships.power(view.setup, captain):
            armed = ships.primed_cards(view.setup, captain, "sensor")
            return "" if armed else reason
    return reason


def _far_venture(view: CareerView, card: c.Venture, star: int) -> str:
    if not (site := open_site(view, star)):
        return "you know of no adventure there"
    return "it was planned for some other adventure" * (len(site.row) != len(card.taken))


def _unseen_beacon(view: CareerView, star: int) -> bool:
    """Whether a star may have one that the captain cannot know of."""
    return star not in (view.captain.star, EARTH, *view.world.beacons)


def doubt(view: CareerView, step: Step, card: c.Card) -> str:
    """What may keep a card from working, though nobody can yet be sure; or else its price."""
    event, star = step.event, step.before.world.captains[view.seat].star
    reason = event.reason if isinstance(event, ev.Fizzled) else ""
    if reason == FALSE_CONDITION:
        return "As things stand, its condition will be false."
    match card:
        case c.Attack() if reason:
            return f"As things stand {reason}. That may change as others move."
        case c.Venture(secret=None) if star != view.captain.star:
            return "The adventure may have changed since the ship was last there."
        case c.Beacon() if _unseen_beacon(view, star):
            return "From here, nobody can tell whether that star has a beacon."
    return calls.price(view, card)


def _unflown(card: c.Card, later: c.Deck) -> str:
    travel = (each for each in later if isinstance(each, c.Navigate | c.Jump))
    if isinstance(card, c.Navigate) and not isinstance(next(travel, None), c.Jump):
        return "No Jump follows this course, so the ship will not go there."
    return ""


def _of_module(view: CareerView, later: c.Deck, seen: Forecast, step: Step, card: Prime) -> Caution:
    setup, part = view.setup, step.before.world.captains[view.seat].parts[card.module]
    kind, fuel = ships.type_of(setup, part), ships.fuel_of(setup, part)
    used = any(role_of(view, each) == kind.role for each in later if not isinstance(each, Prime))
    idle = Caution() if used else _unused(kind.role)
    if part.held > 1 or idle.warning:
        return idle
    last = f"This is the last card of the {kind.name}"
    if any(seen.captain.parts[index].id == part.id for index in seen.upkeep.starved):
        return Caution(f"{last}, and there will be no {fuel} to mend it.")
    price = "with no ore" if part.people else f"for a unit of {fuel}"
    return Caution(gamble=f"{last}. It regains one a turn, {price}.")


def _unused(role: Role) -> Caution:
    match role:
        case "sensor":
            return Caution("No later action spends this card, so it does nothing.")
        case "weapon" | "troops" | "defence":
            return Caution("This does nothing: a fight begins with no card primed.")
        case "life-support" | "cloak":
            return Caution()
    return Caution(gamble="No later action spends this card. It stays primed for another turn.")
