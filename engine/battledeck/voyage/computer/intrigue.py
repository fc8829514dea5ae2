"""What secrets are worth to a captain, and its digging for relics."""

from collections.abc import Iterator

from battledeck.fleet.modules import CARDS
from battledeck.mechanics.coins import chance
from battledeck.voyage.cards import Excavate
from battledeck.voyage.commands import Errand
from battledeck.voyage.computer.aim import Aim
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.intrigue import holding, publishing, relics
from battledeck.voyage.pilot.jobs import doing
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.state import Secret

_SHAME = 12
"""What a point of influence that a scandal would cost is worth, in credits."""
_GOSSIP = 60
"""What a rumour of a crime is worth to a blackmailer, likewise."""
_HOPELESS = 0.01
"""The least chance that it gives a dig."""


def link_worth(outlook: Outlook) -> float:
    """Of one more link of the archaeological chain."""
    laws, tuning = outlook.setup.laws.secrets, outlook.setup.tuning
    return laws.lead_credits + laws.lead_points * tuning.credits_a_point * outlook.hunger("science")


def blackmails(outlook: Outlook) -> bool:
    return outlook.calling in ("pirate", "trader")


def gossip_worth(outlook: Outlook) -> float:
    return _GOSSIP if blackmails(outlook) else 0


def exposure(outlook: Outlook, crime: Secret) -> int:
    """What its publication would cost the culprit, in credits."""
    return _SHAME * publishing.disgrace(outlook.view, crime)


def worth_hiding(outlook: Outlook, crime: Secret) -> bool:
    """Its own crime, against a people with whom it has something to lose."""
    return crime.subject == outlook.view.seat and outlook.standing(crime.people) > 0


def _tries(outlook: Outlook, link: Secret) -> float:
    """That a dig should take, each with all its sensor cards."""
    task = relics.dig_task(outlook.view, outlook.captain, link.depth, 0)
    levels = CARDS * sum(part.tech for part in outlook.fitted("sensor"))
    return 1 / max(_HOPELESS, chance(task.tries, max(task.floor, task.difficulty - levels)))


def aims(outlook: Outlook) -> Iterator[Aim]:
    if outlook.met("secrets") and (link := holding.link_of(outlook.view.world, outlook.view.seat)):
        name, gain = relics.relic_name(outlook.setup, link.depth + 1), link_worth(outlook)
        errand = Errand("rest" if link.star == outlook.captain.star else "travel", link.star)
        yield Aim("dig", "exploring", link.star, errand, gain, _tries(outlook, link), name)


def dig(outlook: Outlook, plan: Plan) -> Plan:
    """If the deck has left the ship at the place."""
    link = holding.link_of(outlook.view.world, outlook.view.seat)
    if link and link.star == plan.captain.star and Excavate(link.id) not in plan.deck:
        return doing(plan, Excavate(link.id)) or plan
    return plan
