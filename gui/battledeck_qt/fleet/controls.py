"""The battle's actions, and the bar over the board that shows them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFrame, QMessageBox, QSizePolicy

from battledeck.fleet.wording import count
from battledeck_qt.fleet import advice
from battledeck_qt.fleet.battle_board import BattleBoard
from battledeck_qt.fleet.playback import Playback
from battledeck_qt.fleet.plotter import Plotter
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import Keys, label, row, tool
from battledeck_qt.shell import settings

Key = QKeySequence.StandardKey
_SPEEDS = {"1×": 1.0, "2×": 2.0, "4×": 4.0, "½×": 0.5}
_MOST_LISTED = 12


class Controls(QFrame):
    result_wanted = Signal()

    def __init__(
        self, plotter: Plotter, playback: Playback, board: BattleBoard, history: Sequence[QAction]
    ) -> None:
        super().__init__()
        self._plotter, self._playback = plotter, playback
        make = self._action
        self.suggest = make("Suggest", "Fill this ship's deck", self._suggest, "S", icon="suggest")
        self.clear = make(
            "Clear",
            "Empty this ship's deck, so that it holds still",
            self._clear,
            "C",
            icon="clear",
        )
        self._suggest_all = make(
            "Suggest all",
            "Fill the decks without orders or, if there are none, all",
            self._suggest_rest,
            "A",
            icon="suggest",
        )
        self._commit = make("Commit", "Seal your orders and run the round", self._go, "Ctrl+Return")
        self._turns = [
            make("Turn to port", "", partial(board.pointer.turn, -1), "Q"),
            make("Turn to starboard", "", partial(board.pointer.turn, 1), "E"),
        ]
        self._pause = make("Pause", "Pause or go on", self._toggle_pause, "Space", icon="pause")
        self._speed = make("Change speed", "Change the speed", self._next_speed, "X")
        self._skip = make("Skip", "Skip to the round's end", playback.skip, "Esc", icon="skip")
        fit = make("Fit the board", "Fit the board in the window", board.fit, "F", icon="fit")
        self.menus: dict[str, list[QAction | None]] = {
            "Orders": [
                make("Next ship", "", partial(plotter.select_next, 1), "N"),
                make("Previous ship", "", partial(plotter.select_next, -1), "Shift+N"),
                *(None, *self._turns, self.suggest, self._suggest_all, self.clear),
                *(None, self._commit),
            ],
            "View": [
                make("Zoom in", "", partial(board.zoom_by, 1.25), Key.ZoomIn, "+", "="),
                make("Zoom out", "", partial(board.zoom_by, 0.8), Key.ZoomOut, "-"),
                *(fit, None, self._pause, self._speed, self._skip),
            ],
        }
        self._set_speed(settings.recall_text("speed"))

        self._round, self._headline = label(look="heading"), label(look="muted")
        self._headline.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.commit_button = widgets.button("Commit", self._go, "commit", "primary")
        self.commit_button.setToolTip(self._commit.toolTip())
        self._plotting = widgets.frame(row(tool(self._suggest_all, "worded"), self.commit_button))
        watching = (tool(self._pause), tool(self._speed), tool(self._skip, "worded"))
        self._watching = widgets.frame(row(*watching, gap=4))
        tools = row(*map(tool, (*history, fit)), gap=4)
        layout = row(
            6, self._round, 4, self._headline, tools, 8, self._plotting, self._watching, margin=3
        )
        layout.setStretchFactor(self._headline, 1)
        self.setLayout(layout)
        self.setProperty("topic", "The round")

    def _action(
        self, words: str, help: str, slot: Callable[[], object], *keys: Keys, icon: str = ""
    ) -> QAction:
        action = widgets.action(self, words, slot, *keys, icon=icon)
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{help or words} ({key})")
        return action

    def refresh(self) -> None:
        plotter, watching = self._plotter, self._playback.running
        view = self._playback.view if watching else plotter.view
        plotting = not watching and view.seat in view.status.to_act
        self._plotting.setVisible(not watching)
        self._watching.setVisible(watching)
        for action in (self._pause, self._skip):
            action.setEnabled(watching)
        for action in (self.suggest, self.clear, *self._turns):
            action.setEnabled(plotting and plotter.ship is not None)
        self._suggest_all.setEnabled(plotting)
        some = plotter.decks and plotter.idle
        self._suggest_all.setText("Suggest the rest" if some else "Suggest all")
        self._commit.setEnabled(not watching)
        self._show_pause()
        self._round.setText(f"Round {view.status.round}")
        self._round.setToolTip(f"After round {view.setup.round_limit}, the points left decide.")
        if not watching:
            self._headline.setText(f"of {view.setup.round_limit} · {advice.headline(plotter)}")
            words = "Commit" if plotting else "Result" if view.status.outcome else "Go on"
            self.commit_button.setText(f" {words}")

    def show_tick(self) -> None:
        ticks = self._playback.view.setup.tuning.round_ticks
        self._headline.setText(f"tick {self._playback.tick:.0f} of {ticks}")

    def _suggest(self) -> None:
        if ship := self._plotter.ship:
            self._plotter.suggest([ship])

    def _suggest_rest(self) -> None:
        self._plotter.suggest(self._plotter.idle or self._plotter.fleet)

    def _clear(self) -> None:
        self._plotter.edit("clear deck", lambda _: ())

    def _go(self) -> None:
        plotter = self._plotter
        if plotter.view.status.outcome:
            self.result_wanted.emit()
        elif plotter.idle and plotter.view.sealed is None:
            self._confirm()
        else:
            plotter.commit()

    def _confirm(self) -> None:
        plotter, idle = self._plotter, self._plotter.idle
        lines = [f"{ship.name} {advice.standing_orders(plotter, ship)}." for ship in idle]
        if len(lines) > _MOST_LISTED:
            lines[_MOST_LISTED:] = [f"…and {len(lines) - _MOST_LISTED} more."]
        box = widgets.message(
            self, f"{count(len(idle), 'ship')} without new orders", "\n".join(lines)
        )
        roles = QMessageBox.ButtonRole
        suggest = box.addButton("Suggest, and commit", roles.AcceptRole)
        suggest.clicked.connect(lambda: plotter.suggest(idle))
        for choice in (suggest, box.addButton("Commit as it is", roles.AcceptRole)):
            choice.clicked.connect(plotter.commit)
        back = box.addButton("Keep plotting", roles.RejectRole)
        back.clicked.connect(lambda: plotter.select(idle[0].id))
        box.setDefaultButton(suggest)
        box.open()

    def _toggle_pause(self) -> None:
        self._playback.toggle_pause()
        self._show_pause()

    def _show_pause(self) -> None:
        paused = self._playback.paused
        self._pause.setText("Go on" if paused else "Pause")
        widgets.set_icon(self._pause, "play" if paused else "pause")

    def _next_speed(self) -> None:
        names = list(_SPEEDS)
        self._set_speed(names[(names.index(self._speed.iconText()) + 1) % len(names)])
        settings.remember("speed", self._speed.iconText())

    def _set_speed(self, name: str) -> None:
        name = name if name in _SPEEDS else "1×"
        self._playback.speed = _SPEEDS[name]
        self._speed.setIconText(name)
