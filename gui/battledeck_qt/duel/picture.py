"""Ships face to face."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from battledeck.core.dice import Dice
from battledeck.duel.state import DuelView
from battledeck.fleet.ship import Ship
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.ship import silhouette

_MOST_SHOWN = 5


def paint_sky(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, theme.colour("space"))
    for seat, share in enumerate((0.2, 0.8)):
        glow = QRadialGradient(
            QPointF(rect.left() + rect.width() * share, rect.center().y()), rect.width() * 0.38
        )
        glow.setColorAt(0, theme.side(seat, 0.13))
        glow.setColorAt(1, theme.side(seat, 0))
        painter.fillRect(rect, glow)
    dice = Dice(0, "stars")
    for _ in range(90):
        spot = rect.topLeft() + QPointF(
            dice.fraction() * rect.width(), dice.fraction() * rect.height()
        )
        paint.dot(
            painter, spot, 0.4 + dice.fraction(), theme.colour("star", 0.15 + 0.4 * dice.fraction())
        )


def paint_duellist(painter: QPainter, ship: Ship, spot: QPointF, size: float) -> None:
    """The first seat faces right, and the second left."""
    lost = ship.fate in ("disarmed", "jumped", "withdrawn")
    strength = 0.25 if lost else 0.5 if ship.primed_cards("cloak") else 1
    art.draw_turned(
        painter, silhouette(ship), spot, size, 180 * ship.seat, theme.side(ship.seat, strength)
    )


def paint_picture(painter: QPainter, rect: QRectF, view: DuelView) -> None:
    """A still picture of every bout, as large as fits."""
    paint_sky(painter, rect)
    bouts = view.arena.bouts[:_MOST_SHOWN]
    height = rect.height() / max(1, len(bouts))
    if not bouts:
        art.draw_icon(
            painter, "duel", rect.center(), min(160, height / 2), theme.colour("accent", 0.6)
        )
    for row, bout in enumerate(bouts):
        middle = QPointF(rect.center().x(), rect.top() + (row + 0.5) * height)
        size = min(height * 0.95, rect.width() * 0.33)
        art.draw_icon(painter, "quick", middle, min(40, size / 3), theme.colour("faint"))
        for ship in (view.ships[id] for id in bout.ships):
            spot = middle + QPointF((ship.seat - 0.5) * rect.width() * 0.48, 0)
            paint_duellist(painter, ship, spot, size)
            if size > 100:
                name = QRectF(spot.x() - 100, spot.y() + size * 0.36, 200, 18)
                paint.text(
                    painter,
                    name,
                    ship.name,
                    theme.font(bold=True),
                    theme.colour("text"),
                    paint.CENTRE,
                )
