"""The exact odds of one volley, by or at the design in hand."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from battledeck.board import QUADRANTS
from battledeck.core.content import Key
from battledeck.core.errors import BattledeckError
from battledeck.core.knobs import Knob
from battledeck.core.words import percent
from battledeck.files.stock import Stock
from battledeck.fleet.modules import CARDS
from battledeck.fleet.odds import Odds
from battledeck.fleet.ranging import Drill, Ranging
from battledeck.fleet.tuning import catalogue_of
from battledeck.lab.bench import Bench
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import action, tool
from battledeck_qt.look.chart import Chart
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.shipyard import odds_charts as charts
from battledeck_qt.shipyard.odds_charts import Figures
from battledeck_qt.studio.desk import Desk
from battledeck_qt.studio.exhibit import Exhibit, Table, around, shared
from battledeck_qt.studio.fields import Menu
from battledeck_qt.studio.numbers import KnobRow
from battledeck_qt.studio.rivals import Rivals

_WAYS = {True: "Firing at", False: "Fired on by"}
_CARDS = {n: f"{n} of each weapon" for n in range(1, CARDS + 1)}
_PRIMED = {0: "No defence primed"} | {n: f"{n} of each defence" for n in range(1, CARDS + 1)}
_QUADRANTS = {quadrant: f"On the {quadrant}" for quadrant in QUADRANTS}
_SAVED, _PINNED = "saved", "pinned"


class OddsPanel(Exhibit):
    def __init__(self, desk: Desk, rivals: Rivals) -> None:
        super().__init__(desk)
        self._rivals, self._distance = rivals, catalogue_of(desk.stock).tuning.span("medium")[0]
        self._pinned: Bench | None = None
        self._earlier: tuple[object, Figures | None] = None, None
        self.now: Figures | None = None
        self.then: Figures | None = None
        self._way, self._other, self._overlay = Menu("Way", _WAYS), Menu("Target"), Menu("Overlay")
        self._cards, self._primed = Menu("Cards fired", _CARDS), Menu("Defences primed", _PRIMED)
        self._quadrant, self._range = Menu("Quadrant", _QUADRANTS), KnobRow(42)
        self._cards.choose(2)
        for menu in (
            self._way,
            self._other,
            self._overlay,
            self._cards,
            self._primed,
            self._quadrant,
        ):
            menu.chosen.connect(self.refresh)
        self._range.turned.connect(self._set_range)
        self._range.figure.setFixedWidth(32)
        pin = action(self, "Pin", self._pin, icon="pin")
        pin.setToolTip("Pin the design as it is now, to compare others with.")
        self._headline, self._was = label(look="heading"), label(look="small")
        self._was.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._headline.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._picture = self._lay_out_charts()
        layout = column(
            shared((self._way, 4), (self._other, 4), (self._overlay, 5), (tool(pin), 0)),
            shared((self._cards, 1), (self._primed, 1)),
            shared((self._range, 1), (self._quadrant, 1)),
            self._picture,
            gap=4,
        )
        layout.setStretchFactor(self._picture, 1)
        self.setLayout(layout)
        self.setProperty("topic", "Exact odds")
        rivals.changed.connect(self._follow_rivals)
        self._follow_rivals()

    def _lay_out_charts(self) -> QWidget:
        names = (
            "Damage",
            "Mean damage by range",
            "What each defence stops",
            "Mean damage by quadrant",
        )
        self.charts = damage, ranges, stops, sides = [Chart(name) for name in names]
        stops.invertY()
        stops.hideAxis("bottom")
        ranges.pick = lambda x, _: self._set_range(round(x))
        for chart, place in (
            (damage, round),
            (ranges, lambda x: round(x) - 1),
            (sides, charts.side_at),
        ):
            chart.explain = partial(self._explain, chart.accessibleName(), place)
        middle = shared((around(_title(names[1]), ranges), 1), (around(_title(names[2]), stops), 1))
        titles = row(
            _title("By the arc that it fires from"), _title("By the quadrant that it strikes")
        )
        layout = column(self._headline, self._was, damage, middle, titles, sides, gap=2)
        for line, share in ((2, 10), (3, 10), (5, 7)):
            layout.setStretch(line, share)
        return widgets.frame(layout)

    @property
    def picture(self) -> QWidget:
        return self._picture

    def _follow_rivals(self) -> None:
        self._offer()
        self._other.choose(self._rivals.keys[0])
        self.follow()

    def _offer(self) -> None:
        bench, pinned = self.desk.bench, self._pinned
        self._other.offer({key: bench.stock.name_of(key) for key in bench.designs})
        pins = {_PINNED: f"Over {pinned.stock.name_of(pinned.design)}, pinned"} if pinned else {}
        self._overlay.offer({_SAVED: "Over last saved", **pins, "": "No overlay"})

    def _pin(self) -> None:
        self._pinned = self.desk.bench
        self._offer()
        self._overlay.choose(_PINNED)
        self.refresh()

    def _set_range(self, distance: int) -> None:
        self._distance = distance
        self.refresh()

    def _figures(self, bench: Bench, other: Key, drill: Drill) -> Figures:
        """The other ship is as that bench knew it, or else as it is now."""
        stock = bench.stock
        if other not in stock:
            stock = Stock({**self.desk.stock.own, **stock.own})
        ships = (stock[bench.design], stock[other])[:: 1 if self._way.value else -1]
        return Figures.of(Ranging(ships[0], ships[1], catalogue_of(stock), drill))

    def _overlaid(self, other: Key, drill: Drill) -> Figures | None:
        bench = {_SAVED: self.desk.workshop.as_saved, _PINNED: self._pinned}.get(
            self._overlay.value
        )
        if bench is None or bench.fights_like(self.desk.bench):
            return None
        asked = bench.stock, bench.design, other, self.desk.stock[other], drill, self._way.value
        if asked != self._earlier[0]:
            self._earlier = asked, self._figures(bench, other, drill)
        return self._earlier[1]

    def refresh(self) -> None:
        self._offer()
        reach = catalogue_of(self.desk.stock).tuning.span("long")[1]
        self._distance = max(1, min(self._distance, reach))
        self._range.show_knob(
            Knob(
                (), "Range", self._distance, 1, reach, "Every weapon that reaches is taken to bear."
            )
        )
        drill = Drill(self._distance, self._cards.value, self._quadrant.value, self._primed.value)
        try:
            self.now = self._figures(self.desk.bench, self._other.value, drill)
            self.then = self._overlaid(self._other.value, drill)
        except BattledeckError as error:
            self.now = self.then = None
            self._headline.setText("Too large to work out")
            self._was.setText(str(error))
        for chart in self.charts:
            chart.plotItem.setVisible(self.now is not None)
        if self.now:
            self._draw(self.now, self.then)

    def _draw(self, now: Figures, then: Figures | None) -> None:
        low, high = now.odds.spread()
        self._headline.setText(_summary(now.odds))
        was = f" The line: {_summary(then.odds)}." if then else ""
        self._was.setText(f"Usually {low}–{high}, of {now.boxes} boxes.{was}")
        charts.show(self.charts, now, then, self._distance)

    def _rows(self) -> Iterator[tuple[str, object, float | str, float | str]]:
        def measures(figures: Figures | None) -> dict[tuple[str, object], float]:
            return (
                {}
                if figures is None
                else {
                    ("Volley", "mean damage"): figures.odds.mean,
                    ("Volley", "chance to destroy"): figures.odds.kill,
                    **{("Damage", n): float(p) for n, p in enumerate(figures.odds.pmf)},
                    **{("Mean damage by range", n): m for n, m in enumerate(figures.by_range, 1)},
                    **{
                        ("Mean damage by quadrant", n): m
                        for n, m in zip(charts.SIDE_NAMES, figures.by_side, strict=True)
                    },
                    **{("What each defence stops", n): m for n, m in figures.stops.items()},
                }
            )

        now, then = measures(self.now), measures(self.then)
        for key in now | then:
            yield *key, now.get(key, 0), then.get(key, 0) if then else ""

    def _explain(self, chart: str, place_of: Callable[[float], int], x: float, _: float) -> str:
        rows, place = [row for row in self._rows() if row[0] == chart], place_of(x)
        if not 0 <= place < len(rows):
            return ""
        _name, which, now, then = rows[place]
        form = ".2%" if chart == "Damage" else ".2f"
        return f"{chart}, {which}: {now:{form}}" + (
            f", and {then:{form}} before" if then != "" else ""
        )

    def table(self) -> Table:
        return [("chart", "at", "now", "overlay"), *self._rows()] if self.now else []


def _summary(odds: Odds) -> str:
    return f"{odds.mean:.1f} damage, {percent(odds.kill) if odds.kill else 'no chance'} to destroy"


def _title(words: str) -> QWidget:
    title = label(words, "caption")
    title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return title
