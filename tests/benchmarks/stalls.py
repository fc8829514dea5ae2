"""Whether the window stays live while `hard` thinks, and how soon it quits in the middle of work.

python -m tests.benchmarks.stalls [SCENARIO|quit...]

Each scenario is played to its end by Suggest, against `hard`, with real worker processes. A timer
beats every 5 ms, and a stall is the gap between two beats. Gaps are given by the clock, which
other programs lengthen, and in the window thread's own time, which they do not. A quit lasts from
closing the window until the program and its workers have ended.
"""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic, thread_time

SCENARIOS = ("gridlock", "the-lists", "closing-time")
QUITS = 3
_WATCHED = 1.0
"""Seconds of each animation, before it is skipped."""


def _window(scenario):
    import battledeck
    from battledeck.files.saves import Seating
    from battledeck_qt.application import make_window

    window, game = make_window(), battledeck.new_game(scenario, 1)
    game.seating = Seating(("human", *["hard"] * (len(game.status.seats) - 1)), 1)
    window.resize(1366, 700)
    window.play(game)
    window.show()
    return window, game


def _press(window, *names):
    """The first of these that can be pressed."""
    from PySide6.QtWidgets import QAbstractButton

    buttons = window.findChildren(QAbstractButton)
    live = {each.text().strip(): each for each in buttons if each.isVisible() and each.isEnabled()}
    if name := next((name for name in names if name in live), None):
        live[name].click()


def _act(window):
    screen = window.sitting.game_screen
    if screen.playback.running:
        if screen.playback.position > _WATCHED:
            screen.playback.skip()
    elif hasattr(screen, "plotter"):
        _press(window, "Suggest all" if screen.plotter.idle else "Commit")
    else:
        _press(window, "Suggest")


def play(scenario):
    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtWidgets import QApplication

    window, game = _window(scenario)
    gaps = {"thinking": [], "a step is played or first drawn": []}
    last, changed = (monotonic(), thread_time()), 0

    def position():
        screen = window.sitting.game_screen
        return game.history.cursor, window.sitting.session.draft, screen.playback.running

    def beat():
        nonlocal last, changed, before
        if game.finished:
            QApplication.quit()
            return
        changed = 3 if position() != before else changed - 1
        now, before = (monotonic(), thread_time()), position()
        if changed > 0 or window.sitting.opponents.undecided:
            gaps[list(gaps)[changed > 0]].append([b - a for a, b in zip(last, now, strict=True)])
        last = now

    def start():
        nonlocal last
        last = monotonic(), thread_time()
        heart.start()
        hand.start()

    before = position()
    heart = QTimer(window, interval=5, timerType=Qt.TimerType.PreciseTimer, timeout=beat)
    hand = QTimer(window, interval=150, timeout=lambda: game.finished or _act(window))
    QTimer.singleShot(150, start)
    QApplication.exec()
    print(f"{scenario}: {game.rounds} rounds, {game.history.cursor} steps, won by {game.winners}")
    for name, found in gaps.items():
        clock, own = ([1000 * gap for gap in part] for part in zip(*found, strict=True))
        usual = sorted(clock)[len(clock) * 99 // 100]
        print(
            f"  while {name}, {len(found)} beats: longest {max(own):.0f} ms of its own time; "
            f"by the clock {max(clock):.0f} ms, 99% under {usual:.0f} ms"
        )


def quit_during(work):
    """Prints the time at which it closes its window."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    window, _ = _window("gridlock")
    if work == "lab":
        window.open("anvil")
        QApplication.processEvents()
        _press(window, "League")
        _press(window, "Round robin")

    def close():
        if work == "rest" and window.sitting.opponents.undecided:
            QTimer.singleShot(200, close)
            return
        if work == "lab":
            assert window.studio.lab.season.running
        elif work == "thought" and not window.sitting.opponents.undecided:
            sys.exit("It had finished thinking.")
        print(monotonic(), flush=True)
        window.close()

    QTimer.singleShot(4000 if work == "lab" else 1200, close)
    QApplication.exec()


def _run(*arguments):
    with TemporaryDirectory() as home:
        env = {**os.environ, "BATTLEDECK_HOME": home}
        if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & env.keys():
            env.setdefault("QT_QPA_PLATFORM", "offscreen")
        command = [sys.executable, "-m", "tests.benchmarks.stalls", *arguments]
        return subprocess.run(
            command, env=env, check=True, stdout=subprocess.PIPE, text=True
        ).stdout


def main(parts):
    for scenario in (part for part in parts if part != "quit"):
        print(_run("--play", scenario), end="", flush=True)
    for work in ("rest", "thought", "lab") if "quit" in parts else ():
        closings = (float(_run("--quit", work)) for _ in range(QUITS))
        waits = [monotonic() - closed for closed in closings]
        print(f"Quitting, at {work}: median {median(waits):.2f} s, longest {max(waits):.2f} s")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--play", scenario]:
            play(scenario)
        case ["--quit", work]:
            quit_during(work)
        case parts:
            main(parts or [*SCENARIOS, "quit"])
