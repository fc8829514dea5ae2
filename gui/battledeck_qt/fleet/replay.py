"""The screen on which a game's past is played back."""

from battledeck.fleet.watching import after_muster
from battledeck_qt.fleet.kit import Kit
from battledeck_qt.fleet.panels import Panels
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.replay_bar import ReplayBar, Report


class ReplayScreen(Panels):
    def __init__(self, kit: Kit, reel: Reel, report: Report) -> None:
        super().__init__(kit, reel.onlooker)
        self._reel = reel
        self.bar = ReplayBar(self, self.playback, reel, report, self._play_as)

    def _play_as(self, seat: int) -> None:
        opening, story = self._reel.seen_by(seat)
        frames = list(after_muster(story))
        self.play(opening if opening.ships else frames[0][1], frames, lingers=True)
        if own := [ship.id for ship in self.playback.opening.ships if ship.seat == seat]:
            self.plotter.select(own[0])
