"""Several decks laid along one clock, to show which card ends before which."""

from collections.abc import Mapping

from PySide6.QtCore import QLineF, QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent

from battledeck.fleet.contest import AnyView
from battledeck.fleet.events import Fizzled
from battledeck.fleet.timeline import Step, Timeline
from battledeck_qt.decks.ruler import TOPIC
from battledeck_qt.fleet.faces import face_of
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.explained import Explained, Note

_LANE, _NAMES, _END, _ICON = 27, 104, 34, 14


class Lanes(Explained):
    """Each card is as long as it takes, and bears the tick at which it has its effect."""

    ship_picked = Signal(int)

    def __init__(self, view: AnyView) -> None:
        super().__init__()
        self._view = view
        self.decks: Mapping[int, Timeline] = {}
        self._playhead: float | None = None
        known = [s for s in view.ships if s.seat == view.seat or s.program.deck]
        self._ships = sorted(known, key=lambda ship: ship.seat == view.seat)
        self.setAccessibleName("Every deck on the clock")

    def show_decks(self, decks: Mapping[int, Timeline], playhead: float | None = None) -> None:
        if decks is not self.decks:
            self.decks = decks
            self.setAccessibleDescription(" ".join(map(self._in_words, decks.values())))
        self._playhead = playhead
        self.setFixedHeight(len(self._ships) * theme.scaled(_LANE))
        self.update()

    def _in_words(self, deck: Timeline) -> str:
        cards = (f"{face_of(self._view, deck.ship, s.card).name} at {s.end}" for s in deck.steps)
        return f"{deck.ship.name}: {', '.join(cards) or 'no cards'}."

    def _x(self, tick: float) -> float:
        left, ticks = theme.scaled(_NAMES), self._view.setup.tuning.round_ticks
        return left + (self.width() - left - theme.scaled(_END)) * min(tick, ticks) / ticks

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if 0 <= (row := int(event.position().y() // theme.scaled(_LANE))) < len(self._ships):
            self.ship_picked.emit(self._ships[row].id)

    def paintEvent(self, _: QPaintEvent) -> None:
        self.notes, ticks = [], self._view.setup.tuning.round_ticks
        with paint.smooth(self) as painter:
            for row, ship in enumerate(self._ships):
                lane = QRectF(0, row * theme.scaled(_LANE), self.width(), theme.scaled(_LANE))
                paint.side_mark(painter, QPointF(6, lane.center().y()), 4, ship.seat)
                name = QRectF(16, lane.top(), self._x(0) - 20, lane.height())
                bold = theme.font("small", bold=True)
                paint.text(painter, name, ship.name, bold, theme.side(ship.seat))
                track = self._span(lane, 0, ticks)
                paint.box(painter, track, theme.colour("raised", 0.5), radius=4)
                if deck := self.decks.get(ship.id):
                    for step in _begun(deck, ticks):
                        self._paint_card(
                            painter, self._span(lane, step.start, step.end), deck, step
                        )
            end = QRectF(self._x(ticks) + 5, 0, theme.scaled(_END), self.height())
            paint.text(painter, end, str(ticks), theme.font("small"), theme.colour("muted"))
            if self._playhead is not None:
                x = self._x(self._playhead)
                painter.setPen(paint.pen(theme.colour("accent"), 2.5))
                painter.drawLine(QLineF(x, 1, x, self.height() - 1))

    def _span(self, lane: QRectF, start: int, end: int) -> QRectF:
        corners = QPointF(self._x(start), lane.top()), QPointF(self._x(end), lane.bottom())
        return QRectF(*corners).adjusted(1, 2, -1, -2)

    def _paint_card(self, painter: QPainter, rect: QRectF, deck: Timeline, step: Step) -> None:
        face = face_of(self._view, deck.ship, step.card)
        late = step.end > self._view.setup.tuning.round_ticks
        futile = next((e.reason for e in step.effects if isinstance(e, Fizzled)), "")
        fault = "the round ends first" if late else futile
        idle = fault or not (step.effects or face.condition)
        colour = theme.colour("warning" if fault else "muted" if idle else face.family)
        paint.ink(painter, theme.faded(colour, 0.06 if idle else 0.22), None)
        painter.setPen(paint.pen(theme.faded(colour, 0.8), dashed=bool(fault)))
        painter.drawRoundedRect(rect, 4, 4)

        font, size, room = theme.font("small"), theme.scaled(_ICON), rect.adjusted(4, 0, -4, 0)
        tick = "" if late else str(step.end)
        paint.text(painter, room, tick, font, theme.colour("text"), paint.RIGHT)
        room.adjust(0, 0, -paint.width_of(tick, font) - 2, 0)
        for icon in (face.icon, *["condition"] * bool(face.condition)):
            if room.width() >= size:
                art.draw_icon(
                    painter, icon, QPointF(room.left() + size / 2, rect.center().y()), size, colour
                )
                room.adjust(size + 3, 0, 0, 0)
        if paint.width_of(face.name, font) <= room.width():
            paint.text(painter, room, face.name, font, colour)
        words = face.help + f"\nAs things stand, it does nothing: {fault}." * bool(fault)
        self.notes.append(Note(rect, f"{face.name}, at tick {step.end}", words, TOPIC))


def _begun(deck: Timeline, ticks: int) -> list[Step]:
    """The cards that take time in the round. A lost ship played none after its last deed."""
    steps = [step for step in deck.steps if step.start < ticks and not step.skipped]
    while steps and not (deck.ship.alive or steps[-1].effects):
        steps.pop()
    return steps
