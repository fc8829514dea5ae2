"""The report's lines about crimes, digs, and secrets that change hands."""

from battledeck.core.words import capital, count, series
from battledeck.voyage.counsel.intrigue import effects, names
from battledeck.voyage.counsel.intrigue.finds import links_of
from battledeck.voyage.counsel.intrigue.hand import blurred_name
from battledeck.voyage.counsel.telling.lines import (
    Link,
    Stir,
    Tellers,
    Telling,
    missed,
    tested,
    yielded,
)
from battledeck.voyage.intrigue import events as ev
from battledeck.voyage.intrigue.holding import knows, link_of
from battledeck.voyage.intrigue.relics import dig_task
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.state import Offer, Secret


def _pod(t: Telling, pod: Pod) -> str:
    return f"the {t.setup.gazetteer.culture[pod.people].adjective} pod"


def _title(t: Telling, secret: Secret) -> str:
    """Its name, for the middle of a sentence."""
    return f"“{names.secret_name(t.view, secret)}”"


def _hidden(t: Telling, offer: Offer) -> str:
    """By its whole name to one who holds it."""
    held = t.before.world.secret(offer.secret.id)
    return _title(t, held) if held else f"“{blurred_name(t.view, offer.secret)}”"


def smuggled(t: Telling, event: ev.Smuggled) -> None:
    words = f"Smuggled goods into {_pod(t, event.pod)}, for {count(event.credits, 'credit')}."
    t.say(words, "smuggle", t.played(event), yielded(event.roll), kind="major")


def subverted(t: Telling, event: ev.Subverted) -> None:
    words = f"Subverted {_pod(t, event.pod)}."
    t.say(words, "subvert", t.played(event), yielded(event.roll), kind="major")


def excavated(t: Telling, event: ev.Excavated) -> None:
    """If the roll was made, the relic takes this line's place."""
    roll = tested("Dig", dig_task(t.before, t.captain, event.depth, t.levels(event)), event.roll)
    words = f"Dug at {t.star(t.captain.star)} in vain: {missed(event.roll)}."
    t.say(words, "excavate", t.played(event), roll)


def told(t: Telling, event: ev.Told) -> None:
    """A relic that is published has had its line."""
    secret, giver = event.secret, event.giver
    if any(each.secret.id == secret.id for each in t.earlier(ev.Published)):
        return
    words = f"Found out {_title(t, secret)}."
    if giver is not None:
        words = f"{t.setup.sides[giver]} told you a secret: {_title(t, secret)}."
    for sale in (each for each in t.earlier(ev.Accepted) if each.buyer == event.seat):
        if sale.offer.secret.id == secret.id:
            price = count(sale.offer.price, "credit")
            words = f"Bought {_title(t, secret)} from {t.name(sale.offer.seller)}, for {price}."
    icon, help = names.SORTS[secret.kind].icon, names.secret_help(t.view, secret)
    stir = Stir.FATE if secret.kind == "doom" else Stir.GAIN
    t.say(words, icon, help, kind="major", links=links_of(t, secret), stir=stir)


def shared(t: Telling, event: ev.Shared) -> None:
    t.say(f"Shared {_title(t, event.secret)} with {t.name(event.to)}.", "copy")


def offered(t: Telling, event: ev.Offered) -> None:
    offer, seat = event.offer, t.view.seat
    terms = f"{count(offer.price, 'credit')}, until turn {offer.until}"
    links, seller = [Link("secrets", offer.id, "See the offer")], t.setup.sides[offer.seller]
    if offer.threat and offer.to == seat and t.view.world.secret(offer.secret.id):
        demand, cost = effects.demand_words(t.view, offer)
        t.say(f"Blackmail! {demand}", "letter", cost, kind="warning", links=links, stir=Stir.FATE)
    elif offer.threat:
        assert offer.to is not None
        words = f"{t.name(offer.seller)} demanded hush money of {t.name(offer.to)}: {terms}."
        t.say(capital(words), "letter", personal=True)
    elif offer.seller == seat:
        whom = "anyone" if offer.to is None else t.name(offer.to)
        t.say(f"You offered {_hidden(t, offer)} to {whom} for {terms}.", "trade", personal=True)
    elif offer.to == seat:
        words = f"{seller} offers you {_hidden(t, offer)} for {terms}."
        t.say(words, "trade", links=links, stir=Stir.CHANCE)
    else:
        t.say(
            f"{seller} offers {_hidden(t, offer)} for {terms}.", "trade", kind="minor", links=links
        )


def accepted(t: Telling, event: ev.Accepted) -> None:
    """A buyer's line comes with the secret."""
    offer, buyer = event.offer, capital(t.name(event.buyer))
    price = count(offer.price, "credit")
    stir = Stir.GAIN if offer.seller == t.view.seat else Stir.NONE
    if offer.threat:
        words = f"{buyer} paid {t.name(offer.seller)} {price} to keep quiet."
        gone = "That copy of the secret is destroyed. Any others remain."
        t.say(words, "letter", gone, kind="major", stir=stir, personal=True)
    elif event.buyer != t.view.seat:
        words = f"{buyer} bought {_hidden(t, offer)} for {price}."
        t.say(words, "coins", kind="major", stir=stir)


def withdrawn(t: Telling, event: ev.Withdrawn) -> None:
    """Only a seller is told, and not of an offer that is sold or replaced, or of a threat."""
    offer = event.offer
    sold = any(each.offer == offer for each in t.earlier(ev.Accepted))
    lapsed = offer.until <= t.view.world.turn and not (offer.threat or sold)
    if offer.seller == t.view.seat and lapsed:
        t.say(
            f"Your offer of {_hidden(t, offer)} has run out.", "clock", kind="minor", personal=True
        )


def _exposed(t: Telling, secret: Secret, publisher: int) -> None:
    who, people, seat = capital(t.name(publisher)), names.wronged(t.view, secret), t.view.seat
    words = f"{who} exposed {names.whose(t.view, secret)} {secret.crime} to {people}."
    if secret.subject == publisher:
        words = f"{who} confessed to {secret.crime} against {people}."
    if secret.subject == seat:
        t.say(words, "print", kind="warning", stir=Stir.FATE)
    else:
        t.say(words, "print", kind="major", personal=bool(t.before.world.secret(secret.id)))


def _stir_of(t: Telling, secret: Secret) -> Stir:
    """It stops a ship for the first news of an invasion, or for a dig that is no longer wanted."""
    world, own = t.before.world, t.before.own
    if own is None or knows(world, own.seat, secret):
        return Stir.NONE
    if secret.kind == "doom" and not secret.raider:
        return Stir.FATE
    link = link_of(world, own.seat) if secret.kind == "archaeological" else None
    return Stir.CHANCE if link and own.errand and own.errand.star == link.star else Stir.NONE


def published(t: Telling, event: ev.Published) -> None:
    secret, publisher = event.secret, event.secret.holders[0]
    if secret.kind == "political":
        _exposed(t, secret, publisher)
        return
    own = publisher == t.view.seat
    gains = (
        count(n, name) for n, name in ((event.credits, "credit"), (event.points, "point")) if n
    )
    pay = f", for {earned}" if own and (earned := series(gains)) else ""
    dig = f" The dig moves to {t.star(secret.star)}." * (bool(secret.depth) and not own)
    t.say(
        f"{capital(t.name(publisher))} published {_title(t, secret)}{pay}.{dig}",
        names.SORTS[secret.kind].icon,
        names.secret_help(t.view, secret),
        kind="major" if own or secret.kind == "doom" else "plain",
        links=links_of(t, secret) if t.view.own else [],
        stir=_stir_of(t, secret),
        personal=own or secret.kind == "doom",
    )


def destroyed(t: Telling, event: ev.Destroyed) -> None:
    """What is outgrown or paid for has another line."""
    secret, title = event.secret, _title(t, event.secret)
    if event.by == "order":
        t.say(f"Destroyed the secret {title}.", "flame")
    elif event.by == "rival":
        words = f"Another captain has used up {title}, at {t.star(secret.star)}."
        t.say(words, "warning", kind="minor" if secret.published else "warning")
    elif event.by == "cover-up" and secret.subject == event.seat:
        words = f"The evidence of the {secret.crime} at {t.star(secret.star)} is gone."
        worthless = "Every copy of the secret is worthless."
        t.say(words, "flame", worthless, kind="major", stir=Stir.FATE)
    elif event.by == "cover-up":
        t.say(f"{title} has been covered up, and your copy is worthless.", "flame", kind="warning")


TELLERS: Tellers = {
    ev.Smuggled: smuggled,
    ev.Subverted: subverted,
    ev.Excavated: excavated,
    ev.Told: told,
    ev.Shared: shared,
    ev.Offered: offered,
    ev.Accepted: accepted,
    ev.Withdrawn: withdrawn,
    ev.Published: published,
    ev.Destroyed: destroyed,
}
