"""Run as a script, it opens a window and prints the process's own time at each milestone.

python launching.py ours|empty

`ours` also prints the modules that were loaded before the first paint.
"""

import os
import sys
from time import process_time


def finish(*figures):
    print(*figures, flush=True)
    os._exit(0)


def empty():
    from PySide6.QtWidgets import QApplication, QWidget

    class Empty(QWidget):
        def paintEvent(self, _):
            finish(process_time())

    application, window = QApplication([]), Empty()
    window.resize(1366, 768)
    window.show()
    application.exec()


def ours():
    """The first paint is over when the start screen, with every button, has been flushed."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from battledeck_qt import launch
    from battledeck_qt.shell.start import StartPage

    build = StartPage.__init__

    def watched(page, *arguments):
        def painted():
            first, modules = process_time(), list(sys.modules)

            def filled():
                QApplication.processEvents()
                finish(first, process_time(), *modules)

            QTimer.singleShot(0, filled)

        build(page, *arguments)
        page.first_painted.connect(painted)

    StartPage.__init__ = watched
    del sys.argv[1:]
    launch.main()


if __name__ == "__main__":
    {"ours": ours, "empty": empty}[sys.argv[1]]()
