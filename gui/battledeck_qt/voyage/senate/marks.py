"""The small drawings that the Senate's sheets share, and their topics in the manual."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from battledeck.voyage.state import CareerView
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.captains.marks import paint_mark

CHAMBER, ELECTIONS, PROPOSALS = "The chamber", "Elections", "Proposals"
VOTING, OFFICES, MOODS = "How captains vote", "Offices and tax", "Loyalty, fear and rebellion"
CHANCES = {"safe": "good", "likely": "good", "behind": "warning", "none": "muted"}
"""The tone of each."""


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def name_of(view: CareerView, seat: int) -> str:
    return "You" if seat == view.seat else view.setup.sides[seat]


def paint_captain(painter: QPainter, rect: QRectF, view: CareerView, seat: int) -> None:
    """Their mark and their name."""
    paint_mark(painter, start_of(rect, 7), 13, view.setup, seat)
    small(painter, rect.adjusted(18, 0, 0, 0), name_of(view, seat), "text", bold=seat == view.seat)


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


def paint_key(
    painter: QPainter, rect: QRectF, words: str, *, down: bool = False, able: bool = True
) -> None:
    """A button. One that is down is an order that has been given."""
    edge = theme.colour("accent" if able else "border")
    paint.box(painter, rect, theme.colour("accent" if down else "raised"), edge, 4)
    ink = "on-accent" if down else "text" if able else "faint"
    small(painter, rect.adjusted(2, 0, -2, 0), words, ink, paint.CENTRE, bold=True)


def entry(page: Page, icon: str, words: str, tone: str = "text") -> QRectF:
    """An icon, and words that wrap beside it."""
    painter, room = page.painter, QRectF(page.left + 19, page.top + 1, page.width - 19, 1e4)
    painter.setFont(theme.font("small"))
    painter.setPen(theme.colour(tone))
    line = page.take(painter.drawText(room, Qt.TextFlag.TextWordWrap, words).height() + 2, 1)
    shade = theme.colour("muted" if tone == "text" else tone)
    art.draw_icon(painter, icon, line.topLeft() + QPointF(7, 8), 13, shade)
    return line
