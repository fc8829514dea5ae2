"""The turn, and how the captain stands."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from battledeck.core.words import capital, count
from battledeck.voyage.counsel.people.standings import place_words
from battledeck_qt.look import paint, theme
from battledeck_qt.look.explained import Explained, Note
from battledeck_qt.sheets.lettering import small
from battledeck_qt.voyage.colours import tone
from battledeck_qt.voyage.helm import Helm

_SCORE = "The score is all the experience that the ranking tables have paid, and a point for every"


class TurnSign(Explained):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm = helm
        self.setMinimumWidth(150)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def _turn(self) -> str:
        turn, limit = self._helm.view.world.turn, self._helm.view.setup.turn_limit
        return f"Turn {turn} of {limit}" if limit else f"Turn {turn}"

    @property
    def _standing(self) -> str:
        view = self._helm.view
        scores = [each.score for each in view.world.standings]
        if view.world.turn == 1 and not view.status.outcome:
            return f"{count(len(scores), 'captain')} at the start"
        if self._helm.captain is None:
            return f"{view.setup.sides[scores.index(max(scores))]} leads"
        place = capital(place_words(view.world, view.seat))
        return f"{place} · {count(scores[view.seat], 'point')}"

    def refresh(self) -> None:
        self.setAccessibleName(f"{self._turn} · {self._standing}")
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        view, setup = self._helm.view, self._helm.view.setup
        top, foot = QRectF(9, 0, self.width() - 9, 19), QRectF(9, 19, self.width() - 9, 13)
        # Two lines fill the bar, so its text cannot grow.
        with paint.smooth(self) as painter, theme.using(theme.current()):
            paint.box(painter, QRectF(0, 2, 3, 29), theme.colour(tone(setup, view.seat)), radius=1)
            font = theme.font("heading", display=True)
            paint.text(painter, top, self._turn, font, theme.colour("text"))
            small(painter, foot, self._standing)
        end = "The highest score wins after the last." if setup.turn_limit else "There is no last."
        score = f"{_SCORE} {setup.tuning.credits_a_point} credits' worth that you own."
        self.notes = [
            Note(top, self._turn, f"All captains give orders at once. {end}", "A turn of a voyage"),
            Note(foot, self._standing, score, "Ranking tables and the score"),
        ]
