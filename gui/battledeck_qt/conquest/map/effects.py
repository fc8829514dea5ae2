"""What is drawn while events are being shown: ships under way, gunfire, and a few words."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from math import pi, sin

from msgspec.structs import replace
from PySide6.QtCore import QEasingCurve, QLineF, QPointF
from PySide6.QtGui import QColor

from battledeck.board import Cell
from battledeck.conquest import events as ev
from battledeck.conquest.state import Assault, ConquestView, Vessel
from battledeck.core.dice import Dice
from battledeck_qt.board import stills
from battledeck_qt.board.bursts import blast
from battledeck_qt.conquest.map.beats import IMPACT
from battledeck_qt.conquest.map.easel import Easel
from battledeck_qt.conquest.map.fleets import berth, paint_formation
from battledeck_qt.conquest.pieces import tokens
from battledeck_qt.conquest.pieces.colours import colour
from battledeck_qt.look import paint, preferences, theme
from battledeck_qt.shell.playback import Playback

_EASE = QEasingCurve(QEasingCurve.Type.InOutSine)
_BOLTS, _MOST_COINS = 4, 6
Voyages = dict[tuple[Cell, ...], list[Vessel]]
"""The ships that take each path."""


def voyages(playback: Playback) -> Voyages:
    """Those of this beat, retreats included."""
    paths: dict[int, tuple[Cell, ...]] = {}
    for event in playback.events:
        if isinstance(event, ev.Moved):
            paths |= {id: paths.get(id, ())[:-1] + event.path for id in event.ships}
        elif isinstance(event, ev.Fought) and playback.progress >= IMPACT:
            field = event.assault.cell
            paths |= {each.id: (field, each.cell) for each in event.survivors if each.cell != field}
    found: Voyages = defaultdict(list)
    for vessel in playback.view.galaxy.vessels:
        if vessel.id in paths:
            found[paths[vessel.id]].append(vessel)
    return found


def under_way(playback: Playback) -> set[int]:
    """With reduced motion, every ship has arrived."""
    return {v.id for fleet in voyages(playback).values() for v in fleet if playback.travel < 1}


def scuttled(playback: Playback) -> set[Cell]:
    """Where the realms that fall in this beat had their ships."""
    fallen = [event.seat for event in playback.events if isinstance(event, ev.Fell)]
    first = playback.beat.frames.start
    before: ConquestView = playback.frames[first - 1][1] if first else playback.opening
    return {vessel.cell for seat in fallen for vessel in before.galaxy.vessels_of(seat)}


def without(view: ConquestView, ships: Collection[int]) -> ConquestView:
    """Ships that are under way neither blockade nor fight until they are seen to arrive."""
    vessels = tuple(vessel for vessel in view.galaxy.vessels if vessel.id not in ships)
    return replace(view, galaxy=replace(view.galaxy, vessels=vessels))


def paint_effects(easel: Easel, playback: Playback) -> None:
    age = playback.progress
    since_landing = max(0, age - playback.beat.lands) / (1 - playback.beat.lands)
    for path, fleet in voyages(playback).items():
        _paint_voyage(easel, path, fleet, since_landing if playback.travel < 1 else 1)
    for event in playback.events:
        for cell, tint in _stirred(easel.view, event):
            _paint_ripple(easel, cell, tint, age)
        if not preferences.reduced_motion():
            _paint_motion(easel, event, age, since_landing)
    for cell in () if preferences.reduced_motion() else scuttled(playback):
        _paint_blast(easel, berth(easel, cell), min(1, age * 1.5), 0.6)


def _paint_voyage(easel: Easel, path: tuple[Cell, ...], fleet: list[Vessel], share: float) -> None:
    spots = [berth(easel, path[0]), *map(easel.at, path[1:-1]), berth(easel, path[-1])]
    tint, width = colour(easel.view, fleet[0].seat, 0.7), easel.pen_width(4)
    if share >= 1:
        stills.trail(easel.painter, spots, tint, width)
        return
    step, part = divmod(_EASE.valueForProgress(share) * (len(spots) - 1) * 0.9999, 1)
    leg = QLineF(spots[int(step)], spots[int(step) + 1])
    stills.trail(easel.painter, [*spots[: int(step) + 1], leg.pointAt(part)], tint, width)
    paint_formation(easel, fleet, leg.pointAt(part), -leg.angle(), 0.9)


def _stirred(view: ConquestView, event: object) -> Iterator[tuple[Cell, QColor]]:
    """The sectors that an event draws the eye to."""
    match event:
        case ev.Built(vessel=vessel) | ev.Scrapped(vessel=vessel):
            yield vessel.cell, colour(view, vessel.seat)
        case ev.Grew(cell=cell) | ev.Improved(cell=cell):
            yield cell, colour(view, view.galaxy.active)
        case ev.Attacked(assault=assault):
            yield assault.cell, colour(view, assault.attacker)
        case ev.Taken(system=system):
            yield system.cell, colour(view, system.owner)
        case ev.Fell(systems=systems):
            yield from ((system.cell, colour(view, event.conqueror)) for system in systems)


def _paint_ripple(easel: Easel, cell: Cell, tint: QColor, age: float) -> None:
    still = preferences.reduced_motion()
    radius = (62 if still else 30 + 55 * age**0.5) * easel.unit
    with paint.saved(easel.painter, 1 if still else 1 - age):
        paint.dot(easel.painter, easel.at(cell), radius, None, tint, easel.pen_width(6))
        if not still:
            with paint.saved(easel.painter, 0.55):
                easel.tile(cell, tint, None)


def _paint_motion(easel: Easel, event: object, age: float, since_landing: float) -> None:
    match event:
        case ev.Collected(income=income):
            for cell, amount in income:
                _paint_payment(easel, cell, amount, age)
        case ev.Grew(cell=cell, stage=stage, nexus=nexus):
            with paint.saved(easel.painter, (1 - age) ** 2):
                size = (88 + 90 * age) * easel.unit
                tokens.paint_system(easel.painter, easel.at(cell, 0, -3), size, stage, nexus)
        case ev.Fought(assault=assault) if age < IMPACT and event.rounds:
            _paint_gunfire(easel, assault, age / IMPACT)
        case ev.Fought(assault=assault) if age >= IMPACT:
            lost = Counter(
                each.seat == assault.attacker for each in event.destroyed + event.trapped
            )
            for attacking, ships in lost.items():
                spot = easel.at(assault.cell, -31 if attacking else 31, -10)
                _paint_blast(easel, spot, since_landing, min(1, 0.4 + 0.15 * ships))


def _paint_payment(easel: Easel, cell: Cell, amount: int, age: float) -> None:
    """Coins fly from a system to its pile."""
    way = QLineF(easel.at(cell, 8, 6), easel.at(cell, -15, -38))
    for coin in range(min(amount, _MOST_COINS)):
        if 0 < (share := age * 1.8 - coin * 0.12) < 1:
            bow = QPointF(26 * sin(coin * 2.4), -22) * sin(pi * share) * easel.unit
            tokens.paint_coin(easel.painter, way.pointAt(share) + bow, 8 * easel.unit)


def paint_battle(easel: Easel) -> None:
    """One that is being resolved at once. Its fire moves on with each round that is fought."""
    battle, assault = easel.view.battle, easel.view.galaxy.assault
    if battle and assault:
        age = 0 if preferences.reduced_motion() else battle.status.round / 7
        _paint_gunfire(easel, assault, age)


def _paint_gunfire(easel: Easel, assault: Assault, age: float) -> None:
    cell, seats = assault.cell, (assault.attacker, assault.defender)
    dice = Dice(0, "gunfire", *cell)
    for bolt in range(2 * _BOLTS):
        way, (start, end, delay) = 1 - 2 * (bolt % 2), dice.fractions(3)
        ends = easel.at(cell, -34 * way, start * 44 - 33), easel.at(cell, 34 * way, end * 44 - 33)
        line, flight = QLineF(*ends), (age * 3 + delay) % 1
        tint = colour(easel.view, seats[bolt % 2])
        for ink, width in ((tint, 5), (theme.colour("text"), 1.5)):
            easel.painter.setPen(paint.pen(ink, easel.pen_width(width)))
            easel.painter.drawLine(line.pointAt(max(0, flight - 0.3)), line.pointAt(flight))


def _paint_blast(easel: Easel, spot: QPointF, age: float, scale: float) -> None:
    with paint.saved(easel.painter):
        easel.painter.translate(spot)
        easel.painter.scale(easel.unit * scale, easel.unit * scale)
        blast(easel.painter, QPointF(), age)
