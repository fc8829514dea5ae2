"""A panel of results, whose chart can be saved as PNG and whose table as CSV."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from battledeck.lab.rates import Rate
from battledeck_qt.look.widgets import column, row
from battledeck_qt.studio.desk import Part

Table = Sequence[Sequence[object]]

PERCENTS = [(n / 4, f"{25 * n}%") for n in range(5)]
RATE_COLUMNS = ("win rate", "low (95%)", "high (95%)", "battles")


def rate_cells(rate: Rate) -> list[object]:
    figures = (rate.share, *rate.interval)
    return [*(round(figure, 4) if rate.battles else "" for figure in figures), rate.battles]


def rate_table(heading: str, rates: Iterable[tuple[object, Rate]]) -> Table:
    return [(heading, *RATE_COLUMNS), *((name, *rate_cells(rate)) for name, rate in rates)]


def around(title: QWidget, chart: QWidget, *notes: QWidget) -> QBoxLayout:
    """A chart that takes all the room that its words leave."""
    layout = column(title, chart, *notes, gap=2)
    layout.setStretchFactor(chart, 1)
    return layout


def shared(*parts: tuple[QWidget | QLayout, int]) -> QLayout:
    """A row, with each part's share of its width."""
    line = row(*(part for part, _ in parts), gap=4)
    for place, (_, share) in enumerate(parts):
        line.setStretch(place, share)
    return line


class Exhibit(Part):
    battles_wanted = Signal(object, list, int)
    """A study, the name of each of its matchups, and the one to show first."""

    @property
    def picture(self) -> QWidget:
        return self

    def table(self) -> Table:
        """With its headings. Empty if there is nothing to show yet."""
        raise NotImplementedError
