"""What a ship may do at a pod: a favour, asking its boon, or bombarding it."""

from collections.abc import Iterable
from typing import NamedTuple

from battledeck.core.errors import Futile
from battledeck.voyage import crew, ships, tasks
from battledeck.voyage.business import Release
from battledeck.voyage.cards import Ask, Bombard, Favour
from battledeck.voyage.events import Award
from battledeck.voyage.intrigue import finding
from battledeck.voyage.peoples import events as ev
from battledeck.voyage.peoples import influence
from battledeck.voyage.peoples.records import Pod, Purpose
from battledeck.voyage.play import Play, Turn, score
from battledeck.voyage.senate import moods
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import Captain, Part, Scene, sky_of

_AGAIN: dict[Purpose, str] = {
    "favour": "you have done this pod its favour",
    "boon": "you have had this pod's boon",
    "smuggle": "you have smuggled all that this pod can hide",
    "subvert": "you have subverted this pod already",
}


def done(scene: Scene, captain: Captain, pod: Pod, purpose: Purpose) -> bool:
    """During its present stay."""
    calls = (call for call in captain.calls if call.until >= scene.world.turn)
    return any((call.pod, call.purpose) == (pod.id, purpose) for call in calls)


def pod_here(scene: Scene, captain: Captain, id: int, purpose: Purpose | None = None) -> Pod:
    """Raises `Futile` unless it can be called on now."""
    if (pod := scene.world.peoples.pod(id)) is None or pod.levy:
        raise Futile("the pod has been levied" if pod else "the pod is gone")
    if pod.star != captain.star:
        raise Futile(f"the pod is at {sky_of(scene).star(pod.star).name}")
    if purpose and done(scene, captain, pod, purpose):
        raise Futile(_AGAIN[purpose])
    return pod


def tech_of(setup: Setup, pod: Pod) -> int:
    return setup.gazetteer.culture[pod.people].tech


def levels_asked(setup: Setup, pod: Pod) -> int:
    return setup.laws.pods.levels + tech_of(setup, pod) // 2


def favour_task(scene: Scene, captain: Captain, pod: Pod, levels: int) -> tasks.Task:
    """With all the levels that it asks, it needs no heads."""
    wish = scene.setup.gazetteer.wish[pod.wish]
    asked = "the favour", levels_asked(scene.setup, pod)
    spent = f"{wish.role.replace('-', ' ')} levels", -levels
    return tasks.task(scene, captain, wish.speciality, asked, spent)


def thanks(setup: Setup, pod: Pod, heads: int) -> int:
    """The influence that a favour earns."""
    laws = setup.laws.pods
    return laws.reward + tech_of(setup, pod) // 2 + min(heads, laws.heads)


def favour(play: Play, card: Favour) -> None:
    career, captain, setup = play.career, play.captain, play.career.setup
    pod = pod_here(career, captain, card.pod, "favour")
    wish = setup.gazetteer.wish[pod.wish]
    if not (officer := ships.acting(ships.aboard(career, captain), wish.speciality)):
        raise Futile("no officer is aboard")
    cards, levels = play.primed(wish.role)
    roll = play.roll(favour_task(career, captain, pod, levels))
    earned = thanks(setup, pod, roll.best) * roll.made
    play.record.emit(ev.Favoured(*play.stamp, cards, pod=pod, roll=roll, influence=earned))
    if earned:
        influence.sway(play.record, play.seat, pod.people, earned, "a favour")
        help = setup.laws.senate.help * (1 if card.loyal else -1)
        moods.stir(play.record, [pod.people], "a captain's help", loyalty=help)
        lesson = Award(officer.id, wish.speciality, setup.laws.pods.lesson)
        crew.earn(play.record, play.seat, "a favour", [lesson])
        score(play.record, play.seat, "medical", earned)


def price_of(setup: Setup, pod: Pod) -> int:
    """Of its boon, in influence. To join, it asks so much for each tech level and one more."""
    price = setup.laws.pods.prices[pod.boon]
    return price * (1 + tech_of(setup, pod)) if pod.boon == "join" else price


def as_part(setup: Setup, pod: Pod, id: int) -> Part:
    culture = setup.gazetteer.culture[pod.people]
    return Part(id, culture.module, culture.tech, people=culture.id)


def ask(play: Play, card: Ask) -> None:
    career, setup = play.career, play.career.setup
    pod = pod_here(career, play.captain, card.pod, "boon")
    influence.afford(career, play.seat, pod.people, price := price_of(setup, pod))
    part = as_part(setup, pod, career.world.serial) if pod.boon == "join" else None
    play.record.emit(ev.Granted(*play.stamp, pod=pod, part=part))
    influence.spend(play.record, play.seat, pod.people, price, "a boon")
    if pod.boon != "join":
        finding.uncover(play.record, play.seat, pod.boon, play.dice("boon"))


def hull_left(setup: Setup, pod: Pod) -> int:
    return setup.laws.pods.hull * tech_of(setup, pod) - pod.damage


class Barrage(NamedTuple):
    """What some weapon cards would do to a pod."""

    hits: int
    fatal: bool
    influence: int
    loot: int = 0
    loyalty: int = 0
    fear: int = 0


def barrage(setup: Setup, captain: Captain, pod: Pod, cards: Iterable[int]) -> Barrage:
    """Harm costs influence, and a pod's destruction twice as much."""
    laws = setup.laws.pods
    arms = ((part, ships.type_of(setup, part).weapon) for part in (captain.parts[n] for n in cards))
    hits = sum(weapon.hits * part.tech for part, weapon in arms if weapon)
    if hits < hull_left(setup, pod):
        return Barrage(hits, False, -laws.harm)
    loot = laws.loot * tech_of(setup, pod)
    return Barrage(hits, True, -2 * laws.harm, loot, *moods.terror(setup))


def bombard(play: Play, card: Bombard) -> None:
    record, pod = play.record, pod_here(play.career, play.captain, card.pod)
    cards, _ = play.primed("weapon")
    harm = barrage(play.career.setup, play.captain, pod, cards)
    record.emit(ev.Bombarded(*play.stamp, cards, pod=pod, hits=harm.hits, loot=harm.loot))
    influence.sway(record, play.seat, pod.people, harm.influence, "bombardment")
    crew.offend(record, play.seat, "medical", "bombarding a pod")
    if harm.fatal:
        record.emit(ev.Perished(pod, play.seat))
        moods.terrorise(record, pod.people)


def release(record: Turn, seat: int, order: Release) -> None:
    spares = record.state.world.captains[seat].spares
    if not (part := next((p for p in spares if p.id == order.part and p.people), None)):
        raise Futile("only a pod that is not fitted can be released")
    record.emit(ev.Released(seat, part))
