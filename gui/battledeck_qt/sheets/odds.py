"""A player's chance in each way of fighting, with how far it can be trusted."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from battledeck_qt.look import paint, theme, widgets
from battledeck_qt.look.explained import Explained, Note

_ROW = 68


class Reading(NamedTuple):
    """For one way, from one side."""

    name: str
    figure: str
    notes: tuple[str, ...]
    help: str = ""
    chance: float | None = None
    interval: tuple[float, float] = (0, 0)


def awaited(name: str, *, failed: bool) -> Reading:
    return Reading(name, "", ("The simulation could not be run." if failed else "Simulating…",))


class OddsBars(Explained):
    def __init__(self, topic: str) -> None:
        super().__init__()
        self.readings: list[Reading] = []
        self._topic, self._tones = topic, ("muted", "muted")
        self.setAccessibleName("Odds")

    def show_odds(self, readings: list[Reading], tones: tuple[str, str]) -> None:
        """The tones are the player's and the enemy's."""
        self.readings, self._tones = readings, tones
        widgets.fit_text(self, height=_ROW * len(self.readings) - 4)
        self.setAccessibleDescription(
            " ".join(f"{r.name}: {r.figure}. {'. '.join(r.notes)}." for r in self.readings)
        )
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        self.notes = []
        with (
            paint.smooth(self) as painter,
            paint.enlarged(painter, QRectF(self.rect()), 252) as rect,
        ):
            for index, each in enumerate(self.readings):
                row = QRectF(0, index * _ROW, rect.width(), _ROW - 4)
                self._paint_row(painter, row, each)
                self.notes.append(
                    Note(painter.transform().mapRect(row), each.name, each.help, self._topic)
                )

    def _paint_row(self, painter: QPainter, row: QRectF, each: Reading) -> None:
        top, small = row.adjusted(0, 0, 0, 18 - row.height()), theme.font("small")
        paint.text(painter, top, each.name, theme.font(bold=True), theme.colour("text"))
        paint.text(
            painter,
            top,
            each.figure,
            theme.font("heading", display=True),
            theme.colour("text"),
            paint.RIGHT,
        )
        for index, note in enumerate(each.notes):
            line = QRectF(0, row.top() + 32 + 14 * index, row.width(), 14)
            paint.text(painter, line, note, small, theme.colour("muted"))
        bar = QRectF(row.left(), row.top() + 22, row.width(), 7)
        ours, theirs = self._tones
        paint.box(painter, bar, theme.colour("faint" if each.chance is None else theirs, 0.35))
        if each.chance is None:
            return
        if each.chance:
            paint.box(
                painter, bar.adjusted(0, 0, (each.chance - 1) * bar.width(), 0), theme.colour(ours)
            )
        low, high = (bar.left() + 1 + (bar.width() - 2) * end for end in each.interval)
        y = bar.center().y()
        whisker = [QLineF(low, y, high, y), *(QLineF(x, y - 4, x, y + 4) for x in (low, high))]
        for ink, width in (("panel", 3), ("text", 1.2)):
            painter.setPen(paint.pen(theme.colour(ink), width))
            painter.drawLines(whisker)
