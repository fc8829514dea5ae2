"""The small signs by which captains, fleets and a table's pay are known."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from battledeck.core.words import capital
from battledeck.voyage.counsel.people.honours import Honour
from battledeck.voyage.counsel.telling.meeting import ICONS
from battledeck.voyage.counsel.wording import who
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import CareerView
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small, start_of
from battledeck_qt.sheets.sheet import Token
from battledeck_qt.voyage.colours import tone

TOPIC = "Ranking tables and the score"
CALLINGS = {"trader": "trade", "explorer": "compass", "pirate": "skull", None: "person"}
"""The icon of each reputation."""
PENNANT = 20
"""Its width."""


def paint_mark(painter: QPainter, centre: QPointF, size: float, setup: Setup, seat: int) -> None:
    icon = CALLINGS[setup.profiles[seat].calling]
    art.draw_icon(painter, icon, centre, size, theme.colour(tone(setup, seat)))


def token_of(honour: Honour) -> Token:
    name, help = honour.name, honour.help
    return Token(ICONS[honour.system], name, name, help, "A living galaxy", "accent")


def paint_pennant(
    painter: QPainter, centre: QPointF, number: int, shade: str, *, leading: bool
) -> None:
    """A fleet's number. It is solid for the leader, and hollow for a follower."""
    half, colour = PENNANT / 2, theme.colour(shade)
    corners = (-half, -6), (half, -6), (half - 5, 0), (half, 6), (-half, 6)
    paint.ink(painter, colour if leading else None, colour)
    painter.drawPolygon(QPolygonF([centre + QPointF(*corner) for corner in corners]))
    face = QRectF(centre.x() - half, centre.y() - 6, PENNANT - 5, 12)
    ink = theme.colour("panel") if leading else colour
    paint.text(painter, face, str(number), theme.font("tiny", bold=True), ink, paint.CENTRE)


def paint_pay(painter: QPainter, start: QPointF, pay: int, shade: str) -> None:
    """A diamond for each point, rightward."""
    paint.ink(painter, theme.colour(shade), None)
    for place in range(pay):
        centre = start + QPointF(6 * place, 0)
        corners = (0, -4), (2.8, 0), (0, 4), (-2.8, 0)
        painter.drawPolygon(QPolygonF([centre + QPointF(*corner) for corner in corners]))


def paint_captain(painter: QPainter, rect: QRectF, view: CareerView, seat: int) -> None:
    """Their mark and their name."""
    paint_mark(painter, start_of(rect, 7), 13, view.setup, seat)
    name = capital(who(view, seat))
    small(painter, rect.adjusted(18, 0, 0, 0), name, "text", bold=seat == view.seat)
