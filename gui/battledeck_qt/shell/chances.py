"""The chart of a review. Import it on first use, since pyqtgraph is slow to."""

from collections.abc import Sequence
from math import floor

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QToolTip

from battledeck.core.story import Entry
from battledeck.core.words import count
from battledeck.lab.review import DRAW, Review
from battledeck.lab.turning_points import TurningPoint, highlights
from battledeck_qt.look import theme
from battledeck_qt.look.chart import SYMBOLS, Chart
from battledeck_qt.look.widgets import tip

LETTERS = "ABC"
"""They tie turning points to their cards. Numbers would be taken for rounds."""
_ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_LOW, _HIGH = -0.04, 1.12
_MOST_TICKS = 20
_FIRM = 24
"""A line is faint until it rests on about so many games."""
_WORTH_SHOWING = 0.1
"""The chance of a draw gets a line only if it is ever so high."""


def colour_of(side: int, alpha: float = 1) -> QColor:
    return theme.colour("muted", alpha) if side == DRAW else theme.side(side, alpha)


def side_name(review: Review, side: int) -> str:
    return "A draw" if side == DRAW else review.status.seats[side]


class ChanceChart(Chart):
    """A round is the stretch from its own point to the next, and can be picked to watch."""

    picked = Signal(int)

    def __init__(self, review: Review, seats: Sequence[int], lines: dict[int, list[Entry]]) -> None:
        self._ready = False
        super().__init__("Chance of winning, round by round")
        self._review, self._seats, self._lines = review, seats, lines
        self.turns: Sequence[TurningPoint] = ()
        self.round: int | None = None
        """The one under the pointer or the keyboard's cursor."""
        self.explain = lambda x, _: self._words(self._round_at(x))
        self.pick = lambda x, _: self.picked.emit(self._round_at(x))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleDescription("Left and Right choose a round, and Enter watches it.")
        rounds, name = range(1, review.end), f"{review.status.round_name.capitalize()} "
        named = rounds[:: 1 + len(rounds) // _MOST_TICKS]
        self.ticks("bottom", [(n + 0.5, f"{name * (len(rounds) < 11)}{n}") for n in named])
        self.ticks("left", [(n / 4, f"{n / 4:.0%}") for n in range(5)], 42)
        self._ready = True

    @property
    def sides(self) -> list[int]:
        """Those with a line."""
        review = self._review
        played = [round for round, games in review.games.items() if games]
        draws = max(review.chance(round, DRAW).share for round in (*played, review.end))
        return [*self._seats, *[DRAW] * (draws >= _WORTH_SHOWING)]

    def redraw(self) -> None:
        end, sides = self._review.end, self.sides
        margin = (end - 1) / 30
        with self.drawing((1 - margin / 3, end + margin), (_LOW, _HIGH)):
            self._draw_ground()
            for side in reversed(sides):
                self._draw_side(side, len(sides) - 1 - sides.index(side))

    def _draw_ground(self) -> None:
        end, accent = self._review.end, theme.colour("accent")
        if self.round:
            self.band((self.round, self.round + 1), (0, 0), (1, 1), theme.colour("text", 0.06))
        for letter, turn in zip(LETTERS, self.turns, strict=False):
            span = turn.rounds.start, turn.rounds.stop
            self.band(span, (0, 0), (1, 1), theme.colour("accent", 0.1))
            inset = (end - 1) / 200
            self.line((span[0] + inset, span[1] - inset), (1.025, 1.025), accent, 3)
            self.caption(sum(span) / 2, 1.025, letter, accent, (0.5, 1), "heading")
        edges = [round for round in range(1, end + 1) for _ in range(2)]
        self.line(edges, [0, 1] * end, theme.colour("border", 0.6), 1, pairs=True)
        self.line((1, end) * 2, (0, 0, 1, 1), theme.colour("border"), 1, pairs=True)
        self.line((1, end), (0.5, 0.5), theme.colour("faint"), 1, dashed=True)
        self.caption(end, 1.025, "Result", theme.colour("muted"), (0.5, 1))

    def _draw_side(self, side: int, beneath: int) -> None:
        """`beneath` counts the lines drawn already. Allies share a line, so each is thinner."""
        review = self._review
        colour = colour_of(side, min(1, 0.3 + review.depth / _FIRM))
        rounds = [round for round, games in review.games.items() if games]
        rates = [review.chance(round, side) for round in rounds]
        result = review.chance(review.end, side).share
        x, y = [*rounds, review.end], [*(rate.share for rate in rates), result]
        if rates and side != DRAW:
            low, high = zip(*(rate.interval for rate in rates), (result, result), strict=True)
            self.band(x, low, high, colour_of(side, 0.2 if len(self._seats) < 3 else 0.12))
        self.line(x, y, colour, 1.5 if side == DRAW else 3 - 0.4 * beneath, dashed=side == DRAW)
        if side != DRAW:
            self.dots(x, y, colour, SYMBOLS[side], (13 if len(x) < 25 else 9) - beneath)

    def _round_at(self, x: float) -> int:
        return max(1, min(self._review.end - 1, floor(x)))

    def _words(self, round: int) -> str:
        review = self._review
        words = [f"{review.status.round_name.capitalize()} {round}"]
        if games := len(review.games.get(round, ())):
            words[0] += f", as it began, from {count(games, 'game')} played on:"
            words += [f"{side_name(review, s)}: {review.chance(round, s)}" for s in self.sides]
        told = [entry.text for entry in highlights(self._lines, range(round, round + 1))]
        return "\n".join([*words, "", *told, *[""] * bool(told), "Click or press Enter to watch."])

    def _point_at(self, round: int | None) -> None:
        if round != self.round:
            self.round = round
            self.redraw()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._round_at(self._values_at(event.position())[0]))

    def leaveEvent(self, _: QEvent) -> None:
        self._point_at(self.round if self.hasFocus() else None)

    def focusInEvent(self, _: QFocusEvent) -> None:
        self._point_at(self.round or 1)

    def focusOutEvent(self, _: QFocusEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._point_at(round := self._round_at((self.round or 1) + _ARROWS[event.key()]))
            corner = self.mapToGlobal(self.rect().bottomLeft())
            QToolTip.showText(corner, tip(self._words(round)), self)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.round:
            self.picked.emit(self.round)
        else:
            event.ignore()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self._ready:
            self.redraw()
        super().changeEvent(event)
