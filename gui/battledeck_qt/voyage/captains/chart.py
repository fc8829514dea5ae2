"""The chart of every captain's score, turn by turn."""

from math import ceil

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from battledeck.core.words import ordinal
from battledeck.voyage import rankings
from battledeck.voyage.counsel.people import memoirs
from battledeck.voyage.counsel.people.memoirs import Past, Sample
from battledeck.voyage.state import CareerView
from battledeck_qt.look import paint, theme
from battledeck_qt.look.axes import paint_scale, pushed_apart, round_step
from battledeck_qt.sheets.lettering import small
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.captains.marks import TOPIC, paint_mark
from battledeck_qt.voyage.colours import tone

_MOST_SAMPLES = 100
"""So that a long career's chart takes no longer to paint."""
_LINE, _NAMES, _LEAST_WIDTH = 15, 172, 480
_PRIMER = (
    "The chart begins after two turns.\n"
    "Each turn, every table pays its top half in renown for the captain and experience for an "
    "officer. A score is renown plus wealth. Point at a table's heading to see what it counts."
)


class ScoreChart(QWidget):
    picked = Signal(int)

    def __init__(self, view: CareerView) -> None:
        super().__init__()
        self.view, self.chosen = view, 0
        self.samples: list[Sample] = []
        self.pointed: int | None = None
        """The place of the sample that the pointer or the arrow keys are on."""
        self._plot = QRectF(0, 0, 1, 1)
        self._top, self._scale = 1, 1.0
        self.setAccessibleName("Scores by turn")
        self.setProperty("topic", TOPIC)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(84)

    def show_scores(self, view: CareerView, past: Past) -> None:
        self.view, self.pointed = view, None
        self.samples = memoirs.scores_by_turn(past, _MOST_SAMPLES)
        self.update()

    def choose(self, seat: int) -> None:
        if seat != self.chosen:
            self.chosen = seat
            self.update()

    def reading(self, sample: Sample) -> list[tuple[int, str]]:
        """The seats that stand out, from the highest: the leader, the chosen and the viewer."""
        scores, sides = sample.scores, self.view.setup.sides
        marked = {rankings.leaders(self.view.world)[0], self.chosen, self.view.seat}
        seats = sorted((s for s in range(len(scores)) if s in marked), key=lambda s: -scores[s])
        places = [ordinal(rankings.place_of(score, scores)) for score in scores]
        return [(seat, f"{scores[seat]}  {places[seat]}  {sides[seat]}") for seat in seats]

    def _at(self, turn: int, score: float) -> QPointF:
        plot, first, last = self._plot, self.samples[0].turn, self.samples[-1].turn
        x = plot.left() + plot.width() * (turn - first) / (last - first)
        return QPointF(x, plot.bottom() - plot.height() * score / self._top)

    def _point_at(self, place: float | None) -> None:
        if len(self.samples) < 2:
            return
        pointed = None if place is None else max(0, min(len(self.samples) - 1, round(place)))
        if pointed != self.pointed:
            self.pointed = pointed
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        along = (event.position().x() / self._scale - self._plot.left()) / self._plot.width()
        self._point_at(along * (len(self.samples) - 1))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """It picks the captain whose line is nearest."""
        self.mouseMoveEvent(event)
        if self.pointed is not None:
            (turn, scores), y = self.samples[self.pointed], event.position().y() / self._scale
            gaps = [abs(self._at(turn, score).y() - y) for score in scores]
            self.picked.emit(gaps.index(min(gaps)))

    def leaveEvent(self, _: QEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            place = len(self.samples) if self.pointed is None else self.pointed
            self._point_at(place + (1 if event.key() == Qt.Key.Key_Right else -1))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        with paint.smooth(self) as painter, paint.enlarged(painter, whole, _LEAST_WIDTH) as room:
            self._scale = whole.width() / room.width()
            title = QRectF(10, 3, room.width() - 20, _LINE)
            small(
                painter, title, "SCORE BY TURN", "text" if self.hasFocus() else "muted", bold=True
            )
            if len(self.samples) < 2:
                Page(painter, room.adjusted(10, _LINE + 4, -10, 0)).prose(_PRIMER)
                return
            self._plot = room.adjusted(44, 26, -_NAMES, -_LINE - 3)
            self._paint_axes(painter)
            self._paint_lines(painter)
            sample = self.samples[-1 if self.pointed is None else self.pointed]
            small(painter, title.adjusted(self._plot.right(), 0, 0, 0), f"After turn {sample.turn}")
            self._paint_reading(painter, sample)

    def _paint_axes(self, painter: QPainter) -> None:
        plot, highest = self._plot, max(1, *(max(each.scores) for each in self.samples))
        step = round_step(highest, int(plot.height() / 18))
        self._top = ceil(highest / step) * step
        first, last = self.samples[0].turn, self.samples[-1].turn
        paint_scale(painter, plot, self._top, step, plot.left())
        every = round_step(last - first, int(plot.width() / 44))
        for turn in range(ceil(first / every) * every, last + 1, every):
            under = QRectF(self._at(turn, 0).x() - 20, plot.bottom() + 2, 40, _LINE)
            small(painter, under, str(turn), align=paint.CENTRE)

    def _shade(self, seat: int) -> str:
        return "text" if seat == self.view.seat else tone(self.view.setup, seat)

    def _paint_lines(self, painter: QPainter) -> None:
        marked = [seat for seat, _ in self.reading(self.samples[-1])]
        for seat in sorted(range(len(self.samples[0].scores)), key=marked.__contains__):
            colour = theme.colour(self._shade(seat), 1 if seat in marked else 0.35)
            painter.setPen(paint.pen(colour, 2 if seat in marked else 1))
            points = [self._at(turn, scores[seat]) for turn, scores in self.samples]
            painter.drawPolyline(QPolygonF(points))

    def _paint_reading(self, painter: QPainter, sample: Sample) -> None:
        """Beside the lines' ends, pushed apart where those are close."""
        plot, reading, x = self._plot, self.reading(sample), self._at(sample.turn, 0).x()
        if self.pointed is not None:
            painter.setPen(paint.pen(theme.colour("muted"), dashed=True))
            painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()))
        spots = [self._at(sample.turn, sample.scores[seat]) for seat, _ in reading]
        heights = pushed_apart([spot.y() for spot in spots], plot, _LINE)
        for (seat, words), spot, y in zip(reading, spots, heights, strict=True):
            shade = self._shade(seat)
            paint.dot(painter, spot, 3.5, theme.colour(shade), theme.colour("panel"))
            paint_mark(painter, QPointF(plot.right() + 15, y), 11, self.view.setup, seat)
            beside = QRectF(plot.right() + 24, y - _LINE / 2, _NAMES - 27, _LINE)
            small(painter, beside, words, shade, bold=seat == self.chosen)
