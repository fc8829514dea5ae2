"""What every sheet is made of: a page that runs downward, tracks, boxes and tokens."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTransform

from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.explained import Explained, Note

_MARGIN = 10
_TOKEN_HEIGHT = 19


class Token(NamedTuple):
    icon: str
    words: str
    title: str
    help: str
    topic: str
    colour: str = "muted"


class Page:
    """A painter, how far down it has got, and the notes for what it has drawn."""

    def __init__(self, painter: QPainter, rect: QRectF) -> None:
        self.painter = painter
        self.left, self.width, self.top = rect.left(), rect.width(), rect.top()
        self.notes: list[Note] = []

    def take(self, height: float, gap: float = 0) -> QRectF:
        rect = QRectF(self.left, self.top, self.width, height)
        self.top += height + gap
        return rect

    def explain(self, rect: QRectF, title: str, text: str, topic: str) -> None:
        self.notes.append(Note(QRectF(rect), title, text, topic))

    def prose(self, words: str) -> None:
        self.painter.setFont(theme.font("small"))
        self.painter.setPen(theme.colour("muted"))
        room = QRectF(self.left, self.top + 3, self.width, 1e4)
        self.take(self.painter.drawText(room, Qt.TextFlag.TextWordWrap, words).height(), 6)

    def tokens(self, tokens: Sequence[Token]) -> list[QRectF]:
        line, x, rects = self.take(_TOKEN_HEIGHT, 3), self.left, []
        for token in tokens:
            rect = paint.chip_rect(line.center(), token.words, token.icon)
            if x > self.left and x + rect.width() > line.right():
                line, x = self.take(_TOKEN_HEIGHT, 3), self.left
            rect.moveTopLeft(QPointF(x, line.top()))
            paint.chip(self.painter, rect, token.words, theme.colour(token.colour), token.icon)
            self.explain(rect, token.title, token.help, token.topic)
            x += rect.width() + 4
            rects.append(rect)
        return rects


class Sheet(Explained):
    """Shows whatever a function draws on a page, and grows to hold it."""

    def __init__(self, least_width: int = 0) -> None:
        """Large text is made no larger than leaves the page so wide."""
        super().__init__()
        self._least = least_width or theme.size("sheet_width") - 12
        self.placing = QTransform()
        """From the page to the widget."""
        self._draw: Callable[[Page], None] = lambda _: None
        self.setAccessibleName("Sheet")

    def show_page(self, description: str, draw: Callable[[Page], None]) -> None:
        self._draw = draw
        self.setAccessibleDescription(description)
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        with paint.smooth(self) as painter, paint.enlarged(painter, whole, self._least) as room:
            page = Page(painter, room.adjusted(_MARGIN, 2, -_MARGIN, 0))
            self._draw(page)
            self.placing = painter.transform()
        self.notes = [note._replace(rect=self.placing.mapRect(note.rect)) for note in page.notes]
        self.setMinimumHeight(round(page.top * self.placing.m22()))


def track(
    painter: QPainter, rect: QRectF, icon: str, name: str, steps: Sequence[str], current: int
) -> None:
    """A name over five steps, with the current one marked and those passed struck out."""
    muted, small = theme.colour("muted"), theme.font("small")
    art.draw_icon(painter, icon, rect.topLeft() + QPointF(6, 7), 12, muted)
    paint.text(
        painter, QRectF(rect.left() + 16, rect.top(), rect.width() - 16, 14), name, small, muted
    )
    pitch = rect.width() / len(steps)
    for index, step in enumerate(steps):
        cell = QRectF(rect.left() + index * pitch, rect.top() + 15, pitch - 2, rect.height() - 15)
        now = index == current
        paint.box(painter, cell, theme.colour("text" if now else "raised"))
        ink = theme.colour("panel" if now else "faint" if index < current else "muted")
        paint.text(painter, cell, step, theme.font("small", bold=now), ink, paint.CENTRE)
        if index < current:
            strike_out(painter, cell.adjusted(3, 3, -3, -3))


def strike_out(painter: QPainter, rect: QRectF) -> None:
    painter.setPen(paint.pen(theme.colour("warning"), 1))
    painter.drawLine(QLineF(rect.bottomLeft(), rect.topRight()))


def tick_box(painter: QPainter, rect: QRectF, colour: QColor, *, marked: bool, round: bool) -> None:
    radius = rect.width() / 2 if round else 1
    if marked:
        paint.box(
            painter, rect.adjusted(0.5, 0.5, -0.5, -0.5), None, theme.colour("border"), radius
        )
        strike_out(painter, rect.adjusted(1, 1, -1, -1))
    else:
        paint.box(painter, rect, colour, radius=radius)
