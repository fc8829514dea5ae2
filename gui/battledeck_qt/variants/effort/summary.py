"""The head of the report: the harm on each side of every bout."""

from PySide6.QtWidgets import QWidget

from battledeck.variants.effort.ledger import tally
from battledeck.variants.effort.state import EffortView
from battledeck_qt.sheets.sheet import Page, Sheet
from battledeck_qt.shell.session import Frame
from battledeck_qt.variants.effort.ledger import paint_ledger

_LINE, _HIGHEST = 30, 220


def summary(opening: EffortView, frames: list[Frame]) -> QWidget:
    view = frames[-1][1] if frames else opening
    lines = [tally(view, bout) for bout in view.arena.bouts]

    def draw(page: Page) -> None:
        room = page.take(min(_HIGHEST, _LINE * len(lines)), 4)
        page.notes += paint_ledger(page.painter, room, lines, len(lines))

    sheet = Sheet(least_width=600)
    sheet.show_page(" ".join(line.told[0] for line in lines), draw)
    sheet.setMinimumHeight(1)  # A sheet learns its height by being painted.
    return sheet
