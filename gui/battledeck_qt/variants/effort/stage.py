"""The stage: two ships at their range, each one's plan, and the round's ledger between them."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.duel.state import Range
from battledeck.fleet.ship import Ship
from battledeck.variants.effort import events as ev
from battledeck.variants.effort import orders, wording
from battledeck.variants.effort.commands import Plan
from battledeck.variants.effort.forecast import only_bout
from battledeck.variants.effort.ledger import Line, last_round, line_of
from battledeck.variants.effort.state import Bout
from battledeck.variants.effort.verdict import WHOLE, harms
from battledeck_qt.duel.picture import paint_duellist
from battledeck_qt.look import art, paint, preferences, theme
from battledeck_qt.look.explained import Note
from battledeck_qt.variants.effort.dealer import Dealer
from battledeck_qt.variants.effort.ledger import paint_ledger
from battledeck_qt.variants.effort.shots import paint_shots
from battledeck_qt.variants.stage import Stage

_SKY, _SIDE, _MARGIN = 160, 150, 10
_APART: dict[Range | None, float] = {"short": 0.15, "long": 0.24, None: 0.2}
"""Each ship's distance from the middle, as a share of the width."""


class Showing(NamedTuple):
    """A round as it is forecast, being watched, or remembered."""

    title: str
    plans: tuple[Plan, ...]
    lines: list[Line]
    shown: int
    range: Range | None
    harm: tuple[int, int]
    """As the round leaves it."""
    progress: float = 1


class EffortStage(Stage):
    def draw(self, painter: QPainter, rect: QRectF, bout: Bout) -> None:
        with paint.enlarged(painter, rect, 800) as room:
            notes = self._draw(painter, room, bout)
            placing = painter.transform()
        self.notes = [note._replace(rect=placing.mapRect(note.rect)) for note in notes]

    def _draw(self, painter: QPainter, rect: QRectF, bout: Bout) -> list[Note]:
        view, ship, notes = self.planner.view, self.planner.ship, []
        showing = self._forecast(ship) if ship else self._fought(bout)
        sky = QRectF(0, 0, rect.width(), min(_SKY, rect.height() * 0.35))
        self._sky(painter, sky, bout, showing.range)
        for seat, (id, harm) in enumerate(zip(bout.ships, harms(view, bout), strict=True)):
            left = rect.right() - _SIDE - _MARGIN if seat else _MARGIN
            column = QRectF(left, _MARGIN, _SIDE, rect.height() - 2 * _MARGIN)
            notes += _paint_harm(painter, column, view.ships[id], harm, showing.harm[seat])
            column.setTop(sky.bottom())
            notes += self._plan(painter, column, view.ships[id], showing)
        middle = rect.adjusted(_SIDE + 2 * _MARGIN, sky.height(), -_SIDE - 2 * _MARGIN, -_MARGIN)
        title = QRectF(middle.left(), middle.top(), middle.width(), 18)
        font, ink = theme.font("small", bold=True), theme.colour("accent" if ship else "text")
        paint.text(painter, title, showing.title, font, ink, paint.CENTRE)
        middle.setTop(title.bottom() + 4)
        return notes + paint_ledger(painter, middle, showing.lines, showing.shown, showing.progress)

    def _forecast(self, ship: Ship) -> Showing:
        dealer = Dealer.of(self.planner)
        outlook = dealer.outlook(ship, dealer.guess)
        after, bout = outlook.state, only_bout(outlook.state)
        lines = [line for event in outlook.events if (line := line_of(event, after))]
        at = dealer.expected_range
        title = f"Forecast · {bout.reason or 'if the guess is right'}"
        return Showing(title, bout.plans, lines, len(lines), at, harms(after, bout))

    def _fought(self, bout: Bout) -> Showing:
        """The round that is being watched, or else the last."""
        playback, view = self.playback, self.planner.view
        if playback.running:
            frames, now = playback.frames, playback.beat.frames.start
        else:
            now = len(frames := self.planner.session.story())
        steps = last_round(frames, now, bout.ships)
        shown = sum(index <= now for index in steps)
        progress = playback.travel if now in steps else 1
        title = bout.reason or (f"Round {view.round}" if playback.running else "")
        lines = list(steps.values())
        return Showing(title, bout.plans, lines, shown, bout.range, harms(view, bout), progress)

    def _sky(self, painter: QPainter, rect: QRectF, bout: Bout, at: Range | None) -> None:
        view, playback, apart = self.planner.view, self.playback, _APART[at]
        events = playback.events if playback.running else []
        event = next(
            (e for e in events if isinstance(e, ev.BoutEvent) and e.ships[0] in bout.ships), None
        )
        if isinstance(event, ev.Sighted | ev.Raced):
            apart += (_APART[event.range] - apart) * min(1, playback.travel / playback.beat.lands)
        reach, middle = QPointF(apart * rect.width(), 0), rect.center() + QPointF(0, 8)
        berths = {
            id: (view.ships[id], middle + reach * (2 * seat - 1))
            for seat, id in enumerate(bout.ships)
        }
        ends = QPointF(reach.x() - 76, 0)
        foot = QPointF(middle.x(), rect.bottom() - 16)
        painter.setPen(paint.pen(theme.colour("faint"), dashed=True))
        painter.drawLine(QLineF(foot - ends, foot + ends))
        words = f"{at} range" if at else "range not set"
        paint.chip(painter, paint.chip_rect(foot, words), words, theme.colour("muted"))
        for ship, spot in berths.values():
            paint_duellist(painter, ship, spot, rect.height() * 0.95)
        if event and not preferences.reduced_motion():
            paint_shots(painter, event, berths, playback.progress)

    def _plan(self, painter: QPainter, rect: QRectF, ship: Ship, showing: Showing) -> list[Note]:
        plan = next((plan for plan in showing.plans if plan.ship == ship.id), None)
        if plan is None:
            return []
        planner, small, notes = self.planner, theme.font("small"), []
        figures, muted = planner.view.setup.tuning.effort, theme.colour("muted")
        guessed = planner.ship is not None and planner.ship.id != ship.id
        title = f"Guess: {Dealer.of(planner).guess.name}" if guessed else "Plan"
        head = QRectF(rect.left(), rect.top(), rect.width(), 18)
        paint.text(painter, head, title, small, muted, paint.RIGHT if ship.seat else paint.LEFT)
        pitch = min(24, (rect.height() - 22) / max(1, len(plan.efforts)))
        for number, effort in enumerate(plan.efforts):
            row = QRectF(rect.left(), head.bottom() + 4 + number * pitch, rect.width(), pitch - 2)
            paint.box(painter, row, theme.colour("raised", 0.6), radius=4)
            centre, name = row.center().y(), orders.ORDERS[effort.order].name
            icon = wording.ICONS[effort.order]
            art.draw_icon(
                painter, icon, QPointF(row.left() + 12, centre), 14, theme.side(ship.seat)
            )
            paint.text(painter, row.adjusted(24, 0, -40, 0), name, small, theme.colour("text"))
            if effort.officer:
                spot = QPointF(row.right() - 35, centre)
                art.draw_icon(painter, effort.officer, spot, 11, theme.colour("officer"))
            points, bold = str(orders.score(figures, ship, effort)), theme.font("small", bold=True)
            paint.text(
                painter, row.adjusted(0, 0, -6, 0), points, bold, theme.colour("text"), paint.RIGHT
            )
            notes.append(
                Note(row, name, wording.sum_of(figures, ship, effort), "Effort and orders")
            )
        return notes


def _paint_harm(painter: QPainter, rect: QRectF, ship: Ship, now: int, later: int) -> list[Note]:
    """A ship's name, and the harm that it has taken and is forecast to."""
    align = paint.RIGHT if ship.seat else paint.LEFT
    line = QRectF(rect.left(), rect.top(), rect.width(), 22)
    paint.text(
        painter, line, ship.name, theme.font("heading", display=True), theme.side(ship.seat), align
    )
    bar = QRectF(rect.left(), line.bottom() + 5, rect.width(), 8)
    paint.box(painter, bar, theme.colour("faint", 0.4))
    for harm, strength in ((later, 0.45), (now, 1)):
        if width := bar.width() * harm / WHOLE:
            left = bar.right() - width if ship.seat else bar.left()
            part = QRectF(left, bar.top(), width, bar.height())
            paint.box(painter, part, theme.colour("warning", strength))
    words = f"Harm {now}" + f" → {later}" * (later != now)
    line.moveTop(bar.bottom() + 3)
    ink = theme.colour("warning" if later else "muted")
    paint.text(painter, line, words, theme.font(bold=True), ink, align)
    return [Note(bar.united(line), "Harm", wording.HARM, "Damage and harm")]
