"""How a fleet scenario looks in the editor."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from battledeck.board import Cell, Terrain
from battledeck.lab.editor.draft import Draft
from battledeck_qt.board.cells import CELL, centre
from battledeck_qt.board.terrain import TERRAIN_HELP, paint_board
from battledeck_qt.editor.skin import Skin
from battledeck_qt.look import art, paint, theme


def _colours(_: Draft) -> dict[str, QColor]:
    colours: dict[str, QColor] = {each: theme.colour(each.name.lower()) for each in TERRAIN_HELP}
    return colours | {Terrain.SPACE: theme.blend(theme.colour("board"), theme.colour("grid"), 0.4)}


def _ship(painter: QPainter, outline: str, spot: QPointF, angle: float, seat: int) -> None:
    paint.dot(painter, spot, CELL * 0.46, theme.colour("space", 0.6), theme.side(seat, 0.5), 2)
    art.draw_turned(painter, outline, spot, CELL * 1.16, angle, theme.side(seat))


def _lock(painter: QPainter, draft: Draft, cell: Cell) -> None:
    spot, accent = centre(draft.board.grid, cell), theme.colour("accent")
    paint.dot(painter, spot, CELL * 0.43, theme.colour("space", 0.8), accent, 7)
    art.draw_icon(painter, "lock", spot, CELL * 0.52, accent)


SKIN = Skin(
    {
        Terrain.SPACE: ("Space", "Open space."),
        **{terrain: (terrain.name.title(), help) for terrain, help in TERRAIN_HELP.items()},
    },
    lambda painter, draft, visible: paint_board(painter, draft.board, visible),
    _colours,
    _ship,
    _lock,
    "Click a cell to put a lock there, for a Hack goal.",
)
