"""Takes pictures of every screen and main dialog, and reports what is clipped or overlaps.

    python -m tests.benchmarks.screens OUT [--scale 150] [--theme light] [--text 130]
                                           [--size 1366x768] [--only battle,shipyard]

The size is in the window's own units, so at a scale of 200 a picture is twice as wide.
"""

import argparse
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory


def main(asked):
    from PySide6.QtCore import QSize, qInstallMessageHandler

    from battledeck_qt.look import preferences
    from tests.benchmarks.screens.faults import inspect
    from tests.benchmarks.screens.tours import TOURS, Tourist

    qInstallMessageHandler(lambda _, __, words: "This plugin" in words or print("Qt:", words))
    room = QSize(*map(int, asked.size.split("x")))
    tourist, pictures, found = Tourist(room), 0, 0
    preferences.change(theme=asked.theme, text_size=asked.text)
    asked.out.mkdir(parents=True, exist_ok=True)
    for name in asked.only.split(",") if asked.only else TOURS:
        for stop in TOURS[name](tourist):
            picture, faults = inspect(tourist.front(), room)
            picture.save(str(asked.out / f"{stop}.png"), quality=85)
            pictures, found = pictures + 1, found + len(faults)
            print("".join(f"{stop}: {fault}\n" for fault in faults), end="")
            tourist.close_dialogs()
    print(f"{pictures} pictures, {found} faults")
    return bool(found)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--scale", type=int, default=100)
    parser.add_argument("--theme", default="dark")
    parser.add_argument("--text", type=int, default=100)
    parser.add_argument("--size", default="1366x768")
    parser.add_argument("--only")
    asked = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ |= {"QT_SCALE_FACTOR": str(asked.scale / 100), "BATTLEDECK_HOME": home}
        sys.exit(main(asked))
