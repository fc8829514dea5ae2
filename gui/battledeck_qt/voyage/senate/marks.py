"""The small drawings that the Senate's sheets share, and their topics in the manual."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.lettering import small, start_of

CHAMBER, ELECTIONS, PROPOSALS = "The chamber", "Elections", "Proposals"
VOTING, OFFICES, MOODS = "How captains vote", "Offices and tax", "Loyalty, fear and rebellion"
CHANCES = {"safe": "good", "likely": "good", "tied": "text", "behind": "warning", "none": "muted"}
"""The tone of each."""


def paint_side(painter: QPainter, centre: QPointF, radius: float, *, aye: bool) -> None:
    """A tick for a vote in favour, or a cross."""
    paint.dot(painter, centre, radius, theme.colour("good" if aye else "warning"))
    painter.setPen(paint.pen(theme.colour("panel"), radius / 3.6))
    tick = [[(-0.45, 0.05), (-0.1, 0.4), (0.45, -0.35)]]
    for stroke in tick if aye else [[(-0.35, -0.35), (0.35, 0.35)], [(0.35, -0.35), (-0.35, 0.35)]]:
        painter.drawPolyline([centre + QPointF(*point) * radius for point in stroke])


def paint_balance(painter: QPainter, rect: QRectF, ayes: int, noes: int) -> None:
    """The votes for from the left, and those against from the right, about the middle."""
    bar = rect.adjusted(40, rect.height() / 2 - 4, -40, 4 - rect.height() / 2)
    split = bar.width() * ayes / max(1, ayes + noes)
    paint.box(painter, bar, theme.colour("warning" if noes else "raised"), radius=2)
    paint.box(
        painter, QRectF(bar.x(), bar.y(), split, bar.height()), theme.colour("good"), radius=2
    )
    middle = QRectF(bar.center().x() - 1.5, bar.top() - 3, 3, bar.height() + 6)
    paint.box(painter, middle, theme.colour("text"), theme.colour("panel"), 1)
    paint_side(painter, start_of(rect, 7), 6, aye=True)
    paint_side(painter, start_of(rect, rect.width() - 7), 6, aye=False)
    small(painter, rect.adjusted(17, 0, 0, 0), str(ayes), "good", bold=True)
    small(painter, rect.adjusted(0, 0, -17, 0), str(noes), "warning", paint.RIGHT, bold=True)
