"""How a battle went: its charts, and what each ship did."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from battledeck.fleet.contest import AnyView
from battledeck.fleet.playbook import Playbook
from battledeck.fleet.report import Report, Service
from battledeck_qt.fleet import charts
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.widgets import column, row
from battledeck_qt.sheets.debrief import LINE, key_to, paint_figures, table_of
from battledeck_qt.sheets.ship import silhouette


def report_panel(book: Playbook, view: AnyView, report: Report) -> QWidget:
    pages = {
        f"{book.vitals.capitalize()} left": charts.health(view, report),
        "Damage by source": charts.sources(view, report),
        "Dice luck": charts.luck(view, report),
    }
    tabs, stack = widgets.tabbed(pages, "slim")
    chart = column(tabs, stack, key_to(view.setup.sides), margin=14)

    ships = sorted(report.ships, key=lambda s: (s.ship.seat != view.seat, s.ship.seat, -s.dealt))
    table = table_of("What each ship did", len(ships), partial(_paint_table, book, ships))
    record = widgets.frame(column(table, margin=10), "box")
    widgets.fit_text(record, 440)
    panel = widgets.frame(row(widgets.frame(chart, "box"), record, gap=16))
    panel.setAccessibleName("Report")
    return panel


def _paint_table(book: Playbook, ships: list[Service], painter: QPainter, rect: QRectF) -> None:
    muted, small = theme.colour("muted"), theme.font("small")

    line = QRectF(rect.left(), rect.top() - 4, rect.width(), LINE)
    paint.text(painter, line.adjusted(4, 0, 0, 0), "SHIP", theme.font("small", bold=True), muted)
    paint_figures(painter, line, ("DEALT", "TAKEN", "KILLS"), heading=True)
    for ship, dealt, taken, kills, _ in ships:
        line.translate(0, LINE)
        spot, colour = QPointF(line.left() + 18, line.center().y()), theme.side(ship.seat)
        art.draw_turned(
            painter, silhouette(ship), spot, 30, 0, theme.faded(colour, 1 if ship.alive else 0.4)
        )
        paint.side_mark(painter, spot + QPointF(26, 0), 3.5, ship.seat)
        name = QRectF(line.left() + 54, line.top(), 112, LINE)
        paint.text(painter, name, ship.name, theme.font(), theme.colour("text"))
        fate = QRectF(name.right() + 6, line.top(), 70, LINE)
        if ship.fate in ("fighting", "stood-down"):
            left, full = book.health(ship)
            bar = QRectF(fate.left(), fate.center().y() - 2.5, 60, 5)
            paint.meter(painter, bar, left / max(1, full), colour)
        else:
            paint.text(painter, fate, ship.fate, small, muted)
        paint_figures(painter, line, (dealt, taken, kills))
