"""Pods: how many there are, and how they wander."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from statistics import median_low

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.voyage.peoples.events import Wandered
from battledeck.voyage.peoples.records import Boon, Peoples, Pod
from battledeck.voyage.play import Turn
from battledeck.voyage.senate.offices import serving
from battledeck.voyage.stars import EARTH, Star
from battledeck.voyage.state import Career, Scene, sky_of

_STRIDE = 6
"""In parsecs. Within so many there are always several stars that shine."""
_BAND = 0.5
"""A pod is at home within this share of the captains' usual distance, either way."""
_FURTHEST = 30
"""Parsecs from Earth that a new pod appears, or that one moves at a time."""
_OF_INTRIGUE: tuple[Boon, ...] = ("archaeological", "rumour")


def quota(scene: Scene) -> int:
    laws = scene.setup.laws.pods
    return laws.least + laws.per_captain * len(scene.world.captains)


def usual_distance(scene: Scene) -> int:
    """The captains', from Earth."""
    sky = sky_of(scene)
    middle = median_low(sky.distance(EARTH, each.star) for each in scene.world.captains)
    return max(middle, scene.setup.laws.pods.nearest)


def _haunt(career: Career, stars: Sequence[Star], taken: set[int], dice: Dice) -> int:
    """One at about the usual distance, and if it can be, one that no other pod is at."""
    usual, earth = usual_distance(career), sky_of(career).star(EARTH)

    def strangeness(star: Star) -> tuple[float, bool]:
        return max(_BAND * usual, abs(star.distance(earth) - usual)), star.id in taken

    shining = (star for star in stars if star.shines and star.id != EARTH)
    taken.add(star := min(dice.shuffled(shining), key=strangeness).id)
    return star


def _stride(career: Career, pod: Pod) -> int:
    """One that the captains have left behind hurries to catch up."""
    usual = usual_distance(career)
    astray = abs(sky_of(career).distance(EARTH, pod.star) - usual) - round(_BAND * usual)
    return min(_FURTHEST, _STRIDE + max(0, astray))


def _wishes(career: Career, people: str, dice: Dice) -> tuple[str, Boon]:
    """What it asks, which is never its own speciality if it has any other need; and its boon."""
    setup = career.setup
    wishes, own = setup.gazetteer.wishes, setup.gazetteer.culture[people].speciality
    boons = [
        boon
        for boon, weight in setup.laws.pods.boons.items()
        if "secrets" in setup.systems or boon not in _OF_INTRIGUE
        for _ in range(weight)
    ]
    wish = dice.choice([each for each in wishes if each.speciality != own] or wishes)
    return wish.id, dice.choice(boons or ["join"])


def _newcomers(career: Career, taken: set[int], dice: Dice) -> Iterator[Pod]:
    """Each is of a people that has the fewest."""
    setup, world, laws = career.setup, career.world, career.setup.laws.pods
    tally = Counter(pod.people for pod in world.peoples.pods)
    reach = min(_FURTHEST, round(usual_distance(career) * (1 + _BAND)) + 1)
    for id in count(world.serial):
        people = min(dice.shuffled(setup.gazetteer.culture), key=tally.__getitem__)
        tally[people] += 1
        star = _haunt(career, sky_of(career).around(EARTH, max(_STRIDE, reach)), taken, dice)
        leaves = world.turn + laws.stay // 2 + 1 + dice.below(laws.stay)
        temple = "religion" in setup.systems and dice.below(100) < laws.temples
        yield Pod(id, people, star, leaves, *_wishes(career, people, dice), temple)


def founded(career: Career) -> Peoples:
    born = _newcomers(career, set(), Dice(career.depths, "pods"))
    pods = tuple(next(born) for _ in range(quota(career)))
    return Peoples(pods, ({},) * len(career.world.captains))


def wander(record: Turn) -> None:
    """A levied pod goes home when its time is up. One new pod a turn makes up for any lost."""
    career, world = record.state, record.state.world
    pods, dice, moved = world.peoples.pods, Dice(career.seed, "pods", world.turn), []
    taken = {pod.star for pod in pods}
    for pod in pods:
        if pod.leaves <= world.turn or (pod.levy and serving(world, pod) is None):
            star = _haunt(
                career, sky_of(career).around(pod.star, _stride(career, pod)), taken, dice
            )
            wish, boon = _wishes(career, pod.people, dice)
            leaves = world.turn + career.setup.laws.pods.stay
            moved.append(
                replace(pod, star=star, leaves=leaves, wish=wish, boon=boon, damage=0, levy="")
            )
    if len(pods) < quota(career):
        moved.append(next(_newcomers(career, taken, dice)))
    if moved:
        record.emit(Wandered(tuple(moved)))
