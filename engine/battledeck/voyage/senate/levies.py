"""The Federation's navy: levied pods, which fight beside their office's holder."""

from itertools import count

from msgspec.structs import replace

from battledeck.voyage.events import Fought
from battledeck.voyage.peoples.events import Perished
from battledeck.voyage.play import Turn
from battledeck.voyage.senate.offices import navy_of
from battledeck.voyage.state import Auxiliary, Clash, Part, Scene


def reinforced(scene: Scene, clash: Clash) -> Clash:
    world, taken = scene.world, (part.id for ship in clash.auxiliaries for part in ship.parts)
    ids, joined = count(max(world.serial, max(taken, default=0) + 1)), []
    for side, seats in enumerate((clash.attackers, clash.defenders)):
        for pod in (pod for seat in seats for pod in navy_of(world, seat)):
            culture, outfit = (
                scene.setup.gazetteer.culture[pod.people],
                scene.setup.laws.senate.pod_modules,
            )
            parts = tuple(Part(next(ids), type, culture.tech) for type in outfit)
            joined.append(Auxiliary(pod.id, side, f"{culture.adjective} pod", parts, pod.people))
    return replace(clash, auxiliaries=(*clash.auxiliaries, *joined))


def reckon(record: Turn, fought: Fought) -> None:
    """A pod that is beaten is destroyed."""
    for ship, remnant in zip(fought.clash.auxiliaries, fought.remnants, strict=True):
        if (
            ship.people
            and remnant.fate == "lost"
            and (pod := record.state.world.peoples.pod(ship.id))
        ):
            record.emit(Perished(pod))
