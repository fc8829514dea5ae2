"""What a captain does in passing, with cards that its aim does not need."""

from battledeck.voyage import cards as c
from battledeck.voyage import ships, tasks
from battledeck.voyage.computer.aim import Aim
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.ores import COMMON, cruder
from battledeck.voyage.pilot import chores, errands
from battledeck.voyage.pilot.jobs import doing
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.pilot.routes import toward
from battledeck.voyage.stars import EARTH

_BEACON_DEPOSIT = 40
"""Units, from which a deposit may need a second visit."""
_SELDOM, _OFTEN, _SPITE = 0.1, 0.4, 0.2
"""The shares of its chances that it takes, to do things to beacons."""
_MOST_WRECKS = 3


def refine(outlook: Outlook, plan: Plan) -> Plan:
    """Ore that it can spare, into one that its modules are running out of."""
    for ore in outlook.captain.ore:
        fuel = cruder(ore)
        low = fuel != COMMON and 2 * outlook.lack(fuel) > outlook.stores.get(fuel, 0)
        if low and outlook.surplus(ore):
            return doing(plan, c.Refine(ore), 1) or plan
    return plan


def _beacon_job(outlook: Outlook) -> c.Job | None:
    view, captain = outlook.view, outlook.captain
    beacons, space = view.world.beacons, outlook.setup.tuning.space
    beacon, whim = beacons.get(captain.star), outlook.mood("beacon", captain.star)
    room = sum(each.owner == captain.seat for each in beacons.values()) < space.beacons
    rich = any(s.star == captain.star and s.units >= _BEACON_DEPOSIT for s in view.world.secrets)
    useful = room and (captain.star in outlook.markets or (rich and whim < _SELDOM))
    if beacon is None:
        return "place" if useful and captain.ore.get(COMMON, 0) >= space.beacon_ore + 5 else None
    if beacon.owner == captain.seat:
        # Whoever it took the beacon from, or has since parted from, may still have the key.
        return "rekey" if whim < _SELDOM else None
    if tasks.keyed(view, captain, captain.star):
        return None
    if outlook.calling == "pirate" and whim > 1 - _SPITE:
        return "destroy"
    return "capture" if useful and whim < _OFTEN else None


def tend_beacon(outlook: Outlook, plan: Plan) -> Plan:
    """The ship must not have left."""
    job = _beacon_job(outlook) if outlook.captain.star != EARTH else None
    return (job and doing(plan, c.Beacon(job))) or plan


def scan(outlook: Outlook, plan: Plan) -> Plan:
    """With sensor cards that upkeep would otherwise have no room for."""
    keen = outlook.mood("scan") < 0.3 * outlook.bent.tastes["salvaging"]
    wrecks = sum(secret.part is not None for secret in outlook.view.world.secrets)
    sensors = [part for _, part in plan.modules("sensor")]
    full = sum(part.held for part in sensors) >= 4 * len(sensors)
    if keen and full and wrecks < _MOST_WRECKS and c.Scan() not in plan.deck:
        return doing(plan, c.Scan()) or plan
    return plan


def press_on(aim: Aim, plan: Plan) -> Plan:
    """More than a pilot does in a turn: a second jump, or a second try at a roll that may fail."""
    rolls = [card for card in plan.deck if isinstance(card, c.Jump | c.Prospect | c.Salvage)]
    if not rolls or rolls[-1] == c.Prospect(1):
        return plan
    if plan.captain.star != aim.star:
        found = toward(plan, aim.star)
        return errands.work(found.plan, aim.errand) if found else plan
    return plan if rolls[-1] == c.Jump() else errands.work(plan, aim.errand)


def glean(outlook: Outlook, plan: Plan) -> Plan:
    """From any deposit that it knows of, wherever the deck has left the ship."""
    for secret in outlook.view.world.secrets:
        here = secret.kind == "exploration" and secret.star == plan.captain.star
        if here and c.Collect(secret.id) not in plan.deck:
            units = min(secret.units, ships.room(outlook.setup, plan.captain))
            plan = chores.dig(plan, secret.id, units)
    return plan
