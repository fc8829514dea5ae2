"""What would come of each thing that can be done with a secret, told before it is done."""

from collections.abc import Iterator
from typing import Literal

from battledeck.core.words import capital, count, signed
from battledeck.voyage import business as b
from battledeck.voyage import ships
from battledeck.voyage.counsel.effects import Effect, Sense
from battledeck.voyage.counsel.intrigue import names
from battledeck.voyage.counsel.intrigue.hand import Dealing
from battledeck.voyage.intrigue import holding, offers, publishing
from battledeck.voyage.peoples.influence import recoil
from battledeck.voyage.state import CareerView, Offer, Secret

Verb = Literal["Share", "Sell", "Blackmail", "Publish", "Destroy"]
VERBS: dict[Verb, type] = {
    "Share": b.Share,
    "Sell": b.Sell,
    "Blackmail": b.Blackmail,
    "Publish": b.Publish,
    "Destroy": b.Destroy,
}
# A first price to ask. No rule reads these.
_UNFETCHED, _TRIFLE, _HUSH = 0.15, 20, 8
_RIVALRY = {
    "exploration": "can collect from the deposit, which leaves you less",
    "salvage": "can race you to the wreck",
    "adventure": "can go first, and it can be had only once",
    "archaeological": "can dig on from this link",
    "navigation": "can steer there more easily",
    "religious": "can plan by it",
}


def order_for(verb: Verb, secret: Secret, to: int | None, price: int) -> Dealing:
    """Only a sale can be to anyone."""
    match verb:
        case "Share":
            assert to is not None
            return b.Share(secret.id, to)
        case "Sell":
            return b.Sell(secret.id, price, to)
        case "Blackmail":
            return b.Blackmail(secret.id, price)
    return b.Publish(secret.id) if verb == "Publish" else b.Destroy(secret.id)


def bar(view: CareerView, verb: Verb, secret: Secret) -> str:
    """Why it cannot be done, if it cannot."""
    fault = {
        "Share": "everyone knows it already" * secret.published
        or "there is no other captain" * (len(view.world.captains) < 2),
        "Sell": offers.unsaleable(view, secret),
        "Blackmail": offers.no_hold(secret, view.seat) or offers.unsaleable(view, secret),
        "Publish": publishing.unprintable(view, secret),
        "Destroy": publishing.indelible(secret, view.seat),
    }[verb]
    return fault and f"{capital(fault)}."


def first_verb(view: CareerView, secret: Secret) -> Verb | None:
    """The likeliest to be wanted. For a crime of one's own, none is wise."""
    wishes: tuple[Verb, ...] = ("Blackmail", "Sell", "Publish")
    if secret.kind in ("archaeological", "doom", "navigation"):
        wishes = ("Publish",)
    open = (verb for verb in wishes if not bar(view, verb, secret))
    return None if names.guilty(view, secret) else next(open, None)


def asking_price(view: CareerView, secret: Secret) -> int:
    setup = view.setup
    if secret.kind == "political":
        return _HUSH * publishing.disgrace(view, secret)
    if secret.kind == "archaeological":
        return max(_TRIFLE, publishing.royalties(view, secret).credits // 4)
    worth = setup.laws.invasions.bounty * (secret.kind == "doom")
    worth += ships.part_worth(setup, secret.part) if secret.part else 0
    worth += secret.units * ships.ore_worth(setup, secret.ore) if secret.ore else 0
    return max(_TRIFLE, round(_UNFETCHED * worth))


def scandal(view: CareerView, secret: Secret) -> Iterator[Effect]:
    """What a crime's publication would do to its culprit."""
    assert secret.subject is not None
    own, world, culture = names.guilty(view, secret), view.world, view.setup.gazetteer.culture
    held, loss = (
        world.peoples.standing(secret.subject, secret.people),
        publishing.disgrace(view, secret),
    )
    whose, people = capital(names.whose(view, secret)), names.wronged(view, secret)
    fall = f"from {held} to {held - loss}".replace("-", "−")
    sense: Sense = "bad" if own else "plain"
    yield Effect(f"{whose} influence with {people} falls {fall}.", sense, "world")
    if (enemy := culture[secret.people].enemy) and (gain := recoil(-loss)):
        yield Effect(
            f"With their enemy, the {culture[enemy].name}, it rises by {gain}.", icon="world"
        )
    if (senator := world.senate.senator(secret.people)) and senator.holder.seat == secret.subject:
        yield Effect(f"{whose} senator, {senator.holder.name}, is recalled.", sense, "capital")


def _power(view: CareerView, secret: Secret, who: str) -> Effect:
    """What those who are told can do with it."""
    if names.guilty(view, secret):
        return Effect(f"{who} can blackmail you, or publish it.", "bad", "warning")
    if secret.kind == "political":
        return Effect(f"{who} can publish it, or use it for blackmail.", icon="evidence")
    if secret.kind == "doom":
        can = "beat it as easily, and win its bounty" if secret.raider else "see the raiders come"
        return Effect(f"{who} can {can}.", icon="doom")
    contested = secret.kind in ("exploration", "salvage", "adventure", "archaeological")
    icon, words = names.SORTS[secret.kind].icon, f"{who} {_RIVALRY[secret.kind]}."
    return Effect(words, "bad" if contested else "plain", icon)


def _of_publishing(view: CareerView, secret: Secret) -> Iterator[Effect]:
    credits, points = publishing.royalties(view, secret)
    if credits:
        lead = count(publishing.lead_of(view, secret), "link")
        yield Effect(f"+{count(credits, 'credit')}, for a lead of {lead}.", "good", "coins")
    if points:
        yield Effect(f"+{count(points, 'point')} in the Exploration table.", "good", "trophy")
    if secret.kind != "political":
        if not (credits or points):
            yield Effect("It earns you nothing.", "bad", "coins")
        yield _power(view, secret, "Every captain")
        return
    yield from scandal(view, secret)
    if names.guilty(view, secret):
        yield Effect("Nobody can blackmail you with it any more.", icon="letter")
    else:
        reward = signed(view.setup.laws.secrets.informer)
        yield Effect(f"{reward} influence for you, who told them.", "good", "world")
        yield Effect("Everyone hears that it was you.", icon="eye")


def effects(view: CareerView, secret: Secret, order: Dealing) -> Iterator[Effect]:
    sides, until = view.setup.sides, offers.deadline(view, secret)
    match order:
        case b.Share(to=to):
            yield Effect(f"{sides[to]} gets a copy for nothing. You keep yours.", icon="copy")
            yield _power(view, secret, "They")
        case b.Sell(price=price, to=buyer):
            whom = "the first who buys" if buyer is None else f"{sides[buyer]}, if they buy"
            pay = f"+{count(price, 'credit')} from {whom} by turn {until}."
            yield Effect(pay, "good", "coins")
            yield Effect("It is shown face down.", icon="hidden")
            if not holding.guilty(secret, view.seat):
                yield Effect("Once it is sold, you no longer hold it.", "bad", "key")
            yield _power(view, secret, "A buyer")
        case b.Blackmail(price=price):
            pay = f"+{count(price, 'credit')} if they pay by turn {until}. Your copy is then gone."
            yield Effect(pay, "good", "coins")
            yield Effect("If they do not, it is published:", icon="print")
            yield from scandal(view, secret)
        case b.Publish():
            yield from _of_publishing(view, secret)
        case b.Destroy():
            yield Effect("Your copy is gone for good. Any others remain.", "bad", "flame")
            if secret.kind == "archaeological":
                yield Effect("You must begin the chain again, or be told a link.", "bad", "relic")


def of_holding(view: CareerView, secret: Secret) -> Iterator[Effect]:
    """While nothing is done with it."""
    if names.guilty(view, secret):
        yield Effect("A Scan nearby may find it out. If it is published:", icon="scan")
        yield from scandal(view, secret)


def of_buying(view: CareerView, offer: Offer) -> Iterator[Effect]:
    secret, credits = offer.secret, view.captain.credits
    yield Effect(f"−{count(offer.price, 'credit')}, of your {credits}.", "bad", "coins")
    if secret.kind == "archaeological":
        lead = publishing.royalties(view, secret).credits
        yield Effect(f"It replaces your link. Published now, it pays {lead}.", "good", "relic")
    elif secret.kind == "political":
        yield Effect("You could publish it, or use it for blackmail.", "good", "evidence")
    elif secret.kind != "doom":
        learnt = "the luck" if secret.kind == "religious" else "the star"
        yield Effect(f"You learn {learnt}. It is good until turn {secret.until}.", "good", "eye")
    yield Effect("It goes to the first who pays. Others may have copies.", icon="copy")


def demand_words(view: CareerView, offer: Offer) -> tuple[str, str]:
    """Of blackmail that is aimed at the seat: the demand, and what its refusal would cost."""
    crime, left = view.world.secret(offer.secret.id), offer.until - view.world.turn
    assert crime is not None
    when = f"by turn {offer.until}" if left else "this turn"
    demand = f"{view.setup.sides[offer.seller]} demands {count(offer.price, 'credit')} {when}."
    costs = " ".join(each.words for each in scandal(view, crime) if each.sense == "bad")
    return demand, f"Unpaid, your {crime.crime} is published. {costs}"
