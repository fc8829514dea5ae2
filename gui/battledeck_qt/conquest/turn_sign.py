"""For the bar: the turn, whose it is, and how far it has got."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from battledeck_qt.conquest.hints import at_the_helm, whose_turn
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.conquest.pieces.colours import colour
from battledeck_qt.conquest.pieces.tokens import paint_mark
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.explained import Explained, Note
from battledeck_qt.sheets.lettering import small

_PHASES = {
    "Collect": "Each system gains its income in tokens, and yards mend their ships.",
    "Build and move": "Build, research and move, in any order and as often as you can.",
    "Fight": "Every sector that you share with a rival is fought over. Building and moving end.",
    "Capture": "As the turn ends, your ships take each system that they are strong enough for.",
}


class TurnSign(Explained):
    def __init__(self, orders: Orders) -> None:
        super().__init__()
        self._orders = orders
        self.setMinimumWidth(250)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def _turn(self) -> str:
        turn, limit = self._orders.view.galaxy.turn, self._orders.view.setup.turn_limit
        return f"Turn {turn} of {limit}" if limit else f"Turn {turn}"

    @property
    def _whose(self) -> str:
        session = self._orders.session
        return whose_turn(self._orders.view, -1 if session.hotseat else session.seat)

    @property
    def _phase(self) -> str:
        galaxy = self._orders.view.galaxy
        return "" if galaxy.victory else "Fight" if galaxy.fighting else "Build and move"

    def refresh(self) -> None:
        self.setAccessibleName(" · ".join(filter(None, (self._turn, self._whose, self._phase))))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        view, room = self._orders.view, QRectF(self.rect())
        outcome, line = view.status.outcome, QRectF(20, 0, room.width() - 20, 19)
        seat = next(iter(outcome.winners), None) if outcome else at_the_helm(view)
        # Two lines fill the bar, so its text cannot grow.
        with paint.smooth(self) as painter, theme.using(theme.current()):
            font = theme.font("heading", display=True)
            paint_mark(painter, QPointF(7, room.center().y()), 6, view, seat)
            paint.text(painter, line, self._turn, font, theme.colour("text"))
            after = line.adjusted(paint.width_of(self._turn, font) + 10, 0, 0, 0)
            paint.text(painter, after, self._whose, font, colour(view, seat))
            help = "Every realm plays once in each turn."
            if view.setup.turn_limit:
                help += " After the last, the realm that is worth most wins."
            self.notes = [Note(line, self._turn, help, "A turn")]
            self._paint_phases(painter, line.bottomLeft())

    def _paint_phases(self, painter: QPainter, corner: QPointF) -> None:
        for index, (name, help) in enumerate(_PHASES.items()):
            now = name == self._phase
            width = paint.width_of(name, theme.font("small", bold=now))
            rect = QRectF(corner.x(), corner.y(), width, 13)
            if index:
                spot = QPointF(rect.left() - 6, rect.center().y())
                art.draw_icon(painter, "chevron-right", spot, 8, theme.colour("faint"))
            small(painter, rect, name, "accent" if now else "muted", bold=now)
            self.notes.append(Note(rect, name, help, "A turn"))
            corner = rect.topRight() + QPointF(12, 0)
