"""Kills a process in the middle of 200 saves, of a game and of a library. Then a naive writer.

python -m tests.benchmarks.kills
"""

import os
from tempfile import TemporaryDirectory

from tests.engine.files.kills import tally

if __name__ == "__main__":
    for what, enough in (("game", 200), ("library", 200), ("naive", 20)):
        with TemporaryDirectory() as folder:
            os.environ["BATTLEDECK_HOME"] = folder
            print(what, tally(what, enough), flush=True)
