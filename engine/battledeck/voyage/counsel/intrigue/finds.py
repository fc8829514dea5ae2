"""The report's lines for finding and outliving the secrets that only a living galaxy has."""

from battledeck.voyage.counsel.intrigue import names
from battledeck.voyage.counsel.telling.lines import Link, Stir, Telling
from battledeck.voyage.intrigue.events import Excavated
from battledeck.voyage.state import Secret

KINDS = ("political", "archaeological", "religious", "doom")


def to_card(secret: Secret) -> Link:
    return Link("secrets", secret.id, "See its card")


def links_of(t: Telling, secret: Secret) -> list[Link]:
    star = names.place_of(secret)
    doom = [Link("invasions", secret.raider or None, "See the invasion")] * (secret.kind == "doom")
    return [*doom, to_card(secret), *([] if star is None else [t.to_star(star)])]


def learnt(t: Telling, secret: Secret) -> None:
    name, help = names.secret_name(t.view, secret), names.secret_help(t.view, secret)
    icon, links, star = names.SORTS[secret.kind].icon, links_of(t, secret), t.star(secret.star)
    if secret.kind == "political":
        links.insert(0, Link("adventure", secret.id, "Plan a cover-up"))
        t.say(f"The {secret.crime} left evidence at {star}.", icon, help, links=links)
    elif secret.kind == "religious":
        if secret.subject == t.seat and secret.luck != "neutral":
            t.say(f"A prophecy. {help}", icon, kind="major", links=links, stir=Stir.CHANCE)
        else:
            t.say(f"A prophecy. {help}", icon, links=links)
    elif secret.kind == "doom":
        t.say(f"An omen: {name}.", icon, help, kind="major", links=links, stir=Stir.FATE)
    else:
        dug = any(each.roll.made for each in t.earlier(Excavated))
        rolls = t.retract(Excavated) if dug else []
        words = f"{'Unearthed' if dug else 'Learnt of'} a relic of the Others: {name}."
        t.say(words, icon, *rolls, help, kind="major", links=links, stir=Stir.GAIN)


def lapsed(t: Telling, secret: Secret) -> None:
    """A prophecy that has come true is no news."""
    if secret.kind == "political":
        crime = f"{names.whose(t.view, secret)} {secret.crime} at {t.star(secret.star)}"
        t.say(f"Nobody cares any more about {crime}.", "clock", kind="minor")
