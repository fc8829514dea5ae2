"""The sounds of one screen of a game. The whole room hears them, so they keep its secrets."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer

from battledeck.core.ruleset import PUBLIC, View
from battledeck_qt.shell.playback import Playback
from battledeck_qt.shell.session import Session
from battledeck_qt.sound import sounds

_FIRST_PAINT_MS = 400


class Soundtrack(QObject):
    def __init__(self, playback: Playback, session: Session) -> None:
        super().__init__(playback)
        self._playback, self._session = playback, session
        playback.sounded.connect(self._play)
        playback.cut.connect(sounds.hush)
        playback.ended.connect(self._give_verdict)
        session.edited.connect(self._lay_card)
        QTimer.singleShot(_FIRST_PAINT_MS, self, sounds.play)

    def refuse(self) -> None:
        self._play(["refusal"])

    def commit(self) -> None:
        """That much is no secret."""
        sounds.play("commit")

    def _lay_card(self) -> None:
        self._play(["card"])

    def _play(self, names: Sequence[str]) -> None:
        """In hotseat, a screen that the others must look away from is silent."""
        session, playback = self._session, self._playback
        shown: View = playback.view if playback.running else session.view
        private = shown.seat != PUBLIC and (shown.status.secrets or session.view.status.secrets)
        if not (session.hotseat and private) or session.view.status.outcome:
            sounds.play(*names)

    def _give_verdict(self) -> None:
        if outcome := self._session.view.status.outcome:
            won = self._session.hotseat or self._session.seat in outcome.winners
            sounds.play("draw" if not outcome.winners else "victory" if won else "defeat")
