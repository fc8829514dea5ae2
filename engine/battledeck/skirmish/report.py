"""How a skirmish went: each side's strength, and what each character did."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from battledeck.skirmish import events as ev
from battledeck.skirmish.narration import Frame
from battledeck.skirmish.state import Scene, SkirmishView
from battledeck.skirmish.victory import points_left


class Report(NamedTuple):
    scene: Scene
    """At the end."""
    times: list[float]
    """In rounds, at the start and after each turn."""
    strengths: list[list[int]]
    """By seat, its BP left at each of those times."""
    dealt: Counter[int]
    taken: Counter[int]
    felled: Counter[int]


def report(opening: SkirmishView, frames: Sequence[Frame]) -> Report:
    dealt, taken, felled = Counter[int](), Counter[int](), Counter[int]()
    moments = [opening.scene]
    for event, view in frames:
        if isinstance(event, ev.Attacked) and (blow := event.blow):
            dealt[event.character] += blow.stress + blow.injury
            taken[event.target] += blow.stress + blow.injury
            felled[event.character] += blow.fate != "standing"
        elif isinstance(event, ev.Harmed):
            taken[event.character] += event.blow.stress + event.blow.injury
        elif isinstance(event, ev.TurnEnded | ev.Ended):
            moments.append(view.scene)
    turns, passed, times = Counter(scene.round for scene in moments[1:]), Counter[int](), [0.0]
    for scene in moments[1:]:
        passed[scene.round] += 1
        times.append(scene.round - 1 + passed[scene.round] / turns[scene.round])
    strengths = [
        [points_left(scene, seat) for scene in moments] for seat in range(len(opening.status.seats))
    ]
    return Report(
        frames[-1][1].scene if frames else opening.scene, times, strengths, dealt, taken, felled
    )
