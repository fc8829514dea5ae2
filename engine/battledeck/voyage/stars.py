"""The endless sky. Each star follows from a seed and its place, whatever has been visited.

Space is cut into square cells, with room for one star in each. A star's id is its cell's.
"""

from functools import lru_cache
from math import ceil, floor, hypot, isqrt
from typing import NamedTuple

from battledeck.core.dice import Dice
from battledeck.voyage.almanac import Almanac, Spectrum

EARTH = 0
CELL = 2
"""In parsecs, like every distance."""
FURTHEST = 10**16
"""Above any star's id, so that a save can hold it. That is a hundred million parsecs out."""
_SHINING = 0.55
_JITTER = 0.62
_PATCH = 3
"""Cells across a cluster of like stars. Each block of 3 x 3 clusters has every spectral type."""
_LIKE_ITS_PATCH = 0.75
_KEPT = 50_000


class Star(NamedTuple):
    id: int
    x: float
    y: float
    name: str
    spectrum: Spectrum
    bright: bool
    shines: bool
    """If not, there is nothing here but perhaps a hidden star, which would be this one."""

    @property
    def letter(self) -> str:
        return self.spectrum.letter.upper()

    def distance(self, other: "Star") -> int:
        """Rounded up, as the rules count it."""
        return ceil(hypot(self.x - other.x, self.y - other.y))


def id_at(column: int, row: int) -> int:
    a, b = (2 * n if n >= 0 else -2 * n - 1 for n in (column, row))
    return a * a + a + b if a >= b else b * b + a


def cell_of(id: int) -> tuple[int, int]:
    root = isqrt(id)
    rest = id - root * root
    a, b = (rest, root) if rest < root else (root, rest - root)
    return -(a + 1) // 2 if a % 2 else a // 2, -(b + 1) // 2 if b % 2 else b // 2


class Sky:
    """What anyone can see from afar."""

    def __init__(self, seed: int, almanac: Almanac) -> None:
        self._seed, self._almanac = seed, almanac
        self.star = lru_cache(_KEPT)(self._star)
        self.around = lru_cache(_KEPT // 20)(self._around)

    def _star(self, id: int) -> Star:
        dice, almanac, (column, row) = Dice(self._seed, "star", id), self._almanac, cell_of(id)
        shine, across, down, likeness, glare = dice.fractions(5)
        stray = dice.choice(almanac.spectra)
        parts = dice.choices([almanac.beginnings, almanac.endings, almanac.marks])
        spectrum = self._patch(column, row) if likeness < _LIKE_ITS_PATCH else stray
        if id == EARTH:
            return Star(id, 0, 0, "Earth", spectrum, True, True)
        x, y = (
            round(CELL * (n + _JITTER * (f - 0.5)), 2) for n, f in ((column, across), (row, down))
        )
        # Every other cell of every other row has a star, so no gulf is too wide to cross.
        shines = not (column % 2 or row % 2) or shine < (4 * _SHINING - 1) / 3
        bright = shines and 100 * glare < spectrum.bright
        return Star(id, x, y, "{}{} {}".format(*parts), spectrum, bright, shines)

    def _patch(self, column: int, row: int) -> Spectrum:
        # Rows of patches are staggered like bricks, and Earth is where several meet.
        (block_y, y) = divmod(row // _PATCH + 1, 3)
        (block_x, x) = divmod((column + row // _PATCH % 2) // _PATCH + 1, 3)
        order = Dice(self._seed, "patches", block_x, block_y).shuffled(range(9))
        return self._almanac.spectra[order[3 * y + x] % len(self._almanac.spectra)]

    def within(self, left: float, top: float, right: float, bottom: float) -> list[Star]:
        """Whatever the cells that touch a rectangle would hold, shining or not."""
        columns, rows = (
            range(floor(low / CELL), ceil(high / CELL) + 1)
            for low, high in ((left, right), (top, bottom))
        )
        return [self.star(id_at(column, row)) for row in rows for column in columns]

    def _around(self, id: int, reach: int) -> tuple[Star, ...]:
        """The others within a distance, shining or not, with the nearest first."""
        here = self.star(id)
        box = self.within(here.x - reach, here.y - reach, here.x + reach, here.y + reach)
        near = (star for star in box if star.id != id and here.distance(star) <= reach)
        return tuple(sorted(near, key=lambda s: (hypot(s.x - here.x, s.y - here.y), s.id)))

    def nearest(self, x: float, y: float) -> Star:
        """Of those that shine."""
        around = self.within(x - 2 * CELL, y - 2 * CELL, x + 2 * CELL, y + 2 * CELL)
        return min((star for star in around if star.shines), key=lambda s: hypot(s.x - x, s.y - y))

    def distance(self, first: int, second: int) -> int:
        return self.star(first).distance(self.star(second))


_skies: dict[int, tuple[Almanac, Sky]] = {}


def sky_for(seed: int, almanac: Almanac) -> Sky:
    """The same one for an equal almanac, since each view that reaches a worker is a copy."""
    known, sky = _skies.get(seed, (None, None))
    if sky is None or (known is not almanac and known != almanac):
        sky = Sky(seed, almanac)
        if len(_skies) > 8:
            _skies.clear()
    _skies[seed] = almanac, sky
    return sky
