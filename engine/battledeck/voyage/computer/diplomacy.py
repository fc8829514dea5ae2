"""Which pods are worth a call, and what a captain does at one."""

from collections.abc import Iterator

from battledeck.voyage import cards as c
from battledeck.voyage import finds
from battledeck.voyage.commands import Errand
from battledeck.voyage.computer import defence, intrigue, misdeeds, outfitting, piety, statecraft
from battledeck.voyage.computer.aim import CALL, Aim, Motive
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.peoples import calls
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.pilot.jobs import doing
from battledeck.voyage.pilot.plans import Plan

_NEAR = 14
"""Parsecs, within which it thinks of pods."""
_POINT = 14
"""What a point of influence is worth, in credits."""
_STRANGER, _SPITE = 0.7, 0.4
"""What is left of that worth with a people whom it has yet to help, or whose enemy it has."""
_CREWED = 1.5
"""What a pod is worth over a like module, since it needs no ore and lends its speciality."""
_MINED, _SALVAGED = 0.3, 0.6
"""The share of a deposit's price, and of a wreck's, that is left after the work of fetching it."""
_ROUTE = 25
"""What a navigation secret is worth, in credits."""


def _favour_worth(outlook: Outlook, pod: Pod) -> float:
    """It keeps to its friends, since only influence with one people adds up."""
    setup, role = outlook.setup, outlook.setup.gazetteer.wish[pod.wish].role
    if calls.done(outlook.view, outlook.captain, pod, "favour") or not outlook.fitted(role):
        return 0
    own, enemy = outlook.standing(pod.people), setup.gazetteer.culture[pod.people].enemy
    liking = 1 if own > 0 else _STRANGER
    if (outlook.standing(enemy) if enemy else 0) > own:
        liking = _SPITE
    return _POINT * liking * calls.thanks(setup, pod, heads=1) * outlook.hunger("medical")


def _gift_worth(outlook: Outlook, pod: Pod) -> float:
    setup, prices = outlook.setup, outlook.setup.tuning.trade
    match pod.boon:
        case "join":
            return _CREWED * outfitting.improvement(outlook, calls.as_part(setup, pod, id=-1))
        case "exploration":
            price = prices.ore[finds.usual_tech(outlook.view, pod.star) - 1]
            return _MINED * outlook.bent.tastes["mining"] * price * setup.tuning.mining.deposit
        case "salvage":
            return _SALVAGED * prices.modules[finds.usual_tech(outlook.view, pod.star) - 1]
        case "archaeological":
            return intrigue.link_worth(outlook)
        case "rumour":
            return defence.news_worth(outlook) or intrigue.gossip_worth(outlook)
    return _ROUTE


def _boon_worth(outlook: Outlook, pod: Pod, spare: int) -> float:
    """Less its price. It is nothing if it cannot be had with the influence that is spare."""
    price = calls.price_of(outlook.setup, pod)
    if spare < price or calls.done(outlook.view, outlook.captain, pod, "boon"):
        return 0
    return max(0, _gift_worth(outlook, pod) - _POINT * price)


def _spare(outlook: Outlook, pod: Pod, *, helped: bool) -> int:
    """Its influence, with the least that a favour adds, but for what an election needs."""
    thanks = calls.thanks(outlook.setup, pod, heads=0) if helped else 0
    return statecraft.spare_influence(outlook, pod.people, outlook.standing(pod.people) + thanks)


def _in_reach(outlook: Outlook, pod: Pod) -> bool:
    here = outlook.captain.star
    near = not pod.levy and pod.star != here and outlook.sky.distance(here, pod.star) <= _NEAR
    return near and outlook.turn + outlook.turns_to(pod.star) <= pod.leaves


def aims(outlook: Outlook) -> Iterator[Aim]:
    """Whatever can be done at this star is done in passing."""
    pods = outlook.view.world.peoples.pods if outlook.met("peoples") else ()
    for pod in (each for each in pods if _in_reach(outlook, each)):
        favour = _favour_worth(outlook, pod)
        spare = _spare(outlook, pod, helped=favour > 0)
        boon = _boon_worth(outlook, pod, spare)
        gain = favour + boon + piety.temple_worth(outlook, pod, spare)
        gain += misdeeds.worth(outlook, pod)
        motive: Motive = "boon" if boon > favour else "favour"
        name = outlook.setup.gazetteer.culture[pod.people].adjective
        yield Aim(motive, "visiting", pod.star, Errand("travel", pod.star), gain, CALL, name)


def _helping(outlook: Outlook, plan: Plan, pod: Pod) -> Plan | None:
    """Only with all the levels that the favour asks, so that it cannot go wrong."""
    role = outlook.setup.gazetteer.wish[pod.wish].role
    if not _favour_worth(outlook, pod) or plan.stock(role) < calls.levels_asked(outlook.setup, pod):
        return None
    return doing(plan, c.Favour(pod.id, loyal=not statecraft.agitates(outlook, pod.people)))


def _call(outlook: Outlook, plan: Plan, pod: Pod) -> Plan:
    if misdeeds.plunders(outlook, plan, pod):
        return doing(plan, c.Bombard(pod.id)) or plan
    helping = _helping(outlook, plan, pod)
    plan, spare = helping or plan, _spare(outlook, pod, helped=helping is not None)
    if _boon_worth(outlook, pod, spare) and (asking := doing(plan, c.Ask(pod.id))):
        plan, spare = asking, spare - calls.price_of(outlook.setup, pod)
    for card in (*piety.prayers(outlook, pod, spare), *misdeeds.crimes(outlook, pod)):
        plan = doing(plan, card) or plan
    return plan


def call_on_pods(outlook: Outlook, plan: Plan) -> Plan:
    """On any that are wherever the deck has left the ship."""
    called = {card.pod for card in plan.deck if isinstance(card, c.PodCall)}
    pods = outlook.view.world.peoples.at(plan.captain.star) if outlook.met("peoples") else ()
    for pod in (each for each in pods if each.id not in called):
        plan = _call(outlook, plan, pod)
    return plan
