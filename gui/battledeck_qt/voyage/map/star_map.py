"""The endless map: pointing at stars, sending the ship, and watching a turn."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QEvent,
    QLineF,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    Qt,
    QTimer,
    QVariantAnimation,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent

from battledeck.voyage.commands import Errand
from battledeck.voyage.prospects import charts, ways
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import CareerView
from battledeck.voyage.wording import star_name
from battledeck_qt.board.canvas import Canvas
from battledeck_qt.board.steering import ARROWS
from battledeck_qt.look import paint, preferences, widgets
from battledeck_qt.look.explained import Note
from battledeck_qt.shell.session import Frame
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.map import beats, margins, overlay
from battledeck_qt.voyage.map.chart import Chart
from battledeck_qt.voyage.map.legend import Legend
from battledeck_qt.voyage.map.lens import USUAL, square
from battledeck_qt.voyage.map.porthole import Porthole

_AHEAD, _EDGE, _PAN = 96, 70, 60
"""In pixels: what is painted beyond the view, what counts as its edge, and one key's pan."""
_TURN_MS, _DWELL_MS = 2000, 40
_NEAR = 30
"""Parsecs. The way to any further star takes a while to find, so the pointer must rest on it."""
_STEP = 10
"""The most parsecs that an arrow key walks."""
_TOPIC = "The star map"


class StarMap(Porthole):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm, self.plot = helm, overlay.Plot()
        self._chart: Chart | None = None
        self._canvas = Canvas(self._draw_chart, _AHEAD)
        self._ways: dict[int, ways.Way] = {}
        self._view, self._home = helm.view, self._ship
        self._plotted: object = None
        self.pointers: list[tuple[QRectF, int]] = []
        """To stars that are out of view, as last painted."""
        self.beats: beats.Beats | None = None
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self._stop)
        self._dwell = QTimer(self, singleShot=True, interval=_DWELL_MS)
        self._dwell.timeout.connect(self._consider)
        self.legend = Legend(helm, self)
        self.legend.lit.connect(self.update)
        self.menu = [
            widgets.action(self, "Zoom in", lambda: self.zoom_by(1.25), "zoom-in"),
            widgets.action(self, "Zoom out", lambda: self.zoom_by(0.8), "zoom-out"),
            widgets.action(self, "Find the ship", self.fit, "fit", icon="fit"),
            widgets.action(self, "Highlight the next ore", self.legend.light_next, "next-ore"),
            widgets.action(self, "Key to the map", self.legend.fold, "map-key"),
        ]
        self.setAccessibleName("Star map")
        self.setProperty("topic", _TOPIC)
        self.fit()

    @property
    def chart(self) -> Chart:
        chart, view, letter = self._chart, self._helm.view, self.legend.letter
        if not (chart and chart.view is view and (chart.lens, chart.letter) == (self.lens, letter)):
            chart = self._chart = Chart(view, self.lens, letter)
            self._canvas.clear()
        return chart

    @property
    def _ship(self) -> int:
        """An onlooker's map is about Earth."""
        return self._helm.captain.star if self._helm.captain else EARTH

    def pixel_of(self, star: int) -> QPointF:
        return self.chart.at(star) - QPointF(self.corner)

    def refresh(self) -> None:
        helm = self._helm
        if helm.view is not self._view:
            self._view, self._ways, self._plotted = helm.view, {}, None
            self._stop()
            self._keep_up()
        if self._plotted is not (seen := helm.forecast) or not seen:
            legs = [*ways.drafted(seen), *ways.onward(helm.view, helm.orders, seen)] if seen else []
            self._plotted, self.plot = seen, self.plot._replace(course=legs)
        self._consider()

    def _keep_up(self) -> None:
        """With the ship, unless the player was looking elsewhere."""
        before, self._home = self._home, self._ship
        spot, margin = self.chart.at(self._home), min(self.width(), self.height()) / 4
        if (
            before != self._home
            and self.shows(self.chart.at(before))
            and not self.shows(spot, margin)
        ):
            self.travel_to(spot)

    def attend(self, star: int) -> None:
        if not self.shows(spot := self.chart.at(star), _EDGE):
            self.travel_to(spot)

    def fit(self) -> None:
        """The ship, and the whole of its course."""
        ids = [self._ship, *(leg.star for leg in self.plot.course)]
        stars = [self.chart.sky.star(id) for id in ids]
        xs, ys = [star.x for star in stars], [star.y for star in stars]
        scales = (
            (side - 2 * _EDGE) / span
            for side, span in (
                (self.width(), max(xs) - min(xs)),
                (self.height(), max(ys) - min(ys)),
            )
            if span
        )
        self.look_at((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, min([USUAL, *scales]))
        if not self.shows(self.chart.at(self._ship)):
            self.look_at(xs[0], ys[0], self.lens.scale)

    def play(self, opening: CareerView, frames: Sequence[Frame]) -> None:
        """The map already shows where they end, and goes on taking input."""
        if not self.isVisible():
            return
        found = beats.beats_of(opening, [event for event, _ in frames], self._helm.view)
        if found.calls or found.flights:
            share = 1 if found.calls else beats.FLIGHT
            self._clock.stop()
            self._clock.setDuration(round(_TURN_MS * share / preferences.current().speed))
            self._clock.setEndValue(float(share))
            self.beats = found
            self._clock.start()
            self.update()

    def _tick(self) -> None:
        if not preferences.reduced_motion():
            self.update()

    def _stop(self) -> None:
        self._clock.stop()
        self.beats = None
        self.update()

    def _star_under(self, pixel: QPointF | None) -> int | None:
        if pixel is None or any(rect.contains(pixel) for rect, _ in self.pointers):
            return None
        return self.chart.star_at(pixel + QPointF(self.corner))

    def point_at(self, pixel: QPointF | None) -> None:
        star, shapes = self._star_under(pixel), Qt.CursorShape
        live = star is not None or (pixel and any(r.contains(pixel) for r, _ in self.pointers))
        self.setCursor(shapes.PointingHandCursor if live else shapes.ArrowCursor)
        if star == self.plot.pointed:
            return
        self.plot = self.plot._replace(pointed=star)
        if star is not None and self.chart.sky.distance(self._ship, star) > _NEAR:
            self.plot = self.plot._replace(way=None)
            self._dwell.start()
            self.update()
        else:
            self._consider()
        if star is None:
            self._helm.hinted.emit("")

    def _consider(self) -> None:
        """Shows the way to the star that is pointed at, or else to the selected one."""
        helm, pointed = self._helm, self.plot.pointed
        goal = helm.star if pointed is None else pointed
        self.plot = self.plot._replace(selected=helm.star, way=self._way_to(goal))
        if pointed is not None:
            helm.hinted.emit(self._words(pointed))
        self.update()

    def _way_to(self, star: int | None) -> ways.Way | None:
        if star is None or star == self._ship or not self._helm.planning:
            return None
        if star not in self._ways:
            self._ways[star] = ways.way_to(self._helm.view, star)
        return self._ways[star]

    def _words(self, id: int, deed: str = "Click again") -> str:
        helm, star = self._helm, self.chart.sky.star(id)
        facts = f"{charts.visit_words(helm.view, star)[0]}, with ore {star.letter}."
        if not (way := self._way_to(id)):
            return f"{star.name}. {facts}"
        if helm.orders.errand == Errand("travel", id):
            next = "Commit the turn to go."
        else:
            next = f"{deed} to go." if id == helm.star else "Click to select it."
        return f"{ways.way_words(helm.view, way)} {facts} {next * helm.live}".strip()

    def pick(self, pixel: QPointF) -> None:
        for rect, far in self.pointers:
            if rect.contains(pixel):
                self.travel_to(self.chart.at(far))
                return
        if (star := self._star_under(pixel)) is None:
            return
        if star == self._helm.star:
            self._send(star)
        else:
            self._helm.select(star)

    def _send(self, star: int | None) -> None:
        if star is not None and self._way_to(star):
            self._helm.send(f"go to {star_name(self._helm.view, star)}", Errand("travel", star))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._send(self._helm.star)
        elif event.key() not in ARROWS:
            event.ignore()
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan_by(QPoint(*ARROWS[event.key()]) * -_PAN)
        else:
            self._walk(QPointF(*ARROWS[event.key()]))

    def _walk(self, heading: QPointF) -> None:
        """To the nearest star that lies more that way than any other."""
        chart, start = self.chart, self._ship if self._helm.star is None else self._helm.star
        spot, costs = chart.at(start), {}
        for star in chart.stars(square(spot, _STEP * self.lens.scale)):
            step = chart.at(star.id) - spot
            ahead, length = QPointF.dotProduct(step, heading), QLineF(QPointF(), step).length()
            if ahead > 0.5 * length:
                costs[star.id] = length * (length / ahead) ** 2
        if costs:
            self.plot = self.plot._replace(pointed=None)
            self._helm.select(found := min(costs, key=costs.__getitem__))
            self.attend(found)
            self.setAccessibleDescription(words := self._words(found, "Press Enter"))
            self._helm.hinted.emit(words)

    def note_at(self, point: QPoint) -> Note | None:
        if note := super().note_at(point):
            return note
        found = (each for each in self.chart.notes if each.rect.contains(point + self.corner))
        note = next(found, None)
        return note._replace(rect=note.rect.translated(-self.corner)) if note else None

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._chart = None
        super().changeEvent(event)

    def _draw_chart(self, painter: QPainter, part: QRect) -> None:
        self.chart.paint(painter, QRectF(part))

    def paintEvent(self, _: QPaintEvent) -> None:
        chart = self.chart
        self._canvas.cover(self.seen, self.devicePixelRatioF())
        with paint.smooth(self) as painter:
            with paint.saved(painter):
                painter.translate(-self.corner)
                self._canvas.show(painter)
                self._paint_over(painter, chart)
            self._paint_margins(painter, chart)

    def _paint_over(self, painter: QPainter, chart: Chart) -> None:
        time = None if preferences.reduced_motion() else self._clock.currentValue()
        if self.beats and self.beats.flights and time is not None and time < beats.FLIGHT:
            overlay.paint_ships(painter, chart, self.plot, self.beats.flights)
            for seat, stars in self.beats.flights.items():
                beats.paint_flight(painter, chart, seat, stars, time)
            return
        key = QRectF(self.legend.geometry().translated(self.corner))
        overlay.paint_plot(painter, chart, self.plot, QRectF(self.seen), key)
        if self.beats:
            beats.paint_calls(painter, chart, self.beats.calls, time)

    def _paint_margins(self, painter: QPainter, chart: Chart) -> None:
        room, stride = QRectF(self.rect()), chart.view.setup.tuning.space.stride
        scale = margins.paint_scale(painter, room, self.lens, stride)
        help = f"Every {stride} parsecs add 1 to the difficulty of a Navigate and of a Jump."
        self.notes, self.pointers = [Note(scale, "Scale", help, "Jumps")], []
        goals = {EARTH: ("Earth", "reach")}
        if chart.captain:
            goals[EARTH] = f"Earth, {chart.sky.distance(self._ship, EARTH)} pc", "reach"
            goals[self._ship] = "Your ship", "accent"
        for star, (words, tone) in goals.items():
            if not self.shows(chart.at(star)):
                taken = [QRectF(self.legend.geometry()), *(note.rect for note in self.notes)]
                rect = margins.paint_pointer(painter, room, self.pixel_of(star), words, tone, taken)
                self.notes.append(Note(rect, words, "Click to look there.", _TOPIC))
                self.pointers.append((rect, star))
