"""Pans the product's board, and a plain scene with an item for each cell, over the same battle.

python -m tests.benchmarks.speed.panning CELL_PIXELS

With 0 the board is fitted. It prints our mean frame, the plain scene's, and our slowest.
"""

import sys
from statistics import mean, median

from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from battledeck.board import Board, Terrain
from battledeck.core.dice import Dice
from battledeck.files.games import begin
from battledeck_qt.application import make_window
from battledeck_qt.board.cells import CELL, outline
from battledeck_qt.board.view import BoardView
from battledeck_qt.fleet.tokens import ShipToken
from battledeck_qt.look import paint, theme
from tests.benchmarks.speed.battles import FLEET, setup
from tests.benchmarks.speed.rows import in_turn, timed
from tests.gui.player import for_two

SIDE, UNITS = 100, 200
FRAMES, TURNS, REST_MS = 40, 5, 300
STEP = QPoint(-8, -5)
"""Pixels a frame, always onto ground that has not been drawn."""


def battle():
    """Built-in ships strewn over the whole board, a tenth of which is terrain."""
    dice, terms = Dice(0, "panning"), setup(0, 5, UNITS // 10)
    marks = [t.value for t in (Terrain.ASTEROIDS, Terrain.NEBULA)] + [Terrain.SPACE.value] * 18
    rows = tuple("".join(dice.choice(marks) for _ in range(SIDE)) for _ in range(SIDE))
    board = Board("hex", rows)
    places = zip(terms.ships, dice.shuffled(board.cells()), strict=False)
    ships = tuple(replace(ship, cell=cell) for ship, cell in places)
    assert len(ships) == UNITS
    return begin(FLEET, replace(terms, board=board, ships=ships), 0)


def item_per_cell(ours):
    """With flat colours for terrain, the same tokens, and none of our labels or overlays."""
    view, board = QGraphicsView(), ours.board
    view.setScene(scene := QGraphicsScene(view))
    view.setRenderHint(QPainter.RenderHint.Antialiasing)
    view.setBackgroundBrush(theme.colour("space"))
    view.setHorizontalScrollBarPolicy(ours.horizontalScrollBarPolicy())
    view.setVerticalScrollBarPolicy(ours.verticalScrollBarPolicy())
    line = paint.pen(theme.colour("grid"), 0)
    for cell in board.cells():
        terrain = board.terrain(cell)
        fill = theme.colour("board" if terrain == Terrain.SPACE else terrain.name.lower())
        scene.addPolygon(QPolygonF(outline(board.grid, cell)), line, fill)
    for token in ours.tokens:
        scene.addItem(twin := ShipToken(token.ship))
        twin.show_ship(token.ship, token.pos(), token.rotation())
    view.setTransform(ours.transform())
    view.setSceneRect(ours.sceneRect())
    view.resize(ours.size())
    view.show()
    return view


def pan(view):
    """The milliseconds of each frame, from the middle of the board."""

    def frame():
        across.setValue(across.value() - STEP.x())
        down.setValue(down.value() - STEP.y())
        QApplication.processEvents()

    across, down = view.horizontalScrollBar(), view.verticalScrollBar()
    view.centerOn(view.sceneRect().center())
    if isinstance(view, BoardView):
        view.redraw(ground=True)
    QTest.qWait(REST_MS)
    frames = [1000 * timed(frame)[0] for _ in range(FRAMES)]
    QTest.qWait(REST_MS)  # Ours paints once more at rest, which must not fall on the baseline.
    return frames


def main(cell_pixels):
    window = make_window()
    window.setFixedSize(1366, 768)
    window.play(for_two(battle()), seat=0)  # So no computer thinks meanwhile.
    window.show()
    QApplication.processEvents()
    ours = window.sitting.game_screen.stage
    ours.zoom_by(cell_pixels / CELL / ours.zoom if cell_pixels else 1)
    plain, slowest = item_per_cell(ours), []

    def our_turn(_):
        slowest.append(max(frames := pan(ours)))
        return mean(frames)

    print(*in_turn(our_turn, lambda _: mean(pan(plain)), TURNS), median(slowest))


if __name__ == "__main__":
    main(int(sys.argv[1]))
