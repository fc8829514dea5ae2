"""What a fleet that is being mustered adds up to: its cost, and its fire at each range."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from battledeck.fleet.lineups import broadside, hits_at
from battledeck.fleet.modules import Band
from battledeck.fleet.tuning import Tuning
from battledeck_qt.fleet.designs import Priced
from battledeck_qt.look import paint, theme, widgets

_HELP = (
    "The bar has a length for each ship's points. A broadside is the {} of one card of "
    "every weapon in the fleet that reaches that far, before any defence."
)
_BAR, _BAND = 22, 104


class Tally(QWidget):
    def __init__(self, budget: int, tuning: Tuning, ranges: Sequence[Band]) -> None:
        """With the `ranges` of a duel it counts hits, and with none, damage on a board."""
        super().__init__()
        self._budget, self._tuning, self._ranges = budget, tuning, ranges
        self._fleet: Sequence[Priced] = ()
        self._current = -1
        self.setFixedHeight(2 * _BAR + 2)
        self.setAccessibleName("Points and broadside")
        self.setToolTip(widgets.tip(_HELP.format("hits" if ranges else "mean damage")))

    @property
    def figures(self) -> Mapping[Band, float]:
        ships = [ship for ship, _ in self._fleet]
        return hits_at(ships, self._ranges) if self._ranges else broadside(ships, self._tuning)

    def show_fleet(self, fleet: Sequence[Priced], current: int) -> None:
        self._fleet, self._current = fleet, current
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        small, muted = theme.font("small"), theme.colour("muted")
        fire = self.figures
        track = QRectF(0, _BAR, self.width() - len(fire) * _BAND - 14, _BAR)
        spent = sum(points for _, points in self._fleet)
        with paint.smooth(self) as painter:
            words = f"{spent} OF {self._budget} POINTS"
            paint.text(painter, track.translated(0, -_BAR), words, small, muted)
            paint.box(painter, track, theme.colour("raised"))
            left, scale = 0.0, track.width() / self._budget
            for place, (ship, points) in enumerate(self._fleet):
                length = QRectF(left, _BAR, max(1, points * scale - 2), _BAR)
                colour = theme.side(ship.seat)
                lit = place == self._current
                paint.box(painter, length, theme.faded(colour, 0.45 if lit else 0.2), colour)
                paint.text(painter, length, ship.name, small, theme.colour("text"), paint.CENTRE)
                left += points * scale
            well = QRectF(track.right() + 18, _BAR, _BAND - 4, _BAR)
            heading = QRectF(well.left(), 0, len(fire) * _BAND, _BAR)
            paint.text(painter, heading, "BROADSIDE, BY RANGE", small, muted)
            for band, damage in fire.items():
                paint.box(painter, well, theme.colour("raised"))
                full = QRectF(well)
                full.setWidth(well.width() * damage / (max(fire.values()) or 1))
                paint.box(painter, full, theme.colour("weapon", 0.35))
                inner = well.adjusted(6, 0, -6, 0)
                paint.text(painter, inner, band.title(), small, theme.colour("text"))
                figure, bold = f"{damage:.0f}", theme.font("small", bold=True)
                paint.text(painter, inner, figure, bold, theme.colour("text"), paint.RIGHT)
                well.translate(_BAND, 0)
