"""Where the sky lies on a plane of pixels, in which words keep their size."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from battledeck.voyage.stars import Sky, Star

USUAL, FURTHEST, NEAREST = 38.0, 8.0, 90.0
"""Pixels to a parsec."""
_NAMED, _LETTERED = 24, 13


class Lens(NamedTuple):
    x: float = 0
    y: float = 0
    """The place at the plane's origin. It is always near, so pixels stay small far from Earth."""
    scale: float = USUAL

    @property
    def unit(self) -> float:
        """How large pieces are drawn. They shrink more slowly than the gaps between them."""
        return float(min(1.5, (self.scale / USUAL) ** 0.55))

    @property
    def named(self) -> bool:
        return self.scale >= _NAMED

    @property
    def lettered(self) -> bool:
        return self.scale >= _LETTERED

    @property
    def ring(self) -> float:
        """The radius of a star, out to the ring of its visits."""
        return 13 * self.unit

    def at(self, star: Star) -> QPointF:
        return QPointF(round((star.x - self.x) * self.scale), round((star.y - self.y) * self.scale))

    def place(self, point: QPointF) -> tuple[float, float]:
        return self.x + point.x() / self.scale, self.y + point.y() / self.scale

    def cells(self, sky: Sky, rect: QRectF, margin: float = 0) -> list[Star]:
        """What the sky has in and about a part of the plane, shining or not."""
        wider = rect.adjusted(-margin, -margin, margin, margin)
        return sky.within(*self.place(wider.topLeft()), *self.place(wider.bottomRight()))
