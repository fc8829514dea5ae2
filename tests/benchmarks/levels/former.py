"""Checks that the normal players of battles and duels hold their own against an earlier self.

    FORMER=REVISION python -m tests.benchmarks.levels.former --battles 500

The earlier players' code is taken from git, and runs on today's rules.
"""

import os
import re
import subprocess
import sys
import tarfile
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from battledeck.fleet.computer.bot import DeckBot
from tests.benchmarks.levels import duel, fleet
from tests.benchmarks.levels.pairings import Row, main

FIELDS = {"fleet": fleet, "duel": duel}
ROWS = [Row("normal", "former", field, least=0.45) for field in FIELDS]
_COMPUTER = re.compile(r"battledeck([./])(fleet|duel)[./]computer")


def unpack(revision, folder):
    """Each ruleset's `computer` becomes a package, or a module, of another name."""
    packed = subprocess.check_output(["git", "archive", revision, "engine/battledeck"])
    with tarfile.open(fileobj=BytesIO(packed)) as archive:
        for member in archive:
            if member.isfile() and _COMPUTER.search(member.name):
                path = folder / _COMPUTER.sub(r"former_\2", member.name)
                path.parent.mkdir(parents=True, exist_ok=True)
                code = archive.extractfile(member).read().decode()
                path.write_text(_COMPUTER.sub(r"former_\2", code), encoding="utf-8")


def former(view, ships, seed, temperament):
    whole = import_module(f"former_{view.ruleset}")
    normal = import_module(f"{whole.__name__}.normal") if hasattr(whole, "__path__") else whole
    return normal.plan_decks(view, ships, seed)


def present(view, ships, seed, temperament):
    return import_module(f"battledeck.{view.ruleset}.computer.normal").plan_decks(view, ships, seed)


def player(name, seed):
    return DeckBot(former if name == "former" else present, seed)


def setup_for(field, seed, number):
    return FIELDS[field].setup_for("both", seed, number)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        unpack(os.environ.get("FORMER", "HEAD"), Path(folder))
        sys.path.append(str(Path(folder) / "engine"))
        raise SystemExit(main(__doc__, ROWS, setup_for, player))
