"""A weapon's chart as bars, and its range bands."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from battledeck.core.words import signed
from battledeck.fleet import legends
from battledeck.fleet.modules import BANDS, Band, Weapon
from battledeck.fleet.tuning import Tuning
from battledeck_qt.look import paint, theme
from battledeck_qt.poker.shapes import plate, spread, wash
from battledeck_qt.printing.lettering import write

_LABEL = 12


def paint_chart(painter: QPainter, rect: QRectF, weapon: Weapon) -> None:
    """Damage over each bar and its score under it. A mishap's bar is hollow."""
    colour, rows = theme.colour("weapon"), legends.chart_rows(weapon)
    most, text = max(row.damage for row in rows), theme.colour("text")
    for cell, row in zip(spread(rect, len(rows), 24 / len(rows)), rows, strict=True):
        score = cell.adjusted(0, cell.height() - _LABEL, 0, 0)
        height = max(1.5, (cell.height() - 2 * _LABEL - 3) * row.damage / most)
        bar = QRectF(cell.left(), score.top() - 1.5 - height, cell.width(), height)
        if row.mishap:
            paint.ink(painter, None, colour)
            painter.setPen(paint.pen(colour, 0.8, dashed=True))
            painter.drawRect(bar.adjusted(0.4, 0.4, -0.4, -0.4))
        else:
            share = 0.2 if theme.saving_ink() else 0.45 + 0.55 * row.damage / most
            fill = theme.blend(theme.colour("panel"), colour, share)
            paint.box(painter, bar, fill, colour, 1.5, 0.6)
        above = QRectF(cell.left(), bar.top() - _LABEL - 1, cell.width(), _LABEL + 1)
        write(painter, above, f"{round(row.damage, 1):g}", 10.5, text, paint.CENTRE, "display")
        plate(painter, score, theme.colour("muted"))
        write(painter, score, row.score, 8.5, theme.colour("muted"), paint.CENTRE, "bold")


def paint_bands(painter: QPainter, rect: QRectF, tuning: Tuning, reached: tuple[Band, ...]) -> None:
    colour = theme.colour("weapon")
    for cell, band in zip(spread(rect, len(BANDS)), BANDS, strict=True):
        lit, (least, greatest) = band in reached, tuning.span(band)
        if lit:
            paint.box(painter, cell, wash(colour, 0.24), colour, 3, 0.9)
        else:
            paint.box(painter, cell, None, theme.colour("border"), 3, 0.5)
        half, ink = cell.height() / 2, theme.colour("text" if lit else "faint")
        upper, lower = cell.adjusted(2, 1, -2, 1 - half), cell.adjusted(2, half, -2, -1)
        write(painter, upper, f"{band.title()} {least}–{greatest}", 9, ink, paint.CENTRE, "bold")
        shift = tuning.bands[band].shift
        words = f"shift {signed(shift) if shift else 0}" if lit else "cannot fire"
        write(painter, lower, words, 8, theme.colour("muted") if lit else ink, paint.CENTRE)
