"""The endless map: pointing at stars, sending the ship, and watching a turn."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent

from battledeck.voyage.commands import Errand
from battledeck.voyage.counsel.prospects import charts, ways
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import CareerView
from battledeck_qt.board.canvas import Canvas
from battledeck_qt.board.steering import ARROWS
from battledeck_qt.look import paint
from battledeck_qt.look.actions import action
from battledeck_qt.look.explained import Note
from battledeck_qt.shell.session import Frame
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.map import beats, margins, overlay
from battledeck_qt.voyage.map.chart import Chart
from battledeck_qt.voyage.map.legend import Legend
from battledeck_qt.voyage.map.lens import USUAL
from battledeck_qt.voyage.map.porthole import Porthole
from battledeck_qt.voyage.map.showing import Showing

_AHEAD, _EDGE, _PAN = 96, 70, 60
"""In pixels: what is painted beyond the view, what counts as its edge, and one key's pan."""
_DWELL_MS = 40
_NEAR = 30
"""Parsecs. The way to any further star takes a while to find, so the pointer must rest on it."""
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
        self.showing = Showing(self)
        self.showing.moved.connect(self.update)
        self._dwell = QTimer(self, singleShot=True, interval=_DWELL_MS)
        self._dwell.timeout.connect(self._consider)
        self.legend = Legend(helm, self)
        self.legend.lit.connect(self.update)
        self.menu = [
            action(self, "Zoom in", lambda: self.zoom_by(1.25), "zoom-in"),
            action(self, "Zoom out", lambda: self.zoom_by(0.8), "zoom-out"),
            action(self, "Find the ship", self.fit, "fit", icon="fit"),
            action(self, "Highlight the next ore", self.legend.light_next, "next-ore"),
            action(self, "Key to the map", self.legend.fold, "map-key"),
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

    @property
    def heads_up(self) -> bool:
        """Whether the ship's course leads up the map."""
        course = self.plot.course
        return bool(course) and self.chart.at(course[-1].star).y() < self.chart.at(self._ship).y()

    def pixel_of(self, star: int) -> QPointF:
        return self.chart.at(star) - QPointF(self.corner)

    def refresh(self) -> None:
        helm = self._helm
        if helm.view is not self._view:
            self._view, self._ways, self._plotted = helm.view, {}, None
            self.plot = self.plot._replace(pointed=None)
            self.showing.stop()
            self._keep_up()
        if self._plotted is not (seen := helm.forecast) or not seen:
            legs = [*ways.drafted(seen), *ways.onward(helm.view, helm.orders, seen)] if seen else []
            self._plotted, self.plot = seen, self.plot._replace(course=legs)
        self._consider()

    def _keep_up(self) -> None:
        """With the ship, unless the player was looking elsewhere."""
        before, self._home = self._home, self._ship
        spot, slack = self.chart.at(self._home), min(self.width(), self.height()) / 4
        astray = QLineF(spot, QPointF(self.seen.center())).length() > slack
        watching = self.gliding or self.shows(self.chart.at(before))
        if before != self._home and watching and astray:
            self.travel_to(spot)

    def attend(self, star: int) -> None:
        if not self.shows(spot := self.chart.at(star), _EDGE):
            self.travel_to(spot)

    def fit(self) -> None:
        """The ship, and the whole of its course."""
        ids = [self._ship, *(leg.star for leg in self.plot.course)]
        stars = [self.chart.sky.star(id) for id in ids]
        xs, ys = [star.x for star in stars], [star.y for star in stars]
        spans = max(1, max(xs) - min(xs)), max(1, max(ys) - min(ys))
        room = self.width() - 2 * _EDGE, self.height() - 2 * _EDGE
        scales = [side / span for side, span in zip(room, spans, strict=True) if side > 0]
        self.look_at((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, min([USUAL, *scales]))
        if not self.shows(self.chart.at(self._ship)):
            self.look_at(xs[0], ys[0], self.lens.scale)

    def play(self, opening: CareerView, frames: Sequence[Frame]) -> None:
        """The map already shows where they end, and goes on taking input."""
        if self.isVisible():
            events = [event for event, _ in frames]
            self.showing.start(beats.beats_of(opening, events, self._helm.view))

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
        selected = charts.on_map(helm.view, helm.star)
        goal = selected if pointed is None else pointed
        self.plot = self.plot._replace(selected=selected, way=self._way_to(goal))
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
            then = "Commit the turn to go."
        else:
            then = f"{deed} to go." if id == helm.star else "Click to select it."
        return f"{ways.way_words(helm.view, way)} {facts} {then * helm.live}".strip()

    def pick(self, pixel: QPointF) -> None:
        for rect, far in self.pointers:
            if rect.contains(pixel):
                self._helm.select(far)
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
            self._send(self.plot.selected)
        elif event.key() not in ARROWS:
            event.ignore()
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan_by(QPoint(*ARROWS[event.key()]) * -_PAN)
        else:
            self._walk(QPointF(*ARROWS[event.key()]))

    def _walk(self, heading: QPointF) -> None:
        start = self._ship if self.plot.selected is None else self.plot.selected
        if (found := self.chart.beyond(start, heading)) is not None:
            self.plot = self.plot._replace(pointed=None)
            self._helm.select(found)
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
        shown, time = self.showing.beats, self.showing.time
        if shown and self.showing.flying:
            overlay.paint_ships(painter, chart, self.plot, shown.flights)
            for seat, stars in shown.flights.items():
                beats.paint_flight(painter, chart, seat, stars, time or 0)
            return
        key = QRectF(self.legend.geometry().translated(self.corner))
        overlay.paint_plot(painter, chart, self.plot, QRectF(self.seen), key)
        if shown:
            beats.paint_calls(painter, chart, shown.calls, time)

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
                self.notes.append(Note(rect, words, "Click to look there, and select it.", _TOPIC))
                self.pointers.append((rect, star))
