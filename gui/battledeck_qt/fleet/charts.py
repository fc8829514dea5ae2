"""The charts of a battle: health over time, damage by source, and luck."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from battledeck.core.words import count
from battledeck.fleet.contest import AnyView
from battledeck.fleet.report import Luck, Report
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.chart import SYMBOLS, Chart


def _over_time(name: str, view: AnyView, report: Report) -> Any:
    chart, rounds = Chart(name), max(1, int(report.health[0][-1][0] + 0.999))
    word = f"{view.setup.round_name.title()} " * (rounds < 9)
    chart.getAxis("bottom").setTicks(
        [[(n + 0.5, f"{word}{n + 1}") for n in range(0, rounds, 1 + rounds // 30)]]
    )
    chart.getAxis("bottom").setStyle(tickLength=0, tickTextOffset=8)
    for edge in range(1, rounds + 1):
        chart.addItem(pg.InfiniteLine(edge, pen=pg.mkPen(theme.colour("border", 0.6))))
    chart.setXRange(0, rounds, padding=0.012)
    return chart


def _line(
    chart: Any, seat: int, marks: list[tuple[float, float]], spots: list[tuple[float, float]]
) -> None:
    colour = theme.side(seat)
    chart.plot(
        *zip(*marks, strict=True), stepMode="right", pen=pg.mkPen(colour, width=2.5), antialias=True
    )
    mark = {"symbol": SYMBOLS[seat], "symbolBrush": colour, "symbolPen": None, "symbolSize": 11}
    chart.plot(*zip(*spots, strict=True), pen=None, antialias=True, **mark)


def health(view: AnyView, report: Report) -> QWidget:
    chart = _over_time("Health, round by round", view, report)
    highest = max(value for marks in report.health for _, value in marks)
    chart.setYRange(-highest / 18, highest * 1.04, padding=0.012)
    for seat, marks in enumerate(report.health):
        losses = [(s.lost, s.ship.name) for s in report.ships if s.lost and s.ship.seat == seat]
        _line(chart, seat, marks, [marks[0], *(spot for spot, _ in losses), marks[-1]])
        for (time, left), name in losses:
            plate = theme.colour("panel", 0.85)
            # Near the left edge, words that ran to the left would be cut off.
            anchor = (-0.05, 1) if time < marks[-1][0] / 6 else (1.05, 0)
            caption = pg.TextItem(f"{name} lost", theme.side(seat), anchor=anchor, fill=plate)
            caption.setFont(theme.font("small"))
            caption.setPos(time, left)
            chart.addItem(caption)
    widget: QWidget = chart
    return widget


def sources(view: AnyView, report: Report) -> QWidget:
    bars = [
        (seat, name, damage)
        for seat, dealt in enumerate(report.sources)
        for name, damage in dealt.most_common()
    ]
    if not bars:
        return _note("Nothing has been hit.")
    chart = Chart("Damage by source")
    # Each side's bars stand together, with a gap after them.
    places = [index + seat / 2 for index, (seat, *_) in enumerate(bars)]
    for place, (seat, _, damage) in zip(places, bars, strict=True):
        chart.addItem(
            pg.BarGraphItem(
                x0=0,
                y=[place],
                height=0.7,
                width=[damage],
                brush=theme.side(seat),
                pen=pg.mkPen(None),
            )
        )
        figure = pg.TextItem(
            f"{damage} · {view.setup.sides[seat]}", theme.colour("text"), anchor=(-0.03, 0.5)
        )
        figure.setFont(theme.font("small"))
        figure.setPos(damage, place)
        chart.addItem(figure)
    chart.getAxis("left").setTicks(
        [[(place, name) for place, (_, name, _) in zip(places, bars, strict=True)]]
    )
    chart.getAxis("left").setWidth(80)
    chart.invertY()
    chart.setRange(
        xRange=(0, 1.3 * max(bar[2] for bar in bars)),
        yRange=(-0.6, max(5, places[-1] + 0.6)),
        padding=0,
    )
    widget: QWidget = chart
    return widget


def luck(view: AnyView, report: Report) -> QWidget:
    if not any(each.rolls for each in report.luck):
        return _note("No dice have been rolled.")
    chart = _over_time("Scores against expectation", view, report)
    chart.addItem(
        pg.InfiniteLine(0, 0, pen=pg.mkPen(theme.colour("muted"), style=Qt.PenStyle.DashLine))
    )
    for seat, each in enumerate(report.luck):
        _line(chart, seat, each.marks, [each.marks[-1]])
    verdicts = (
        _verdict(side, each) for side, each in zip(view.setup.sides, report.luck, strict=True)
    )
    words = " ".join(
        ["Each line sums a side's scores, less what as many dice score on average.", *verdicts]
    )
    return widgets.frame(widgets.column(chart, widgets.label(words, "small", wrap=True)))


def _verdict(side: str, luck: Luck) -> str:
    total = luck.marks[-1][1]
    ordinary = abs(total) <= luck.deviation
    kind = (
        "ordinary"
        if ordinary
        else f"{'very ' * (abs(total) > 2 * luck.deviation)}{'un' * (total < 0)}lucky"
    )
    return f"{side}: {total:+.1f} in {count(luck.rolls, 'roll')}, which is {kind}."


def _note(words: str) -> QWidget:
    note = widgets.label(words, "muted")
    note.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return note
