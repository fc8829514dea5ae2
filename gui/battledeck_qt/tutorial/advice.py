"""What the coach has to say just now, and the card that says it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAction,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QWidget

from battledeck_qt.look import paint, theme, widgets
from battledeck_qt.look.actions import tool
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.tutorial.cues import Cue, Target

COLOUR = "good"
"""The coach's own, since the accent is on the very buttons and cards that it points at."""
_WIDTH = 25
"""In heights of a letter."""


class Advice(NamedTuple):
    step: int
    steps: int
    words: str
    cue: Cue
    keep_clear: Sequence[Target] = ()
    sight: Target | None = None
    """What the words are about, where that is not what is to be clicked."""
    tally: tuple[int, int] = 1, 1
    """Which time this is, of how many."""
    offers_return: bool = False


class AdviceCard(QWidget):
    def __init__(
        self, host: QWidget, title: str, tools: Sequence[QAction], go_back: Callable[[], object]
    ) -> None:
        super().__init__(host)
        self._title, self._progress = title, (0, 1)
        self._caption, self._words = label(look="caption"), label(wrap=True)
        self._order = label(look="heading", wrap=True)
        self._pips = widgets.Drawing(self._paint_pips)
        self._pips.setFixedHeight(4)
        self.way_back = widgets.button("Back to the lesson", go_back, "undo")
        self.way_back.setToolTip("Undo everything since you left the lesson's steps")
        self.way_back.setAutoDefault(False)
        buttons = [tool(each, "quiet") for each in tools]
        for each in buttons:
            # The menu has them too. With the focus, a stray Space would end the lesson.
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        top = row(self._caption, None, *buttons, gap=0)
        self._offer = widgets.frame(row(self.way_back, margin=8))
        layout = column(top, self._pips, 3, self._words, self._order, self._offer, gap=5)
        layout.setContentsMargins(16, 8, 14, 14)
        self.setLayout(layout)
        self.setAccessibleName("Coach")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    def say(self, advice: Advice) -> None:
        time, times = advice.tally
        order = advice.cue.words + f"  {time}\N{NO-BREAK SPACE}of\N{NO-BREAK SPACE}{times}" * (
            times > 1
        )
        self._progress = advice.step, advice.steps
        self._caption.setText(f"{self._title} · step {advice.step} of {advice.steps}".upper())
        self._words.setText(advice.words)
        self._order.setText(order)
        self._order.setVisible(bool(order))
        self._offer.setVisible(advice.offers_return)
        self.ensurePolished()
        width = _WIDTH * theme.font().pixelSize()
        self.resize(width, self.heightForWidth(width))
        self._arrange()
        self.update()
        if (spoken := f"{advice.words} {order}".strip()) != self.accessibleDescription():
            self.setAccessibleDescription(spoken)
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, spoken))

    def _arrange(self) -> None:
        """At once, since the coach may be about to point at its button."""
        for part in (self, self._offer):
            if layout := part.layout():
                layout.setGeometry(part.rect())

    def paintEvent(self, _: QPaintEvent) -> None:
        with paint.smooth(self) as painter:
            rect = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            paint.box(painter, rect, theme.colour("raised"), theme.colour(COLOUR), 9, 2)

    def _paint_pips(self, painter: QPainter, rect: QRectF) -> None:
        step, steps = self._progress
        pitch = (rect.width() + 3) / steps
        for index in range(steps):
            lit = index < step
            colour = theme.colour(COLOUR if lit else "faint", 1 if lit else 0.5)
            paint.box(painter, QRectF(index * pitch, 0, pitch - 3, rect.height()), colour, radius=2)
