"""The Federation's navy: levied pods, which fight beside their office's holder."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from battledeck.core.fields import LONGEST_NAME
from battledeck.voyage import ships
from battledeck.voyage.events import Fought
from battledeck.voyage.peoples.events import Perished
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.play import Turn
from battledeck.voyage.senate import moods
from battledeck.voyage.senate.offices import navy_of
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import Affair, Auxiliary, Captain, Clash, Part, Scene


def _outfit(setup: Setup, pod: Pod, ids: Iterator[int]) -> tuple[Part, ...]:
    tech = setup.gazetteer.culture[pod.people].tech
    return tuple(Part(next(ids), type, tech) for type in setup.laws.senate.pod_modules)


def pod_power(setup: Setup, pod: Pod) -> int:
    return ships.power(setup, Captain(0, pod.star, _outfit(setup, pod, count())))


def power(scene: Scene, seat: int) -> int:
    """Of a captain's navy."""
    return sum(pod_power(scene.setup, pod) for pod in navy_of(scene.world, seat))


def among(fight: Affair) -> bool:
    """Such a fight is on the board, since in a duel a fleet's spare ships meet nobody."""
    return isinstance(fight, Clash) and any(ship.people for ship in fight.auxiliaries)


def reinforced(scene: Scene, clash: Clash) -> Clash:
    world, taken = scene.world, (part.id for ship in clash.auxiliaries for part in ship.parts)
    ids, joined = count(max(world.serial, max(taken, default=0) + 1)), []
    for side, seats in enumerate((clash.attackers, clash.defenders)):
        for pod in (pod for seat in seats for pod in navy_of(world, seat)):
            adjective = scene.setup.gazetteer.culture[pod.people].adjective
            name = f"{adjective[: LONGEST_NAME - len(' pod')]} pod"
            joined.append(Auxiliary(pod.id, side, name, _outfit(scene.setup, pod, ids), pod.people))
    return replace(clash, auxiliaries=(*clash.auxiliaries, *joined))


def issued(clash: Clash) -> set[int]:
    """The ids of pods' modules. They are new for each fight, so nobody may keep one as a prize."""
    return {part.id for ship in clash.auxiliaries if ship.people for part in ship.parts}


def reckon(record: Turn, fought: Fought) -> None:
    """A pod that is beaten is destroyed. Its people take it ill, unless a raider did it."""
    for ship, remnant in zip(fought.clash.auxiliaries, fought.remnants, strict=True):
        lost = ship.people and remnant.fate == "lost"
        if lost and (pod := record.state.world.peoples.pod(ship.id)):
            record.emit(Perished(pod))
            if fought.clash.defenders:
                moods.terrorise(record, pod.people)
