"""How long the window stalls late in a conquest of four realms.

python -m tests.benchmarks.long_war [PEOPLE [TURNS]]

The computer plays all but the last turns, and the game is saved and opened. So many people play on
with the log open, a command at a time as the computer would, with real workers and autosaves.
A timer beats every 5 ms, and a stall is the window thread's own time between two beats.
"""

import os
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import thread_time

SEED = 3
RULERS = ("normal:war", "normal:war", "normal", "normal:defence")
_WATCHED = 0.6
"""Seconds of each animation, before it is skipped."""


def late_game(people, turns_left):
    """A person's commands are a step each, as in the window."""
    from battledeck.conquest.founding import generated
    from battledeck.core.driver import computer_turns, seat_bots
    from battledeck.files.games import begin
    from battledeck.files.library import built_in_library
    from battledeck.files.saves import Seating
    from battledeck.fleet.design import COLOURS
    from battledeck.rulesets import RULESETS

    game = begin(RULESETS["conquest"], generated(built_in_library(), "hex", COLOURS, SEED), SEED)
    game.seating = Seating(("human",) * people + RULERS[people:], SEED)
    bots = seat_bots(game, RULERS, SEED)
    while not game.finished:
        (seat, commands), *_ = turns = computer_turns(game, bots)
        if seat < people and not game.status.delegated:
            for command in commands:
                game.submit(seat, command)
        else:
            game.submit_together(turns)
    late = game.rounds - turns_left
    while game.status.round > late:
        game.undo()
    game.history.forget_redo()
    return game, bots


def play(window, game, bots, turns):
    """The stalls, by what was going on."""
    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtWidgets import QApplication

    sitting, stalls, plan, end = window.sitting, defaultdict(list), [], game.status.round + turns
    last, seen, doing = thread_time(), (game.history.cursor, sitting.game_screen), ""

    def beat():
        nonlocal last, seen, doing
        now = game.history.cursor, sitting.game_screen
        doing = "a new screen" if now[1] is not seen[1] else doing
        stalls[doing or ("a computer's step" if now != seen else "painting and waiting")].append(
            thread_time() - last
        )
        last, seen, doing = thread_time(), now, ""
        if game.finished or game.rounds >= end:
            QApplication.quit()

    def act():
        nonlocal last, doing
        if not (screen := sitting.game_screen):
            return
        if not screen.log.isVisible():
            next(a for a in screen.menus["View"] if a and a.text() == "Log or tableau").trigger()
        if screen.playback.running:
            if screen.playback.position > _WATCHED:
                screen.playback.skip()
        elif screen.orders.live:
            started = thread_time()
            plan[:] = plan or bots[screen.view.seat].choose(screen.view)
            last += thread_time() - started  # A person's thinking is no stall.
            doing = "a person's command"
            screen.orders.give(plan.pop(0))

    QTimer(window, interval=5, timerType=Qt.TimerType.PreciseTimer, timeout=beat).start()
    QTimer(window, interval=120, timeout=act).start()
    QApplication.exec()
    return stalls


def main(people=1, turns=3):
    from PySide6.QtWidgets import QApplication

    from battledeck.files.games import load
    from battledeck_qt.application import make_window

    game, bots = late_game(people, turns)
    game.save(path := Path(os.environ["BATTLEDECK_HOME"]) / "late.json")
    size, battles = path.stat().st_size / 1e6, game.state.galaxy.battles
    print(
        f"Turn {game.status.round}: {game.history.cursor} steps, {battles} battles, {size:.1f} MB"
    )
    window, started = make_window(), thread_time()
    game = load(path)
    print(f"  loading: {1000 * (thread_time() - started):.0f} ms")
    window.resize(1366, 768)
    window.play(game)
    window.show()
    QApplication.processEvents()
    for name, gaps in sorted(play(window, game, bots, turns).items()):
        usual, longest = 1000 * median(gaps), 1000 * max(gaps)
        print(f"  {name}, {len(gaps)} beats: median {usual:.0f} ms, longest {longest:.0f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["BATTLEDECK_HOME"] = home
        if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
            os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        main(*map(int, sys.argv[1:]))
