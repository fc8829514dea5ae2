"""How soon a voyage's window answers Commit, with real workers and autosaves.

python -m tests.benchmarks.commits [TURN|SAVE [COMMITS]]

The computer plays The Long Haul, made endless, up to a turn. That is saved and opened, and a person
plays on with the computer's orders, after a pause for thought. Each wait lasts from Commit until
the next turn has been painted. It is given by the clock, which other programs lengthen, and in the
window thread's own time, which they do not.
"""

import os
import resource
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic, thread_time

SEED = 1
_THOUGHT_MS = 1000


def career(turns, path):
    from msgspec.structs import replace

    from battledeck.core.driver import play_on, seat_bots
    from battledeck.files.games import begin, new_game

    given = new_game("the-long-haul")
    game = begin(given.ruleset, replace(given.state.setup, turn_limit=None), SEED)
    play_on(game, seat_bots(game, ["normal"], SEED), turns)
    game.save(path)


def wait(until=lambda: False, milliseconds=60_000):
    from PySide6.QtCore import QEventLoop, QTimer

    loop, beat = QEventLoop(), QTimer(interval=2)
    beat.timeout.connect(lambda: until() and loop.quit())
    beat.start()
    QTimer.singleShot(milliseconds, loop, loop.quit)
    loop.exec()


def play(window, commits):
    """The waits, by whether the turn held fights."""
    import battledeck

    sitting, waits = window.sitting, defaultdict(list)
    game, session = sitting.whole, sitting.session
    for _ in range(commits):
        (command,) = battledeck.bot("normal", SEED).choose(session.view)
        wait(milliseconds=_THOUGHT_MS)
        battles, began = game.state.world.battles, (monotonic(), thread_time())
        sitting.game_screen.helm.give(command)
        wait(lambda: not session.waiting)
        window.repaint()
        kind = "with fights" if game.state.world.battles > battles else "with none"
        waits[kind].append((monotonic() - began[0], thread_time() - began[1]))
    return waits


def main(start="100", commits="30"):
    with TemporaryDirectory() as home:
        os.environ |= {"BATTLEDECK_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        from battledeck_qt.application import make_window

        path = Path(home) / "career.json" if start.isdigit() else Path(start)
        if start.isdigit():
            career(int(start), path)
        window, began = make_window(), thread_time()
        window.resize(1366, 768)
        window.open(str(path))
        window.show()
        window.grab()
        print(f"{path.stat().st_size / 1e6:.1f} MB opened in {thread_time() - began:.1f} s")
        wait(milliseconds=3 * _THOUGHT_MS)
        for kind, waits in play(window, int(commits)).items():
            clock, own = ([1000 * each for each in times] for times in zip(*waits, strict=True))
            print(
                f"{len(waits)} turns {kind}: median {median(clock):.0f} ms, worst {max(clock):.0f};"
                f" the window's own, {median(own):.0f} and {max(own):.0f}"
            )
        print(f"At most {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB of memory")
        window.sitting.opponents.stop()


if __name__ == "__main__":
    main(*sys.argv[1:])
