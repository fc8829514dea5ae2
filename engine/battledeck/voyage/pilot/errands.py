"""Standing errands: each turn's deck for one, and when it is over."""

from collections.abc import Iterator

from msgspec.structs import replace

from battledeck.core.errors import Refused
from battledeck.fleet.modules import CARDS
from battledeck.mechanics.coins import chance
from battledeck.voyage import cards as c
from battledeck.voyage import ships, tasks
from battledeck.voyage.check import check_deck
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.ores import COMMON
from battledeck.voyage.pilot import chores
from battledeck.voyage.pilot.jobs import doing, role_of
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.pilot.routes import gate_toward, toward
from battledeck.voyage.stars import Star
from battledeck.voyage.state import UNSEEN, CareerView, Secret, sky_of

_HORIZONS = (6, 12, 24)
_SECRETS = {"mine": "exploration", "salvage": "salvage"}
_WORTH_TRYING = 0.7
"""With less than this share of its best chance, a pilot saves its cards until it has them all."""


def new_stars(view: CareerView, star: int, reach: int) -> Iterator[Star]:
    """The known stars that nobody has visited lately, from the nearest."""
    chart, visits = view.captain.chart, view.world.visits
    near = sky_of(view).around(star, reach)
    return (s for s in near if (s.shines or s.id in chart) and s.id not in visits)


def unexplored(view: CareerView, star: int) -> int | None:
    """The nearest known star that nobody has visited lately. A hidden one is worth a detour."""
    for reach in _HORIZONS:
        if new := list(new_stars(view, star, reach)):
            return min(new, key=lambda each: each.shines).id
    return None


def _secret(view: CareerView, errand: Errand) -> Secret | None:
    secret = view.world.secret(errand.secret)
    return secret if secret and secret.kind == _SECRETS.get(errand.task, secret.kind) else None


def goal_of(view: CareerView, errand: Errand) -> int:
    captain, secret = view.captain, _secret(view, errand)
    if errand.task == "escort" and captain.leader is not None:
        star = view.world.captains[captain.leader].star
        return captain.star if star == UNSEEN else star
    known = errand.star is not None and tasks.known(view, captain, errand.star)
    named = errand.star if known and errand.star is not None else captain.star
    if errand.task == "explore" and (named == captain.star or named in view.world.visits):
        return captain.star if (new := unexplored(view, captain.star)) is None else new
    return secret.star if secret else named


def ending(view: CareerView, errand: Errand) -> str:
    """Why an errand is over, if it is."""
    captain, secret = view.captain, _secret(view, errand)
    lost = errand.star is not None and not tasks.known(view, captain, errand.star)
    match errand.task:
        case "travel" | "prospect" if lost:
            return "The star has faded from the chart."
        case "travel" if goal_of(view, errand) == captain.star:
            return f"The ship is at {sky_of(view).star(captain.star).name}."
        case "explore" if goal_of(view, errand) == captain.star:
            return "Every star nearby has been visited."
        case "prospect" if _struck(view, goal_of(view, errand)):
            return "A deposit has been found."
        case "salvage" if not secret:
            return "The wreck is gone."
        case "mine":
            return _mined(view, errand, secret)
        case "escort" if captain.leader is None:
            return "The ship follows nobody."
        case "rest" if errand.level <= view.world.turn and not _recovering(view):
            return "The ship is rested."
        case "repeat" if not deck_for(view, errand):
            return "The last deck cannot be played again."
    return ""


def _mined(view: CareerView, errand: Errand, secret: Secret | None) -> str:
    captain, ore = view.captain, secret.ore if secret else COMMON
    if errand.secret is not None and not secret:
        return "The deposit is worked out."
    if not ships.room(view.setup, captain):
        return "The hold is full."
    enough = 0 < errand.level <= captain.ore.get(ore, 0)
    return f"The hold has {captain.ore[ore]} {ore}." if enough else ""


def _recovering(view: CareerView) -> bool:
    ore, setup = view.captain.ore, view.setup
    return any(p.cards < CARDS and ore.get(ships.fuel_of(setup, p)) for p in view.captain.parts)


def _struck(view: CareerView, star: int) -> bool:
    """Whether last turn's prospecting found something."""
    lasts, world = view.setup.tuning.mining.secret_lasts, view.world
    fresh = (each for each in world.secrets if each.until == world.turn - 1 + lasts)
    return any(each.kind == "exploration" and each.star == star for each in fresh)


def _attempt(plan: Plan, action: c.AnyAction, task: tasks.Task) -> Plan:
    """A roll, unless it is a long shot that more cards or a whole turn would shorten."""
    role = role_of(plan.view, action)
    assert role is not None
    if not (done := doing(plan, action)):
        return plan
    short = max(0, task.wanted - (plan.stock(role) - done.stock(role)))
    hopeful = chance(task.tries, task.floor + short) >= _WORTH_TRYING * chance(
        task.tries, task.floor
    )
    fresh = c.Jump() not in plan.deck and plan.rested(role)
    return done if hopeful or fresh else plan


def work(plan: Plan, errand: Errand) -> Plan:
    """With the errand's own cards, if the ship will be at its star."""
    view, captain, secret = plan.view, plan.captain, _secret(plan.view, errand)
    if captain.star != goal_of(view, errand):
        return plan
    match errand.task:
        case "prospect":
            level = max(1, min(3, errand.level))
            return _attempt(plan, c.Prospect(level), tasks.prospect(view, captain, level, "", 0))
        case "salvage" if secret and secret.part:
            task = tasks.salvage(view, captain, secret.part.tech, 0)
            return _attempt(plan, c.Salvage(secret.id), task)
        case "mine" if secret or errand.secret is None:
            room = ships.room(view.setup, captain)
            ore, units = (secret.ore, secret.units) if secret else (COMMON, room)
            wanted = errand.level - captain.ore.get(ore, 0) if errand.level else room
            return chores.dig(plan, errand.secret, min(units, wanted))
    return plan


def carry_on(plan: Plan, errand: Errand) -> Plan:
    """With this turn's jump toward an errand's star, and its work if the ship is then there."""
    if errand.task == "rest":
        return plan
    goal = goal_of(plan.view, errand)
    if goal != plan.captain.star and (found := toward(plan, goal)):
        plan = found.plan
    return chores.look_about(plan) if errand.task == "explore" else work(plan, errand)


def gate_for(plan: Plan, errand: Errand) -> int | None:
    """The gate that an errand's turn begins with, if any. Its deck is written for the far end."""
    stays = errand.task in ("rest", "repeat") or not plan.view.world.exchange.companies
    return None if stays else gate_toward(plan, goal_of(plan.view, errand))


def plan_for(view: CareerView, errand: Errand) -> Plan:
    """Treatment comes first, since an injury can be mended for only one turn."""
    plan = Plan.blank(view)
    plan = chores.nurse(plan.through(gate_for(plan, errand)))
    if not view.captain.ore.get(COMMON):
        plan = chores.refuel(plan)
    plan = carry_on(plan, errand)
    return chores.housekeeping(chores.seek_ore(plan) if errand.task == "explore" else plan)


def deck_for(view: CareerView, errand: Errand) -> c.Deck:
    if errand.task != "repeat":
        return plan_for(view, errand).deck
    try:
        check_deck(view, view.captain, view.captain.deck)
    except Refused:
        return ()
    return view.captain.deck


def piloted(view: CareerView, orders: Commit, errand: Errand) -> Commit:
    """Some orders, with an errand's way and deck in place of their own."""
    deck, gate = deck_for(view, errand), gate_for(Plan.blank(view), errand)
    return replace(orders, deck=deck, errand=errand, wormhole=False, gate=gate)


def standing(view: CareerView) -> Commit:
    """A turn's orders before the captain has changed any: the errand goes on, unless it is over."""
    captain = view.captain
    errand = captain.errand if captain.errand and not ending(view, captain.errand) else None
    sale = captain.sale
    if sale and all(part.id != sale.part for part in captain.spares):
        sale = None
    return piloted(view, Commit(sale=sale), errand) if errand else Commit(sale=sale)
