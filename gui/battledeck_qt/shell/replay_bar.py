"""The controls of a replay: whose eyes, its charts, branching and closing."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFrame, QWidget

from battledeck_qt.look import widgets
from battledeck_qt.look.actions import keyed, tool
from battledeck_qt.look.widgets import label, row
from battledeck_qt.shell.mode import Screen
from battledeck_qt.shell.playback import Playback
from battledeck_qt.shell.reel import Reel
from battledeck_qt.shell.session import Frame

Report = Callable[[Any, list[Frame]], QWidget]


class ReplayBar(QFrame):
    def __init__(
        self,
        screen: Screen,
        playback: Playback,
        reel: Reel,
        report: Report,
        play: Callable[[int], object],
    ) -> None:
        """`play` starts the playback, as a seat saw the game. It adds to the screen's menus."""
        super().__init__()
        self._screen, self._playback, self._reel = screen, playback, reel
        self._report, self._play = report, play
        seats = list(reel.viewpoints)
        self.viewpoint = widgets.chooser(
            "Viewpoint", list(reel.viewpoints.values()), 0, lambda index: self._look(seats[index])
        )
        self.viewpoint.setEnabled(len(seats) > 1)
        self.viewpoint.setToolTip(
            "Other viewpoints open once the game is over." * (len(seats) == 1)
        )
        self._branch = keyed(
            screen,
            "Branch",
            "Start a new game from here",
            self._ask_to_branch,
            "branch",
            icon="branch",
        )
        actions = [
            keyed(screen, "Charts", "", self._show_charts, "charts", icon="chart"),
            self._branch,
            keyed(screen, "Close the replay", "", screen.closed.emit, "back", icon="back"),
        ]
        screen.menus["View"] = [*actions, None, *screen.menus["View"]]
        buttons = (tool(action, "worded") for action in actions)
        self.setLayout(
            row(6, label("Replay", "heading"), 10, self.viewpoint, None, *buttons, margin=3, gap=4)
        )
        playback.advanced.connect(self._name_branch)
        self._look(seats[0])
        if reel.first_round:
            playback.seek_tick(reel.first_round, 0)
            if playback.position < playback.length:  # A round that was conceded has no length.
                playback.toggle_pause()

    def _look(self, seat: int) -> None:
        """Through other eyes, at the same moment."""
        playback = self._playback
        moment = (playback.beat.round, round(playback.tick)) if playback.running else (1, 0)
        self._play(seat)
        playback.seek_tick(*moment)

    def _name_branch(self) -> None:
        playback = self._playback
        self._branch.setText(
            f"Branch from {playback.opening.status.round_name} {playback.beat.round}"
        )

    def _ask_to_branch(self) -> None:
        self._reel.branch_wanted.emit(self._playback.beat.round)

    def _show_charts(self) -> None:
        dialog = QDialog(self._screen)
        dialog.setWindowTitle("Charts")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        charts = self._report(self._playback.opening, list(self._playback.frames))
        dialog.setLayout(
            widgets.column(charts, row(None, widgets.button("Close", dialog.accept)), margin=12)
        )
        dialog.resize(1180, 580)
        dialog.open()
