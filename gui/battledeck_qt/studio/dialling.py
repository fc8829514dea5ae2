"""One number against the win rate: swept across its range, or searched for an even fight."""

from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from battledeck.core.errors import Refused
from battledeck.lab.bench import Bench
from battledeck.lab.dials import Dial, Sweep, dials, search
from battledeck.lab.rates import Rate
from battledeck.lab.search import Search
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.chart import Chart
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.studio.desk import Desk
from battledeck_qt.studio.exhibit import PERCENTS, Exhibit, Table, around, rate_table
from battledeck_qt.studio.fields import Menu
from battledeck_qt.studio.numbers import Figure
from battledeck_qt.studio.rivals import Rivals
from battledeck_qt.studio.running import Runner, progress_bar, run_button

Kind = TypeVar("Kind", Sweep, Search)

_EFFORT = {40: "40 battles a value", 120: "120 battles a value", 400: "400 battles a value"}
_STALE = "The library has changed since this was measured."


class _DialPanel(Exhibit, Generic[Kind]):
    quick = False

    def __init__(
        self, desk: Desk, rivals: Rivals, verb: str, option: QWidget, *foot: QWidget
    ) -> None:
        super().__init__(desk)
        self.rivals = rivals
        self.runner: Runner[Kind] = Runner(self)
        self.ran: tuple[Bench, Dial, list[str]] | None = None
        """What the study began from, and its rivals' names."""
        self._dials: list[Dial] = []
        self._ranged: object = None
        self._number, self._ends = Menu("Number"), (Figure("From"), Figure("To"))
        self._number.chosen.connect(self.refresh)
        self.chart, self._title, self.verdict = (
            Chart(verb),
            label(wrap=True),
            label(look="muted", wrap=True),
        )
        self.chart.explain, self.chart.pick = self._explain, self._pick
        self._battles = button("Battles", lambda: self.list_battles(0), "replay")
        self._picture = widgets.frame(around(self._title, self.chart, self.verdict))
        low, high = self._ends
        top = row(self._number, label("from", "muted"), low, label("to", "muted"), high, gap=5)
        second = row(option, run_button(self.runner, verb, self._start), gap=5)
        for line in (top, second):
            line.setStretch(0, 1)
        layout = column(
            top,
            second,
            progress_bar(self.runner),
            self._picture,
            row(self._battles, None, *foot),
            gap=6,
        )
        layout.setStretchFactor(self._picture, 1)
        self.setLayout(layout)
        self.runner.advanced.connect(self.draw)

    @property
    def picture(self) -> QWidget:
        return self._picture

    @property
    def dial(self) -> Dial:
        return next(dial for dial in self._dials if self._name(dial) == self._number.value)

    @property
    def stale(self) -> bool:
        return self.ran is not None and not self.ran[0].fights_like(self.desk.bench)

    def refresh(self) -> None:
        self._dials = list(dials(self.desk.bench))
        self._number.offer({self._name(dial): dial.label for dial in self._dials})
        knob = self.dial.knob
        if (ranged := (self._number.value, knob.low, knob.high)) != self._ranged:
            self._ranged = ranged
            for figure, end in zip(self._ends, (knob.low, max(knob.high, knob.value)), strict=True):
                figure.show_knob(knob._replace(value=end))
        self.draw()

    def _start(self) -> None:
        self.refresh()
        low, high = sorted(figure.value() for figure in self._ends)
        try:
            study, names = self.make(self.dial, (low, high))
        except Refused as refusal:
            self.desk.said.emit(str(refusal))
            return
        self.ran = self.desk.bench, self.dial, names
        self.runner.start(study)

    def make(self, dial: Dial, ends: tuple[float, float]) -> tuple[Kind, list[str]]:
        raise NotImplementedError

    def words(self) -> str:
        raise NotImplementedError

    def rates(self) -> dict[float, Rate]:
        study = self.runner.study
        rates: dict[float, Rate] = study.rates() if study else {}
        return {value: rate for value, rate in rates.items() if rate.battles}

    def draw(self) -> None:
        if not self._dials:
            return
        study, rates = self.runner.study, self.rates()
        bench, dial, names = self.ran or (self.desk.bench, self.dial, self.rival_names)
        knob, title = dial.knob, f"{bench.stock.name_of(bench.design)} against {', '.join(names)}"
        values = study.values if study else [knob.low, knob.high]
        low, high = min(*values, knob.value), max(*values, knob.value)
        margin = (high - low or 1) / 20
        self._title.setText(f"{title}, by {dial.label}")
        self.verdict.setText(f"{self.words()} {_STALE * self.stale}".strip())
        self._battles.setEnabled(bool(rates))
        chart, accent, muted = self.chart, theme.colour("accent"), theme.colour("muted")
        chart.ticks("left", PERCENTS, 38)
        chart.ticks("bottom", [(value, knob.shown(value)) for value in knob.spread(9, low, high)])
        with chart.drawing((low - margin, high + margin), (-0.03, 1.08)):
            chart.line([low - margin, high + margin], [0.5, 0.5], muted, 1, dashed=True)
            now = self.present(knob.value)
            chart.line([now] * 2, [0, 1], theme.colour("faint"), 1)
            chart.caption(now, 1, "now" if not self.stale else "then", muted, (0.5, 1))
            if rates:
                lows, highs = zip(*(rate.interval for rate in rates.values()), strict=True)
                shares = [rate.share for rate in rates.values()]
                chart.band(list(rates), lows, highs, theme.colour("accent", 0.18))
                chart.line(list(rates), shares, accent)
                chart.dots(list(rates), shares, accent)
            self.mark()

    @property
    def rival_names(self) -> list[str]:
        return self.rivals.names

    def present(self, measured: float) -> float:
        """The number's value, which was this when it was measured."""
        return measured

    def mark(self) -> None:
        """Adds to the chart."""

    def _nearest(self, x: float) -> float | None:
        return min(self.rates(), key=lambda value: abs(value - x), default=None)

    def _explain(self, x: float, _: float) -> str:
        if (value := self._nearest(x)) is None or not self.ran:
            return ""
        rate, shown = self.rates()[value], self.ran[1].knob.shown(value)
        return f"At {shown}: {rate}, in {rate.battles} battles. Click to list them."

    def _pick(self, x: float, _: float) -> None:
        if (value := self._nearest(x)) is not None and self.runner.study:
            self.list_battles(self.runner.study.settings.index(value))

    def list_battles(self, place: int) -> None:
        if self.ran and (study := self.runner.study):
            _, dial, rivals = self.ran
            names = [
                f"{dial.label} {dial.knob.shown(value)}, against {rivals[each % len(rivals)]}"
                for each, value in enumerate(study.settings)
            ]
            self.battles_wanted.emit(study, names, place)

    def table(self) -> Table:
        if not (self.ran and self.rates()):
            return []
        return rate_table(self.ran[1].label, self.rates().items())

    def _name(self, dial: Dial) -> object:
        """It stays the same when an edit makes a copy of the design."""
        return ("" if dial.is_own(self.desk.bench) else dial.key, dial.knob.route)


class SweepPanel(_DialPanel[Sweep]):
    def __init__(self, desk: Desk, rivals: Rivals) -> None:
        self._effort = Menu("Battles a value", _EFFORT)
        super().__init__(desk, rivals, "Sweep", self._effort)
        self.setProperty("topic", "Sweeping and balancing")

    def make(self, dial: Dial, ends: tuple[float, float]) -> tuple[Sweep, list[str]]:
        rivals = self.rivals
        sweep = Sweep(self.desk.bench, dial, ends, rivals.keys, rivals.ground, self._effort.value)
        return sweep, rivals.names

    def words(self) -> str:
        if not self.runner.study:
            return "Pick a number, and Sweep measures the win rate across its range."
        return f"{self.runner.state.capitalize()}. The band is a 95% interval."


class BalancePanel(_DialPanel[Search]):
    def __init__(self, desk: Desk, rivals: Rivals) -> None:
        self._rival, self._use = Menu("Rival"), button("Use it", self._apply, "commit", "primary")
        self._made: Bench | None = None
        """What using the answer gave."""
        super().__init__(desk, rivals, "Balance for me", self._rival, self._use)
        self.setProperty("topic", "Sweeping and balancing")
        self._rival.chosen.connect(self.draw)
        rivals.changed.connect(self._follow_rivals)
        self._follow_rivals()

    def _follow_rivals(self) -> None:
        self._offer_rivals()
        self._rival.choose(self.rivals.keys[-1])
        self.follow()

    @property
    def rival_names(self) -> list[str]:
        return [self.desk.stock.name_of(self._rival.value)]

    def present(self, measured: float) -> float:
        best = self.runner.study.best if self.runner.study and self._applied else None
        return measured if best is None else best

    def _offer_rivals(self) -> None:
        bench = self.desk.bench
        self._rival.offer({key: f"Against {bench.stock.name_of(key)}" for key in bench.designs})

    def refresh(self) -> None:
        self._offer_rivals()
        super().refresh()

    def make(self, dial: Dial, ends: tuple[float, float]) -> tuple[Search, list[str]]:
        rival, self._made = self._rival.value, None
        found = search(self.desk.bench, dial, ends, rival, self.rivals.ground)
        return found, [self.desk.stock.name_of(rival)]

    @property
    def _applied(self) -> bool:
        return self._made is not None and self._made.fights_like(self.desk.bench)

    @property
    def stale(self) -> bool:
        return super().stale and not self._applied

    def words(self) -> str:
        study = self.runner.study
        if not (study and self.ran):
            return "Pick a number and a rival, and this searches for the value that makes it even."
        if not self.runner.finished or study.best is None:
            return f"{'Searching: ' * self.runner.running}{self.runner.state}."
        dial, proof = self.ran[1], study.proof
        setting = f"{dial.label} {dial.knob.shown(study.best)}"
        result = f"wins {proof} of {proof.battles} fresh battles"
        if proof.may_be_even:
            return f"{setting} gives an even fight: it {result}."
        why = "Its steps are too coarse" if study.crosses else "Nothing in this range gets there"
        return f"{why} for an even fight. The nearest is {setting}, which {result}."

    def mark(self) -> None:
        study = self.runner.study
        found = self.runner.finished and study and (study.crosses or study.proof.may_be_even)
        ready = bool(found) and not (self.stale or self._applied)
        self._use.setEnabled(ready)
        if self.runner.finished and study and study.best is not None:
            self.chart.dots([study.best], [study.proof.share], theme.colour("good"), "d", 15)

    def _apply(self) -> None:
        study = self.runner.study
        if self.ran and study and (best := study.best) is not None:
            dial = self.ran[1]
            self._rival.setFocus()  # The button is about to be disabled.
            if self.desk.do(f"balance {dial.label}", lambda b: dial.turned(b, best)):
                self._made = self.desk.bench
            self.draw()
