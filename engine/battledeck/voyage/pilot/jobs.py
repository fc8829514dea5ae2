"""The cards that each action needs, added to a deck."""

from battledeck.core.errors import Refused
from battledeck.fleet.modules import Role
from battledeck.voyage import cards as c
from battledeck.voyage import mining, ships, tasks
from battledeck.voyage.commands import Commit
from battledeck.voyage.forecast import forecast
from battledeck.voyage.intrigue import relics
from battledeck.voyage.ores import COMMON, Stock
from battledeck.voyage.peoples import calls
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.pilot.routes import hop
from battledeck.voyage.state import CareerView, Scene

NO_TIME = "There is no time left for it this turn."
_ROLES: dict[type, Role] = {
    c.Navigate: "sensor",
    c.Jump: "warp",
    c.Scan: "sensor",
    c.Prospect: "sensor",
    c.Collect: "impulse",
    c.Refine: "impulse",
    c.Salvage: "impulse",
    c.Treat: "sick-bay",
    c.Attack: "sensor",
    c.Smuggle: "impulse",
    c.Subvert: "sensor",
    c.Excavate: "sensor",
    c.Bombard: "weapon",
}
_BEACON_ROLES: dict[c.Job, Role] = {
    "place": "impulse",
    "capture": "sensor",
    "rekey": "sensor",
    "destroy": "weapon",
}


def role_of(scene: Scene, action: c.AnyAction) -> Role | None:
    """Whose primed cards it spends."""
    if isinstance(action, c.Favour) and (pod := scene.world.peoples.pod(action.pod)):
        return scene.setup.gazetteer.wish[pod.wish].role
    return _BEACON_ROLES[action.job] if isinstance(action, c.Beacon) else _ROLES.get(type(action))


def _levels(plan: Plan, action: c.AnyAction) -> int:
    """As many as help its roll, or else as many as are usually worth spending."""
    view, captain = plan.view, plan.captain
    match action:
        case c.Prospect(level):
            return tasks.prospect(view, captain, level, "", 0).wanted
        case c.Salvage(id) if (secret := view.world.secret(id)) and secret.part:
            return tasks.salvage(view, captain, secret.part.tech, 0).wanted
        case c.Beacon("capture"):
            return tasks.break_in(view, captain, 0).wanted
        case c.Scan():
            return min(2 * tasks.scan(view, captain, 0).wanted, plan.stock("sensor") // 2)
        case c.Treat():
            ill = any(officer.diseases for officer in captain.officers)
            return tasks.cure(view, captain, 0).wanted if ill else 2
        case c.Collect() | c.Refine():
            return max((part.tech for _, part in plan.modules("impulse") if part.held), default=1)
        case c.Favour(id) if pod := view.world.peoples.pod(id):
            return calls.levels_asked(view.setup, pod)
        case c.Bombard():
            return plan.stock("weapon")
        case c.Smuggle() | c.Subvert():
            return -(-view.setup.laws.secrets.most_levels // 2)
        case c.Excavate(id) if secret := view.world.secret(id):
            return relics.dig_task(view, captain, secret.depth, 0).wanted
        case c.Attack(int(seat)):
            return 1 + ships.best_tech(view.setup, view.world.captains[seat], "cloak")
    return 1


def _haul(plan: Plan, card: c.Collect, levels: int) -> Stock:
    """A little more than usual, since a lucky roll must not make the ship late."""
    view, secret = plan.view, plan.view.world.secret(card.secret)
    ore, heads = secret.ore if secret else COMMON, ships.skill(view, plan.captain, "engineering")
    units = round(mining.haul(view.setup, ore, levels, heads.bit_length()))
    return {ore: min(units, ships.room(view.setup, plan.captain))}


def doing(plan: Plan, action: c.AnyAction, levels: int | None = None) -> Plan | None:
    """None if there is no card or no time for it."""
    if not (role := role_of(plan.view, action)):
        return late if (late := plan.then(action)).fits else None
    done = plan.working(action, role, _levels(plan, action) if levels is None else levels)
    if done and isinstance(action, c.Collect):
        return done.laden(_haul(plan, action, plan.stock(role) - done.stock(role)))
    return done


def plan_of(view: CareerView, orders: Commit) -> Plan:
    """Where some orders leave the ship, to go on from. Cards that do not fit are dropped."""
    seen = forecast(view, Commit(orders.deck, wormhole=orders.wormhole, gate=orders.gate))
    tick = seen.steps[-1].event.tick if seen.steps else 0
    return Plan(view, seen.captain, orders.deck[: len(seen.steps)], tick)


def with_job(view: CareerView, orders: Commit, action: c.AnyAction) -> c.Deck:
    """The deck, and then an action with its module cards. A Navigate brings its Jump."""
    plan = plan_of(view, orders)
    if isinstance(action, c.Navigate):
        if action.star == plan.captain.star:
            raise Refused("The ship will be there already.")
        found, roles = hop(plan, action.star), ["sensor", "warp"]
        done = found.plan if found else None
    else:
        done, roles = doing(plan, action), [role for role in [role_of(view, action)] if role]
    if done:
        return done.deck
    for role in roles:
        if not any(p.cards for p in plan.captain.parts if ships.is_a(view.setup, p, role)):
            raise Refused(f"The ship has no {role.replace('-', ' ')} card left this turn.")
    raise Refused(NO_TIME)
