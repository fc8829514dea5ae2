"""How a conquest went: its last map, its chart, its story in brief and each realm's figures."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QGridLayout, QTreeWidgetItem, QWidget

from battledeck.conquest import control, economy
from battledeck.conquest.annals import Deeds, deeds, fate, in_brief
from battledeck.conquest.state import ConquestView
from battledeck.core.story import Entry
from battledeck_qt.conquest.annals.worth import Graph
from battledeck_qt.conquest.map.star_map import paint_galaxy
from battledeck_qt.conquest.pieces.tokens import paint_mark
from battledeck_qt.look import theme, widgets
from battledeck_qt.look.widgets import column, label, row
from battledeck_qt.shell.log import Log
from battledeck_qt.shell.session import Frame

_STORY_LINES = 10
_COLUMNS = {
    "Worth": "Of its systems, ships, technologies and tokens, at the end.",
    "Systems": "Held at the end.",
    "Nexuses": "Held at the end, of those that win.",
    "Trees": "Of technology completed, of those that win.",
    "Income": "Tokens a turn, at the end.",
    "Collected": "Tokens of income, in the whole game.",
    "Taken": "Systems settled or captured.",
    "Built": "Ships.",
    "Battles won": "Of those that it fought. A retreat is no battle.",
    "Destroyed": "Enemy ships, in battle or with nowhere to fall back to.",
    "Lost": "Its own ships, in the same ways.",
}


class Report(QFrame):
    replay_wanted = Signal(int)
    """The turn to start from."""

    def __init__(self, opening: ConquestView, frames: Sequence[Frame]) -> None:
        super().__init__()
        view: ConquestView = frames[-1][1] if frames else opening
        self.setAccessibleName("Report")
        self.map = widgets.Drawing(partial(_paint_map, view))
        self.map.setAccessibleName("The galaxy at the end")
        self.chart, self.story = Graph(view, frames), _Story(in_brief(frames, _STORY_LINES))
        self.story.unit_picked.connect(self.replay_wanted)
        caption = row(label("THE STORY, BY TURN", "caption"), margin=7)
        top = row(gap=10)
        parts: tuple[tuple[int, list[widgets.Part]], ...] = (
            (30, [self.map]),
            (42, [self.chart]),
            (28, [caption, self.story]),
        )
        for share, inside in parts:
            top.addWidget(widgets.frame(column(*inside, margin=3, gap=0), "box"), share)
        self.figures = _figures(view, frames, deeds(opening, frames))
        layout = column(top, self.figures, gap=10)
        layout.setStretch(0, 1)
        self.setLayout(layout)


class _Story(Log):
    """A line picks its turn."""

    def __init__(self, lines: list[Entry]) -> None:
        super().__init__("Nothing has happened yet.")
        self.setAccessibleName("The story in brief")
        self.setProperty("topic", "Winning the galaxy")
        self.setToolTip("Click a line to replay the game from its turn.")
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_entries([line._replace(details=(), kind="plain") for line in lines])

    def pick(self, line: Entry, _: QTreeWidgetItem) -> None:
        self.unit_picked.emit(line.tick)


def _paint_map(view: ConquestView, painter: QPainter, rect: QRectF) -> None:
    with theme.using(theme.current()):  # Larger names would hide so small a map.
        paint_galaxy(painter, rect, view)


def _figures(view: ConquestView, frames: Sequence[Frame], done: list[Deeds]) -> QWidget:
    grid, right = QGridLayout(), Qt.AlignmentFlag.AlignRight
    grid.setContentsMargins(12, 8, 14, 8)
    grid.setHorizontalSpacing(10)
    grid.setVerticalSpacing(4)
    for place, (name, help) in enumerate(_COLUMNS.items(), 3):
        heading = label(name.upper(), "caption")
        heading.setToolTip(help)
        grid.addWidget(heading, 0, place, right)
        grid.setColumnStretch(place, 1)
    winners = view.status.outcome.winners if view.status.outcome else ()
    worths = economy.worths(view)
    ranked = sorted(range(len(done)), key=lambda seat: (seat not in winners, -worths[seat]))
    for line, seat in enumerate(ranked, 1):
        grid.addWidget(_mark(view, seat), line, 0)
        grid.addWidget(label(widgets.elided(view.setup.sides[seat], 170)), line, 1)
        grid.addWidget(label(fate(view, frames, seat), "" if seat in winners else "muted"), line, 2)
        for place, figure in enumerate((worths[seat], *_row(view, seat, done[seat])), 3):
            grid.addWidget(label(str(figure)), line, place, right)
    box = widgets.frame(grid, "box")
    box.setAccessibleName("Each realm's figures")
    box.setMinimumWidth(1)
    return box


def _mark(view: ConquestView, seat: int) -> QWidget:
    return widgets.Drawing(
        lambda painter, rect: paint_mark(painter, rect.center(), 5, view, seat), (14, 14)
    )


def _row(view: ConquestView, seat: int, done: Deeds) -> tuple[object, ...]:
    progress = control.progress(view, seat)
    return (
        len(view.galaxy.systems_of(seat)),
        *(f"{has} of {needed}" for has, needed in (progress["building"], progress["research"])),
        economy.revenue(view, seat),
        done.collected,
        done.taken,
        done.built,
        f"{done.won} of {done.battles}",
        done.destroyed,
        done.lost,
    )
