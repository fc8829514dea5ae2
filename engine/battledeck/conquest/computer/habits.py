"""A turn by habit: build ships, post them, and spend what is left."""

from battledeck.conquest.computer import frontier, treasury
from battledeck.conquest.computer.marches import Marches
from battledeck.conquest.computer.navy import Navy
from battledeck.conquest.computer.outlook import Outlook
from battledeck.conquest.computer.plan import Plan
from battledeck.conquest.computer.postings import Postings
from battledeck.conquest.computer.shipwrights import Shipwrights
from battledeck.conquest.computer.sorties import Sorties
from battledeck.conquest.computer.threats import Threats

_STEADY = 1.5
"""With this much caution, a fleet stays in a bottleneck whatever tempts it out."""


def by_habit(outlook: Outlook) -> Plan:
    plan, navy = Plan(outlook.scene, outlook.seat), Navy(outlook)
    treasury.win_now(plan, outlook)
    if not plan.scene.galaxy.victory:
        _make_war(plan, outlook, navy)
        treasury.invest(plan, outlook, navy)
    return plan


def manoeuvre(outlook: Outlook) -> Plan:
    """Only the part of a turn that a rival need fear."""
    plan = Plan(outlook.scene, outlook.seat)
    _make_war(plan, outlook, Navy(outlook))
    return plan


def _make_war(plan: Plan, outlook: Outlook, navy: Navy) -> None:
    threats, shipwrights = Threats(outlook, navy), Shipwrights(plan, outlook, navy)
    shipwrights.garrison(threats)
    shipwrights.settlers()
    shipwrights.warships()
    postings, posts = Postings(plan, outlook, navy), frontier.posts(outlook)
    steady = outlook.temper.caution >= _STEADY and outlook.zeal < 1
    passes = [cell for cell, narrow in posts.items() if narrow and steady]
    if held := frontier.hold_passes(postings, threats, passes):
        threats = Threats(outlook, navy, held)
    Sorties(postings, threats).order()
    Marches(postings, threats, list(posts)).order()
    postings.sail()
