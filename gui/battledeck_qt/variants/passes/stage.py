"""The pass's stage: the run as two paths, each ship's modules, and what comes of each round."""

from collections.abc import Iterator

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter

from battledeck.core.words import capital
from battledeck.variants.events import Settled
from battledeck.variants.passes import wording
from battledeck.variants.passes.commands import Attack
from battledeck.variants.passes.editing import with_first_target
from battledeck.variants.passes.events import Approached, Crossed
from battledeck.variants.passes.state import Bout
from battledeck_qt.look import art, preferences, theme
from battledeck_qt.look.explained import Note
from battledeck_qt.sheets.ship import silhouette
from battledeck_qt.shell.captions import Caption, paint_captions
from battledeck_qt.variants.beats import LANDS
from battledeck_qt.variants.passes import salvos, strips, tallies
from battledeck_qt.variants.passes.lanes import Lanes
from battledeck_qt.variants.passes.outlook import Outlook, outlook_of
from battledeck_qt.variants.planner import Planner
from battledeck_qt.variants.stage import Stage

_SHIP, _ASIDE = 84, 130


class PassStage(Stage):
    hollow = True

    def __init__(self, planner: Planner) -> None:
        super().__init__(planner)
        self.targets: dict[int, QRectF] = {}
        """Where each of the enemy's working modules was drawn."""

    def draw(self, painter: QPainter, rect: QRectF, bout: Bout) -> None:
        seen = outlook_of(self.planner)
        assert seen is not None
        event = next(iter(self.playback.events), None) if self.playback.running else None
        run = seen.ahead.run if seen.ahead else bout.run
        room = rect.adjusted(8, strips.HEIGHT + 38, -8, -strips.HEIGHT - 20)
        lanes = Lanes(room, event.run if isinstance(event, Approached) else run, seen.seat)
        moment: float = bout.flown
        if seen.now:
            way = 1 if preferences.reduced_motion() else self.playback.progress / salvos.ABREAST
            moment = seen.now - 1 + min(1, way)
        lanes.paint(
            painter, moment, len(seen.rounds) if seen.ahead and bout.run else len(lanes.run)
        )
        self._paint_strips(painter, rect, seen)
        for craft in (seen.craft, seen.enemy):
            if not bout.run:
                self.notes += tallies.paint_reach(painter, lanes, craft)
            for crossed in seen.rounds if bout.run else ():
                if seen.ahead or crossed.number < moment - 0.5:
                    self.notes += tallies.paint_tally(painter, lanes, craft, crossed)
            ship, size = craft.ship, min(_SHIP, room.height() / 3)
            tint = theme.side(ship.seat, 0.3 if ship.fate in ("disarmed", "withdrawn") else 1)
            spot, heading = lanes.spot(ship.seat, moment), lanes.heading(ship.seat, moment)
            art.draw_turned(painter, silhouette(ship), spot, size, heading, tint)
        if isinstance(event, Crossed):
            line = QLineF(lanes.spot(0, moment), lanes.spot(1, moment))
            salvos.paint_round(painter, self.playback, event, line)
        self._paint_captions(painter, lanes, moment, list(self._captions(event)))

    def _paint_strips(self, painter: QPainter, rect: QRectF, seen: Outlook) -> None:
        for craft, top in ((seen.craft, rect.bottom() - strips.HEIGHT), (seen.enemy, rect.top())):
            ship, strip = craft.ship, QRectF(rect.left(), top, rect.width(), strips.HEIGHT)
            after = seen.ahead.flight.crafts[ship.seat] if seen.ahead and seen.bout.run else craft
            plates = strips.paint_strip(painter, strip, craft, after)
            for index, plate in enumerate(plates):
                help = wording.module_help(craft, index)
                self.notes.append(Note(plate, ship.modules[index].name, help, "The run"))
            if craft is seen.enemy:
                self.targets = {index: plates[index] for index in craft.working}

    def _captions(self, event: object) -> Iterator[Caption]:
        match event:
            case Crossed() if self.playback.progress >= LANDS:
                yield from salvos.captions(self.planner.view, event)
            case Approached():
                for shift in event.shifts:
                    words = capital(wording.shift_words(shift))
                    yield Caption(shift.ship, words, "impulse", "thrust")
            case Settled(winner=None):
                yield from (Caption(id, "Drawn", "accent", "flag") for id in event.ships)
            case Settled(winner=int(winner)):
                yield Caption(winner, "Wins", "accent", "trophy")

    def _paint_captions(
        self, painter: QPainter, lanes: Lanes, moment: float, said: list[Caption]
    ) -> None:
        def beside(id: int) -> QPointF:
            """Ahead of the ship, or behind it near the end of the run. They stack upward."""
            seat, lines = self.planner.view.ships[id].seat, sum(each.unit == id for each in said)
            spot, downward = lanes.spot(seat, moment), lanes.roomy(seat, round(moment)) > 0
            aside = _ASIDE if spot.x() < self.width() - 2 * _ASIDE else -_ASIDE
            return spot + QPointF(aside if moment else 2 * _ASIDE, 23 * lines * downward)

        paint_captions(painter, self.playback, said, beside)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        seen = outlook_of(self.planner)
        if seen and seen.ahead and isinstance(seen.orders, Attack):
            for index, plate in self.targets.items():
                if plate.contains(event.position()):
                    name = seen.enemy.ship.modules[index].name
                    self.planner.give(f"aim at {name}", with_first_target(seen.orders, index))
