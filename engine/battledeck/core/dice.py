"""Seeded dice: each roll is a stable function of the seed, a named stream and a position."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from secrets import randbelow
from struct import Struct
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1
_STRIDE = 0x9E3779B97F4A7C15
_LANE = 128
"""Bits for each draw, when several share one long number: room for a product of two 64s."""


def fresh_seed() -> int:
    return randbelow(10**9)


class Dice:
    """One stream of rolls.

    Rules name a stream for its moment and purpose, such as `Dice(seed, "fire", round, tick, ship)`.
    A state therefore needs to hold only the seed, and one roll never disturbs another.
    """

    __slots__ = ("_drawn", "_name")

    def __init__(self, seed: int, *stream: str | int) -> None:
        self._name = seed, *stream
        self._drawn = 0

    def below(self, limit: int) -> int:
        self._drawn += 1
        if limit == 1:
            return 0
        return _mixed(_origin(*self._name) + self._drawn * _STRIDE, _MASK) * limit >> 64

    def d6(self) -> int:
        return self.below(6) + 1

    def roll(self, count: int) -> tuple[int, ...]:
        return tuple([(bits * 6 >> 64) + 1 for bits in self._draws(count)])

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self.below(2**53) / 2**53

    def fractions(self, count: int) -> list[float]:
        return [(bits >> 11) / 2**53 for bits in self._draws(count)]

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def choices(self, piles: Sequence[Sequence[T]]) -> list[T]:
        """One from each."""
        draws = self._draws(len(piles))
        return [pile[draws[number] * len(pile) >> 64] for number, pile in enumerate(piles)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        listed = list(items)
        draws = self._draws(len(listed))
        return [listed[index] for index in sorted(range(len(listed)), key=draws.__getitem__)]

    def _draws(self, count: int) -> tuple[int, ...]:
        """So many 64-bit numbers, worked out side by side in one long number, which is quicker."""
        if count <= 0:
            return ()
        ones, strides, masks, layout = _lanes(count)
        position = (_origin(*self._name) + self._drawn * _STRIDE) & _MASK
        self._drawn += count
        mixed = _mixed(position * ones + strides, masks)
        return layout.unpack(mixed.to_bytes(layout.size, "little"))


@lru_cache(maxsize=1 << 12, typed=True)
def _origin(*name: str | int) -> int:
    text = ("%s/" * len(name) % name)[:-1]
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest())


def _mixed(z: int, masks: int) -> int:
    """SplitMix64, in each lane. The `random` module does not promise the same in every Python."""
    z &= masks
    z = ((z ^ z >> 30) & masks) * 0xBF58476D1CE4E5B9 & masks
    z = ((z ^ z >> 27) & masks) * 0x94D049BB133111EB & masks
    return (z ^ z >> 31) & masks


@lru_cache(maxsize=64)
def _lanes(count: int) -> tuple[int, int, int, Struct]:
    """In each of so many lanes: 1, its way from the last draw, and a mask. Then their layout."""

    def packed(numbers: Iterable[int]) -> int:
        lanes = [number.to_bytes(_LANE // 8, "little") for number in numbers]
        return int.from_bytes(b"".join(lanes), "little")

    ones, strides = packed([1] * count), packed(range(1, count + 1)) * _STRIDE
    return ones, strides, ones * _MASK, Struct("<" + "Q8x" * count)
