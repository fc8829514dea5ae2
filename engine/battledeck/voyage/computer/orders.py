"""A turn's orders, put together: first the dealing, and then a deck for the ship that it leaves."""

from dataclasses import replace as revised
from typing import NamedTuple

from msgspec.structs import replace

from battledeck.voyage import cards as c
from battledeck.voyage import yard
from battledeck.voyage.commands import Commit, Quote
from battledeck.voyage.computer import (
    agenda,
    ashore,
    defence,
    diplomacy,
    haggling,
    intrigue,
    outfitting,
    piety,
    raids,
    sidelines,
)
from battledeck.voyage.computer.aim import Aim
from battledeck.voyage.computer.choice import best_aim
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.ores import COMMON, added
from battledeck.voyage.pilot import chores, errands
from battledeck.voyage.pilot.jobs import doing
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import Site

_WANDERLUST = 0.5
"""The share of wormholes that a well-found explorer goes through, to see what is there."""
_WELL_DRIVEN = 4
"""The levels of warp, and of sensor, that it must regain each turn."""
_WELL_STOCKED = 1.8
"""The most urgency that any of its ores may have."""
_LONGEST_ABSENCE = 45
_SUPPORT = 4


class Decision(NamedTuple):
    orders: Commit
    aim: Aim
    fills: dict[str, int]
    """The ore that its standing orders should bring aboard, or take away."""
    site: Site | None = None
    """Where an officer goes ashore."""


def _after_dealing(outlook: Outlook, deals: list[tuple[Quote, int]], spent: int) -> Outlook:
    captain = outlook.captain
    credits = captain.credits - spent - sum(quote.price * units for quote, units in deals)
    ore = added(captain.ore, {quote.ore: units for quote, units in deals})
    return revised(outlook, captain=replace(captain, ore=ore, credits=max(0, credits)))


def _wormhole(outlook: Outlook, aim: Aim) -> bool:
    """As a short cut, or for the better finds that lie far out."""
    captain = outlook.captain
    if (far := captain.chart[captain.star].wormhole) is None:
        return False
    if outlook.turns_to(aim.star, far) + 2 < outlook.turns_to(aim.star):
        return True
    driven = min(outlook.flow("warp"), outlook.flow("sensor")) >= _WELL_DRIVEN
    stocked = driven and all(outlook.urgency(ore) < _WELL_STOCKED for ore in outlook.stores)
    timely = 3 * outlook.turns_to(EARTH, far) < min(_LONGEST_ABSENCE, outlook.turns_left)
    curious = outlook.mood("wormhole", captain.star, lasts=50) < _WANDERLUST
    return outlook.bent.tastes["exploring"] >= 1 and stocked and timely and curious


def _landing(outlook: Outlook, plan: Plan, aim: Aim, landing: c.Venture) -> Plan:
    """An officer who is ashore does no work, so a Venture follows as much as leaves time for it."""
    busy = _pay_calls(outlook, plan)
    busy = errands.carry_on(busy, aim.errand) if aim.star == plan.captain.star else busy
    busier = sidelines.glean(outlook, sidelines.tend_beacon(outlook, busy))
    tries = [chores.refuel(sidelines.scan(outlook, busier)), busy, plan]
    if outlook.wits.ambitious:  # Life support eases an adventure's stress, which counts as Care.
        tries = [t for each in tries for t in (each.primed("life-support", _SUPPORT), each)]
    return next(filter(None, (doing(each, landing) for each in tries)), plan)


def _pay_calls(outlook: Outlook, plan: Plan) -> Plan:
    return intrigue.dig(outlook, diplomacy.call_on_pods(outlook, plan))


def _gate(outlook: Outlook, plan: Plan, aim: Aim) -> int | None:
    """Unless there is prey to keep it here, or a raider at the far end."""
    gate = errands.gate_for(plan, aim.errand)
    return (
        None if gate is None or raids.attack(outlook) or defence.blunders(outlook, gate) else gate
    )


def _travel(outlook: Outlook, plan: Plan, aim: Aim) -> Plan:
    """It stops short of a raider that would beat it."""
    once = errands.carry_on(plan, aim.errand)
    twice = sidelines.press_on(aim, once) if outlook.wits.brisk else once
    safe = (each for each in (twice, once) if not defence.blunders(outlook, each.captain.star))
    return next(safe, plan)


def _work(outlook: Outlook, plan: Plan, aim: Aim, landing: c.Venture | None) -> Plan:
    """An Attack comes first, before the prey can jump. The rest is played if it is called off."""
    here = plan.captain.star == outlook.captain.star
    if here and not landing and (attack := raids.attack(outlook)):
        plan = doing(plan, attack) or plan
    plan = chores.nurse(plan)
    if not outlook.captain.ore.get(COMMON):
        plan = chores.refuel(plan)
    if landing:
        return _landing(outlook, plan, aim, landing)
    plan = sidelines.refine(outlook, sidelines.tend_beacon(outlook, plan) if here else plan)
    plan = _travel(outlook, _pay_calls(outlook, defence.watch(outlook, plan)), aim)
    plan = sidelines.glean(outlook, _pay_calls(outlook, plan))
    return chores.housekeeping(sidelines.scan(outlook, plan))


def decide(outlook: Outlook, *, brawls: bool = True) -> Decision:
    view, captain, setup = outlook.view, outlook.captain, outlook.setup
    refit = outfitting.refit(outlook)
    parts, spares = yard.refitted(captain, refit.fitted or [part.id for part in captain.parts])
    refitted = revised(outlook, captain=replace(captain, parts=parts, spares=spares))
    deals = list(haggling.standing_orders(refitted))
    fills = {quote.ore: units for quote, units in deals if units}
    bids = outfitting.bids(_after_dealing(outlook, [each for each in deals if each[1] > 0], 0))
    dealt = _after_dealing(outlook, deals, sum(bid.credits for bid in bids))
    buy = tuple(outfitting.plain_wants(dealt)) if captain.star == EARTH else ()
    dealt = dealt.having_spent(len(buy) * setup.tuning.trade.modules[0])
    aim = best_aim(dealt)
    landing, site = ashore.venture(dealt, brawls=brawls) or (None, None)
    wormhole = not landing and _wormhole(dealt, aim)
    # A sale may fall through, so the deck is timed for a ship that has only bought.
    ballast = captain.parts[:1] * (len(buy) + len(bids))
    credits = dealt.captain.credits
    plan = Plan(view, replace(captain, spares=captain.spares + ballast, credits=credits))
    plan = plan.laden({ore: units for ore, units in fills.items() if units > 0})
    idle = wormhole or piety.doomed(outlook) or outlook.mood("idle") < outlook.wits.idleness
    gate = None if idle or landing else _gate(dealt, plan, aim)
    plan = plan.through(gate)
    orders = Commit(
        (chores.housekeeping(plan) if idle else _work(dealt, plan, aim, landing)).deck,
        tuple(quote for quote, _ in deals),
        bids,
        refit.sale,
        buy,
        refit.scrap,
        refit.fitted,
        wormhole,
        raids.leader(outlook),
        raids.unwelcome(outlook),
        aim.errand,
        gate,
        business=agenda.business(dealt, refit.release),
    )
    return Decision(orders, aim, fills, site if landing in orders.deck else None)
