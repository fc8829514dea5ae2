"""Computer players that go wrong. Nothing here needs Qt, so a worker process loads it quickly."""

import os
import time
from pathlib import Path
from typing import NamedTuple

from battledeck.core.stopping import checkpoint
from battledeck.fleet import Commit, Order


def endless(folder):
    """Leaves a file that is named for its process, and then works until it is stopped."""
    (Path(folder) / str(os.getpid())).touch()
    while True:
        checkpoint()
        time.sleep(0.005)


class Endless(NamedTuple):
    folder: Path

    def choose(self, view):
        endless(self.folder)


class Raising:
    def choose(self, view):
        raise KeyError("lost")


class Silent:
    def choose(self, view):
        return []


class Lawless:
    def choose(self, view):
        return [Commit((Order(99, ()),))]
