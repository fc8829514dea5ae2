"""The chart of each realm's worth, turn by turn, and what it is made of now."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPolygonF

from battledeck.conquest.annals import milestones, worth_by_turn
from battledeck.conquest.state import ConquestView
from battledeck_qt.conquest.annals.holdings import NAMED_WIDTH, holdings_height, paint_holdings
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.conquest.pieces.colours import colour
from battledeck_qt.conquest.pieces.tokens import paint_mark
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.axes import paint_scale, pushed_apart, round_step
from battledeck_qt.look.explained import Explained
from battledeck_qt.shell.session import Frame

_LINE = 16
_ROOMY_WIDTH, _ROOMY_HEIGHT = 420, 240
"""Larger text takes no more of the width. With less height, the present's split is left out."""


class Graph(Explained):
    def __init__(self, view: ConquestView, frames: Sequence[Frame] = ()) -> None:
        super().__init__()
        self.view, self._frames = view, frames
        self.pointed: int | None = None
        """The sample that the pointer or the arrow keys are on."""
        self._span = (0.0, 1.0)
        """The plot's left edge and width, in pixels."""
        self.setAccessibleName("Worth over time")
        self.setProperty("topic", "Winning the galaxy")
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(200, 110)

    def reading(self, sample: int) -> tuple[str, list[tuple[int, int]], list[str]]:
        """When it was, each seat with its worth from the greatest down, and what had just been."""
        samples = worth_by_turn(self.view)
        last = "At the end" if self.view.galaxy.victory else "Now"
        when = last if sample == len(samples) - 1 else f"As turn {sample + 1} began"
        news = [each.text for each in milestones(self._frames) if each.turn == sample]
        return when, sorted(enumerate(samples[sample]), key=lambda pair: -pair[1]), news

    def _point_at(self, sample: int | None) -> None:
        if sample is not None:
            sample = max(0, min(self.view.galaxy.turn, sample))
        if sample != self.pointed:
            self.pointed = sample
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        along = (event.position().x() - self._span[0]) / self._span[1]
        beside = self.note_at(event.position().toPoint())
        self._point_at(None if beside else round(along * self.view.galaxy.turn))

    def leaveEvent(self, _: QEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            super().keyPressEvent(event)
        elif self.pointed is None:
            self._point_at(self.view.galaxy.turn)
        else:
            self._point_at(self.pointed + (1 if event.key() == Qt.Key.Key_Right else -1))

    def paintEvent(self, _: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        with paint.smooth(self) as painter, paint.enlarged(painter, whole, _ROOMY_WIDTH) as room:
            scale, self.notes = whole.width() / room.width(), []
            room.adjust(10, 8, -10, -6)
            if room.height() >= _ROOMY_HEIGHT:
                room.setBottom(room.bottom() - holdings_height(self.view))
                below = QRectF(room.left(), room.bottom(), room.width(), holdings_height(self.view))
                for note in paint_holdings(painter, below, self.view):
                    rect = QRectF(note.rect.topLeft() * scale, note.rect.size() * scale)
                    self.notes.append(note._replace(rect=rect))
            plot = _Plot(painter, room, self.view)
            self._span = plot.rect.left() * scale, plot.rect.width() * scale
            plot.paint(self._frames)
            if self.pointed is not None and self.pointed < len(plot.samples):
                plot.paint_reading(self.pointed, *self.reading(self.pointed))


class WorthChart(Graph):
    """It follows the view on show."""

    def __init__(self, orders: Orders) -> None:
        super().__init__(orders.view)
        self._orders = orders
        orders.changed.connect(self._follow)

    def tell(self, frames: Sequence[Frame]) -> None:
        """All of the game so far, for its milestones."""
        self._frames = frames
        self.update()

    def _follow(self) -> None:
        self.view = self._orders.view
        self.update()


class _Plot:
    def __init__(self, painter: QPainter, room: QRectF, view: ConquestView) -> None:
        self.painter, self.view, self.samples = painter, view, worth_by_turn(view)
        self.small, self.bold = theme.font("small"), theme.font("small", bold=True)
        self.named = room.width() >= NAMED_WIDTH
        longest = max(paint.width_of(side, self.bold) for side in view.setup.sides)
        self.margin = 48 + min(longest + 6, 120) * self.named
        self.rect = room.adjusted(28, 22, -self.margin, -_LINE - 6)
        highest = max(1, *map(max, self.samples))
        self.step = round_step(highest, int(self.rect.height() / 36))
        self.top = ceil(highest / self.step) * self.step

    def at(self, sample: int, worth: float) -> QPointF:
        x = self.rect.left() + self.rect.width() * sample / max(1, len(self.samples) - 1)
        return QPointF(x, self.rect.bottom() - self.rect.height() * worth / self.top)

    def paint(self, frames: Sequence[Frame]) -> None:
        self._paint_axes()
        ends = {}
        for seat, realm in enumerate(self.view.galaxy.realms):
            worths = [sample[seat] for sample in self.samples]
            while realm.fallen and len(worths) > 1 and not worths[-2]:
                worths.pop()
            points = [self.at(sample, worth) for sample, worth in enumerate(worths)]
            self.painter.setPen(paint.pen(colour(self.view, seat), 2.2))
            self.painter.drawPolyline(QPolygonF(points))
            ends[seat] = points[-1].y()
        self._paint_milestones(frames)
        self._paint_names(ends)

    def _paint_axes(self) -> None:
        painter, rect, muted = self.painter, self.rect, theme.colour("muted")
        title = QRectF(rect.left() - 28, rect.top() - 24, rect.width(), _LINE)
        paint.text(painter, title, "WORTH IN TOKENS, BY TURN", self.bold, muted)
        paint_scale(painter, rect, self.top, self.step, 38)
        last = len(self.samples) - 1
        every = round_step(last, int(rect.width() / 34))
        marks = {
            sample: str(sample + 1)
            for sample in range(last)
            if (not sample or (sample + 1) % every == 0)
            and rect.right() - self.at(sample, 0).x() > 26
        }
        for sample, words in {**marks, last: "end" if self.view.galaxy.victory else "now"}.items():
            under = QRectF(self.at(sample, 0).x() - 20, rect.bottom() + 8, 40, _LINE)
            paint.text(painter, under, words, self.small, muted, paint.CENTRE)

    def _paint_milestones(self, frames: Sequence[Frame]) -> None:
        """Each stands on its realm's line, where its turn ends. A second stands beside it."""
        radius, placed = 8 if self.named else 6, list[QPointF]()
        for turn, seat, icon, _ in milestones(frames):
            if turn < len(self.samples):
                spot, tint = self.at(turn, self.samples[turn][seat]), colour(self.view, seat)
                while any((spot - other).manhattanLength() < 1.5 * radius for other in placed):
                    spot -= QPointF(radius, 0)
                placed.append(spot)
                paint.dot(self.painter, spot, radius, theme.colour("panel"), tint, 1.2)
                art.draw_icon(self.painter, icon, spot, radius * 1.35, tint)

    def _paint_names(self, ends: dict[int, float]) -> None:
        """Beside the lines' ends, pushed apart where those are close."""
        seats = sorted(ends, key=lambda seat: ends[seat])
        heights = pushed_apart([ends[seat] for seat in seats], self.rect, _LINE)
        for seat, y in zip(seats, heights, strict=True):
            paint_mark(self.painter, QPointF(self.rect.right() + 16, y), 4, self.view, seat)
            words = f"{self.samples[-1][seat]}  {self.view.setup.sides[seat] * self.named}".strip()
            beside = QRectF(self.rect.right() + 24, y - _LINE / 2, self.margin - 16, _LINE)
            paint.text(self.painter, beside, words, self.bold, colour(self.view, seat))

    def paint_reading(
        self, sample: int, when: str, worths: list[tuple[int, int]], news: list[str]
    ) -> None:
        painter, sides, x = self.painter, self.view.setup.sides, self.at(sample, 0).x()
        painter.setPen(paint.pen(theme.colour("muted"), dashed=True))
        painter.drawLine(QPointF(x, self.rect.top()), QPointF(x, self.rect.bottom()))
        for seat, worth in worths:
            paint_mark(painter, self.at(sample, worth), 4, self.view, seat)
        widths = [paint.width_of(words, self.small) for words in (when, *news)]
        widths += [paint.width_of(side, self.small) + 52 for side in sides]
        width = min(max(widths) + 20, self.rect.width() + self.margin)
        left = x + 12 if x + 12 + width < self.rect.right() else max(2, x - 12 - width)
        box = QRectF(left, self.rect.top(), width, _LINE * (1 + len(worths) + len(news)) + 10)
        paint.box(painter, box, theme.colour("raised", 0.96), theme.colour("border"), 5)
        line, text = QRectF(left + 8, box.top() + 5, width - 16, _LINE), theme.colour("text")
        paint.text(painter, line, when, self.bold, text)
        for seat, worth in worths:
            line.translate(0, _LINE)
            paint_mark(painter, QPointF(line.left() + 4, line.center().y()), 3.5, self.view, seat)
            paint.text(painter, line.adjusted(14, 0, -30, 0), sides[seat], self.small, text)
            paint.text(painter, line, str(worth), self.bold, text, paint.RIGHT)
        for words in news:
            line.translate(0, _LINE)
            paint.text(painter, line, words, self.small, theme.colour("muted"))
