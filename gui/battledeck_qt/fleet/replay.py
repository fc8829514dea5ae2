"""The screen on which a game's past is played back."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from battledeck.fleet.watching import after_muster
from battledeck_qt.fleet.kit import Kit
from battledeck_qt.fleet.panels import Panels
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import keyed, label, row, tool
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.session import Frame


class ReplayScreen(Panels):
    def __init__(self, kit: Kit, reel: Reel, report: Callable[[Any, list[Frame]], QWidget]) -> None:
        super().__init__(kit, reel.onlooker)
        self._reel, self._report = reel, report
        seats = list(reel.viewpoints)
        self.viewpoint = widgets.chooser(
            "Viewpoint", list(reel.viewpoints.values()), 0, lambda index: self._look(seats[index])
        )
        self.viewpoint.setEnabled(len(seats) > 1)
        self.viewpoint.setToolTip(
            "Other viewpoints open once the game is over." * (len(seats) == 1)
        )
        self._branch = keyed(
            self, "Branch", "Start a new game from here", self._ask_to_branch, "B", icon="branch"
        )
        actions = [
            keyed(self, "Charts", "", self._show_charts, "H", icon="chart"),
            self._branch,
            keyed(self, "Close the replay", "", self.closed.emit, "Esc", icon="back"),
        ]
        self.menus["View"] = [*actions, None, *self.menus["View"]]
        buttons = (tool(action, "worded") for action in actions)
        self.bar = widgets.frame(
            row(6, label("Replay", "heading"), 10, self.viewpoint, None, *buttons, margin=3, gap=4)
        )
        self.playback.advanced.connect(self._name_branch)
        self._look(seats[0])

    def _look(self, seat: int) -> None:
        """Through other eyes, at the same moment."""
        playback = self.playback
        moment = (playback.beat.round, round(playback.tick)) if playback.running else (1, 0)
        opening, story = self._reel.seen_by(seat)
        frames = list(after_muster(story))
        self.play(opening if opening.ships else frames[0][1], frames, lingers=True)
        if own := [ship.id for ship in playback.opening.ships if ship.seat == seat]:
            self.plotter.select(own[0])
        playback.seek_tick(*moment)

    def _name_branch(self) -> None:
        self._branch.setText(f"Branch from {self.view.setup.round_name} {self.playback.beat.round}")

    def _ask_to_branch(self) -> None:
        self._reel.branch_wanted.emit(self.playback.beat.round)

    def _show_charts(self) -> None:
        dialog = QDialog(self)
        dialog.setWindowTitle("Charts")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        charts = self._report(self.playback.opening, list(self.playback.frames))
        dialog.setLayout(
            widgets.column(charts, row(None, widgets.button("Close", dialog.accept)), margin=12)
        )
        dialog.resize(1180, 580)
        dialog.open()
