"""Work that a ship does wherever it is, with the cards and the time that it can spare."""

from battledeck.voyage import cards as c
from battledeck.voyage import ships
from battledeck.voyage.ores import COMMON
from battledeck.voyage.pilot.jobs import doing
from battledeck.voyage.pilot.plans import Plan

_TURNS_OF_COMMON = 3
"""Under so many turns' X1 for every plain module, a pilot collects more."""
_SLOWING_RADS = 12
_SCAN_EVERY = 4


def dig(plan: Plan, secret: int | None, units: int) -> Plan:
    """Collects about so many units. Each Collect has a roll of its own, so each takes one card."""
    setup, stop = plan.view.setup, ships.cargo(plan.captain) + units
    while ships.cargo(plan.captain) < stop and ships.room(setup, plan.captain):
        if not (more := doing(plan, c.Collect(secret))):
            break
        plan = more
    return plan


def refuel(plan: Plan) -> Plan:
    """X1, if it is low. Only one Collect goes on it."""
    captain = plan.captain
    low = _TURNS_OF_COMMON * sum(part.tech == 1 for part in captain.parts)
    return dig(plan, None, 1) if captain.ore.get(COMMON, 0) < low else plan


def nurse(plan: Plan) -> Plan:
    """Treatment for the hurt and the ill, or for rads that would slow the next turn."""
    captain, kept = plan.captain, plan.view.setup.tuning.ships.rads_kept
    ailing = any(
        each.diseases or not all(injury.treated for injury in each.injuries)
        for each in captain.officers
    )
    if c.Treat() not in plan.deck and (ailing or captain.rads * kept >= 100 * _SLOWING_RADS):
        return doing(plan, c.Treat()) or plan
    return plan


def comfort(plan: Plan) -> Plan:
    """Life support, if the crew would otherwise age faster."""
    captain = plan.captain
    stressed = captain.rads >= plan.view.setup.tuning.crew.rads_a_month
    if stressed or any(each.diseases for each in captain.officers):
        return eased if (eased := plan.prime("life-support")) and eased.fits else plan
    return plan


def _sensors_to_spare(plan: Plan) -> bool:
    """Whether they would still have cards for the next course."""
    sensors = plan.modules("sensor")
    return sum(part.held for _, part in sensors) >= 3 * len(sensors)


def look_about(plan: Plan) -> Plan:
    """A Scan now and then."""
    due = (plan.view.world.turn + plan.view.seat) % _SCAN_EVERY == 0
    return (doing(plan, c.Scan()) if due and _sensors_to_spare(plan) else None) or plan


def seek_ore(plan: Plan) -> Plan:
    """A Prospect, for as long as the captain knows of no deposit."""
    known = any(secret.kind == "exploration" for secret in plan.view.world.secrets)
    return (doing(plan, c.Prospect(2)) if _sensors_to_spare(plan) and not known else None) or plan


def housekeeping(plan: Plan) -> Plan:
    return comfort(nurse(refuel(plan)))
