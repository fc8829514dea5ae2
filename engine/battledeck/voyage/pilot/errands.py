"""Standing errands: each turn's deck for one, and when it is over."""

from battledeck.core.errors import Refused
from battledeck.fleet.modules import CARDS
from battledeck.voyage import cards as c
from battledeck.voyage import ships
from battledeck.voyage.check import check_deck
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.ores import COMMON
from battledeck.voyage.pilot.jobs import doing
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.pilot.routes import toward
from battledeck.voyage.state import UNSEEN, CareerView, sky_of

_HORIZONS = (6, 12, 24)
_LOW = 12
"""Units of X1, under which a pilot collects more whenever there is time."""


def unexplored(view: CareerView, star: int) -> int | None:
    """The nearest known star that nobody has visited lately."""
    chart, visits = view.captain.chart, view.world.visits
    for reach in _HORIZONS:
        near = sky_of(view).around(star, reach)
        if new := [s.id for s in near if (s.shines or s.id in chart) and s.id not in visits]:
            return new[0]
    return None


def goal_of(view: CareerView, errand: Errand) -> int:
    captain, secret = view.captain, view.world.secret(errand.secret)
    if errand.task == "escort" and captain.leader is not None:
        star = view.world.captains[captain.leader].star
        return captain.star if star == UNSEEN else star
    if errand.task == "explore" and (new := unexplored(view, captain.star)) is not None:
        return new
    return secret.star if secret else captain.star if errand.star is None else errand.star


def ending(view: CareerView, errand: Errand) -> str:
    """Why an errand is over, if it is."""
    captain, secret = view.captain, view.world.secret(errand.secret)
    match errand.task:
        case "travel" if goal_of(view, errand) == captain.star:
            return f"The ship is at {sky_of(view).star(captain.star).name}."
        case "prospect" if _struck(view, goal_of(view, errand)):
            return "A deposit has been found."
        case "mine" | "salvage" if errand.secret is not None and not secret:
            return "The deposit is worked out." if errand.task == "mine" else "The wreck is gone."
        case "mine" if not ships.room(view.setup, captain):
            return "The hold is full."
        case "mine" if (
            0 < errand.level <= captain.ore.get(ore := secret.ore if secret else COMMON, 0)
        ):
            return f"The hold has {captain.ore[ore]} {ore}."
        case "escort" if captain.leader is None:
            return "The ship follows nobody."
        case "rest" if (
            not any(
                part.cards < CARDS and captain.ore.get(ships.fuel_of(view.setup, part))
                for part in captain.parts
            )
            and not errand.level > view.world.turn
        ):
            return "The ship is rested."
    return ""


def _struck(view: CareerView, star: int) -> bool:
    """Whether last turn's prospecting found something."""
    lasts, world = view.setup.tuning.mining.secret_lasts, view.world
    fresh = (each for each in world.secrets if each.until == world.turn - 1 + lasts)
    return any(each.kind == "exploration" and each.star == star for each in fresh)


def _work(plan: Plan, errand: Errand) -> Plan:
    match errand.task:
        case "prospect":
            return doing(plan, c.Prospect(max(1, min(3, errand.level)))) or plan
        case "salvage" if errand.secret is not None:
            return doing(plan, c.Salvage(errand.secret)) or plan
        case "mine":
            for _ in range(2):
                plan = doing(plan, c.Collect(errand.secret)) or plan
    return plan


def housekeeping(plan: Plan) -> Plan:
    """With the time that is left: X1 if it is low, and care for the crew."""
    captain, setup = plan.captain, plan.view.setup
    if (
        captain.ore.get(COMMON, 0) < _LOW
        and c.Collect() not in plan.deck
        and ships.room(setup, captain)
    ):
        plan = doing(plan, c.Collect()) or plan
    if any(each.injuries or each.diseases for each in captain.officers) or captain.rads > 20:
        plan = doing(plan, c.Treat()) or plan
    stressed = plan.captain.rads >= setup.tuning.crew.rads_a_month
    if stressed and (eased := plan.prime("life-support")) and eased.fits:
        plan = eased
    return plan


def plan_for(view: CareerView, errand: Errand) -> Plan:
    plan, goal = Plan.blank(view), goal_of(view, errand)
    if goal != view.captain.star and (found := toward(plan, goal)):
        plan = found.plan
    return housekeeping(_work(plan, errand) if plan.captain.star == goal else plan)


def deck_for(view: CareerView, errand: Errand) -> c.Deck:
    if errand.task != "repeat":
        return plan_for(view, errand).deck
    try:
        check_deck(view, view.captain, view.captain.deck)
    except Refused:
        return ()
    return view.captain.deck


def standing(view: CareerView) -> Commit:
    """A turn's orders before the captain has changed any: the errand goes on, unless it is over."""
    captain = view.captain
    errand = captain.errand if captain.errand and not ending(view, captain.errand) else None
    sale = captain.sale
    if sale and all(part.id != sale.part for part in captain.spares):
        sale = None
    return Commit(deck_for(view, errand) if errand else (), sale=sale, errand=errand)
