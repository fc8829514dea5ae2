"""A chart of numbers by score, reshaped by dragging its bars."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent

from battledeck.core.knobs import Route, value_at, with_value
from battledeck_qt.look import paint, theme
from battledeck_qt.look.actions import action, tool
from battledeck_qt.look.explained import Explained, Note
from battledeck_qt.look.widgets import column, row
from battledeck_qt.studio.desk import Desk, Part
from battledeck_qt.studio.fields import heading

_HEAD, _FOOT = 16, 32
_HEADROOM = 3
_KEYS = "Drag it, or drag across them all. By keyboard: the arrow keys."


class Bars(Explained):
    def __init__(self, desk: Desk, name: str, route: Route, least: int, colour: str) -> None:
        super().__init__()
        self._desk, self._route, self._least, self._colour = desk, route, least, colour
        self.values: tuple[int, ...] = ()
        self.chances: Sequence[float] = ()
        self._current, self._held_top = 0, 0
        self.setAccessibleName(name)
        self.setFixedHeight(170)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeVerCursor)

    @property
    def _top(self) -> int:
        """The scale holds still during a drag."""
        return self._held_top or max(8, max(self.values) + _HEADROOM)

    def bar(self, place: int, value: float) -> QRectF:
        pitch, floor = self.width() / len(self.values), self.height() - _FOOT
        height = max(2, (floor - _HEAD) * value / self._top)
        return QRectF(place * pitch + 3, floor - height, pitch - 6, height)

    def set(self, values: tuple[int, ...], *, live: bool = False) -> None:
        change = partial(with_value, route=self._route, value=values)
        self._desk.edit("reshape the chart", change, live=live)

    def paintEvent(self, _: QPaintEvent) -> None:
        self.notes, small, muted = [], theme.font("small"), theme.colour("muted")
        with paint.smooth(self) as painter:
            for place, value in enumerate(self.values):
                slot, bar = self.bar(place, self._top), self.bar(place, value)
                lit = theme.colour("text") if self.hasFocus() and place == self._current else None
                paint.box(painter, slot, theme.colour("panel"))
                paint.box(painter, bar, theme.colour(self._colour), lit, width=1.5)
                line = QRectF(bar.left() - 3, bar.top() - 16, bar.width() + 6, 15)
                paint.text(
                    painter,
                    line,
                    str(value),
                    theme.font(bold=True),
                    theme.colour("text"),
                    paint.CENTRE,
                )
                score = f"{place + 1}{'+' * (place + 1 == len(self.values))}"
                line.moveTop(bar.bottom() + 2)
                paint.text(painter, line, score, small, theme.colour("text"), paint.CENTRE)
                often = f"{self.chances[place]:.0%}" if self.chances else ""
                paint.text(
                    painter, line.translated(0, 14), often, theme.font("tiny"), muted, paint.CENTRE
                )
                scored = f"The design's first card scores this {often} of the time. " * bool(often)
                words = f"{scored}{_KEYS}"
                self.notes.append(
                    Note(slot.united(line), f"Score {score}: {value}", words, "An attack")
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_top, self._current = self._top, self._place_at(event)
        self.mouseMoveEvent(event)

    def _place_at(self, event: QMouseEvent) -> int:
        rows = len(self.values)
        return max(0, min(rows - 1, int(event.position().x() * rows / self.width())))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Bars that a quick stroke has jumped over get the values on its way."""
        slot, start, end = self.bar(0, self._top), self._current, self._place_at(event)
        share = min(1, (slot.bottom() - event.position().y()) / slot.height())
        values, wanted = list(self.values), max(self._least, round(share * self._top))
        for place in range(min(start, end) + 1, max(start, end)):
            values[place] = round(
                values[start] + (wanted - values[start]) * (place - start) / (end - start)
            )
        self._current, values[end] = end, wanted
        if tuple(values) != self.values:
            self.set(tuple(values), live=True)

    def mouseReleaseEvent(self, _: QMouseEvent) -> None:
        self._held_top = 0
        self._desk.settle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        along: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        up: dict[int, int] = {Qt.Key.Key_Down: -1, Qt.Key.Key_Up: 1}
        self._current = max(0, min(len(self.values) - 1, self._current + along.get(event.key(), 0)))
        if event.key() in up:
            value = max(self._least, self.values[self._current] + up[event.key()])
            self.set(with_value(self.values, (self._current,), value))
        elif event.key() not in along:
            super().keyPressEvent(event)
        self.update()


class ChartEditor(Part):
    def __init__(
        self,
        desk: Desk,
        name: str,
        route: Route,
        least: int,
        colour: str,
        chances: Callable[[int], Sequence[float]] = lambda _: (),
    ) -> None:
        """`chances` gives how often each row comes up, of so many."""
        super().__init__(desk)
        self._route, self._chances = route, chances
        bars = self.bars = Bars(desk, name, route, least, colour)
        fewer = action(self, "One row fewer", lambda: bars.set(bars.values[:-1]), icon="minus")
        more = action(
            self, "One row more", lambda: bars.set((*bars.values, bars.values[-1])), icon="plus"
        )
        top = row(heading(name), None, tool(fewer, "quiet"), tool(more, "quiet"), gap=0)
        self.setLayout(column(top, bars, gap=0))

    def refresh(self) -> None:
        self.bars.values = value_at(self.desk.bench.document, self._route)
        self.bars.chances = self._chances(len(self.bars.values))
        self.bars.update()
