"""A player's chance in each way of fighting, with how far it can be trusted."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from battledeck.conquest.odds import Odds
from battledeck.conquest.state import Way
from battledeck.fleet.sentences import count
from battledeck.mechanics.confidence import wilson
from battledeck_qt.conquest.battle.face_off import TOPIC
from battledeck_qt.conquest.battle.outlook import Outlook
from battledeck_qt.look import paint, theme, widgets
from battledeck_qt.look.explained import Explained, Note

_ROW = 68
_NAMES: dict[Way, str] = {"board": "On the board", "duels": "As duels"}


class Reading(NamedTuple):
    """For one way, from one side."""

    name: str
    figure: str
    notes: tuple[str, ...]
    help: str = ""
    chance: float | None = None
    interval: tuple[float, float] = (0, 0)


def reading(way: Way, odds: Odds, capture: float | None, *, defending: bool) -> Reading:
    wins = odds.stands if defending else odds.wins
    ours, theirs = (
        (odds.defenders, odds.attackers) if defending else (odds.attackers, odds.defenders)
    )
    chance, (low, high) = wins / odds.trials, wilson(wins, odds.trials)
    help = (
        f"You {'held' if defending else 'won'} the sector in {wins} of {odds.trials} simulated "
        f"battles, with normal tactics on both sides and dice of their own. The true chance is "
        f"very likely between {low:.0%} and {high:.0%}.\n"
        f"On average you lose {ours.ships:.1f} ships, or {ours.points:.0%} of your points, and the "
        f"enemy {theirs.ships:.1f}, or {theirs.points:.0%}. Your survivors take {ours.damage:.0%} "
        "damage."
    )
    trust = f"{100 * low:.0f}–{high:.0%}, from {count(odds.trials, 'trial')}"
    falls = "" if capture is None else f" · system falls {capture:.0%}"
    losses = f"Ships lost: {ours.ships:.1f} of yours, {theirs.ships:.1f} of theirs"
    figure = f"{chance:.0%} to {'hold' if defending else 'win'}"
    return Reading(_NAMES[way], figure, (trust + falls, losses), help, chance, (low, high))


class OddsBars(Explained):
    def __init__(self) -> None:
        super().__init__()
        self.readings: list[Reading] = []
        self._tones = "muted", "muted"
        self.setAccessibleName("Odds")

    def show_odds(self, outlook: Outlook, tones: tuple[str, str], *, defending: bool) -> None:
        """The tones are the player's and the enemy's."""
        waiting = "The simulation could not be run." if outlook.failed else "Simulating…"
        self._tones = tones
        self.readings = [
            reading(way, odds, outlook.capture(way), defending=defending)
            if (odds := outlook.odds(way))
            else Reading(_NAMES[way], "", (waiting,))
            for way in outlook.ways
        ]
        widgets.fit_text(self, height=_ROW * len(self.readings) - 4)
        self.setAccessibleDescription(
            " ".join(f"{r.name}: {r.figure}. {'. '.join(r.notes)}." for r in self.readings)
        )
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        self.notes = []
        with (
            paint.smooth(self) as painter,
            paint.enlarged(painter, QRectF(self.rect()), 252) as rect,
        ):
            for index, each in enumerate(self.readings):
                row = QRectF(0, index * _ROW, rect.width(), _ROW - 4)
                self._paint_row(painter, row, each)
                self.notes.append(
                    Note(painter.transform().mapRect(row), each.name, each.help, TOPIC)
                )

    def _paint_row(self, painter: QPainter, row: QRectF, each: Reading) -> None:
        top, small = row.adjusted(0, 0, 0, 18 - row.height()), theme.font("small")
        paint.text(painter, top, each.name, theme.font(bold=True), theme.colour("text"))
        paint.text(
            painter,
            top,
            each.figure,
            theme.font("heading", display=True),
            theme.colour("text"),
            paint.RIGHT,
        )
        for index, note in enumerate(each.notes):
            line = QRectF(0, row.top() + 32 + 14 * index, row.width(), 14)
            paint.text(painter, line, note, small, theme.colour("muted"))
        bar = QRectF(row.left(), row.top() + 22, row.width(), 7)
        ours, theirs = self._tones
        paint.box(painter, bar, theme.colour("faint" if each.chance is None else theirs, 0.35))
        if each.chance is None:
            return
        if each.chance:
            paint.box(
                painter, bar.adjusted(0, 0, (each.chance - 1) * bar.width(), 0), theme.colour(ours)
            )
        low, high = (bar.left() + 1 + (bar.width() - 2) * end for end in each.interval)
        y = bar.center().y()
        whisker = [QLineF(low, y, high, y), *(QLineF(x, y - 4, x, y + 4) for x in (low, high))]
        for ink, width in (("panel", 3), ("text", 1.2)):
            painter.setPen(paint.pen(theme.colour(ink), width))
            painter.drawLines(whisker)
