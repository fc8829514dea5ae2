"""Seeded dice: each roll is a stable function of the seed, a named stream and a position."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from secrets import randbelow
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1


def fresh_seed() -> int:
    return randbelow(10**9)


class Dice:
    """One stream of rolls.

    Rules name a stream for its moment and purpose, such as `Dice(seed, "fire", round, tick, ship)`.
    A state therefore needs to hold only the seed, and one roll never disturbs another.
    """

    __slots__ = ("_name", "_position")

    def __init__(self, seed: int, *stream: str | int) -> None:
        self._name = seed, stream
        self._position: int | None = None  # Many streams are never rolled.

    def _first_position(self) -> int:
        seed, stream = self._name
        name = ("%s" + "/%s" * len(stream)) % (seed, *stream)
        return int.from_bytes(blake2b(name.encode(), digest_size=8).digest())

    def _bits(self) -> int:
        if (z := self._position) is None:
            z = self._first_position()
        # SplitMix64. The `random` module does not promise the same rolls in every Python.
        self._position = z = (z + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def below(self, limit: int) -> int:
        return (self._bits() * limit) >> 64

    def d6(self) -> int:
        return self.roll(1)[0]

    def roll(self, count: int) -> tuple[int, ...]:
        bits = self._bits
        return tuple([(bits() * 6 >> 64) + 1 for _ in range(count)])

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return (self._bits() >> 11) / 2**53

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._bits())
