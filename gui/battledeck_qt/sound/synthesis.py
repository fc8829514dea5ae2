"""Makes each sound from its recipe in assets/sounds.toml."""

from functools import cache
from typing import Literal

import msgspec
import numpy as np
from numpy.typing import NDArray

from battledeck.files.places import bundled

Samples = NDArray[np.float64]
RATE = 44100
LOUDNESS = -17.0
"""In decibels below full scale, for a recipe's level of 0."""
_LOUDEST_SECONDS = 0.2
_ROOM_SECONDS = 0.45
_PARTIALS = {
    "sine": ((1, 1),),
    "soft": ((1, 1), (2, 0.25), (3, 0.12)),
    "reed": ((1, 1), (3, 0.33), (5, 0.18), (7, 0.08)),
    "brass": tuple((number, 1 / number) for number in range(1, 8)),
    "metal": ((1, 1), (1.59, 0.6), (2.32, 0.45), (2.92, 0.3), (4.15, 0.15)),
}
"""Each one's multiple of the pitch, and its strength."""


class Layer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    wave: Literal["sine", "soft", "reed", "brass", "metal", "noise"]
    pitch: tuple[float, ...]
    seconds: float
    at: tuple[float, ...] = (0,)
    gain: float = 1
    attack: float = 0.004
    decay: float = 3
    wobble: tuple[float, float] = (0, 0)


class Recipe(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    layers: tuple[Layer, ...]
    level: float = 0
    room: float = 0.15


@cache
def recipes() -> dict[str, Recipe]:
    text = (bundled("assets") / "sounds.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, Recipe])


@cache
def render(name: str) -> Samples:
    recipe, dice = recipes()[name], np.random.default_rng(0)
    seconds = max(max(layer.at) + layer.seconds for layer in recipe.layers) + _ROOM_SECONDS
    dry = np.zeros(round(seconds * RATE))
    for layer in recipe.layers:
        for start in (round(at * RATE) for at in layer.at):
            note = _note(layer, dice)
            dry[start : start + len(note)] += note
    sound = dry + recipe.room * _echoes(dry, dice)
    sound *= np.minimum(1, np.linspace(len(sound) / (0.05 * RATE), 0, len(sound)))
    return sound * 10 ** ((LOUDNESS + recipe.level - loudness(sound)) / 20)


def loudness(sound: Samples) -> float:
    """Of its loudest moment, in decibels, with deep and shrill tones weighed as an ear does."""
    size = _quick(len(sound))
    pitches = np.fft.rfftfreq(size, 1 / RATE)
    weights = pitches / np.hypot(pitches, 120) * (1 + 0.6 * pitches / np.hypot(pitches, 2500))
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(sound, size) * weights) ** 2)
    span = round(_LOUDEST_SECONDS * RATE)
    return float(10 * np.log10(np.max(energy[span:] - energy[:-span]) / span))


def _note(layer: Layer, dice: np.random.Generator) -> Samples:
    time = np.arange(round(layer.seconds * RATE)) / RATE
    share = time / layer.seconds
    octaves = np.interp(share, np.linspace(0, 1, len(layer.pitch)), np.log2(layer.pitch))
    rate, depth = layer.wobble
    cycles = np.cumsum(2 ** (octaves + depth * np.sin(2 * np.pi * rate * time))) / RATE
    if layer.wave == "noise":
        wave = _noise(cycles, dice)
    else:
        # Higher partials die sooner, as they do in anything that is struck or blown.
        wave = sum(
            strength * np.sin(2 * np.pi * multiple * cycles) * np.exp((1 - multiple) * share / 2)
            for multiple, strength in _PARTIALS[layer.wave]
        ) + np.zeros(len(time))
    # It rises from nothing and falls to nothing, so that neither end clicks.
    rise = np.sin(np.minimum(1, time / layer.attack) * np.pi / 2) ** 2
    fall = np.exp(-layer.decay * share) * np.cos(share**2 * np.pi / 2)
    note: Samples = layer.gain * wave * rise * fall
    return note


def _noise(cycles: Samples, dice: np.random.Generator) -> Samples:
    """A band about two octaves wide. Reading it faster or slower moves it with the pitch."""
    points = 32
    size = _quick(round(cycles[-1] * points) + 2)
    multiples = np.fft.rfftfreq(size, 1 / points) + 1e-9
    band = np.exp(-(np.log2(multiples) ** 2)) / np.sqrt(multiples)
    table = np.fft.irfft(np.fft.rfft(dice.normal(size=size)) * band)
    noise: Samples = np.interp(cycles * points, np.arange(size), table / table.std() * 0.7)
    return noise


def _echoes(dry: Samples, dice: np.random.Generator) -> Samples:
    time = np.arange(round(_ROOM_SECONDS * RATE)) / RATE
    room = dice.normal(size=len(time)) * np.exp(-6 * time / _ROOM_SECONDS) * (time > 0.015)
    size = _quick(len(dry))
    dull = 1 / np.hypot(1, np.fft.rfftfreq(size, 1 / RATE) / 3000)
    spectrum = np.fft.rfft(dry, size) * np.fft.rfft(room / np.linalg.norm(room), size) * dull
    return np.fft.irfft(spectrum)[: len(dry)]


def _quick(size: int) -> int:
    """The next size at which a Fourier transform is fast."""
    return 1 << (size - 1).bit_length()
