import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from battledeck_qt.board.cells import cell_at, centre
from battledeck_qt.board.terrain import paint_board
from tests.engine.fleet.builders import BEAM, IMPULSE, battle, board, ship


def scroll(
    view, at, notches, phase=Qt.ScrollPhase.NoScrollPhase, keys=Qt.KeyboardModifier.NoModifier
):
    pixels, angle = QPoint(0, 40 * notches), QPoint(0, 120 * notches)
    event = QWheelEvent(at, at, pixels, angle, Qt.MouseButton.NoButton, keys, phase, False)
    QApplication.sendEvent(view.viewport(), event)


@pytest.mark.parametrize("shape", ["hex", "square"])
def test_a_point_in_a_cell_finds_that_cell(shape):
    field = board(shape, 5, 4)
    for cell in field.cells():
        assert cell_at(field, centre(field.grid, cell) + QPointF(30, -30)) == cell
    assert cell_at(field, QPointF(-90, 0)) is None


def test_the_wheel_zooms_about_the_pointer(duelling):
    view = duelling.screen.stage
    at, zoom = view.pixel_of((15, 3)), view.zoom
    scroll(view, at, 3)
    assert view.zoom > 1.5 * zoom
    assert (view.pixel_of((15, 3)) - at).manhattanLength() < 3


def test_two_fingers_pan_unless_control_is_held(duelling):
    view = duelling.screen.stage
    at, zoom = view.pixel_of((9, 5)), view.zoom
    scroll(view, at, 1, Qt.ScrollPhase.ScrollUpdate)
    assert (view.zoom, (view.pixel_of((9, 5)) - at).toPoint()) == (zoom, QPoint(0, 40))
    scroll(view, at, 1, Qt.ScrollPhase.ScrollUpdate, Qt.KeyboardModifier.ControlModifier)
    assert view.zoom > zoom


def test_a_drag_pans_without_giving_an_order_and_a_key_fits_again(duelling):
    view, start = duelling.screen.stage, duelling.spot((12, 3))
    duelling.drag((view.viewport(), start), (view.viewport(), start + QPoint(300, 50)))
    assert duelling.spot((12, 3)) == start + QPoint(300, 50)
    assert duelling.deck == []
    duelling.keys("F")
    window = QRectF(view.viewport().rect())
    assert all(window.contains(view.pixel_of(cell)) for cell in view.board.cells())


def pixels(view):
    image = view.viewport().grab().toImage()
    return np.array(image.constBits(), int).reshape(image.height(), -1, 4)


@pytest.mark.parametrize("shape", ["hex", "square"])
def test_a_pan_paints_only_strips_and_shows_what_a_fresh_paint_would(player, shape):
    marks = {(c, r): "*~O"[c % 3] for c in range(0, 20, 2) for r in (1, 3, 10)}
    player.fight(
        battle(ship(0, (15, 8), IMPULSE, BEAM), ship(1, (4, 5)), on=board(shape, terrain=marks))
    )
    view, areas = player.screen.stage, []
    view.zoom_by(2)
    pixels(view)

    def noted(painter, field, visible):
        areas.append(visible.width() * visible.height() * view.zoom**2)
        paint_board(painter, field, visible)

    view.paint_ground = noted
    for _ in range(12):
        view.pan_by(QPoint(-11, -7))
        panned = pixels(view)
    assert 0 < len(areas) < 8
    assert max(areas) < view.width() * view.height() / 2
    view.redraw(ground=True)
    assert (abs(panned - pixels(view)) > 24).mean() < 1e-4


def test_a_change_shows_in_the_middle_of_a_pan(duelling):
    view = duelling.screen.stage
    view.pan_by(QPoint(5, 5))
    before = pixels(view)
    duelling.screen.plotter.select(1)
    assert (before != pixels(view)).any()
