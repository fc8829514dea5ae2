from typing import get_args

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from battledeck.board import Board, Terrain
from battledeck.board.terrain import ON_FOOT
from battledeck.skirmish.state import Look
from battledeck_qt.board.cells import CELL, centre, fitted
from battledeck_qt.look import art, paint, theme
from battledeck_qt.skirmish.ground import GROUND_HELP, door_span, paint_ground, paint_terminal

LOOKS = get_args(Look)


def picture(board, look, side=120, terminal=None):
    image = QImage(side, side, QImage.Format.Format_RGB32)
    placing = fitted(board, QRectF(image.rect()))
    with paint.smooth(image) as painter:
        painter.setTransform(placing)
        paint_ground(painter, board, placing.inverted()[0].mapRect(QRectF(image.rect())), look)
        if terminal:
            paint_terminal(painter, centre(board.grid, (1, 1)), look, theme.colour(terminal))
    return bytes(image.constBits())


def yard(shape, middle):
    return Board(shape, ("...", f"#{middle}#", "..."))


@pytest.mark.parametrize("name", theme.NAMES)
@pytest.mark.parametrize("shape", ["hex", "square"])
@pytest.mark.parametrize("side", [120, 15])
def test_every_terrain_of_every_look_is_drawn_differently(qapp, name, shape, side):
    with theme.using(name):
        drawn = {picture(yard(shape, mark), look, side) for mark in ON_FOOT for look in LOOKS}
    assert len(drawn) == len(ON_FOOT) * len(LOOKS)


@pytest.mark.parametrize("look", LOOKS)
def test_a_terminal_shows_its_colour(qapp, look):
    board = yard("hex", ".")
    assert len({picture(board, look, terminal=tint) for tint in (None, "side0", "side1")}) == 3


@pytest.fixture
def drawn(qapp, monkeypatch):
    names = []
    monkeypatch.setattr(art, "draw_turned", lambda _, name, *__: names.append(name))
    return names


@pytest.mark.parametrize("look", LOOKS)
def test_the_ground_asks_only_for_art_that_exists(drawn, look):
    picture(Board("square", ("=" * 8, ":" * 8, "+/" * 4) * 2), look, terminal="accent")
    assert len(set(drawn)) == 9
    assert set(drawn) <= {f"ground/{name}" for name in art._names("ground")}


def test_only_cells_near_the_view_are_drawn(drawn):
    image = QImage(200, 200, QImage.Format.Format_RGB32)
    with paint.smooth(image) as painter:
        paint_ground(painter, Board("hex", ("=" * 60,) * 60), QRectF(image.rect()), "deck")
    assert 4 <= len(drawn) <= 25


@pytest.mark.parametrize(
    ("shape", "rows", "angle"),
    [
        ("square", ("...", "#+#", "..."), 0),
        ("square", (".#.", ".+.", ".#."), 90),
        ("square", (".#.", ".+.", ".+."), 90),
        ("square", (".#.", ".+."), 90),
        ("square", ("...", "#+.", "..."), 0),
        ("hex", ("...", "#+#", "..."), 0),
        ("hex", (".#.", ".+.", ".#."), 90),
        ("hex", ("..#", ".+.", ".#."), 60),
    ],
)
def test_a_door_lines_up_with_its_wall(shape, rows, angle):
    span = door_span(Board(shape, rows), (1, 1))
    assert span.length() > 0.8 * CELL
    assert round(span.angle()) % 180 == angle


def test_every_terrain_but_the_floor_is_explained():
    assert set(GROUND_HELP) == set(ON_FOOT) - {Terrain.SPACE}
