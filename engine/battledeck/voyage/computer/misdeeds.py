"""When a captain would wrong a pod: by smuggling, subversion or plunder."""

from battledeck.voyage import cards as c
from battledeck.voyage import ships
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.intrigue.crimes import takings
from battledeck.voyage.peoples import calls
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.pilot.plans import Plan

_SUBVERSIVE = 0.5
"""The share of the pods that tempt it to smuggle, which it would subvert too."""
_PLUNDER = 0.08
"""The share of pods that a pirate would bombard."""
_LEVELS, _HEADS = 2, 1
"""What it expects of a Smuggle."""


def _tempted(outlook: Outlook, pod: Pod, share: float = 1) -> bool:
    """Never against a people whose goodwill it would be sorry to lose."""
    if "secrets" not in outlook.setup.systems:
        return False
    whim = outlook.mood("crime", pod.id, pod.leaves)
    return whim < share * outlook.bent.vice and outlook.standing(pod.people) < outlook.bent.scruple


def crimes(outlook: Outlook, pod: Pod) -> list[c.AnyAction]:
    """Those that it would commit, and has yet to."""
    view, captain, cards = outlook.view, outlook.captain, list[c.AnyAction]()
    if _tempted(outlook, pod) and not calls.done(view, captain, pod, "smuggle"):
        cards.append(c.Smuggle(pod.id))
    scheming = outlook.met("senate") and _tempted(outlook, pod, _SUBVERSIVE)
    if scheming and not calls.done(view, captain, pod, "subvert"):
        cards.append(c.Subvert(pod.id))
    return cards


def worth(outlook: Outlook, pod: Pod) -> float:
    """In credits."""
    smuggling = c.Smuggle(pod.id) in crimes(outlook, pod)
    return takings(outlook.setup, _LEVELS, _HEADS) if smuggling else 0


def plunders(outlook: Outlook, plan: Plan, pod: Pod) -> bool:
    """A pirate may, if it can destroy the pod with half its cards and owes its people nothing."""
    if outlook.calling != "pirate" or outlook.standing(pod.people) > 0:
        return False
    able = ships.power(outlook.setup, plan.captain) >= 2 * calls.hull_left(outlook.setup, pod)
    return able and outlook.mood("plunder", pod.id, pod.leaves) < _PLUNDER
