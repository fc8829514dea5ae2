"""Adds up the sounds that are playing, and keeps them from piling up or clipping."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from threading import Lock

import numpy as np

from battledeck_qt.sound.synthesis import RATE, Samples, render

VOICES = 4
_GAP = RATE // 9
"""A sound is not started again so soon: it would only stutter."""
_FADE = RATE // 30
_KNEE = 0.7
"""Above this the sum is rounded off."""


@dataclass
class _Voice:
    name: str
    left: Samples
    age: int = 0
    fading: bool = False

    def fade(self) -> None:
        if not self.fading:
            tail = self.left[:_FADE]
            self.left, self.fading = tail * np.linspace(1, 0, len(tail)), True


class Mixer:
    """`start` and `read` are called from different threads."""

    def __init__(self) -> None:
        self._voices: list[_Voice] = []
        self._gain = self._wanted = 0.0
        self._lock = Lock()

    @property
    def sounding(self) -> list[str]:
        return [voice.name for voice in self._voices if not voice.fading]

    def start(self, names: Sequence[str], gain: float) -> None:
        """A sound takes over from itself, and from the oldest if there are too many."""
        made = {name: render(name) for name in names}
        with self._lock:
            self._wanted = gain or self._wanted
            self._gain = self._gain if self._voices else self._wanted
            for name, samples in made.items():
                same = [v for v in self._voices if v.name == name and not v.fading]
                if all(voice.age >= _GAP for voice in same):
                    for voice in same:
                        voice.fade()
                    self._voices.append(_Voice(name, samples))
            live = [voice for voice in self._voices if not voice.fading]
            for voice in live[:-VOICES] if gain else live:
                voice.fade()

    def clear(self) -> None:
        with self._lock:
            self._voices = []

    def read(self, count: int) -> Samples:
        mixed = np.zeros(count)
        with self._lock:
            for voice in self._voices:
                part, voice.left = voice.left[:count], voice.left[count:]
                mixed[: len(part)] += part
                voice.age += count
            self._voices = [voice for voice in self._voices if len(voice.left)]
            # A sudden change of gain would click.
            mixed *= np.linspace(self._gain, self._wanted, count)
            self._gain = self._wanted
        over = np.maximum(0, np.abs(mixed) - _KNEE)
        return mixed - np.sign(mixed) * (over - (1 - _KNEE) * np.tanh(over / (1 - _KNEE)))

    def stream(self) -> Generator[bytes, int, None]:
        """It is sent a number of frames, and yields them."""
        count = yield b""
        while True:
            count = yield self.read(count).astype(np.float32).tobytes()
