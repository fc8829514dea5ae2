"""A screen whose log follows a playback, and never runs ahead of it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from battledeck.core.story import Entry
from battledeck_qt.shell.panelled import Panelled
from battledeck_qt.shell.playback import Playback, Script
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.replay_bar import ReplayBar, Report
from battledeck_qt.shell.session import Frame, Session

Narrate = Callable[[Sequence[Frame]], Iterable[Entry]]


def _unnumbered(entries: Iterable[Entry]) -> list[Entry]:
    """Frames count from the start of a telling, so the log must not compare them."""
    return [entry._replace(frame=0) for entry in entries]


class Narrated(Panelled):
    def __init__(self, script: Script, narrate: Narrate) -> None:
        super().__init__()
        self.playback, self._narrate = Playback(script), narrate
        self.playback.setParent(self)
        self.told: list[Entry] = []
        self._told_until: Any = None
        """The view that those lines lead up to."""
        self._telling: list[Entry] = []
        """The lines of the playback, each waiting for its frame."""

    @property
    def lines(self) -> list[Entry]:
        """A playback that can be wound back is told by itself."""
        playback = self.playback
        if not playback.running:
            return list(self.told)
        shown = playback.shown
        due = _unnumbered(entry for entry in self._telling if entry.frame < shown)
        return due if playback.lingers else self.told + due

    def retire(self) -> None:
        self.playback.stop()

    def read_story(self, session: Session) -> None:
        self.told, self._told_until = _unnumbered(self._narrate(session.story())), session.view

    def keep_telling(self, session: Session) -> None:
        """Once a playback has caught up with the game, this saves reading all of it again."""
        self.told, self._told_until = self.told + _unnumbered(self._telling), session.view

    def play(self, opening: Any, frames: Sequence[Frame], *, lingers: bool = False) -> None:
        self._telling = list(self._narrate(frames))
        self.playback.start(opening, frames, lingers=lingers)

    def play_on(self, session: Session, opening: Any, frames: Sequence[Frame]) -> None:
        """What has just happened in the game, after whatever is still being shown of it."""
        if self._told_until is session.view:
            # This screen was made after all that, and its log must not give the end away.
            del self.told[len(self.told) - len(list(self._narrate(frames))) :]
        if self.playback.running and not self.playback.lingers:
            self.playback.extend(frames)
            self._telling = list(self._narrate(self.playback.frames))
        else:
            self.play(opening, frames)

    def load_reel(self, reel: Reel, report: Report) -> None:
        """Makes this the screen of a replay."""
        self.bar = ReplayBar(
            self, self.playback, reel, report, lambda seat: self.replay(seat, *reel.seen_by(seat))
        )

    def replay(self, seat: int, opening: Any, frames: list[Frame]) -> None:
        """The whole game, as a seat saw it."""
        self.play(opening, frames, lingers=True)
