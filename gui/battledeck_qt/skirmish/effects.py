"""What is drawn while an event is being shown: moves, blows, and a few words."""

from collections.abc import Iterator
from math import pi, sin

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from battledeck.core.dice import Dice
from battledeck.skirmish import events as ev
from battledeck.skirmish.accounts import place_name
from battledeck.skirmish.narration import pool_words
from battledeck.skirmish.state import Scene
from battledeck_qt.board import stills
from battledeck_qt.board.bursts import sparks
from battledeck_qt.board.cells import CELL, centre
from battledeck_qt.look import paint, preferences, theme
from battledeck_qt.shell.captions import Caption
from battledeck_qt.skirmish.beats import IMPACT

_LUNGE = 0.4


def displaced(scene: Scene, event: ev.Event, progress: float) -> tuple[int, QPointF, int] | None:
    """The character that an event has moved off its cell: where it is, and how it faces."""
    grid = scene.board.grid
    if isinstance(event, ev.Moved) and len(event.path) > 1:
        step, share = divmod(min(0.999, progress) * (len(event.path) - 1), 1)
        start, end = event.path[int(step) : int(step) + 2]
        hop = QPointF(0, -CELL * 0.6 * sin(pi * progress) * (event.how == "leapt"))
        facing = event.facing if event.how == "pushed" else grid.facing_toward(start, end)
        return (
            event.character,
            QLineF(centre(grid, start), centre(grid, end)).pointAt(share) + hop,
            facing,
        )
    if isinstance(event, ev.Attacked) and event.kind == "melee":
        line = QLineF(centre(grid, event.origin), centre(grid, scene.fighters[event.target].cell))
        lunge = (
            _LUNGE * max(0, 1 - abs(progress / IMPACT - 1)) ** 2 * CELL / (line.length() or CELL)
        )
        return event.character, line.pointAt(lunge), scene.fighters[event.character].facing
    return None


def paint_event(painter: QPainter, scene: Scene, event: ev.Event | None, progress: float) -> None:
    grid, still = scene.board.grid, preferences.reduced_motion()
    if isinstance(event, ev.Attacked) and still:
        line = QLineF(centre(grid, event.origin), centre(grid, scene.fighters[event.target].cell))
        stills.arrow(painter, line, theme.colour("accent"), 6, CELL * 0.45)
    elif isinstance(event, ev.Attacked):
        _paint_attack(painter, scene, event, progress)
    elif isinstance(event, ev.Moved) and still and len(event.path) > 1:
        colour = theme.side(scene.fighters[event.character].seat)
        stills.trail(painter, [centre(grid, cell) for cell in event.path], colour, 5)


def _paint_attack(painter: QPainter, scene: Scene, event: ev.Attacked, progress: float) -> None:
    grid, hit = scene.board.grid, event.margin >= 0
    start, end = centre(grid, event.origin), centre(grid, scene.fighters[event.target].cell)
    flight, age = min(1, progress / IMPACT), max(0, (progress - IMPACT) / (1 - IMPACT))
    if event.kind == "ranged" and flight < 1:
        line = QLineF(start, end if hit else end + QPointF(0.35, -0.45) * CELL)
        painter.setPen(paint.pen(theme.colour("accent"), 6))
        painter.drawLine(line.pointAt(max(0, flight - 0.2)), line.pointAt(flight))
    elif event.kind in ("mental", "transformation") and age < 0.5:
        colour = "mental" if event.kind == "mental" else "good"
        for ring in range(3):
            spot = QLineF(start, end).pointAt(max(0, flight - 0.12 * ring * (1 - 2 * age)))
            paint.dot(
                painter,
                spot,
                CELL * (0.15 + 0.1 * ring + age),
                None,
                theme.colour(colour, 1 - 2 * age),
                4,
            )
    if event.blow and 0 < age < 0.5:
        colour = "injury" if event.blow.injury else "stress" if event.blow.stress else "armour"
        paint.dot(painter, end, CELL * (0.4 + age * 0.5), theme.colour(colour, 0.6 - 1.2 * age))
        sparks(
            painter, end, Dice(0, scene.rolls), min(16, 4 + event.blow.injury), 2 * age, CELL * 0.9
        )


def captions(scene: Scene, event: ev.Event) -> Iterator[Caption]:
    match event:
        case ev.Attacked(target=target) if event.margin < 0:
            yield Caption(target, "Miss", "muted", "")
        case ev.Attacked(target=id, blow=ev.Blow() as blow) | ev.Harmed(character=id, blow=blow):
            yield from _of_blow(scene, id, blow)
        case ev.Tested(character=id, name=name):
            yield Caption(
                id,
                f"{name} {'works' if event.passed else 'fails'}",
                "good" if event.passed else "muted",
                "dice",
            )
        case ev.Hacked(character=id, points=points):
            yield Caption(id, f"Hacks {points}", "accent", "hack")
        case ev.Shifted(character=id, pool=pool, amount=amount):
            good, sign = (amount > 0) != (pool == "disadvantage"), "+" if amount > 0 else "−"
            yield Caption(
                id, sign + pool_words(pool, abs(amount)), "good" if good else "warning", ""
            )
        case ev.Attached(character=id, aspect=held):
            aspect = scene.book.aspect(held.id)
            yield Caption(id, aspect.name, "warning" if aspect.bad else "good", aspect.icon)
        case ev.Fell(character=id, fate=fate):
            yield Caption(id, fate.title(), "injury", "skull")


def _of_blow(scene: Scene, id: int, blow: ev.Blow) -> Iterator[Caption]:
    if blow.stress:
        yield Caption(id, f"−{blow.stress} Stress", "stress", "stress")
    if blow.heads:
        yield Caption(id, f"{blow.heads} down", "injury", "skull")
    elif blow.injury:
        yield Caption(
            id, f"{blow.injury} Injury, {place_name(scene, blow)}".strip(", "), "injury", "injury"
        )
    elif not blow.stress:
        yield Caption(id, "Stopped", "armour", "armour")
