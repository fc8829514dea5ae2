"""What the Senate does on each turn, and who sits on which committee."""

from typing import Literal, NamedTuple

from battledeck.voyage.senate.records import Senate, Senator
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import Scene

COMMITTEES = (3, 5, 7, 9)
Stage = Literal["draft", "committee", "senate"]
STAGES: tuple[Stage, ...] = ("draft", "committee", "senate")
ROUND = len(COMMITTEES) * len(STAGES)
"""The turns in which each committee proposes once."""


class Sitting(NamedTuple):
    people: str
    """Who elect their senator."""
    committee: int
    """Its size."""
    stage: Stage


def sitting(setup: Setup, turn: int) -> Sitting | None:
    if "senate" not in setup.systems or (day := turn - setup.laws.senate.opens) < 0:
        return None
    peoples, (number, stage) = setup.gazetteer.peoples, divmod(day, len(STAGES))
    return Sitting(
        peoples[day % len(peoples)].id, COMMITTEES[number % len(COMMITTEES)], STAGES[stage]
    )


def today(scene: Scene) -> Sitting | None:
    return sitting(scene.setup, scene.world.turn)


def next_election(scene: Scene, people: str) -> int:
    """Its turn, which may be this one."""
    peoples, opens = [*scene.setup.gazetteer.culture], scene.setup.laws.senate.opens
    first, now = opens + peoples.index(people), scene.world.turn
    return first if now <= first else now + (first - now) % len(peoples)


def members(senate: Senate, committee: int) -> tuple[Senator, ...]:
    """The most senior make the smallest. While seats are empty, the largest go short."""
    first = sum(size for size in COMMITTEES if size < committee)
    return senate.senators[first : first + committee]


def votes_of(scene: Scene, senator: Senator) -> int:
    rebel = scene.world.senate.moods[senator.people].rebel
    return 0 if rebel else scene.setup.gazetteer.culture[senator.people].tech


def blocs(scene: Scene, senators: tuple[Senator, ...]) -> dict[int, int]:
    """The votes of each captain who has any among some senators, from the most senior."""
    found: dict[int, int] = {}
    for senator in senators:
        if votes := votes_of(scene, senator):
            found[senator.holder.seat] = found.get(senator.holder.seat, 0) + votes
    return found


def voters(scene: Scene) -> dict[int, int]:
    """Those who may draft or vote this turn."""
    if (now := today(scene)) is None:
        return {}
    senate = scene.world.senate
    return blocs(
        scene, senate.senators if now.stage == "senate" else members(senate, now.committee)
    )
