"""What came of each battle, kept until it has been read."""

import textwrap
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from battledeck.conquest import dispatches
from battledeck.conquest.events import Fought
from battledeck.conquest.state import ConquestView
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, column, label

_READ = "battle reports read"
_LETTERS = 34
_LISTED = 12
"""The log has the rest."""


class Report(NamedTuple):
    before: ConquestView
    """With the battle declared, and not yet settled."""
    fought: Fought

    @property
    def number(self) -> int | None:
        """Among the battles that can be watched, which a retreat is not."""
        return self.before.galaxy.battles if self.fought.rounds else None

    @property
    def headline(self) -> str:
        return dispatches.headline(self.before, self.fought)


class Reports:
    """They come from the game's story, so they follow undo and outlast any screen."""

    def __init__(self, orders: Orders) -> None:
        self._orders, self._marks = orders, orders.session.marks
        self._told: ConquestView | None = None
        self._all: list[Report] = []
        self.shown: list[Report] = []
        """Those that the map has reached."""
        self._picked: int | None = None
        self.follow()
        # A game that has just been opened recalls the battles of its present turn.
        turn = orders.view.galaxy.turn
        self._marks.setdefault(_READ, sum(each.before.galaxy.turn < turn for each in self._all))

    def follow(self) -> None:
        session, view, had = self._orders.session, self._orders.view, len(self.shown)
        if self._told is not session.view:
            self._told, frames = session.view, pairwise(session.story())
            self._all = [Report(a[1], b[0]) for a, b in frames if isinstance(b[0], Fought)]
        reached = sum(each.before.galaxy.battles < view.galaxy.battles for each in self._all)
        self.shown = self._all if view is session.view else self._all[: max(had, reached)]
        if len(self.shown) != had:
            self._picked = None
        if self._marks.get(_READ, 0) > len(self._all):
            self._marks[_READ] = len(self._all)

    @property
    def unread(self) -> list[Report]:
        return self.shown[self._marks[_READ] :][-_LISTED:]

    @property
    def open(self) -> Report | None:
        """The one that was picked, or else the latest."""
        unread = self.unread
        return unread[-1 if self._picked is None else self._picked] if unread else None

    def pick(self, index: int) -> None:
        self._picked = index

    def put_away(self) -> None:
        self._marks[_READ], self._picked = max(self._marks[_READ], len(self.shown)), None

    def bring_back(self) -> None:
        self._marks[_READ], self._picked = 0, None


class ReportList(QFrame):
    """The unread battles, latest first."""

    def __init__(self, pick: Callable[[int], object]) -> None:
        super().__init__()
        self._pick = pick
        self._lines: list[QPushButton] = []
        self._column = column(label("RECENT BATTLES", "caption"), gap=3)
        self.setLayout(self._column)

    def show_reports(self, reports: list[Report], open: Report | None) -> None:
        while len(self._lines) < len(reports):
            line = button("", partial(self._pick, len(self._lines)), look="slim")
            line.setCheckable(True)
            line.setStyleSheet("text-align: left")
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._column.insertWidget(1, line)
            self._lines.append(line)
        for index, line in enumerate(self._lines):
            line.setVisible(index < len(reports))
        for line, report in zip(self._lines, reports, strict=False):
            words = f"Turn {report.before.galaxy.turn}: {report.headline}"
            line.setText(
                widgets.literal(textwrap.fill(words, _LETTERS, max_lines=2, placeholder="…"))
            )
            line.setAccessibleName(words)
            line.setToolTip(widgets.tip(dispatches.account(*report), words))
            line.setChecked(report is open)
        self.setVisible(any(report is not open for report in reports))
