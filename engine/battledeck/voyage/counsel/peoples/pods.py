"""Pods in words: where each is, how long it stays, what it asks and what it offers."""

from battledeck.core.words import count
from battledeck.voyage import ships
from battledeck.voyage.counsel.wording import shown, star_name
from battledeck.voyage.peoples import calls
from battledeck.voyage.peoples.cultures import Culture, Wish
from battledeck.voyage.peoples.records import Boon, Pod
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import CareerView, Scene, sky_of

_SECRETS: dict[Boon, tuple[str, str, str]] = {
    "exploration": ("A deposit", "ore", "where there is ore to collect, near this star"),
    "salvage": ("A wreck", "salvage", "where there is a module to salvage, near this star"),
    "navigation": ("A route", "navigate", "an easier way to a star near this one"),
    "archaeological": ("A relic", "relic", "the next link in the trail of the Others"),
    "rumour": ("A rumour", "mask", "of an invasion or a crime; or, if none is going, of a route"),
}


def culture_of(scene: Scene, pod: Pod) -> Culture:
    return scene.setup.gazetteer.culture[pod.people]


def wish_of(scene: Scene, pod: Pod) -> Wish:
    return scene.setup.gazetteer.wish[pod.wish]


def is_temple(view: CareerView, pod: Pod) -> bool:
    """As far as the seat can tell."""
    return pod.temple and shown(view, "religion")


def pod_name(view: CareerView, pod: Pod) -> str:
    return f"{culture_of(view, pod).adjective} {'temple' if is_temple(view, pod) else 'pod'}"


def turns_left(scene: Scene, pod: Pod) -> int:
    """Counting this one."""
    return pod.leaves - scene.world.turn + 1


def distance(view: CareerView, pod: Pod) -> int:
    """From the ship, or for an onlooker from Earth."""
    return sky_of(view).distance(view.own.star if view.own else EARTH, pod.star)


def nearest(view: CareerView) -> list[Pod]:
    """All that can be called on, from the nearest."""
    free = (pod for pod in view.world.peoples.pods if not pod.levy)
    return sorted(free, key=lambda pod: distance(view, pod))


def distance_words(view: CareerView, pod: Pod) -> str:
    away = distance(view, pod)
    return f"{away} pc" if away or not view.own else "here"


def stay_words(scene: Scene, pod: Pod) -> str:
    left = turns_left(scene, pod)
    return "leaves after this turn" if left == 1 else f"stays {count(left, 'turn')}"


def boon_name(scene: Scene, pod: Pod) -> str:
    if pod.boon != "join":
        return _SECRETS[pod.boon][0]
    part = calls.as_part(scene.setup, pod, 0)
    return f"{ships.type_of(scene.setup, part).name} {part.tech}"


def boon_icon(scene: Scene, pod: Pod) -> str:
    if pod.boon != "join":
        return _SECRETS[pod.boon][1]
    return ships.type_of(scene.setup, calls.as_part(scene.setup, pod, 0)).icon


def boon_words(scene: Scene, pod: Pod) -> str:
    """What it will do, with no full stop."""
    if pod.boon != "join":
        return f"tell you {_SECRETS[pod.boon][2]}"
    culture = culture_of(scene, pod)
    kind = scene.setup.catalogue.fleet.modules[culture.module].name
    return (
        f"join your ship as a tech {culture.tech} {kind} that needs no ore, "
        f"and lends +{culture.tech} {culture.speciality} skill once it is fitted"
    )


def pod_words(view: CareerView, pod: Pod) -> str:
    setup, wish = view.setup, wish_of(view, pod)
    levels = count(calls.levels_asked(setup, pod), f"{wish.role.replace('-', ' ')} level")
    return (
        f"At {star_name(view, pod.star)}. It {stay_words(view, pod)}.\n"
        f"{wish.name}: it asks {levels}, for {calls.thanks(setup, pod, 0)} influence or more.\n"
        f"For {calls.price_of(setup, pod)} influence it will {boon_words(view, pod)}."
    )
