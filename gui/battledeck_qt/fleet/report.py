"""How a battle went: a chart of each side's points, and what each ship did."""

from functools import partial

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from battledeck.fleet.report import Report, Service
from battledeck.fleet.state import FleetView
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.sheets.ship import silhouette

_SYMBOLS = ("o", "d", "t1", "s")
"""The sides' shapes, as pyqtgraph names them."""
_COLUMNS = ("Dealt", "Taken", "Kills")
_LINE, _FIGURE = 32, 52


def report_panel(view: FleetView, report: Report) -> QWidget:
    key: list[widgets.Part] = []
    for seat, side in enumerate(view.setup.sides):
        key += [widgets.side_mark(seat), label(side), 8]
    chart = column(
        row(label("POINTS LEFT", "caption"), None, *key), _chart(view, report), margin=14
    )

    ships = sorted(report.ships, key=lambda s: (s.ship.seat != view.seat, s.ship.seat, -s.dealt))
    table = widgets.Drawing(partial(_paint_table, ships))
    table.setMinimumHeight(_LINE * (len(ships) + 1))
    table.setAccessibleName("What each ship did")
    record = widgets.frame(column(widgets.scrolling(table), margin=10), "box")
    record.setFixedWidth(440)
    return widgets.frame(row(widgets.frame(chart, "box"), record, gap=16))


def _chart(view: FleetView, report: Report) -> QWidget:
    chart = pg.PlotWidget(background=None, enableMenu=False)
    chart.setAccessibleName("Points left, round by round")
    chart.setStyleSheet("background: transparent")
    chart.setMouseEnabled(x=False, y=False)
    chart.hideButtons()
    for name in ("left", "bottom"):
        axis = chart.getAxis(name)
        axis.setPen(theme.colour("border"))
        axis.setTextPen(theme.colour("muted"))
        axis.setTickFont(theme.font("small"))
    rounds = view.status.round
    names = [
        (n + 0.5, f"{'Round ' * (rounds < 9)}{n + 1}") for n in range(0, rounds, 1 + rounds // 30)
    ]
    chart.getAxis("bottom").setTicks([names])
    chart.getAxis("bottom").setStyle(tickLength=0, tickTextOffset=8)
    for edge in range(1, rounds + 1):
        chart.addItem(pg.InfiniteLine(edge, pen=pg.mkPen(theme.colour("border", 0.6))))
    highest = max(marks[0][1] for marks in report.points)
    chart.setRange(xRange=(0, rounds), yRange=(-highest / 18, highest * 1.04), padding=0.012)

    plate = theme.colour("panel", 0.85)
    for seat, marks in enumerate(report.points):
        times, points = zip(*marks, strict=True)
        line = pg.mkPen(theme.side(seat), width=2.5)
        chart.plot(times, points, stepMode="right", pen=line, antialias=True)
        mark = {"symbol": _SYMBOLS[seat], "symbolBrush": theme.side(seat), "symbolPen": None}
        losses = [(s.lost, s.ship.name) for s in report.ships if s.lost and s.ship.seat == seat]
        spots = [marks[0], *(spot for spot, _ in losses), marks[-1]]
        chart.plot(*zip(*spots, strict=True), pen=None, symbolSize=11, antialias=True, **mark)
        for (time, left), name in losses:
            caption = pg.TextItem(f"{name} lost", theme.side(seat), anchor=(1.05, 0), fill=plate)
            caption.setFont(theme.font("small"))
            caption.setPos(time, left)
            chart.addItem(caption)
    widget: QWidget = chart
    return widget


def _paint_table(ships: list[Service], painter: QPainter, rect: QRectF) -> None:
    muted, small = theme.colour("muted"), theme.font("small")

    def figures(line: QRectF, values: tuple[object, ...], colour: str) -> None:
        for place, value in enumerate(reversed(values)):
            cell = line.adjusted(0, 0, -6 - place * _FIGURE, 0)
            font = theme.font("small", bold=True) if colour == "muted" else theme.font()
            paint.text(painter, cell, str(value).upper(), font, theme.colour(colour), paint.RIGHT)

    line = QRectF(rect.left(), rect.top() - 4, rect.width(), _LINE)
    paint.text(painter, line.adjusted(4, 0, 0, 0), "SHIP", theme.font("small", bold=True), muted)
    figures(line, _COLUMNS, "muted")
    for ship, dealt, taken, kills, _ in ships:
        line.translate(0, _LINE)
        spot, colour = QPointF(line.left() + 18, line.center().y()), theme.side(ship.seat)
        art.draw_turned(
            painter, silhouette(ship), spot, 30, 0, theme.faded(colour, 1 if ship.alive else 0.4)
        )
        paint.side_mark(painter, spot + QPointF(26, 0), 3.5, ship.seat)
        name = QRectF(line.left() + 54, line.top(), 112, _LINE)
        paint.text(painter, name, ship.name, theme.font(), theme.colour("text"))
        fate = QRectF(name.right() + 6, line.top(), 70, _LINE)
        if ship.alive:
            bar = QRectF(fate.left(), fate.center().y() - 2.5, 60, 5)
            paint.meter(painter, bar, 1 - ship.damage / ship.boxes, colour)
        else:
            paint.text(painter, fate, ship.fate, small, muted)
        figures(line, (dealt, taken, kills), "text")
