"""What the screens of every ruleset share: a stage, with a line of advice under it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from battledeck_qt.look import paint, theme, widgets
from battledeck_qt.shell.mode import Screen

_ASIDE_GAP = 24


class Panelled(Screen):
    def __init__(self) -> None:
        super().__init__()
        self.hint, self._aside = ("", "muted"), ""
        self.hint_line = widgets.Drawing(self._paint_hint)
        widgets.fit_text(self.hint_line, height=24)
        self._text_scale = theme.text_scale()

    def set_stage(self, stage: QWidget, transport: QWidget) -> None:
        middle = self.middle = widgets.column(stage, self.hint_line, transport, gap=0)
        middle.setStretch(0, 1)
        self.setCentralWidget(widgets.frame(middle, "panel"))

    def refresh(self) -> None:
        raise NotImplementedError

    def restyle(self) -> None:
        if self._text_scale != theme.text_scale():
            self._text_scale = theme.text_scale()
            self.arrange(self.window().height())
        self.refresh()

    def say(self, words: str, colour: str = "warning", aside: str = "") -> None:
        """The aside is shown only if there is room for all of it."""
        if ((words, colour), aside) == (self.hint, self._aside):
            return
        self.hint, self._aside = (words, colour), aside
        self.hint_line.setAccessibleName(words)
        self.hint_line.setToolTip(widgets.tip(words))
        self.hint_line.update()

    def _paint_hint(self, painter: QPainter, rect: QRectF) -> None:
        (words, colour), room, small = self.hint, rect.adjusted(10, 0, -8, 0), theme.font("small")
        font = theme.font() if paint.width_of(words, theme.font()) <= room.width() else small
        paint.text(painter, room, words, font, theme.colour(colour))
        spare = room.width() - paint.width_of(words, font) - _ASIDE_GAP
        if paint.width_of(self._aside, small) <= spare:
            paint.text(painter, room, self._aside, small, theme.colour("muted"), paint.RIGHT)
