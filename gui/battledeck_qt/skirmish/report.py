"""How a skirmish went, and the way to keep its survivors."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from battledeck.skirmish.report import Report, report
from battledeck.skirmish.state import SkirmishView
from battledeck.skirmish.survivors import survivors
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.chart import SYMBOLS, Chart, round_up
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.sheets.character import portrait
from battledeck_qt.sheets.debrief import LINE, key_to, paint_figures, table_of
from battledeck_qt.shell.session import Frame
from battledeck_qt.skirmish.survivors import SurvivorsDialog
from battledeck_qt.skirmish.tokens import paint_vitals


def report_panel(opening: SkirmishView, frames: list[Frame]) -> QWidget:
    told = report(opening, frames)
    scene = told.scene
    chart = column(label("BP LEFT", "caption"), _chart(told), key_to(scene.setup.sides), margin=14)
    chart.setStretch(1, 1)
    table = table_of("What each character did", len(scene.fighters), partial(_paint_table, told))
    record = widgets.frame(listing := column(table, margin=10, gap=4), "box")
    widgets.fit_text(record, 460)
    # A player keeps their own. Onlookers at one screen may keep any side's.
    seats = [opening.seat] if opening.seat >= 0 else range(len(scene.setup.sides))
    for seat in (seat for seat in seats if scene.outcome and survivors(scene, seat)):
        words = f"Keep the survivors of {widgets.elided(scene.setup.sides[seat], 200)}…"
        listing.addWidget(button(words, partial(_keep, record, told, seat), "promote"))
    panel = widgets.frame(row(widgets.frame(chart, "box"), record, gap=16))
    panel.setAccessibleName("Report and survivors" if listing.count() > 1 else "Report")
    return panel


def _keep(parent: QWidget, told: Report, seat: int) -> None:
    SurvivorsDialog(parent, told.scene, seat).open()


def _chart(told: Report) -> QWidget:
    chart, rounds = Chart("BP left, round by round"), max(1, told.scene.round)
    top = round_up(max(map(max, told.strengths)) or 1)
    chart.ticks("left", [(top * n / 4, f"{top * n / 4:.0f}") for n in range(5)], 40)
    chart.ticks(
        "bottom",
        [
            (n + 0.5, f"{'Round ' * (rounds < 9)}{n + 1}")
            for n in range(0, rounds, 1 + rounds // 30)
        ],
    )
    with chart.drawing((-0.05, rounds + 0.05), (-top / 30, top * 1.04)):
        chart.line(
            np.repeat(range(1, rounds + 1), 2),
            [0, top] * rounds,
            theme.colour("border"),
            1,
            pairs=True,
        )
        for seat, values in enumerate(told.strengths):
            chart.line(
                np.repeat(told.times, 2)[1:], np.repeat(values, 2)[:-1], theme.side(seat), 2.5
            )
            chart.dots(
                [0, told.times[-1]], [values[0], values[-1]], theme.side(seat), SYMBOLS[seat], 11
            )
    widget: QWidget = chart
    return widget


def _paint_table(told: Report, painter: QPainter, rect: QRectF) -> None:
    scene, muted, small = told.scene, theme.colour("muted"), theme.font("small")

    line = QRectF(rect.left(), rect.top() - 4, rect.width(), LINE)
    paint_figures(painter, line, ("DEALT", "TAKEN", "FELLED"), heading=True)
    for fighter in scene.fighters:
        line.translate(0, LINE)
        spot, tint = (
            QPointF(line.left() + 16, line.center().y()),
            theme.side(fighter.seat, 1 if fighter.standing else 0.4),
        )
        art.draw_turned(painter, portrait(scene, fighter), spot, 28, 0, tint)
        paint.side_mark(painter, spot + QPointF(24, 0), 3.5, fighter.seat)
        name = QRectF(line.left() + 50, line.top(), 136, LINE)
        paint.text(painter, name, fighter.name, theme.font(), theme.colour("text"))
        fate = QRectF(name.right() + 6, line.center().y() - 5, 64, 10)
        if fighter.standing:
            paint_vitals(painter, scene, fighter, fate)
        else:
            paint.text(painter, fate, fighter.fate, small, muted)
        paint_figures(
            painter, line, (told.dealt[fighter.id], told.taken[fighter.id], told.felled[fighter.id])
        )
