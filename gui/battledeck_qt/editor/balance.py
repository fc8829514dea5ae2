"""Has the computer fight the open scenario many times, and shows how the sides fare."""

from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from battledeck.core.batches import Result, play_one
from battledeck.core.ruleset import DEFAULT_LEVEL
from battledeck.lab.editor.balance import Balance
from battledeck.lab.rates import Rate
from battledeck.rulesets import RULESETS
from battledeck_qt.editor.desk import ScenarioDesk
from battledeck_qt.editor.forms import narrow
from battledeck_qt.look import paint, theme, widgets
from battledeck_qt.look.widgets import button, column, label, row, tip
from battledeck_qt.shell.jobs import Batch
from battledeck_qt.studio.fields import Menu, titled

_BATTLES = (100, 20, 50, 200, 500, 1000)
"""The usual number first."""
_HELP = "The share of battles won. The true share lies between the ticks, 19 times in 20."


class BalancePanel(QWidget):
    wanted = Signal()

    def __init__(self, desk: ScenarioDesk) -> None:
        super().__init__()
        self._desk, self._fought, self._stale = desk, desk.draft, False
        self.balance: Balance | None = None
        self._ending = ""
        self.batch = Batch(self)
        self._battles = Menu("Battles", {n: f"{n} battles" for n in sorted(_BATTLES)})
        self._battles.choose(_BATTLES[0])
        self._level = Menu("Level", titled(list(RULESETS[desk.draft.ruleset].bots)))
        self._level.choose(DEFAULT_LEVEL)
        self._level.setToolTip("How well the computer plays every side")
        self._run = button("Run", self.wanted.emit, look="slim")
        self._cancel = button("Cancel", partial(self.stop, "Cancelled after "), look="slim")
        self._chart = widgets.Drawing(self._paint)
        self._chart.setAccessibleName("Wins")
        self._chart.setToolTip(tip(_HELP))
        self._chart.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        narrow(state := label(look="small", wrap=True))
        self._state = state
        choices = row(self._battles, self._level, self._run, self._cancel, gap=4)
        choices.setStretch(0, 6)
        choices.setStretch(1, 5)
        self.setLayout(column(choices, self._chart, state, margin=8, gap=4))
        self.batch.arrived.connect(self._record)
        self.batch.finished.connect(partial(self.stop, ""))
        self.batch.failed.connect(partial(self.stop, "A worker process stopped after "))
        desk.opened.connect(self._forget)
        desk.rested.connect(self._compare)

    def start(self) -> None:
        """For a scenario with no grave problem."""
        self._fought, self._stale = self._desk.draft, False
        self.balance = Balance(self._desk.setup, self._battles.value)
        ruleset = RULESETS[self._desk.draft.ruleset]
        self.batch.start(
            partial(play_one, ruleset, self.balance.setup, [self._level.value]), self.balance.seeds
        )
        self._refresh()

    def stop(self, ending: str) -> None:
        self.batch.cancel()
        self._ending = ending
        self._refresh()

    def _forget(self) -> None:
        self.balance = None
        self.stop("")

    def _record(self, result: Result) -> None:
        assert self.balance is not None
        self.balance.results.append(result)
        self._refresh()

    def _compare(self) -> None:
        """The scenario may have changed, or a design in it."""
        self._stale = self.balance is not None and self.balance.setup != self._desk.setup
        self._refresh()

    def _rates(self) -> list[tuple[str, int | None, Rate]]:
        if self.balance is None:
            return []
        draft, seats = self._fought, range(len(self._fought.sides))
        wins = [(draft.side_name(seat), seat, self.balance.wins(seat)) for seat in seats]
        return [*wins, ("Drawn", None, self.balance.draws)]

    def _refresh(self) -> None:
        self._run.setVisible(not self.batch.busy)
        self._cancel.setVisible(self.batch.busy)
        self._state.setText(self._words())
        self._chart.setAccessibleDescription("; ".join(f"{n} {r}" for n, _, r in self._rates()))
        self._chart.update()

    def _words(self) -> str:
        if (balance := self.balance) is None:
            return "The computer plays every side, many times over, to show who wins and how soon."
        done = len(balance.results)
        battles = f"{done} of {len(balance.seeds)}" if self.batch.busy else f"{self._ending}{done}"
        length = f" · {balance.mean_rounds:.1f} rounds on average" * bool(done)
        return f"{battles} battles{length}{' · changed since' * self._stale}"

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        if not (rates := self._rates()):
            return
        if self.batch.busy and self.balance:
            bar = QRectF(rect.left(), rect.bottom() - 3, rect.width(), 3)
            paint.box(painter, bar, theme.colour("raised"), radius=1.5)
            bar.setWidth(bar.width() * self.balance.progress)
            paint.box(painter, bar, theme.colour("accent"), radius=1.5)
        pitch = min(theme.scaled(40), (rect.height() - 6) / len(rates))
        with paint.saved(painter, 0.5 if self._stale else 1):
            for number, (name, seat, rate) in enumerate(rates):
                _paint_rate(
                    painter, QRectF(0, 2 + number * pitch, rect.width(), pitch), name, seat, rate
                )


def _paint_rate(painter: QPainter, rect: QRectF, name: str, seat: int | None, rate: Rate) -> None:
    font, text = theme.font("small"), theme.colour("text")
    colour: QColor = theme.colour("faint") if seat is None else theme.side(seat)
    line = QRectF(rect.left(), rect.top(), rect.width(), font.pixelSize() + 4)
    if seat is not None:
        paint.side_mark(painter, QPointF(line.left() + 5, line.center().y()), 4, seat)
    figures = str(rate) if rate.battles else ""
    paint.text(painter, line, figures, theme.font("small", bold=True), text, paint.RIGHT)
    paint.text(
        painter, line.adjusted(15, 0, -paint.width_of(figures, font) - 12, 0), name, font, text
    )
    track = QRectF(
        line.left() + 1,
        line.bottom() + 2,
        line.width() - 2,
        max(4, min(9, rect.height() - line.height() - 6)),
    )
    paint.box(painter, track, theme.colour("raised"), radius=2)
    if rate.battles:
        paint.box(
            painter, track.adjusted(0, 0, -track.width() * (1 - rate.share), 0), colour, radius=2
        )
        low, high = (track.left() + track.width() * end for end in rate.interval)
        middle = track.center().y()
        painter.setPen(paint.pen(text, 1.2))
        painter.drawLine(QLineF(low, middle, high, middle))
        painter.drawLines([QLineF(x, track.top() - 1, x, track.bottom() + 1) for x in (low, high)])
