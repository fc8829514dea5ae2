"""How near each realm is to winning by research."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.conquest.agenda import trees_begun
from battledeck.conquest.state import ConquestView
from battledeck_qt.conquest.pieces.colours import colour
from battledeck_qt.conquest.pieces.tokens import paint_mark
from battledeck_qt.look import paint, theme


def paint_race(painter: QPainter, rect: QRectF, view: ConquestView) -> None:
    """Each realm has a bar for each tree that it needs, filled as far as its best trees go."""
    room, needed = rect.width() / len(view.galaxy.realms), view.setup.tuning.trees
    for slot, seat in enumerate(reversed(view.galaxy.standing), 1):
        left = rect.right() - slot * room
        paint_mark(painter, QPointF(left + 8, rect.center().y()), 5, view, seat)
        width = (room - 24) / needed
        for place, share in enumerate(done / whole for done, whole in trees_begun(view, seat)):
            bar = QRectF(left + 18 + place * width, rect.top() + 3, width * 0.8, rect.height() - 6)
            paint.box(painter, bar, theme.colour("faint", 0.3), radius=2)
            bar.setTop(bar.bottom() - bar.height() * share)
            paint.box(painter, bar, colour(view, seat, 1 if share == 1 else 0.6), radius=2)
