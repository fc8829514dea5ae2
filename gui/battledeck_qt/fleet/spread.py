"""How a rehearsed round turns out over many rolls."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF

from battledeck.core.words import percent
from battledeck.fleet.ship import Ship
from battledeck_qt.fleet.rehearser import ROLLS, Rehearser
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.sheet import Page, Sheet

_TOPIC = "Rehearsal"
_BINS = 24


class Spread(Sheet):
    def __init__(self, rehearser: Rehearser) -> None:
        super().__init__()
        self._rehearser = rehearser
        self.setAccessibleName("Spread of outcomes")
        rehearser.tallied.connect(lambda: self.show_page(self._verdict(), self._paint))

    def _verdict(self) -> str:
        rolls, seat = self._rehearser.rolls, self._rehearser.session.seat
        ends = Counter(
            "You win" if seat in roll.winners else "You lose" if roll.winners else "Drawn"
            for roll in rolls
            if roll.winners is not None
        )
        parts = [
            f"{words} in {percent(times / len(rolls))}." for words, times in ends.most_common()
        ]
        return " ".join(parts) or ("The fight goes on in all of them." if rolls else "Rolling…")

    def _paint(self, page: Page) -> None:
        rehearser, painter = self._rehearser, page.painter
        view, done = rehearser.session.view, len(rehearser.rolls)
        title = f"Over {done} rolls" if done else "Over many rolls"
        paint.text(
            painter, page.take(24), title, theme.font("heading", display=True), theme.colour("text")
        )
        bar = page.take(2, 4)
        if rehearser.batch.busy:
            bar.setWidth(bar.width() * done / ROLLS)
            paint.box(painter, bar, theme.colour("accent"), radius=1)
        paint.text(painter, page.take(17), self._verdict(), theme.font(), theme.colour("accent"))
        words = f"{rehearser.book.vitals.capitalize()} left, in 8 rolls of 10"
        paint.text(painter, page.take(17, 2), words, theme.font("small"), theme.colour("muted"))
        for ship in sorted(view.ships, key=lambda ship: ship.seat != view.seat) if done else ():
            if ship.alive:
                self._paint_ship(page, ship)
        if getattr(view.setup, "ordnance", False):
            page.prose("Counters that are still in flight when the round ends are not counted.")

    def _paint_ship(self, page: Page, ship: Ship) -> None:
        """A histogram from nothing left, on the left, to all of it."""
        painter, rolls, line = page.painter, self._rehearser.rolls, page.take(33, 3)
        now, full = self._rehearser.book.health(ship)
        left = sorted(roll.health[ship.id] for roll in rolls)
        low, high = left[len(left) // 10], left[-1 - len(left) // 10]
        lost = sum(roll.out[ship.id] for roll in rolls) / len(rolls)
        paint.side_mark(painter, QPointF(line.left() + 5, line.top() + 9), 3.5, ship.seat)
        name = QRectF(line.left() + 14, line.top() + 1, 128, 16)
        paint.text(painter, name, ship.name, theme.font("small", bold=True), theme.colour("text"))
        usual = f"{now} → {low}" + (f"–{high}" if high != low else "")
        figures = usual + (f", {percent(lost)} lost" if lost else "")
        ink = theme.colour("warning" if lost >= 0.1 else "muted")
        paint.text(painter, name.translated(0, 14), figures, theme.font("small"), ink)

        chart = QRectF(
            name.right() + 4, line.top() + 3, line.right() - name.right() - 4, line.height() - 5
        )
        paint.box(painter, chart, theme.colour("raised", 0.6), radius=2)
        top = max(full, left[-1], 1)
        bins = min(_BINS, top + 1)
        heights, pitch = (
            Counter(-(-value * (bins - 1) // top) for value in left),
            chart.width() / bins,
        )
        for place, times in heights.items():
            height = max(1.5, chart.height() * times / max(heights.values()))
            column = QRectF(
                chart.left() + place * pitch, chart.bottom() - height, pitch - 1, height
            )
            paint.box(
                painter,
                column,
                theme.side(ship.seat) if place else theme.colour("warning"),
                radius=1,
            )
        words = (
            f"It has {now} of {full} now. In 8 rolls of 10 it ends with {low} to {high}. "
            f"The mean is {sum(left) / len(left):.1f}. The bars run from none to all."
        )
        page.explain(line, ship.name, words, _TOPIC)
