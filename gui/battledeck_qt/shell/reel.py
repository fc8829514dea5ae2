"""A game's past, and whose eyes it may be seen through."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from battledeck.core.ruleset import EVERYTHING, PUBLIC
from battledeck.files.games import Match
from battledeck_qt.shell.session import Frame, Recall, Session


class Reel(QObject):
    branch_wanted = Signal(int)
    """The round to start a new game from."""
    battle_wanted = Signal(int)
    """Of a game that holds battles, which of those fought to replay, from 0."""

    def __init__(self, game: Match, seat: int, recall: Recall, round: int | None) -> None:
        super().__init__()
        self.first_round = round
        """The round to play at once. With none, the replay waits at the start."""
        self.bookmark: object = None
        """The screen's own note of its place, which it gets back after a battle's replay."""
        self.seat = seat
        """Of whoever asked for it."""
        self._game, self._recall = game, recall
        self.onlooker = Session(game, PUBLIC, recall)
        status = game.status
        sides = (each for each in enumerate(status.seats) if each[0] not in status.extras)
        names = {side: f"As {name} saw it" for side, name in sides}
        names[PUBLIC] = "As an onlooker"
        self.viewpoints = (
            {EVERYTHING: "Everything shown", **names}
            if game.finished
            else {seat: names.get(seat, names[PUBLIC])}
        )
        """By seat. Until a game is over, nobody may look over another's shoulder."""

    def seen_by(self, seat: int) -> tuple[Any, list[Frame]]:
        """The view at the start, and all the frames since."""
        session = self.session_of(seat)
        return session.view_at(0), session.story()

    def session_of(self, seat: int) -> Session:
        assert seat in self.viewpoints
        return Session(self._game, seat, self._recall)

    def step_of(self, round: int) -> int:
        """The one at which a round began, or else the last."""
        return self._game.step_of(round)
