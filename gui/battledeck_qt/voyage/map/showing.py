"""The clock of a turn that is played over the map."""

from PySide6.QtCore import QObject, QVariantAnimation, Signal

from battledeck_qt.look import preferences
from battledeck_qt.voyage.map.beats import FLIGHT, Beats

_TURN_MS = 2000


class Showing(QObject):
    moved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.beats: Beats | None = None
        self.clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.clock.valueChanged.connect(self._tick)
        self.clock.finished.connect(self.stop)

    @property
    def time(self) -> float | None:
        """From 0 to 1. With reduced motion there is none: ships have arrived, and words stand."""
        return None if preferences.reduced_motion() else float(self.clock.currentValue())

    @property
    def flying(self) -> bool:
        return bool(self.beats and self.beats.flights) and (self.time or 0) < FLIGHT

    def start(self, beats: Beats) -> None:
        self.stop()
        if preferences.reduced_motion():
            beats = beats._replace(flights={})
        if beats.calls or beats.flights:
            self.beats, share = beats, 1.0 if beats.calls else FLIGHT
            self.clock.setDuration(round(_TURN_MS * share / preferences.current().speed))
            self.clock.setEndValue(share)
            self.clock.start()
            self.moved.emit()

    def stop(self) -> None:
        self.beats = None
        self.clock.stop()
        self.moved.emit()

    def _tick(self) -> None:
        if self.time is not None:
            self.moved.emit()
