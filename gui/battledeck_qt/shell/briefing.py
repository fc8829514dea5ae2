"""The page before a game: the goal, the board, every piece and token, and who plays."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Protocol, runtime_checkable

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from battledeck.core.errors import BattledeckError
from battledeck.core.nesting import Host
from battledeck.core.ruleset import HUMAN, PUBLIC, Ruleset
from battledeck.files.shelf import game_of
from battledeck_qt.look import paint, theme, widgets
from battledeck_qt.look.actions import action
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.shell.hosting import Liveried
from battledeck_qt.shell.mode import Brief, Item, Maker, Mode
from battledeck_qt.shell.saves import progress
from battledeck_qt.shell.seats import SeatChoice, usual_opponent


def preview(ruleset: Ruleset, setup: Any) -> Any:
    """An onlooker's view of a game that has not begun."""
    return ruleset.view(ruleset.start(setup, 0), PUBLIC)


@runtime_checkable
class Adjustable(Protocol):
    """A mode whose scenarios leave the players something to choose."""

    def maker_for(self, setup: Any) -> Maker: ...


class BriefingPage(QWidget):
    begun = Signal(object, object, tuple)
    """The ruleset, the setup, and who plays each seat."""
    resumed = Signal(str)
    """The autosave of an unfinished game of this scenario."""

    def __init__(
        self,
        modes: Mapping[str, Mode],
        ruleset: Ruleset,
        source: Any | Maker,
        back: Callable[[], object],
        edit: Callable[[], object] | None = None,
    ) -> None:
        """`source` is a setup, or the controls that make one."""
        super().__init__()
        self._modes, self._ruleset = modes, ruleset
        self._maker = source if isinstance(source, Maker) else None
        if not self._maker and isinstance(self._mode, Adjustable):
            self._maker = self._mode.maker_for(source)
        if self._maker and self._maker.ruleset:
            self._ruleset = self._maker.ruleset
        self._chosen, self._usual = {0: HUMAN}, usual_opponent(self._ruleset)
        self._chart, self._words = (widgets.scrolling(QWidget()) for _ in range(2))
        self._title, self._fault = label(look="title"), label(look="warning", wrap=True)
        self._go = button("Begin", self._begin, "play", "primary", large=True)
        self._go.setDefault(True)
        top = row(button("Back", back, "back"), 8, self._title, None)
        side = column(self._words, self._fault)
        if self._maker:
            top.addWidget(self._maker)
            top.addSpacing(16)
            self._maker.changed.connect(self._remake)
            if self._maker.panel:
                # A scenario's story comes before its controls.
                side.insertWidget(int(source is not self._maker), self._maker.panel)
        if edit:
            top.addWidget(button("Edit", edit, "editor"))
        top.addWidget(self._go)
        right = widgets.frame(side)
        right.setFixedWidth(550)
        self.setLayout(column(top, row(self._chart, right, gap=24), margin=20, gap=14))
        self.setFocusProxy(self._go)
        self.addAction(action(self, "Back", back, "back"))
        self._show(self._maker.setup() if self._maker else source)
        if source is not self._maker:
            self._offer_to_resume(top)

    def _offer_to_resume(self, top: QBoxLayout) -> None:
        if not (saved := game_of(self._ruleset.name, self._title.text())):
            return
        entry, game = saved
        resume = button("Continue", partial(self.resumed.emit, str(entry.path)), "open", large=True)
        resume.setToolTip(widgets.tip(progress(game)))
        where = f"You reached {game.status.round_name} {game.status.round}."
        top.insertWidget(top.indexOf(self._go), resume)
        top.insertWidget(top.indexOf(resume), label(where, "muted"))
        if isinstance(self._ruleset, Host):  # It is too long to be played at one sitting.
            widgets.set_look(self._go, "")
            widgets.set_look(resume, "primary")
            resume.setDefault(True)
            self._go.setDefault(False)
            self.setFocusProxy(resume)

    @property
    def _mode(self) -> Mode:
        return self._modes[self._ruleset.name]

    @property
    def _players(self) -> tuple[str, ...]:
        if self._maker and self._maker.panel:
            return self._maker.players()
        return tuple(self._chosen.get(seat, self._usual) for seat in range(self._seats))

    def _begin(self) -> None:
        self.begun.emit(self._ruleset, self._setup, self._players)

    def _remake(self) -> None:
        assert self._maker is not None
        self._ruleset = self._maker.ruleset or self._ruleset
        try:
            self._show(self._maker.setup())
        except BattledeckError as error:
            self._allow(str(error))

    def _allow(self, fault: str = "") -> None:
        people = self._players.count(HUMAN)
        fault = fault or ("" if people else "At least one side needs a human player.")
        self._fault.setText(fault)
        self._go.setEnabled(not fault)
        self._go.setText(" Begin hotseat" if people > 1 else " Begin")

    def _seat(self, seat: int, player: str) -> None:
        self._chosen[seat] = player
        self._allow()

    def _show(self, setup: Any) -> None:
        self._setup, view = setup, preview(self._ruleset, setup)
        brief, self._seats = self._mode.brief(view), len(view.status.seats)
        self._title.setText(view.status.title)

        chart = widgets.Drawing(brief.chart or partial(self._mode.paint_map, view=view))
        chart.setMinimumSize(420, 260)
        chart.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        legend = _grid(
            [_entry(item, 20) for item in brief.tokens], 5 if theme.scaled(100) < 110 else 4
        )
        self._chart.setWidget(widgets.frame(column(chart, 2, label("TOKENS", "caption"), legend)))

        listed = () if self._maker and self._maker.panel else enumerate(view.status.seats)
        sides = [self._side(brief, seat, name, self._mark(view, seat)) for seat, name in listed]
        story: list[widgets.Part] = [label(brief.story, wrap=True), 4] if brief.story else []
        goal = (label("GOAL", "caption"), label(brief.goal, wrap=True), 4)
        self._words.setWidget(widgets.frame(column(*story, *goal, *sides, None)))
        self._allow()

    def _mark(self, view: Any, seat: int) -> QWidget:
        if not isinstance(self._mode, Liveried):
            return widgets.side_mark(seat)
        tone = self._mode.tones(view)[seat]

        def draw(painter: QPainter, rect: QRectF) -> None:
            paint.side_mark(painter, rect.center(), 6, seat, theme.colour(tone))

        return widgets.Drawing(draw, (16, 16))

    def _side(self, brief: Brief, seat: int, name: str, mark: QWidget) -> QWidget:
        title = label(name, "heading")
        heading = row(mark, title, label(brief.strengths[seat], "muted"), None)
        entries = [_entry(item, 38) for item in brief.pieces[seat]]
        if control := self._maker and self._maker.control_for(seat):
            entries.append(widgets.frame(row(control, None, margin=4)))
        pieces = _grid(entries, 3 if theme.scaled(100) < 125 else 2)
        parts = column(heading, pieces, margin=10, gap=4)
        if not brief.solo:
            seated = partial(self._seat, seat)
            choice = SeatChoice(self._ruleset, name, self._players[seat], seated)
            heading.addWidget(choice)
            parts.insertWidget(1, choice.opponent)
        return widgets.frame(parts, "box")


def _entry(item: Item, size: int) -> QWidget:
    note = label(item.note, "small")
    name = label(item.name)
    for words in (name, note):
        words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    lines = [name, note] if item.note else [name]
    layout = row(widgets.Drawing(item.draw, (size, size)), column(None, *lines, None, gap=0), gap=7)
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
