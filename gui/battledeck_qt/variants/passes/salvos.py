"""One round of a run as it is watched: weapons cross, defences meet them, and the rest hit."""

from collections.abc import Iterator
from math import pi, sin

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from battledeck.core.dice import Dice
from battledeck.core.words import count
from battledeck.fleet.ship import Ship
from battledeck.variants.passes.events import Account, Crossed
from battledeck.variants.passes.state import PassView
from battledeck_qt.board import stills
from battledeck_qt.board.bursts import sparks
from battledeck_qt.look import art, paint, preferences, theme
from battledeck_qt.shell.captions import Caption
from battledeck_qt.shell.playback import Cue, Playback
from battledeck_qt.shell.session import Frame
from battledeck_qt.variants.beats import LANDS

ABREAST = 0.2
"""How far through a round's beat the ships have reached their places."""
_MEETS = 0.66
"""How far along their way weapons meet defences."""
_MOST_DRAWN = 9


def paint_round(painter: QPainter, playback: Playback, event: Crossed, line: QLineF) -> None:
    """`line` runs from the first seat's ship to the second's."""
    view: PassView = playback.view
    flight = (playback.progress - ABREAST) / (LANDS - ABREAST)
    for seat, way in enumerate((line, QLineF(line.p2(), line.p1()))):
        own, theirs = event.accounts[seat], event.accounts[1 - seat]
        ship, target = view.ships[event.ships[seat]], view.ships[event.ships[1 - seat]]
        if not own.salvos or flight < 0:
            continue
        if preferences.reduced_motion():
            stills.arrow(painter, way.translated(24 * seat - 12, 0), theme.side(seat), 3, 30)
        elif flight < 1:
            _paint_flight(painter, ship, own, way, flight)
            _paint_defences(painter, target, theirs, way, flight)
        elif hits := sum(salvo.through for salvo in own.salvos):
            age = (playback.progress - LANDS) / (1 - LANDS)
            glow = theme.colour("weapon", 1 - age)
            paint.dot(painter, way.p2(), 20 + 34 * age, theme.faded(glow, 0.3), glow, 2.5)
            sparks(painter, way.p2(), Dice(event.number, seat), min(24, 4 + 2 * hits), age, 60)


def _side_of(way: QLineF) -> int:
    """Each ship's weapons bow out to a side of their own."""
    return 1 if way.dy() > 0 else -1


def _paint_flight(painter: QPainter, ship: Ship, own: Account, way: QLineF, flight: float) -> None:
    shots = [
        (salvo.module, place < salvo.through)
        for salvo in own.salvos
        for place in range(salvo.launched)
    ]
    drawn = min(len(shots), _MOST_DRAWN)
    for number in range(drawn):
        module, through = shots[number * len(shots) // drawn]
        reach = _side_of(way) * (18 + 13 * number)

        def spot(share: float, reach: float = reach) -> QPointF:
            return way.pointAt(share) + QPointF(reach * sin(share * pi), 0)

        along = flight ** (1 + number % 3 * 0.3)  # They straggle, and arrive together.
        if not through and along > _MEETS:
            age = (along - _MEETS) / (1 - _MEETS)
            paint.dot(painter, spot(_MEETS), 4 + 9 * age, None, theme.colour("shield", 1 - age), 2)
            continue
        painter.setPen(paint.pen(theme.side(ship.seat, 0.6), 2))
        painter.drawLine(spot(max(0, along - 0.14)), spot(along))
        art.draw_icon(
            painter, ship.modules[module].type.icon, spot(along), 18, theme.side(ship.seat)
        )


def _paint_defences(
    painter: QPainter, ship: Ship, account: Account, way: QLineF, flight: float
) -> None:
    raised = [parry for parry in account.parries if parry.cards]
    for number, parry in enumerate(raised):
        post = way.pointAt(_MEETS) + QPointF(_side_of(way) * (26 + 34 * number), 0)
        spot = QLineF(way.p2(), post).pointAt(min(1, flight / _MEETS))
        shield = theme.colour("shield")
        paint.dot(painter, spot, 15, theme.colour("space", 0.7), shield, 1.5)
        art.draw_icon(painter, ship.modules[parry.module].type.icon, spot, 19, shield)


def captions(view: PassView, event: Crossed) -> Iterator[Caption]:
    for id, account in zip(event.ships, event.accounts, strict=True):
        modules = view.ships[id].modules
        if stopped := sum(parry.cancelled for parry in account.parries):
            yield Caption(id, f"{stopped} cancelled", "shield", "shield")
        if hits := sum(blow.hits for blow in account.blows):
            yield Caption(id, count(hits, "hit"), "weapon", "armour")
        for blow in account.blows:
            if blow.shut:
                yield Caption(id, f"{modules[blow.module].name} shuts down", "warning", "broken")
        if account.taken is not None:
            yield Caption(id, f"{modules[account.taken].name} is taken", "troops", "capture")


def round_cues(frame: Frame, lands: float) -> Iterator[Cue]:
    event, view = frame
    for id, account in zip(event.ships, event.accounts, strict=True):
        for salvo in account.salvos:
            yield ABREAST, view.ships[id].modules[salvo.module].family or "boarding"
        if any(parry.cards for parry in account.parries):
            yield ABREAST + _MEETS * (lands - ABREAST), "shield"
        if account.blows:
            yield lands, "destruction" if any(blow.shut for blow in account.blows) else "hull"
