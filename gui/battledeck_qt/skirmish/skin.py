"""How a skirmish scenario looks in the editor."""

from typing import get_args

from PySide6.QtGui import QColor, QPainter

from battledeck.board import Cell, Terrain
from battledeck.lab.editor.draft import Draft
from battledeck.skirmish.state import Look
from battledeck_qt.board.cells import CELL, centre
from battledeck_qt.editor.skin import Skin
from battledeck_qt.look import art, paint, theme
from battledeck_qt.skirmish.ground import GROUND_HELP, paint_ground, paint_terminal
from battledeck_qt.skirmish.tokens import paint_figure

_LOOKS: tuple[Look, ...] = get_args(Look)


def _look(draft: Draft) -> Look:
    return next((look for look in _LOOKS if look == draft.keys.get("look")), _LOOKS[0])


def _colours(draft: Draft) -> dict[str, QColor]:
    look, door = _look(draft), theme.colour("door")
    floor = theme.colour(f"{look}_floor")
    return {
        Terrain.SPACE: floor,
        Terrain.ROUGH: theme.blend(floor, theme.colour(f"{look}_rough"), 0.5),
        Terrain.COVER: theme.colour(f"{look}_cover"),
        Terrain.WALL: theme.colour(f"{look}_wall"),
        Terrain.DOOR: door,
        Terrain.DOORWAY: theme.blend(floor, door, 0.3),
    }


def _lock(painter: QPainter, draft: Draft, cell: Cell) -> None:
    spot, accent = centre(draft.board.grid, cell), theme.colour("accent")
    if draft.board.terrain(cell) == Terrain.DOOR:
        paint.dot(painter, spot, CELL * 0.26, theme.colour("panel"), accent, 3)
        art.draw_icon(painter, "lock", spot, CELL * 0.32, accent)
    else:
        paint_terminal(painter, spot, _look(draft), accent)


SKIN = Skin(
    {Terrain.SPACE: ("Floor", "Open ground."), **GROUND_HELP},
    lambda painter, draft, visible: paint_ground(painter, draft.board, visible, _look(draft)),
    _colours,
    paint_figure,
    _lock,
    "Click a shut door to lock it, or the floor to put a terminal there.",
)
