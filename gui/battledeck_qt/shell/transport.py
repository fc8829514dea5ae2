"""The controls of a playback: pause and speed, and a scrubber that seeks by round and tick."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractSpinBox, QFrame, QSlider, QSpinBox

from battledeck_qt.look import preferences, widgets
from battledeck_qt.look.actions import keyed, tool
from battledeck_qt.look.slider import Slider
from battledeck_qt.look.widgets import row
from battledeck_qt.shell.playback import Playback

_STEPS_A_SECOND = 20


class Transport(QFrame):
    def __init__(self, playback: Playback, round_name: str, tick_name: str = "tick") -> None:
        super().__init__()
        self._playback = playback
        self.pause = keyed(
            self, "Pause", "Pause or go on", playback.toggle_pause, "pause", icon="pause"
        )
        self.speed = keyed(self, "Change speed", "Change the speed", self._next_speed, "speed")
        self._steps = [
            keyed(self, "Step back", "", partial(playback.step, -1), "step-back", icon="step-back"),
            keyed(self, "Step on", "", partial(playback.step, 1), "step-on", icon="step-forward"),
        ]
        self._follow_speed()
        preferences.news.changed.connect(self._follow_speed)
        self.slider = Slider("Scrubber")
        self.slider.setPageStep(2 * _STEPS_A_SECOND)
        self.slider.valueChanged.connect(lambda value: playback.seek(value / _STEPS_A_SECOND))
        self.round, self.tick = (self._counter(name) for name in (round_name, tick_name))
        self._gauges: list[QSlider | QSpinBox] = [self.slider, self.round, self.tick]
        back, on = map(tool, self._steps)
        buttons = row(back, tool(self.pause), on, tool(self.speed), gap=3)
        self.setLayout(row(4, buttons, self.slider, self.round, self.tick, 4, margin=3))
        playback.advanced.connect(self.follow)

    @property
    def menu(self) -> list[QAction]:
        return [self.pause, self.speed, *self._steps]

    def _counter(self, name: str) -> QSpinBox:
        box = QSpinBox(prefix=f"{name} ")
        box.setKeyboardTracking(False)
        box.setAccessibleName(name.title())
        box.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        box.setToolTip(f"Type a {name}, or use the arrow keys or the wheel.")
        widgets.fit_text(box, 84)
        box.valueChanged.connect(
            lambda: self._playback.seek_tick(self.round.value(), self.tick.value())
        )
        return box

    def refresh(self) -> None:
        """After a playback has started or stopped."""
        playback = self._playback
        self.setVisible(playback.running and playback.lingers)
        self.pause.setEnabled(playback.running)
        for step in self._steps:
            step.setEnabled(playback.running)
        if playback.running:
            ticks = playback.last_ticks
            ranges = (
                (0, int(playback.length * _STEPS_A_SECOND) + 1),
                (min(ticks), max(ticks)),
                (0, max(ticks.values())),
            )
            for control, (least, most) in zip(self._gauges, ranges, strict=True):
                control.blockSignals(True)
                control.setRange(least, most)
                control.blockSignals(False)
            self.round.setVisible(len(ticks) > 1)
            self.follow()

    def follow(self) -> None:
        playback = self._playback
        if (words := "Play" if playback.paused else "Pause") != self.pause.text():
            self.pause.setText(words)
            widgets.set_icon(self.pause, words.lower())
        values = (playback.position * _STEPS_A_SECOND, playback.beat.round, playback.tick)
        for control, value in zip(self._gauges, values, strict=True):
            control.blockSignals(True)
            control.setValue(round(value))
            control.blockSignals(False)

    def _next_speed(self) -> None:
        preferences.change(speed=preferences.speed_after(self._playback.speed))

    def _follow_speed(self) -> None:
        self._playback.speed = preferences.current().speed
        self.speed.setIconText(preferences.SPEEDS[self._playback.speed])
