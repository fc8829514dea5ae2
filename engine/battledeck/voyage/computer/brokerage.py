"""A captain's business in secrets: publishing, sharing, selling, buying and blackmail."""

from battledeck.core.words import count
from battledeck.voyage import business as b
from battledeck.voyage import ships
from battledeck.voyage.computer import defence, intrigue, outfitting, workings
from battledeck.voyage.computer.haggling import DEAREST
from battledeck.voyage.computer.outlook import Outlook
from battledeck.voyage.intrigue import offers, publishing
from battledeck.voyage.state import FOR_EVER, Captain, Offer, Secret

_MOST_ORDERS = 8
"""So that the other desks have room."""
_LEADS, _LEAD_LASTS = (2, 3, 4), 20
"""The links of lead at which it may publish, and the turns until it thinks again."""
_LAST_CHANCE = 2
"""With so few turns left, it publishes any lead."""
_LEAD_KEPT = 2 / 3
"""The share of a bought lead that it expects to be paid for."""
_STALE = 10
"""It publishes a route that has fewer turns left."""
_PANIC = 3
"""Turns before a sack, at which it tells everyone all that it knows of the raiders."""
_HUSH = 0.7
"""The share of a scandal's cost that a blackmailer asks."""
_FAR = 4
"""Turns. It would rather part with a deposit or a wreck that is further off."""
_ASKED, _PAID = 0.15, 0.3
"""Of what a secret would bring: what it asks, and the most that it pays."""
_ENOUGH = 2
"""With so many secrets of one kind, it buys no more."""
_HAWKING, _CONFIDING = 6, 12
"""It thinks of selling each secret on one turn in so many, and likewise of sharing it."""


def _fetched(outlook: Outlook, secret: Secret) -> float:
    """What a secret would bring it, in credits, wherever that may be."""
    match secret.kind:
        case "exploration":
            return workings.load_worth(outlook, secret.ore, min(secret.units, outlook.room))
        case "archaeological":
            lead = publishing.lead_of(outlook.view, secret)
            return _LEAD_KEPT * lead * intrigue.link_worth(outlook)
        case "doom":
            return outlook.setup.laws.invasions.bounty
    return outfitting.worth(outlook, secret.part) if secret.part else 0


def _limit(outlook: Outlook, offer: Offer) -> float:
    """The most that it would pay. Under a threat, a calling gives from nothing to twice the due."""
    world = outlook.view.world
    if not offer.threat:
        in_hand = sum(each.kind == offer.secret.kind for each in world.secrets)
        return _PAID * _fetched(outlook, offer.secret) if in_hand < _ENOUGH else 0
    if (crime := world.secret(offer.secret.id)) is None:
        return 0
    dread = 2 * outlook.mood("pay", offer.id, lasts=FOR_EVER) if outlook.calling else 1
    return dread * intrigue.exposure(outlook, crime)


def purchase(outlook: Outlook) -> Offer | None:
    """One a turn, for no more than half its credits. A threat comes first."""
    seat, purse = outlook.view.seat, outlook.captain.credits // 2
    others = (each for each in outlook.view.world.offers if each.seller != seat)
    fair = (each for each in others if each.price <= min(purse, _limit(outlook, each)))
    return max(fair, key=lambda each: each.threat, default=None)


def _price(credits: float) -> int:
    return max(1, min(DEAREST, round(credits)))


def _due(outlook: Outlook, secret: Secret, period: int) -> bool:
    return (outlook.turn + secret.id) % period == 0


def _far(outlook: Outlook, secret: Secret) -> bool:
    return secret.kind in ("exploration", "salvage") and outlook.turns_to(secret.star) >= _FAR


def _burns(outlook: Outlook, captain: Captain, ore: str) -> bool:
    return any(p.tech > 1 and ships.fuel_of(outlook.setup, p) == ore for p in captain.parts)


def _of_use(outlook: Outlook, secret: Secret, mate: Captain) -> bool:
    """A raider's weakness, or a place that the mate is nearer to and has more use for."""
    if secret.kind == "doom":
        return bool(secret.raider)
    theirs, own = (outlook.sky.distance(each.star, secret.star) for each in (mate, outlook.captain))
    needed = _burns(outlook, mate, secret.ore) and not _burns(outlook, outlook.captain, secret.ore)
    return theirs < own and (needed or _far(outlook, secret))


def _gift(outlook: Outlook, secret: Secret) -> b.Share | None:
    """For a fleet mate who can use it."""
    own = outlook.captain
    if not (outlook.calling and _due(outlook, secret, _CONFIDING)):
        return None
    mates = (c for c in outlook.view.world.captains if c.fleet == own.fleet and c.seat != own.seat)
    mate = next((each for each in mates if _of_use(outlook, secret, each)), None)
    return b.Share(secret.id, mate.seat) if mate else None


def _sale(outlook: Outlook, secret: Secret) -> b.Sell | None:
    """Of a place that it will not get to, or the weakness of a raider that a trader leaves be."""
    setup, errand = outlook.setup, outlook.captain.errand
    if not outlook.calling or offers.unsaleable(outlook.view, secret):
        return None
    if secret.raider and outlook.calling == "trader" and not defence.roused(outlook):
        return b.Sell(secret.id, _price(_ASKED * setup.laws.invasions.bounty))
    bound = errand is not None and (errand.secret == secret.id or errand.star == secret.star)
    if bound or not (_due(outlook, secret, _HAWKING) and _far(outlook, secret)):
        return None
    if secret.part:
        return b.Sell(secret.id, _price(_ASKED * ships.part_worth(setup, secret.part)))
    return b.Sell(secret.id, _price(_ASKED * secret.units * ships.ore_worth(setup, secret.ore)))


def _ripe(outlook: Outlook, secret: Secret) -> bool:
    """For publishing. A weakness is worth a bounty, so it is kept until Earth is about to fall."""
    match secret.kind:
        case "archaeological":
            wanted = _LEADS[int(len(_LEADS) * outlook.mood("lead", lasts=_LEAD_LASTS))]
            lead = publishing.lead_of(outlook.view, secret)
            return lead >= wanted or outlook.turns_left <= _LAST_CHANCE
        case "doom":
            invasion = outlook.view.world.invasion
            sacks = invasion.sacks if invasion and invasion.sacks else FOR_EVER
            return not secret.raider or sacks - outlook.turn <= _PANIC
        case "navigation":
            return secret.until - outlook.turn < _STALE
    return False


def _of_crime(outlook: Outlook, crime: Secret) -> b.Business | None:
    """The unscrupulous try blackmail, and the rest inform. None does either to its own fleet."""
    assert crime.subject is not None
    if outlook.view.world.captains[crime.subject].fleet == outlook.captain.fleet:
        return None
    if intrigue.blackmails(outlook) and not offers.unsaleable(outlook.view, crime):
        return b.Blackmail(crime.id, _price(_HUSH * intrigue.exposure(outlook, crime)))
    return b.Publish(crime.id)


def _use(outlook: Outlook, secret: Secret) -> b.Business | None:
    if secret.kind == "political":
        return _of_crime(outlook, secret)
    if _ripe(outlook, secret) and not publishing.unprintable(outlook.view, secret):
        return b.Publish(secret.id)
    return _gift(outlook, secret) or _sale(outlook, secret)


def business(outlook: Outlook) -> list[b.Business]:
    world, seat = outlook.view.world, outlook.view.seat
    listed = {offer.secret.id for offer in world.offers if offer.seller == seat}
    free = (each for each in world.secrets if not each.published and each.id not in listed)
    orders = [order for secret in free if (order := _use(outlook, secret))]
    if offer := purchase(outlook):
        orders.insert(0, b.Accept(offer.id))
    return orders[:_MOST_ORDERS]


def _publication(outlook: Outlook, secret: Secret) -> str:
    match secret.kind:
        case "political" if secret.subject is not None:
            culprit = outlook.setup.sides[secret.subject]
            people = outlook.setup.gazetteer.culture[secret.people].name
            return f"publish {culprit}'s {secret.crime}, which turns the {people} against them"
        case "archaeological":
            pay = count(publishing.royalties(outlook.view, secret).credits, "credit")
            return f"publish your relics for {pay}, which gives up your lead"
        case "doom":
            news = "a raider's weakness" if secret.raider else "the invaders' position"
            return f"publish {news}, so that others can defend Earth"
    return f"publish the route to {outlook.sky.star(secret.star).name}, before it lapses"


def reason(outlook: Outlook, order: b.Business) -> str:
    """Suggest neither gives, sells nor blackmails."""
    world = outlook.view.world
    if isinstance(order, b.Publish) and (secret := world.secret(order.secret)):
        return _publication(outlook, secret)
    assert isinstance(order, b.Accept)
    offer = next(each for each in world.offers if each.id == order.offer)
    seller, price = outlook.setup.sides[offer.seller], count(offer.price, "credit")
    if offer.threat:
        return f"pay {seller} {price} to keep your crime quiet"
    return f"buy {seller}'s {offer.secret.kind} secret for {price}"
