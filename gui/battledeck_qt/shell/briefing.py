"""The page before a game: the goal, the board, every piece and token, and a choice of side."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QWidget

from battledeck.core.ruleset import PUBLIC, Ruleset
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.shell.mode import Item, Maker, Mode


def preview(ruleset: Ruleset, setup: Any) -> Any:
    """An onlooker's view of a game that has not begun."""
    return ruleset.view(ruleset.start(setup, 0), PUBLIC)


class BriefingPage(QWidget):
    begun = Signal(object, int)
    """The setup, and the player's seat."""

    def __init__(
        self, mode: Mode, ruleset: Ruleset, source: Any | Maker, back: Callable[[], object]
    ) -> None:
        """`source` is a setup, or the controls that make one."""
        super().__init__()
        self._mode, self._ruleset = mode, ruleset
        self._seat = 0
        self._body = widgets.scrolling(QWidget())
        self._title = label(look="title")
        begin = button("Begin", self._begin, "play", "primary", large=True)
        begin.setDefault(True)
        top = row(button("Back", back, "back"), 8, self._title, None)
        if isinstance(source, Maker):
            top.addWidget(source)
            top.addSpacing(16)
            source.changed.connect(lambda: self._show(source.setup()))
        top.addWidget(begin)
        self.setLayout(column(top, self._body, margin=20, gap=14))
        self.setFocusProxy(begin)
        self.addAction(widgets.action(self, "Back", back, "Esc"))
        self._show(source.setup() if isinstance(source, Maker) else source)

    def _begin(self) -> None:
        self.begun.emit(self._setup, self._seat)

    def _show(self, setup: Any) -> None:
        self._setup, view = setup, preview(self._ruleset, setup)
        brief = self._mode.brief(view)
        self._title.setText(view.status.title)

        chart = widgets.Drawing(lambda painter, rect: self._mode.paint_map(painter, rect, view))
        chart.setMinimumSize(420, 260)
        chart.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        legend = _grid([_entry(item, 20) for item in brief.tokens], 5)
        left = column(chart, 2, label("TERRAIN AND TOKENS", "caption"), legend)

        choice, sides = QButtonGroup(chart), []
        for seat, name in enumerate(view.status.seats):
            pick = button("Command this side", partial(setattr, self, "_seat", seat))
            pick.setAccessibleName(f"Command {name}")
            pick.setCheckable(True)
            pick.toggled.connect(
                lambda on, pick=pick: pick.setText("✓ Your side" if on else "Command this side")
            )
            pick.setChecked(seat == self._seat)
            choice.addButton(pick)
            strength = label(brief.strengths[seat], "muted")
            heading = row(widgets.side_mark(seat), label(name, "heading"), strength, None, pick)
            pieces = _grid([_entry(item, 38) for item in brief.pieces[seat]], 3)
            sides.append(widgets.frame(column(heading, pieces, margin=10, gap=4), "box"))
        story: list[widgets.Part] = [label(brief.story, wrap=True), 4] if brief.story else []
        goal = (label("GOAL", "caption"), label(brief.goal, wrap=True), 4)
        right = widgets.frame(column(*story, *goal, *sides, None))
        right.setFixedWidth(540)
        self._body.setWidget(widgets.frame(row(left, right, gap=24)))


def _entry(item: Item, size: int) -> QWidget:
    note = label(item.note, "small")
    name = label(item.name)
    for words in (name, note):
        words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    layout = row(
        widgets.Drawing(item.draw, (size, size)), column(None, name, note, None, gap=0), gap=7
    )
    entry = widgets.frame(layout)
    entry.setToolTip(widgets.tip(item.help, item.name) if item.help else "")
    return entry


def _grid(entries: Sequence[QWidget], columns: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(6)
    for index in range(columns):
        grid.setColumnStretch(index, 1)
    for index, entry in enumerate(entries):
        grid.addWidget(entry, *divmod(index, columns), Qt.AlignmentFlag.AlignTop)
    return grid
