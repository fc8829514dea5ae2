"""A secret of any kind, in words."""

from typing import NamedTuple

from battledeck.core.words import capital, count
from battledeck.voyage import ships
from battledeck.voyage.counsel import wording
from battledeck.voyage.intrigue.relics import relic_name
from battledeck.voyage.state import FOR_EVER, CareerView, Scene, Secret, SecretKind


class Sort(NamedTuple):
    name: str
    icon: str
    topic: str
    """A heading of the manual."""


SORTS: dict[SecretKind, Sort] = {
    "political": Sort("Political", "evidence", "Crime and blackmail"),
    "doom": Sort("Doom", "doom", "Doom secrets"),
    "archaeological": Sort("Archaeological", "relic", "The chain of relics"),
    "religious": Sort("Religious", "idol", "Kinds of secret"),
    "adventure": Sort("Adventure", "book", "Adventures"),
    "salvage": Sort("Salvage", "salvage", "Salvage"),
    "exploration": Sort("Exploration", "ore", "Prospecting and collecting"),
    "navigation": Sort("Navigation", "navigate", "Jumps"),
}
"""In the order of a hand."""


def place_of(secret: Secret) -> int | None:
    """Its star, unless it is of a kind that is about none."""
    return None if secret.kind in ("religious", "doom") else secret.star


def turns_left(scene: Scene, secret: Secret) -> int | None:
    """This one included. None if it does not lapse."""
    return None if secret.until == FOR_EVER else secret.until - scene.world.turn + 1


def guilty(view: CareerView, secret: Secret) -> bool:
    """Whether it is of the seat's own crime."""
    return secret.kind == "political" and secret.subject == view.seat


def subject_of(view: CareerView, secret: Secret) -> str:
    """The culprit, or the captain whose luck it tells."""
    assert secret.subject is not None
    return wording.who(view, secret.subject)


def whose(view: CareerView, secret: Secret) -> str:
    assert secret.subject is not None
    return wording.whose(view, secret.subject)


def wronged(scene: Scene, secret: Secret) -> str:
    return wording.people_name(scene, secret.people)


def raider_name(scene: Scene, number: int) -> str:
    """A weakness can be bought by one who has not heard the horde's name."""
    invasion = scene.world.invasion
    return invasion.name_of(number) if invasion else f"Raider {number}"


def secret_name(view: CareerView, secret: Secret) -> str:
    """Short enough for a list. Only a route's says where."""
    match secret.kind:
        case "political":
            return capital(f"{whose(view, secret)} {secret.crime}")
        case "archaeological":
            return relic_name(view.setup, secret.depth)
        case "religious":
            return capital(f"{whose(view, secret)} {secret.luck} turn")
        case "doom" if secret.raider:
            return f"{raider_name(view, secret.raider)}'s weakness"
        case "doom":
            return "The invaders' position"
        case "navigation":
            return f"Route to {wording.star_name(view, secret.star)}"
    if secret.site:
        return view.setup.catalogue.adventures[secret.site.adventure].name
    if secret.part:
        return f"Wreck: {ships.part_name(view.setup, secret.part)}"
    return f"{secret.ore} deposit"


def secret_line(view: CareerView, secret: Secret) -> str:
    """A few words, for its card."""
    star = wording.star_name(view, secret.star)
    match secret.kind:
        case "political":
            return f"Wronged {wronged(view, secret)} at {star}"
        case "archaeological":
            return f"Link {secret.depth}. The next is buried at {star}"
        case "religious":
            return f"Rolls on turn {secret.until} {wording.LUCKS[secret.luck]}"
        case "doom":
            return "It is easy prey" if secret.raider else "Shows every raider on the map"
        case "navigation":
            return f"A course there is {view.setup.tuning.space.secret} easier"
        case "exploration":
            return f"{count(secret.units, 'unit')} at {star}"
    return f"Drifting at {star}" if secret.part else f"An adventure at {star}"


def _use(view: CareerView, secret: Secret) -> str:
    star, ease = wording.star_name(view, secret.star), view.setup.tuning.space.secret
    match secret.kind:
        case "political":
            threat = f"Published, it turns {wronged(view, secret)} against "
            threat += f"{subject_of(view, secret)}."
            if not guilty(view, secret):
                return f"{threat} It is good for blackmail."
            remedy = f"An adventure at {star} can destroy the evidence."
            return f"{threat} {remedy if secret.site else 'The cover-up has failed.'}"
        case "archaeological":
            return f"Link {secret.depth} of the Others' chain. Excavate at {star} for the next."
        case "religious":
            rolls = f"{whose(view, secret)} coin rolls {wording.LUCKS[secret.luck]}"
            use = wording.LUCK_USES[secret.luck] * (secret.subject == view.seat)
            return f"On turn {secret.until}, {rolls}. {use}".strip()
        case "doom" if secret.raider:
            return f"Against you, {raider_name(view, secret.raider)} fights at only tech 1."
        case "doom":
            return "It tells when the invasion comes, and where every raider is."
        case "exploration":
            return f"Collect at {star} can bring in {count(secret.units, 'more unit')} of it."
        case "salvage":
            return f"Salvage at {star} can win the module. If it fails, try again."
        case "navigation":
            return f"It takes {ease} off the difficulty of laying a course to {star}."
    return f"It opens an adventure at {star}."


def secret_help(view: CareerView, secret: Secret) -> str:
    lapses = secret.until != FOR_EVER and secret.kind != "religious"
    lasting = f" The secret is good until turn {secret.until}." * lapses
    return _use(view, secret) + lasting + " It has been published." * secret.published
