"""What a captain makes of secrets: digging, publishing, dealing, blackmail and covering up."""

from collections.abc import Iterator

from battledeck.mechanics.coins import chance
from battledeck.voyage import business as b
from battledeck.voyage import ships
from battledeck.voyage.cards import Excavate
from battledeck.voyage.commands import Errand
from battledeck.voyage.computer import outfitting, workings
from battledeck.voyage.computer.aim import Aim
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.intrigue import holding, publishing, relics
from battledeck.voyage.pilot.jobs import doing
from battledeck.voyage.pilot.plans import Plan
from battledeck.voyage.state import FOR_EVER, Offer, Secret

_LEAD = 3
"""The links of lead at which it publishes, unless a whim makes that one more or one fewer."""
_SHAME = 12
"""What a point of influence that a scandal would cost is worth, in credits."""
_HUSH = 0.7
"""The share of that which a blackmailer asks."""
_GOSSIP = 60
_FAR = 4
"""Turns. It would rather sell a deposit or a wreck that is further off."""
_ASKED, _PAID = 0.15, 0.3
"""Of what one is worth once fetched: what it asks, and the most that it pays."""
_ENOUGH = 2
"""With so many secrets of one kind, it buys no more."""
_PANIC = 3
"""Turns before a sack, at which it tells everyone all that it knows of the raiders."""
_HAWKING = 6
"""It thinks of selling on one turn in so many."""


def link_worth(outlook: Outlook) -> float:
    """Of one more link of the archaeological chain."""
    laws, tuning = outlook.setup.laws.secrets, outlook.setup.tuning
    return laws.lead_credits + laws.lead_points * tuning.credits_a_point * outlook.hunger("science")


def gossip_worth(outlook: Outlook) -> float:
    return _GOSSIP * (outlook.calling in ("pirate", "trader"))


def aims(outlook: Outlook) -> Iterator[Aim]:
    if outlook.met("secrets") and (link := holding.link_of(outlook.view.world, outlook.view.seat)):
        task = relics.dig_task(outlook.view, outlook.captain, link.depth, 0)
        levels = 4 * sum(part.tech for part in outlook.fitted("sensor"))
        tries = 1 / max(0.01, chance(task.tries, max(task.floor, task.difficulty - levels)))
        name = relics.relic_name(outlook.setup, link.depth + 1)
        errand = Errand("travel" if link.star != outlook.captain.star else "rest", link.star)
        yield Aim("dig", "exploring", link.star, errand, link_worth(outlook), tries, name)


def dig(outlook: Outlook, plan: Plan) -> Plan:
    """If the deck has left the ship at the place."""
    link = holding.link_of(outlook.view.world, outlook.view.seat)
    if link and link.star == plan.captain.star and Excavate(link.id) not in plan.deck:
        return doing(plan, Excavate(link.id)) or plan
    return plan


def exposure(outlook: Outlook, crime: Secret) -> int:
    """What its publication would cost the culprit, in credits."""
    return _SHAME * publishing.disgrace(outlook.view, crime)


def worth_hiding(outlook: Outlook, crime: Secret) -> bool:
    """Its own crime, against a people with whom it has something to lose."""
    own = crime.subject == outlook.view.seat
    return own and outlook.view.world.peoples.standing(outlook.view.seat, crime.people) > 0


def _fetched(outlook: Outlook, secret: Secret) -> float:
    """What a secret would bring it, in credits, wherever that may be."""
    if secret.kind == "exploration":
        return workings.load_worth(outlook, secret.ore, min(secret.units, outlook.room))
    if secret.kind == "archaeological":
        return 2 * link_worth(outlook) * publishing.lead_of(outlook.view, secret) / _LEAD
    if secret.kind == "doom":
        return outlook.setup.laws.invasions.bounty
    return outfitting.worth(outlook, secret.part) if secret.part else 0


def _takes(outlook: Outlook, offer: Offer) -> bool:
    if offer.seller == outlook.view.seat or offer.price > outlook.captain.credits // 2:
        return False
    if offer.threat:
        crime = outlook.view.world.secret(offer.secret.id)
        return (
            crime is not None
            and offer.price
            <= exposure(outlook, crime) * outlook.mood("pay", offer.id, lasts=FOR_EVER) * 2
        )
    in_hand = sum(each.kind == offer.secret.kind for each in outlook.view.world.secrets)
    return in_hand < _ENOUGH and offer.price <= _PAID * _fetched(outlook, offer.secret)


def _of_crime(outlook: Outlook, crime: Secret) -> b.Business | None:
    """The unscrupulous try blackmail. The rest inform, except on their own fleet."""
    assert crime.subject is not None
    if outlook.view.world.captains[crime.subject].fleet == outlook.captain.fleet:
        return b.Destroy(crime.id) if crime.subject != outlook.view.seat else None
    if gossip_worth(outlook):
        return b.Blackmail(crime.id, max(1, round(_HUSH * exposure(outlook, crime))))
    return b.Publish(crime.id)


def _of_working(outlook: Outlook, secret: Secret) -> b.Business | None:
    """A deposit or a wreck that it will not get to: for its leader, or for sale."""
    if (outlook.turn + secret.id) % _HAWKING or outlook.turns_to(secret.star) < _FAR:
        return None
    if outlook.captain.leader is not None and (outlook.turn + secret.id) % _HAWKING**2 == 0:
        return b.Share(secret.id, outlook.captain.leader)
    setup = outlook.setup
    usual = (
        ships.part_worth(setup, secret.part)
        if secret.part
        else secret.units * ships.ore_worth(setup, secret.ore)
    )
    return b.Sell(secret.id, min(10**6, max(1, round(_ASKED * usual)))) if outlook.calling else None


def _of_doom(outlook: Outlook, secret: Secret) -> b.Business | None:
    """A weakness is worth a bounty, so it is kept or sold until Earth is about to fall."""
    invasion = outlook.view.world.invasion
    if not secret.raider or (invasion and (invasion.sacks or FOR_EVER) - outlook.turn <= _PANIC):
        return b.Publish(secret.id)
    price = round(_ASKED * outlook.setup.laws.invasions.bounty)
    return b.Sell(secret.id, price) if price and outlook.calling == "trader" else None


def _use(outlook: Outlook, secret: Secret) -> b.Business | None:
    match secret.kind:
        case "archaeological":
            lead = publishing.lead_of(outlook.view, secret)
            patience = (
                _LEAD - 1 + int(3 * outlook.mood("lead", lasts=20)) * (outlook.turns_left > 2)
            )
            return b.Publish(secret.id) if lead >= patience else None
        case "doom":
            return _of_doom(outlook, secret)
        case "navigation":
            return b.Publish(secret.id) if secret.until - outlook.turn < 10 else None
        case "political":
            return _of_crime(outlook, secret)
        case "exploration" | "salvage":
            return _of_working(outlook, secret)
    return None


def business(outlook: Outlook) -> list[b.Business]:
    """It accepts only one offer a turn, so that it can pay."""
    world, seat = outlook.view.world, outlook.view.seat
    listed = {offer.secret.id for offer in world.offers if offer.seller == seat}
    free = (each for each in world.secrets if not each.published and each.id not in listed)
    accepted = [b.Accept(offer.id) for offer in world.offers if _takes(outlook, offer)]
    return [*accepted[:1], *filter(None, (_use(outlook, secret) for secret in free))][:8]


def reason(outlook: Outlook, order: b.Business) -> str:
    world = outlook.view.world
    if isinstance(order, b.Accept):
        offer = next(each for each in world.offers if each.id == order.offer)
        what = "hush up a scandal" if offer.threat else f"buy a secret ({offer.secret.kind})"
        return f"{what} for {offer.price} credits"
    secret = world.secret(getattr(order, "secret", None))
    assert secret is not None
    return f"{type(order).__name__.lower()} your {secret.kind} secret"
