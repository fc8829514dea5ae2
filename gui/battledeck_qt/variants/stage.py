"""The middle of a variant's screen: the selected ship's bout, under a starry sky."""

from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from battledeck_qt.duel.picture import paint_duellist, paint_sky
from battledeck_qt.look import paint, theme
from battledeck_qt.look.explained import Explained
from battledeck_qt.variants.planner import Planner


class Stage(Explained):
    """A subclass draws the bout. It is repainted for every change, and all through a playback."""

    hollow = False
    """Whether its middle is empty, and so a better place for a remark than its foot."""

    def __init__(self, planner: Planner) -> None:
        super().__init__()
        self.planner, self.playback = planner, planner.playback
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Stage")
        self.setMinimumHeight(260)
        planner.changed.connect(self.update)
        self.playback.advanced.connect(self.update)

    def draw(self, painter: QPainter, rect: QRectF, bout: Any) -> None:
        """It may add to `notes`, which begin empty."""
        raise NotImplementedError

    def paintEvent(self, _: QPaintEvent) -> None:
        rect, planner = QRectF(self.rect()), self.planner
        self.notes = []
        with paint.smooth(self) as painter:
            paint_sky(painter, rect)
            if bout := planner.bout:
                self.draw(painter, rect, bout)
                return
            ship = planner.view.ships[planner.selected]
            paint_duellist(painter, ship, rect.center(), rect.height() / 2)
            line = rect.adjusted(0, rect.height() * 0.7, 0, 0)
            words = f"{ship.name} is a spare ship, and meets nobody."
            paint.text(painter, line, words, theme.font(), theme.colour("muted"), paint.CENTRE)
