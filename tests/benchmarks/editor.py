"""How long the scenario editor takes to answer on the largest board, in process time.

python -m tests.benchmarks.editor
"""

import os
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from battledeck.lab.editor import placing
from battledeck.lab.editor.draft import Unit
from battledeck.lab.editor.easel import Easel
from battledeck.lab.editor.kits import KITS
from battledeck.lab.editor.sources import Source
from battledeck_qt.application import make_window
from battledeck_qt.editor.brushes import Brush, Fill
from battledeck_qt.modes import EDITOR

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
UNITS, MOVES = 100, 30


def timed(act, *given):
    began = process_time()
    act(*given)
    QApplication.processEvents()
    return 1000 * (process_time() - began)


def crowded(ruleset, design, style):
    draft = placing.generated(KITS[ruleset], "hex", 200, 200, style, 1)
    sides = (
        replace(
            side,
            units=tuple(
                Unit(id=2 * n + seat, design=design, cell=(199 * seat, 2 * n))
                for n in range(UNITS // 2)
            ),
        )
        for seat, side in enumerate(draft.sides)
    )
    return replace(draft, sides=tuple(sides))


def measure(editor, name):
    view, port = editor.view, editor.view.viewport()
    spots = [QPoint(250 + 9 * n, 250 + 4 * n) for n in range(MOVES)]
    editor.box.take(Brush)
    whole = timed(lambda: view.redraw(ground=True))
    QTest.mousePress(port, LEFT, PLAIN, spots[0])
    moves = [timed(QTest.mouseMove, port, spot) for spot in spots[1:]]
    release = timed(QTest.mouseRelease, port, LEFT, PLAIN, spots[-1])
    editor.box.take(Fill)
    fill = timed(QTest.mouseClick, port, LEFT, PLAIN, QPoint(420, 150))
    undo = timed(editor.desk.undo)
    figures = (whole, median(moves), max(moves), release, fill, undo)
    print(f"| {name} | {' | '.join(f'{each:.0f}' for each in figures)} |")


def main():
    window = make_window()
    window.resize(1366, 768)
    window.show_studio(EDITOR)
    window.show()
    editor = window.studio
    editor.box.use_mirror("turned")
    editor.box.widen_to(1)
    print("| Milliseconds | Whole repaint | Brush move | Worst move | Release | Fill | Undo |")
    for ruleset, design, style in (("fleet", "tack", "reefs"), ("skirmish", "trooper", "wilds")):
        editor.desk.open(Easel(crowded(ruleset, design, style), Source()))
        QApplication.processEvents()
        measure(editor, f"{ruleset}, whole board")
        editor.view.zoom_by(0.3 / editor.view.zoom)
        QApplication.processEvents()
        measure(editor, f"{ruleset}, 30 px cells")
        print(f"Saving takes {timed(editor.desk.easel.save):.0f} ms.")


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(QT_QPA_PLATFORM="offscreen", BATTLEDECK_HOME=home)
        main()
