"""How a variant's bouts went: each side's ships as they ended, and the story between them."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from battledeck_qt.look import theme, widgets
from battledeck_qt.look.widgets import column, row
from battledeck_qt.sheets.sheet import Sheet
from battledeck_qt.shell.log import Log
from battledeck_qt.shell.session import Frame
from battledeck_qt.variants.kit import Kit


def report_panel(kit: Kit, opening: Any, frames: list[Frame]) -> QWidget:
    view = frames[-1][1] if frames else opening
    log = Log("Nothing has happened yet.")
    log.show_entries(list(kit.narrate(frames)))
    summary = [kit.summary(opening, frames)] if kit.summary else []
    middle = widgets.frame(column(*summary, log, margin=10), "box")
    panel = widgets.frame(row(_fleet(kit, view, 0), middle, _fleet(kit, view, 1), gap=16))
    panel.setAccessibleName("Report")
    for part in (panel, log):
        part.setProperty("topic", kit.topic)
    return panel


def _fleet(kit: Kit, view: Any, seat: int) -> QWidget:
    sheets = []
    for ship in view.ships:
        if ship.seat == seat:
            sheets.append(Sheet())
            sheets[-1].show_page(ship.name, partial(kit.sheet, view=view, ship=ship))
            sheets[-1].setMinimumHeight(1)  # A sheet learns its height by being painted.
    listed = widgets.scrolling(widgets.frame(column(*sheets, None, gap=14)))
    box = widgets.frame(column(listed, margin=8), "box")
    widgets.fit_text(box, theme.size("sheet_width") + 20)
    return box
