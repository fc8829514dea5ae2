"""The screen on which a game's past is played back."""

from typing import Any

from battledeck.fleet.watching import after_muster
from battledeck_qt.fleet.kit import Kit
from battledeck_qt.fleet.panels import Panels
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.replay_bar import Report
from battledeck_qt.shell.session import Frame


class ReplayScreen(Panels):
    def __init__(self, kit: Kit, reel: Reel, report: Report) -> None:
        super().__init__(kit, reel.onlooker)
        self.load_reel(reel, report)

    def replay(self, seat: int, opening: Any, frames: list[Frame]) -> None:
        frames = list(after_muster(frames))
        super().replay(seat, opening if opening.ships else frames[0][1], frames)
        if own := [ship.id for ship in self.playback.opening.ships if ship.seat == seat]:
            self.plotter.select(own[0])
