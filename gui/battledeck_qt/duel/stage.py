"""A duel's stage: two ships face to face, their range, and both decks on one timeline."""

from collections.abc import Callable, Iterator
from functools import partial
from math import pi, sin
from typing import Any

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRectF, Qt, Signal, SignalInstance
from PySide6.QtGui import QAction, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from battledeck.board import Cell
from battledeck.core.errors import Refused
from battledeck.core.words import count
from battledeck.duel import events as ev
from battledeck.duel.orders import with_volley
from battledeck.duel.state import arms, bout_of
from battledeck.fleet.events import Boarded
from battledeck.fleet.rehearsal import last_round
from battledeck.fleet.ship import Ship
from battledeck.fleet.timeline import Step
from battledeck_qt.board import stills
from battledeck_qt.duel import lanes
from battledeck_qt.duel.picture import paint_sky
from battledeck_qt.duel.ring import Spot, paint_ring, places
from battledeck_qt.fleet.beats import IMPACT
from battledeck_qt.fleet.captions import captions
from battledeck_qt.fleet.faces import face_of
from battledeck_qt.fleet.plotter import Plotter
from battledeck_qt.look import art, paint, preferences, theme
from battledeck_qt.look.actions import action
from battledeck_qt.look.explained import Explained
from battledeck_qt.shell.captions import Caption, paint_captions
from battledeck_qt.shell.playback import Playback

_SHORTEST_TIMELINE = 100


class DuelStage(Explained):
    """It shows the bout of the selected ship."""

    changed = Signal()

    def __init__(self, plotter: Plotter, playback: Playback) -> None:
        super().__init__()
        self._plotter, self._playback = plotter, playback
        self.spots: list[Spot] = []
        self._under: Spot | None = None
        self._ghost: Step | None = None
        self._seen: dict[int, list[tuple[int, Any]]] = {}
        self._seen_at: object = None
        self.hint = ""
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Stage")
        self.setProperty("topic", "Duels")
        self.setMinimumHeight(300)

    @property
    def widget(self) -> QWidget:
        return self

    @property
    def repointed(self) -> SignalInstance:
        return self.changed

    @property
    def hovered(self) -> Ship | None:
        return self._view.ships[self._under.ship] if self._under else None

    @property
    def _view(self) -> Any:
        return self._playback.view if self._playback.running else self._plotter.view

    def menus(self) -> dict[str, list[QAction]]:
        return {"Orders": [action(self, "Add a volley", partial(self._fire, None), "volley")]}

    def show_plotting(self) -> None:
        self._ghost = None
        self._recall(self._plotter.view, self._plotter.session.story)
        self._point_at(self._under)

    def show_playback(self) -> None:
        playback = self._playback
        self._recall(
            (id(playback.frames), playback.shown), lambda: playback.frames[: playback.shown]
        )
        self.update()

    def _recall(self, moment: object, story: Callable[[], Any]) -> None:
        if moment != self._seen_at:
            self._seen_at, self._seen = moment, last_round(self._plotter.book, story())

    def show_ghost(self, step: Step | None) -> None:
        self._ghost = step
        self.update()

    def reveal_ship(self, id: int) -> None:
        self.update()

    def ship_under(self, spot: QPoint) -> Ship | None:
        found = self._spot_at(QPointF(self.mapFromGlobal(spot)))
        return self._view.ships[found.ship] if found else None

    def ask_cell(self, answer: Callable[[Cell], object]) -> None:
        """A duel has no cells, and no card that asks for one."""

    def _spot_at(self, point: QPointF) -> Spot | None:
        return next((spot for spot in self.spots if spot.rect.contains(point)), None)

    def _is_target(self, spot: Spot | None) -> bool:
        ship = self._plotter.ship
        return bool(spot and ship and self._view.ships[spot.ship].seat != ship.seat)

    def _point_at(self, spot: Spot | None) -> None:
        self._under, self.hint = spot, ""
        if spot and self._is_target(spot):
            self.hint = self._foresee(spot.module)
        self.setCursor(Qt.CursorShape.PointingHandCursor if spot else Qt.CursorShape.ArrowCursor)
        self.changed.emit()
        self.update()

    def _foresee(self, aim: int | None) -> str:
        plotter, ship = self._plotter, self._plotter.group[0]
        try:
            deck = with_volley(plotter.view, ship, plotter.decks.get(ship.id, ()), aim)
        except Refused as refusal:
            return str(refusal)
        step = plotter.book.forecast(plotter.view, {ship.id: deck})[ship.id].steps[-1]
        for event in step.effects:
            if isinstance(event, ev.Exchanged):
                result = (
                    f"{count(event.through, 'hit')}, stripping {count(len(event.stripped), 'card')}"
                )
                return f"Click to add a volley. Unopposed, it lands at tick {step.end}: {result}."
        return "Click to add a volley."

    def _fire(self, aim: int | None) -> None:
        plotter = self._plotter
        # One module's place means nothing on another ship's opponent.
        ships = plotter.group if aim is None else plotter.group[:1]
        plotter.order("volley", partial(with_volley, plotter.view, aim=aim), ships)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (spot := self._spot_at(event.position())) != self._under:
            self._point_at(spot)

    def leaveEvent(self, _: QEvent) -> None:
        self._point_at(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        spot = self._spot_at(event.position())
        if spot and self._is_target(spot):
            self._fire(spot.module)
        elif spot:
            self._plotter.select(spot.ship)

    def paintEvent(self, _: QPaintEvent) -> None:
        whole, watching = QRectF(self.rect()), self._playback.running
        ring = whole.adjusted(0, 0, 0, -lanes.HEIGHT)
        view, selected = self._view, self._plotter.selected
        scene: Any = self._ghost.after if self._ghost and not watching else view
        bout = bout_of(scene, selected)
        ships = [scene.ships[id] for id in (bout.ships if bout else [selected])]
        with paint.smooth(self) as painter:
            paint_sky(painter, whole)
            self.spots, self.notes = paint_ring(painter, ring, scene, ships, self._under)
            rows = [self._lane(view, ship) for ship in ships]
            ticks = [tick for lane in rows for tick, _ in lane.cards]
            if watching:
                ticks.append(self._playback.last_ticks[self._playback.beat.round])
            playhead = self._playback.tick if watching else self._ghost.end if self._ghost else None
            strip = QRectF(ring.bottomLeft(), whole.bottomRight())
            self.notes += lanes.paint_lanes(
                painter, strip, rows, max(_SHORTEST_TIMELINE, *ticks, 0), playhead
            )
            if watching:
                self._paint_beat(painter, places(ring, bout, ships))

    def _lane(self, view: Any, ship: Ship) -> lanes.Lane:
        plan = None if self._playback.running else self._plotter.plans.get(ship.id)
        if plan:
            cards = [(step.end, step.card) for step in plan.all_steps if not step.skipped]
            note = "your plan"
        else:
            cards = self._seen.get(ship.id, [])
            note = (
                "as it is played"
                if self._playback.running
                else "its last turn"
                if cards
                else "its deck is secret"
            )
        faces = [(tick, face_of(view, ship, card)) for tick, card in cards]
        return lanes.Lane(
            ship.seat, ship.name, note, faces, faded=not (plan or self._playback.running)
        )

    def _paint_beat(self, painter: QPainter, spots: dict[int, QPointF]) -> None:
        playback = self._playback
        for event in playback.events:
            if isinstance(event, ev.Exchanged | Boarded) and event.ship in spots:
                _paint_shots(
                    painter, playback, event, QLineF(spots[event.ship], spots[event.target])
                )
        said = (each for each in (*captions(playback), *self._captions()) if each.unit in spots)
        paint_captions(painter, playback, said, lambda id: spots[id] - QPointF(0, 54))

    def _captions(self) -> Iterator[Caption]:
        for event in self._playback.events:
            match event:
                case ev.Exchanged() if self._playback.progress >= IMPACT:
                    yield Caption(
                        event.target, f"−{count(len(event.stripped), 'card')}", "weapon", "aim"
                    )
                    if stopped := sum(hits for _, hits, _ in event.cards) - event.through:
                        yield Caption(event.target, f"{stopped} stopped", "shield", "shield")
                case ev.Sighted():
                    yield Caption(event.ship, f"The range is {event.range}", "sensor", "sensor")
                case ev.Raced():
                    yield Caption(
                        event.ship,
                        f"Impulse {event.levels[0]} against {event.levels[1]}",
                        "impulse",
                        "impulse",
                    )
                case ev.Covered():
                    yield Caption(event.mate, f"Cover {event.hits}", "good", "cover")
                case ev.Decided():
                    left = count(arms(self._view.ships[event.ship]), "card")
                    yield Caption(
                        event.ship,
                        f"Wins, with {left}" if event.won else "Drawn",
                        "accent",
                        "trophy",
                    )


def _paint_shots(
    painter: QPainter, playback: Playback, event: ev.Exchanged | Boarded, line: QLineF
) -> None:
    ship, flight = playback.view.ships[event.ship], playback.progress / IMPACT
    cards = event.spent if isinstance(event, Boarded) else [module for module, *_ in event.cards]
    if preferences.reduced_motion():
        lane = QPointF(0, 12 if line.dx() > 0 else -12)  # Both may fire at once.
        stills.arrow(painter, line.translated(lane), theme.side(ship.seat), 3, 90)
        return
    if flight >= 1:
        age = (playback.progress - IMPACT) / (1 - IMPACT)
        glow = theme.colour("weapon" if event.through else "shield", 1 - age)
        paint.dot(painter, line.p2(), 30 + 50 * age, theme.faded(glow, 0.35), glow, 3)
        return
    for number, index in enumerate(cards):
        bow = QPointF(0, 26 * (number - (len(cards) - 1) / 2) * sin(flight * pi))
        painter.setPen(paint.pen(theme.side(ship.seat, 0.6), 3))
        painter.drawLine(line.pointAt(max(0, flight - 0.2)) + bow / 2, line.pointAt(flight) + bow)
        art.draw_icon(
            painter,
            ship.modules[index].type.icon,
            line.pointAt(flight) + bow,
            24,
            theme.colour("text"),
        )
