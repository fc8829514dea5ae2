"""A board seen from far off, as a picture with a pixel or two for each cell."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from battledeck.board import Board, Cell
from battledeck_qt.board.cells import CELL, bounds, centre


def paint_terrain(painter: QPainter, board: Board, colours: Mapping[str, QColor]) -> None:
    """In scene units, with a colour for each terrain mark."""
    table = [colours[mark].rgba() if mark in colours else 0 for mark in map(chr, range(128))]
    _paint(painter, board, [row.encode() for row in board.rows], table)


def paint_cells(painter: QPainter, board: Board, cells: Iterable[Cell], colour: QColor) -> None:
    rows = [bytearray(board.width) for _ in board.rows]
    for column, row in filter(board.__contains__, cells):
        rows[row][column] = 1
    _paint(painter, board, rows, [0, colour.rgba()])


def _paint(
    painter: QPainter, board: Board, rows: Sequence[bytes | bytearray], table: list[int]
) -> None:
    """Each cell is two pixels wide, so that a row of hexes can be shifted by half of one."""
    across, stagger = 2 * board.width + 1, board.shape == "hex"
    pixels = bytearray(across * board.height)
    for number, row in enumerate(rows):
        start = number * across + (stagger and number % 2)
        end = start + across - 1
        pixels[start:end:2] = pixels[start + 1 : end : 2] = row
    image = QImage(pixels, across, board.height, across, QImage.Format.Format_Indexed8)
    image.setColorTable(table)
    pitch = centre(board.grid, (0, 1)).y()
    place = QRectF(bounds(board).left(), -pitch / 2, across * CELL / 2, board.height * pitch)
    painter.drawImage(place, image)
