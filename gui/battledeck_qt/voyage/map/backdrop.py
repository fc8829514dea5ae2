"""What lies behind the stars: the glow of clusters, dust, and the rings about the ship."""

from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from battledeck.voyage.ships import sight
from battledeck.voyage.stars import Sky, cell_of, id_at
from battledeck.voyage.state import CareerView, sky_of
from battledeck_qt.board.stamps import stamp
from battledeck_qt.look import paint, theme
from battledeck_qt.look.explained import Note
from battledeck_qt.voyage.colours import ore_tone
from battledeck_qt.voyage.map.lens import Lens

_HAZE = 8.5
"""Parsecs across."""
_RINGS = 4
_DUST_TILE, _SPECKS = 256, 34
_AROUND = ((1, 0), (-1, 0), (0, 1), (0, -1))


def paint_space(painter: QPainter, part: QRectF, sky: Sky, lens: Lens, letter: str) -> None:
    """With a letter, only its clusters glow."""
    painter.fillRect(part, theme.colour("space"))
    size = _HAZE * lens.scale
    with paint.saved(painter, 0.8 if letter else 0.27):
        for star in lens.cells(sky, part, size / 2):
            if letter in ("", star.letter) and _deep_in_a_cluster(sky, star.id):
                stamp(
                    painter, "stars/haze", lens.at(star), size, theme.colour(ore_tone(star.letter))
                )
    _paint_dust(painter, part)


@lru_cache(maxsize=20_000)
def _deep_in_a_cluster(sky: Sky, id: int) -> bool:
    star, (column, row) = sky.star(id), cell_of(id)
    others = (sky.star(id_at(column + across, row + down)) for across, down in _AROUND)
    return sum(other.letter == star.letter for other in others) >= 2


def _paint_dust(painter: QPainter, part: QRectF) -> None:
    for row in range(int(part.top() // _DUST_TILE), int(part.bottom() // _DUST_TILE) + 1):
        for column in range(int(part.left() // _DUST_TILE), int(part.right() // _DUST_TILE) + 1):
            chance = Random(id_at(column, row)).random
            for _ in range(_SPECKS):
                x, y = (int((n + chance()) * _DUST_TILE) for n in (column, row))
                painter.fillRect(x, y, 1, 1, theme.colour("star", round(0.1 + 0.4 * chance(), 1)))


def paint_rings(painter: QPainter, view: CareerView, lens: Lens) -> None:
    """How far the ship sees, and where each step of a jump's difficulty ends."""
    middle, stride = lens.at(sky_of(view).star(view.captain.star)), view.setup.tuning.space.stride
    paint.ink(painter, theme.colour("sensor", 0.045), None)
    painter.setPen(paint.pen(theme.colour("sensor", 0.55), 1.2, dashed=True))
    radius = sight(view, view.captain) * lens.scale
    painter.drawEllipse(middle, radius, radius)
    for step in range(1, _RINGS + 1):
        line = theme.colour("halo", 0.6 - 0.08 * step)
        paint.dot(painter, middle, step * stride * lens.scale, None, line)


def ring_labels(view: CareerView, lens: Lens) -> list[tuple[QPointF, float, str, Note]]:
    """Each ring's middle and radius, the tone of its label, and what that says."""
    middle, stride = lens.at(sky_of(view).star(view.captain.star)), view.setup.tuning.space.stride
    reach = sight(view, view.captain)
    seen = f"Ships within {reach} parsecs are seen. A better sensor sees further."
    labels = [(middle, reach * lens.scale, "sensor", Note(QRectF(), "sight", seen, "The star map"))]
    for step in range(1, _RINGS + 1):
        help = f"Up to {step * stride} parsecs, a Jump has difficulty {step}, less 1 a warp level."
        note = Note(QRectF(), f"jump {step}", help, "Jumps")
        labels.append((middle, step * stride * lens.scale, "muted", note))
    return labels
