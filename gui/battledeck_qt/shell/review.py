"""The review of a finished game: how the chances went, and the rounds that turned it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QWidget

from battledeck.core.ruleset import DEFAULT_LEVEL, PUBLIC
from battledeck.core.story import Entry
from battledeck.core.words import count
from battledeck.lab.review import DRAW, Review
from battledeck.lab.turning_points import MOST, TurningPoint, highlights, turning_points
from battledeck_qt.look import art, paint, theme, widgets
from battledeck_qt.look.widgets import button, column, label, row, tip
from battledeck_qt.shell.chances import LETTERS, ChanceChart, colour_of, side_name
from battledeck_qt.shell.reviewer import Reviewer

_REDRAW_MS = 150
_CARDS_WIDTH, _CARD_HEIGHT, _LINE = 480, 170, 26
_METHOD = (
    f"From the start of each round, {DEFAULT_LEVEL} computer players finish the game many times, "
    "for every side and with fresh dice. The line is how often a side won, and the band is where "
    "its true chance lies, 19 times in 20. A change that the band's width could explain is never "
    "called a turning point."
)


class TurnCard(QFrame):
    """It stays in place as the review sharpens, so that it keeps the keyboard's focus."""

    replay_wanted = Signal(int)
    branch_wanted = Signal(int)

    def __init__(self, letter: str) -> None:
        super().__init__()
        self._round = 1
        self._lines: Sequence[Entry] = ()
        self._title, self._whose = label(look="heading"), label(look="muted")
        self._change, self._figures = "", widgets.Drawing(self._paint_change, (150, 26))
        self._colour = "text"
        self._story = widgets.Drawing(self._paint_story)
        self._story.setMinimumHeight(2 * _LINE)
        self._watch = button("Watch", lambda: self.replay_wanted.emit(self._round), "replay")
        self._play = button(
            "Play from here", lambda: self.branch_wanted.emit(self._round), "branch"
        )
        badge = widgets.Drawing(partial(_paint_badge, letter), (24, 24))
        layout = column(
            row(badge, self._title, None, self._figures),
            self._story,
            row(self._whose, None, self._watch, self._play, gap=6),
            gap=2,
        )
        layout.setContentsMargins(12, 8, 12, 8)
        layout.setStretchFactor(self._story, 1)
        self.setLayout(layout)
        self.setProperty("look", "box")
        self.setMaximumHeight(_CARD_HEIGHT)

    def show_turn(
        self, review: Review, turn: TurningPoint, seat: int, lines: Sequence[Entry]
    ) -> None:
        self._round, self._lines, name = turn.rounds.start, lines, review.status.round_name
        first, span = f"{name} {self._round}", f"{name}s {self._round} to {turn.rounds[-1]}"
        self._title.setText((span if len(turn.rounds) > 1 else first).capitalize())
        own = turn.side == seat != DRAW
        whose = "Your chance" if own else widgets.elided(side_name(review, turn.side), 120)
        points = round(100 * turn.after) - round(100 * turn.before)
        self._whose.setText(f"{whose}, {'up' if points > 0 else 'down'} {abs(points)} points")
        self._change = f"{turn.before:.0%} → {turn.after:.0%}"
        self._colour = ("good" if points > 0 else "warning") if own else "text"
        self._figures.setAccessibleName(self._change)
        story = "\n".join(entry.text for entry in lines)
        self._story.setAccessibleName(story)
        self._story.setToolTip(tip(story))
        self._figures.setToolTip(tip("The chance before it, and after it."))
        self._watch.setAccessibleName(f"Watch {first}")
        self._watch.setToolTip(tip(f"Opens the replay at {first}."))
        self._play.setAccessibleName(f"Play from {first}")
        self._play.setToolTip(tip(f"Starts a new game at {first}, to try it another way."))
        self.update()

    def _paint_change(self, painter: QPainter, rect: QRectF) -> None:
        font, colour = theme.font("heading", bold=True), theme.colour(self._colour)
        paint.text(painter, rect, self._change, font, colour, paint.RIGHT)

    def _paint_story(self, painter: QPainter, rect: QRectF) -> None:
        line = QRectF(
            32, 0, rect.width() - 32, min(_LINE, rect.height() / max(1, len(self._lines)))
        )
        if not self._lines:
            words = "No blow landed. It turned on how the sides were placed."
            paint.text(painter, line, words, theme.font(), theme.colour("muted"))
        for entry in self._lines:
            tint = colour_of(DRAW if entry.seat is None else entry.seat)
            art.draw_icon(painter, entry.icon, QPointF(12, line.center().y()), 15, tint)
            paint.text(painter, line, entry.text, theme.font(), theme.colour("text"))
            line.translate(0, line.height())


def _paint_badge(letter: str, painter: QPainter, rect: QRectF) -> None:
    paint.dot(painter, rect.center(), 11, theme.colour("accent"))
    font = theme.font(bold=True)
    paint.text(painter, rect, letter, font, theme.colour("on-accent"), paint.CENTRE)


class ReviewPanel(QWidget):
    replay_wanted = Signal(int)
    branch_wanted = Signal(int)

    def __init__(self, review: Review, seat: int, lines: dict[int, list[Entry]]) -> None:
        """Onlookers are shown every side's chance. `lines` are the log's, by round."""
        super().__init__()
        self._review, self._seat, self._lines = review, seat, lines
        self._seats = range(len(review.status.seats)) if seat == PUBLIC else [seat]
        self.reviewer = Reviewer(self, review)
        self.chart = ChanceChart(review, self._seats, lines)
        self.chart.picked.connect(self.replay_wanted, Qt.ConnectionType.QueuedConnection)
        self._state, self._draws = label(look="small"), label("- - A draw", "muted")
        self._retry = button("Try again", self.reviewer.start, look="slim")
        self._bar = widgets.Drawing(self._paint_progress, (120, 4))
        self._bar.setAccessibleName("Progress")
        self._cards = [TurnCard(letter) for letter in LETTERS]
        self._remark = label(look="muted", wrap=True)
        self._remark_box = widgets.frame(column(self._remark, margin=14), "box")
        self.setLayout(row(self._chart_box(), self._card_column(), gap=16))
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._show_chances)
        self.reviewer.advanced.connect(lambda: self._redraw.isActive() or self._redraw.start())
        self.reviewer.settled.connect(self._show_turns)
        self._show_turns()

    def _chart_box(self) -> QWidget:
        whose = "EACH SIDE'S" if self._seat == PUBLIC else "YOUR"
        caption = label(f"{whose} CHANCE OF WINNING", "caption")
        for explained in (caption, self._state):
            explained.setToolTip(tip(_METHOD, "How the chances are found"))
        key: list[widgets.Part] = []
        for seat in self._seats:
            name = widgets.elided(self._review.status.seats[seat], 130)
            key += [widgets.side_mark(seat), label(name), 8]
        top = row(caption, None, self._state, self._bar, self._retry)
        layout = column(top, self.chart, row(None, *key, self._draws, None), margin=14)
        layout.setStretchFactor(self.chart, 1)
        return widgets.frame(layout, "box")

    def _card_column(self) -> QWidget:
        layout = column(*self._cards, self._remark_box)
        for card in self._cards:
            card.replay_wanted.connect(self.replay_wanted)
            card.branch_wanted.connect(self.branch_wanted)
            layout.setStretchFactor(card, 1)
        layout.addStretch()
        holder = widgets.frame(layout)
        holder.setFixedWidth(_CARDS_WIDTH)
        return holder

    def _show_turns(self) -> None:
        """Only between passes, so that the cards do not flicker."""
        self.chart.turns = turns = turning_points(self._review, self._seats)
        for card, turn in zip(self._cards, turns, strict=False):
            card.show_turn(self._review, turn, self._seat, highlights(self._lines, turn.rounds))
        for place, card in enumerate(self._cards):
            card.setVisible(place < len(turns))
        self._remark.setText(self._remark_on(turns))
        self._remark_box.setVisible(len(turns) < MOST)
        self._show_chances()

    def _remark_on(self, turns: Sequence[TurningPoint]) -> str:
        review, name = self._review, self._review.status.round_name
        if self.reviewer.failed:
            return "The games that the review needs could not be played."
        if review.jobs():
            return "Looking for turning points…"
        if not review.games:
            return f"The game ended before its first {name}."
        if not review.depth:
            return "This game is too large to be played on many times, so it has no review."
        if turns and len(turns) == len(review.games):
            return f"Click a {name} in the chart to watch it."
        which = "No other" if turns else "No one"
        return f"{which} {name} clearly moved the chances. Click any in the chart to watch it."

    def _show_chances(self) -> None:
        review, failed = self._review, self.reviewer.failed
        working = bool(review.jobs()) and not failed
        games = f"{count(review.depth, 'game')} played on from each point"
        self._state.setText(games if review.depth else "Playing on…" * working)
        self._bar.setVisible(working)
        self._bar.update()
        self._retry.setVisible(failed)
        self._draws.setVisible(DRAW in self.chart.sides)
        self.chart.redraw()

    def _paint_progress(self, painter: QPainter, rect: QRectF) -> None:
        paint.progress_bar(painter, rect, self._review.progress)
