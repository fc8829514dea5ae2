"""A whole conquest played back on its map and panels. Its log leads to each battle's replay."""

from functools import partial

from battledeck.conquest.events import Collected
from battledeck_qt.conquest.panels import Panels
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import keyed, tool
from battledeck_qt.look.widgets import label, row
from battledeck_qt.shell.reel import Reel

_HINT = "Drag the bar, or play it through. Each battle in the log can be watched."


class ReplayScreen(Panels):
    def __init__(self, reel: Reel) -> None:
        super().__init__(reel.onlooker)
        self._reel = reel
        reel.setParent(self)
        # Nothing in the galaxy is secret, so there is no viewpoint to choose.
        opening, frames = reel.onlooker.view_at(0), reel.onlooker.story()
        begun = (view.galaxy.turn for event, view in frames if isinstance(event, Collected))
        self._last_turn = max(begun, default=1)
        """That anybody played in. A game can be won as a turn is dealt."""
        self._lay_out_bar()
        self._open_ledger(1)
        reel.onlooker.battle_wanted.connect(self._watch_battle)
        self.playback.advanced.connect(self._follow)
        self.play(opening, frames, lingers=True)
        self.playback.seek(reel.bookmark if isinstance(reel.bookmark, float) else 0)
        if reel.first_round:
            self.playback.seek_tick(reel.first_round, 0)
            if self.playback.position < self.playback.length:
                self.playback.toggle_pause()
        self.say(_HINT, "muted")

    def _lay_out_bar(self) -> None:
        turns = [
            keyed(self, words, "", partial(self._skip, way), command, icon=icon)
            for words, way, command, icon in (
                ("Previous turn", -1, "previous-turn", "chevron-left"),
                ("Next turn", 1, "next-turn", "chevron-right"),
            )
        ]
        help = "Start a new game from the beginning of this turn"
        self._branch = keyed(self, "Branch", help, self._ask_to_branch, "branch", icon="branch")
        close = keyed(self, "Close the replay", "", self.closed.emit, "back", icon="back")
        self.menus["View"] = [*turns, self._branch, close, None, *self.menus["View"]]
        self._turn = label(look="heading")
        widgets.fit_text(self._turn, 176)
        ways = (tool(each, "worded") for each in (self._branch, close))
        parts = 6, *map(tool, turns), 4, self._turn, None, self.tabs, None, *ways
        self.bar = widgets.frame(row(*parts, margin=3, gap=4))

    @property
    def turn(self) -> int:
        return min(self.playback.beat.round, self._last_turn)

    def _follow(self) -> None:
        self._turn.setText(f"Replay, turn {self.turn} of {self._last_turn}")
        self._branch.setText(f"Branch from turn {self.turn}")

    def _skip(self, way: int) -> None:
        if (turn := self.turn + way) > self._last_turn:
            self.playback.seek(self.playback.length)
        elif turn <= 1:
            self.playback.seek(0)
        else:
            self.playback.seek_tick(turn, 0)

    def _ask_to_branch(self) -> None:
        self._reel.branch_wanted.emit(self.turn)

    def _watch_battle(self, number: int) -> None:
        self._reel.bookmark = float(self.playback.position)
        self._reel.battle_wanted.emit(number)
