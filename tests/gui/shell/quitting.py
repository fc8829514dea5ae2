"""Quits a window whose opponent, and whose batch, would each work for ever."""

import sys
from pathlib import Path

from tests.gui.shell.bots import Endless, endless


def main(folder):
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from battledeck.files.saves import Seating
    from battledeck_qt.application import make_window
    from battledeck_qt.shell import jobs
    from tests.gui.player import skirmish

    window, game = make_window(), skirmish()
    game.ruleset.bots = {**game.ruleset.bots, "hard": lambda *_: Endless(folder / "thought")}
    game.seating = Seating(("human", "hard"), 0)
    jobs.BATCHES = jobs.Pool(1, niceness=0)
    jobs.Batch(window).start(endless, [folder / "batch"] * 9)
    window.play(game)
    window.show()

    def quit_once_both_are_at_work():
        if all(any(part.iterdir()) for part in folder.iterdir()):
            window.close()

    timer = QTimer(window, interval=20)
    timer.timeout.connect(quit_once_both_are_at_work)
    timer.start()
    QApplication.exec()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
