"""Which pods are worth a call, and what a captain does at one."""

from collections.abc import Iterator

from battledeck.voyage import cards as c
from battledeck.voyage import finds, ships
from battledeck.voyage.commands import Errand
from battledeck.voyage.computer import defence, intrigue, outfitting, piety
from battledeck.voyage.computer.aim import Aim, Motive
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.intrigue.crimes import takings
from battledeck.voyage.peoples import calls
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.pilot.jobs import doing
from battledeck.voyage.pilot.plans import Plan

_POINT = 14
"""What a point of influence is worth, in credits."""
_NEAR = 14
"""Parsecs, within which it thinks of pods."""
_STRANGER, _SPITE = 0.7, 0.4
"""What is left of that worth with a people whom it has yet to help, or whose enemy it has."""
_ROUTE = 25
_CRIMES = {"pirate": 0.25, "trader": 0.06, "explorer": 0.02}
"""The share of pods at which each calling would smuggle. It subverts at half as many."""
_PLUNDER = 0.08
"""The share at which a pirate would bombard."""


def _standing(outlook: Outlook, people: str | None) -> int:
    return outlook.view.world.peoples.standing(outlook.view.seat, people) if people else 0


def _favour_worth(outlook: Outlook, pod: Pod) -> float:
    """It keeps to its friends, since only influence with one people adds up."""
    setup, role = outlook.setup, outlook.setup.gazetteer.wish[pod.wish].role
    if calls.done(outlook.view, outlook.captain, pod, "favour") or not outlook.fitted(role):
        return 0
    own = _standing(outlook, pod.people)
    rival = _standing(outlook, setup.gazetteer.culture[pod.people].enemy)
    liking = _SPITE if rival > own else 1 if own > 0 else _STRANGER
    return _POINT * liking * calls.thanks(setup, pod, 1) * outlook.hunger("medical")


def _boon_worth(outlook: Outlook, pod: Pod, influence: int) -> float:
    """Less its price. It is nothing if it cannot be had."""
    setup, price = outlook.setup, calls.price_of(outlook.setup, pod)
    if influence < price or calls.done(outlook.view, outlook.captain, pod, "boon"):
        return 0
    tech, prices = finds.usual_tech(outlook.view, pod.star), setup.tuning.trade
    match pod.boon:
        case "join":
            worth = 1.5 * outfitting.improvement(outlook, calls.as_part(setup, pod, -1))
        case "exploration":
            worth = (
                0.3
                * outlook.bent.tastes["mining"]
                * prices.ore[tech - 1]
                * setup.tuning.mining.deposit
            )
        case "salvage":
            worth = 0.6 * prices.modules[tech - 1]
        case "archaeological":
            worth = intrigue.link_worth(outlook)
        case "rumour":
            worth = defence.news_worth(outlook) or intrigue.gossip_worth(outlook)
        case _:
            worth = _ROUTE
    return max(0, worth - _POINT * price)


def _crooked(outlook: Outlook, pod: Pod, share: float) -> bool:
    """Never against a people whose goodwill it would be sorry to lose."""
    able = "secrets" in outlook.setup.systems and _standing(outlook, pod.people) < 10
    return able and outlook.mood("crime", pod.id, pod.leaves) < share * _CRIMES.get(
        outlook.calling, 0
    )


def aims(outlook: Outlook) -> Iterator[Aim]:
    """Whatever can be done at this star is done in passing."""
    here, setup = outlook.captain.star, outlook.setup
    for pod in outlook.view.world.peoples.pods if outlook.met("peoples") else ():
        if pod.levy or pod.star == here or outlook.sky.distance(here, pod.star) > _NEAR:
            continue
        if outlook.turn + outlook.turns_to(pod.star) > pod.leaves:
            continue
        favour = _favour_worth(outlook, pod)
        influence = _standing(outlook, pod.people) + calls.thanks(setup, pod, 0) * bool(favour)
        boon = _boon_worth(outlook, pod, influence)
        gain = favour + boon + piety.temple_worth(outlook, pod, influence)
        gain += takings(setup, 2, 1) * _crooked(outlook, pod, 1)
        motive: Motive = "boon" if boon > favour else "favour"
        name = setup.gazetteer.culture[pod.people].adjective
        yield Aim(motive, "visiting", pod.star, Errand("travel", pod.star), gain, 0.5, name)


def _misdeeds(outlook: Outlook, pod: Pod) -> Iterator[c.AnyAction]:
    if _crooked(outlook, pod, 1) and not calls.done(outlook.view, outlook.captain, pod, "smuggle"):
        yield c.Smuggle(pod.id)
    scheming = outlook.met("senate") and _crooked(outlook, pod, 0.5)
    if scheming and not calls.done(outlook.view, outlook.captain, pod, "subvert"):
        yield c.Subvert(pod.id)


def _plunders(outlook: Outlook, plan: Plan, pod: Pod) -> bool:
    """A pirate may, if it can destroy the pod with half its cards and owes its people nothing."""
    tempted = outlook.calling == "pirate" and outlook.mood("plunder", pod.id, pod.leaves) < _PLUNDER
    able = ships.power(outlook.setup, plan.captain) >= 2 * calls.hull_left(outlook.setup, pod)
    return tempted and able and _standing(outlook, pod.people) <= 0


def _call(outlook: Outlook, plan: Plan, pod: Pod) -> Plan:
    setup, influence = outlook.setup, _standing(outlook, pod.people)
    if _plunders(outlook, plan, pod):
        return doing(plan, c.Bombard(pod.id)) or plan
    role, asked = setup.gazetteer.wish[pod.wish].role, calls.levels_asked(setup, pod)
    # A pirate would rather its friends were no friends of the Federation's.
    favour = c.Favour(pod.id, loyal=outlook.calling != "pirate")
    if _favour_worth(outlook, pod) and plan.stock(role) >= asked and (more := doing(plan, favour)):
        plan, influence = more, influence + calls.thanks(setup, pod, 0)
    if _boon_worth(outlook, pod, influence) and (more := doing(plan, c.Ask(pod.id))):
        plan, influence = more, influence - calls.price_of(setup, pod)
    for card in (*piety.prayers(outlook, pod, influence), *_misdeeds(outlook, pod)):
        plan = doing(plan, card) or plan
    return plan


def call_on_pods(outlook: Outlook, plan: Plan) -> Plan:
    """On any that are wherever the deck has left the ship."""
    called = {card.pod for card in plan.deck if isinstance(card, c.PodCall)}
    for pod in outlook.view.world.peoples.at(plan.captain.star) if outlook.met("peoples") else ():
        plan = plan if pod.id in called else _call(outlook, plan, pod)
    return plan
