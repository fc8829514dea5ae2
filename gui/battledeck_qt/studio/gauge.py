"""The win rate of the design in hand. It starts again whenever anything that counts has changed."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from battledeck.core.craft import Matchup
from battledeck.lab.dials import matchup
from battledeck.lab.rates import Rate
from battledeck.lab.studies import BATTLES_A_JOB, Study
from battledeck_qt.look import paint, theme, widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.studio.desk import Desk, later
from battledeck_qt.studio.exhibit import Exhibit, Table, rate_table
from battledeck_qt.studio.rivals import Rivals
from battledeck_qt.studio.running import Runner, progress_bar, run_button

_BATTLES = 400
"""Enough for an interval of five points each way."""
_WORTH_RECALLING = 20
_PAUSE_MS = 200
_MOST_ROWS = 4
_ROW = 17


class Gauge(Exhibit):
    def __init__(self, desk: Desk, rivals: Rivals) -> None:
        super().__init__(desk)
        self._rivals = rivals
        self.runner: Runner[Study] = Runner(self)
        self._before, self._measured = Rate(), desk.bench
        self._restart = later(self, _PAUSE_MS, self._start)
        self._figure, self._words = label(look="title"), label(look="small")
        self._figure.setFixedWidth(70)
        self._words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._bars = widgets.Drawing(self._paint)
        self._bars.setAccessibleName("Win rate")
        self._battles = button("Battles", self._list_battles, "replay")
        self._battles.setToolTip("List these battles, and replay any of them.")
        run = run_button(self.runner, "More", self._more)
        top = row(self._figure, self._words, self._battles, run, gap=5)
        top.setStretchFactor(self._words, 1)
        self.setLayout(column(top, self._bars, progress_bar(self.runner), rivals, gap=3))
        self.setProperty("topic", "The win rate")
        self.runner.advanced.connect(self._show)
        rivals.changed.connect(self._start_afresh)
        self._show()

    @property
    def rate(self) -> Rate:
        return self.runner.study.rate() if self.runner.study else Rate()

    def _matchups(self) -> list[Matchup]:
        return [matchup(self.desk.bench, key, self._rivals.ground) for key in self._rivals.keys]

    def refresh(self) -> None:
        study = self.runner.study
        same = self._measured.fights_like(self.desk.bench)
        if study and (same or study.matchups == self._matchups()):
            return
        if study:
            self._before = self.rate if self.rate.battles >= _WORTH_RECALLING else self._before
            self.runner.clear()
        self._restart.start()

    def _start_afresh(self) -> None:
        self.runner.clear()
        self._before = Rate()
        self.follow()

    @property
    def _each(self) -> int:
        return BATTLES_A_JOB * -(-_BATTLES // len(self._rivals.keys) // BATTLES_A_JOB)

    def _start(self) -> None:
        self._measured = self.desk.bench
        self.runner.start(Study(self._matchups(), self._each))

    def _more(self) -> None:
        if study := self.runner.study:
            self.runner.start(study.continued(self._each))

    def _list_battles(self) -> None:
        self.battles_wanted.emit(self.runner.study, self._labels, 0)

    @property
    def _labels(self) -> list[str]:
        return [f"Against {name}" for name in self._rivals.names]

    def _rates(self) -> list[tuple[str, Rate]]:
        study, names = self.runner.study, self._rivals.names
        if not study or len(study.matchups) != len(names):
            return [(name, Rate()) for name in names]
        return [(name, study.rate(place)) for place, name in enumerate(names)]

    def _rows(self) -> list[tuple[str, Rate]]:
        rates = self._rates()
        return rates if len(rates) <= _MOST_ROWS else [(f"{len(rates)} rivals", self.rate)]

    def _show(self) -> None:
        rate, (low, high) = self.rate, self.rate.interval
        was = f", and was {self._before.share:.0%}" if self._before.battles else ""
        sure = f"{100 * low:.0f}–{high:.0%}, in " if rate.battles else ""
        state = self.runner.state if self.runner.study else "starting…"
        self._figure.setText(f"{rate.share:.0%}" if rate.battles else "–")
        self._words.setText(f"win rate{was}\n{sure}{state}")
        self._battles.setEnabled(bool(rate.battles))
        self.desk.measured = self._rivals.words, rate
        self._bars.setFixedHeight(_ROW * len(self._rows()))
        self._bars.update()
        lines = [f"{name}: {rate}" for name, rate in self._rates() if rate.battles]
        help = "Between computer players, with a draw as half. The band is a 95% interval."
        self._bars.setToolTip(widgets.tip("\n".join((*lines, help))))

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        rows, small = self._rows(), theme.font("small")
        for place, (name, rate) in enumerate(rows):
            line = QRectF(rect.left(), place * _ROW, rect.width(), _ROW)
            if len(rows) > 1:
                words = QRectF(line.left(), line.top(), 84, _ROW)
                paint.text(painter, words, name, small, theme.colour("muted"))
                figure = f"{rate.share:.0%}" * bool(rate.battles)
                paint.text(painter, line, figure, small, theme.colour("text"), paint.RIGHT)
                line.adjust(86, 0, -34, 0)
            _paint_rate(
                painter,
                line.adjusted(5, 4, -5, -4),
                rate,
                self._before if len(rows) == 1 else Rate(),
            )

    def table(self) -> Table:
        return rate_table("rival", self._rates())


def _paint_rate(painter: QPainter, track: QRectF, rate: Rate, before: Rate) -> None:
    def spot(share: float) -> QPointF:
        return QPointF(track.left() + track.width() * share, track.center().y())

    paint.box(painter, track, theme.colour("raised"), radius=4)
    if rate.battles:
        low, high = (spot(end).x() for end in rate.interval)
        band = QRectF(low, track.top(), high - low, track.height())
        paint.box(painter, band, theme.colour("accent", 0.45), radius=4)
    painter.setPen(paint.pen(theme.colour("muted")))
    painter.drawLine(QLineF(spot(0.5) - QPointF(0, 7), spot(0.5) + QPointF(0, 7)))
    if before.battles:
        paint.dot(painter, spot(before.share), 4, None, theme.colour("text"), 1.2)
    if rate.battles:
        paint.dot(painter, spot(rate.share), 5, theme.colour("accent"))
