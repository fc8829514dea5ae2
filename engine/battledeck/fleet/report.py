"""How a battle went: each ship's health over time, who did what, and how the dice fell."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from battledeck.fleet import events as ev
from battledeck.fleet.contest import AnyScene
from battledeck.fleet.playbook import Playbook
from battledeck.fleet.ship import LOST, Ship
from battledeck.fleet.timeline import Frame
from battledeck.mechanics.pool import score_moments

Mark = tuple[float, float]
"""Rounds since the start, and a figure."""
Moment = tuple[float, ev.BaseEvent, AnyScene]


class Service(NamedTuple):
    ship: Ship
    dealt: int
    taken: int
    kills: int
    lost: Mark | None
    """When, and what its side had left."""


class Luck(NamedTuple):
    """A side's scores so far, less what as many dice score on average."""

    marks: list[Mark]
    rolls: int
    deviation: float
    """Of that sum: two sides in three end within this of zero."""


class Report(NamedTuple):
    health: list[list[Mark]]
    """By seat, a mark at the start, at each change and at the end."""
    ships: list[Service]
    sources: list[Counter[str]]
    """By seat, the damage that each type of weapon dealt."""
    luck: list[Luck]


def report(book: Playbook, opening: AnyScene, frames: Sequence[Frame]) -> Report:
    seats = range(len(opening.setup.sides))

    def left(scene: AnyScene, seat: int) -> int:
        return sum(book.health(ship)[0] for ship in scene.ships if ship.seat == seat)

    fielded = next((scene for _, scene in [(None, opening), *frames] if scene.ships), opening)
    health: list[list[Mark]] = [[(0, left(fielded, seat))] for seat in seats]
    dealt, taken, kills = Counter[int](), Counter[int](), Counter[int]()
    sources = [Counter[str]() for _ in seats]
    lost: dict[int, Mark] = {}
    scene, time = fielded, 0.0
    moments = list(timed(frames))
    for time, event, scene in moments:
        if not isinstance(event, ev.ShipEvent):
            continue
        ship = scene.ships[event.ship]
        for module, target, damage in book.blows(event):
            dealt[ship.id] += damage
            taken[target] += damage
            sources[ship.seat][ship.modules[module].type.name] += damage
        for seat in seats:
            if (now := left(scene, seat)) != health[seat][-1][1]:
                health[seat].append((time, now))
        for fallen in scene.ships:
            if fallen.fate in LOST and fallen.id not in lost:
                lost[fallen.id] = time, health[fallen.seat][-1][1]
                kills.update([] if fallen.last_attacker is None else [fallen.last_attacker])
    return Report(
        [[*marks, (time, marks[-1][1])] for marks in health],
        [Service(s, dealt[s.id], taken[s.id], kills[s.id], lost.get(s.id)) for s in scene.ships],
        [+damage for damage in sources],
        [_luck(moments, seat) for seat in seats],
    )


def timed(frames: Sequence[Frame]) -> Iterator[Moment]:
    """Each frame with the rounds that have passed. A duel's turn ends on its last card."""
    lengths: Counter[int] = Counter()
    round = 1
    for event, scene in frames:
        if isinstance(event, ev.RoundBegan):
            round = event.round
        usual = scene.setup.tuning.round_ticks if scene.setup.on_board else 1
        lengths[round] = max(lengths[round], usual, getattr(event, "tick", 0))
    time, round = 0.0, 1
    for event, scene in frames:
        if isinstance(event, ev.RoundBegan):
            round = event.round
        time = max(time, round - 1 + min(1, getattr(event, "tick", 0) / lengths[round]))
        yield time, event, scene


def _luck(moments: Sequence[Moment], seat: int) -> Luck:
    marks: list[Mark] = [(0, 0)]
    variance = time = 0.0
    for time, event, scene in moments:
        if isinstance(event, ev.ShipEvent) and scene.ships[event.ship].seat == seat:
            for dice, score in _rolls(event):
                mean, spread = score_moments(len(dice))
                marks.append((time, marks[-1][1] + score - mean))
                variance += spread
    return Luck([*marks, (time, marks[-1][1])], len(marks) - 1, sqrt(variance))


def _rolls(event: ev.ShipEvent) -> list[tuple[tuple[int, ...], int]]:
    if isinstance(event, ev.Intercepted):
        return [(shot.dice, shot.score) for shot in event.shots]
    return (
        [(event.dice, event.score)]
        if isinstance(event, ev.Hit | ev.RepairRolled | ev.Hacked)
        else []
    )
