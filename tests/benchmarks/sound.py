"""Plays a round in the real program, and records what leaves it, or fails to with no device.

    python -m tests.benchmarks.sound [OUT.wav]

It needs Linux, with `pulseaudio` and `parec`. It starts a server of its own, with a null sink.
"""

import json
import os
import subprocess
import sys
import time
import wave
from multiprocessing import active_children
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from battledeck_qt.sound.synthesis import RATE, render


def ticks_used():
    """By the window and its workers, in hundredths of a second."""
    ids = [os.getpid(), *(child.pid for child in active_children())]
    stats = (Path(f"/proc/{id}/stat").read_text().rpartition(")")[2].split() for id in ids)
    return sum(int(stat[11]) + int(stat[12]) for stat in stats)


def fight():
    """Prints each sound that was asked for, and what the asking and then idling cost."""
    from PySide6.QtCore import QEventLoop, QTimer

    import battledeck
    from battledeck_qt.application import make_window
    from battledeck_qt.sound import sounds

    def wait(seconds):
        QTimer.singleShot(round(seconds * 1000), (loop := QEventLoop()).quit)
        loop.exec()

    def outlet(names, gain):
        when, used = time.time(), time.thread_time()
        worker(names, gain)
        asked.append((names, when, time.thread_time() - used))

    window, worker, asked = make_window(), sounds.Worker(), []
    sounds.outlet = outlet
    window.play(battledeck.new_game("affair-of-honour", seed=1))
    window.show()
    wait(4)
    screen = window.sitting.game_screen
    screen.stage_menus["Orders"][0].trigger()
    wait(1)
    screen.plotter.commit()
    while screen.playback.running or screen.plotter.session.waiting:
        wait(0.2)
    wait(7)
    before = ticks_used()
    wait(5)
    print(json.dumps({"asked": asked, "idle": ticks_used() - before}))


def run(env):
    command = [sys.executable, "-m", "tests.benchmarks.sound", "--fight"]
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=True)
    report = json.loads(done.stdout)
    costs = [cost * 1000 for *_, cost in report["asked"]]
    noise = [line for line in done.stderr.splitlines() if "This plugin" not in line]
    print(f"  asking: {costs[0]:.1f} ms at first, then at most {max(costs[1:]):.1f} ms")
    print(f"  idle for 5 s: {report['idle'] * 10} ms of CPU; lines on the terminal: {noise}")
    return [(name, when) for names, when, _ in report["asked"] for name in names]


def recorded(env, folder):
    socket = f"module-native-protocol-unix socket={folder}/socket"
    quiet = {"env": env, "stderr": subprocess.DEVNULL}
    modules = ["-L", f"module-null-sink rate={RATE}", "-L", socket]
    with subprocess.Popen(["pulseaudio", "-n", "--exit-idle-time=-1", *modules], **quiet) as server:
        time.sleep(3)
        form = ["--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=10"]
        with (folder / "raw").open("wb") as raw:
            recorder = subprocess.Popen(["parec", "-d", "null.monitor", *form], stdout=raw, **quiet)
        try:
            asked = run(env)
        finally:
            ended = time.time()
            recorder.terminate()
            recorder.wait()
            server.terminate()
    tape = np.fromfile(folder / "raw", np.float32)
    return asked, tape, ended - len(tape) / RATE


def find(tape, name, at):
    """How long after a moment a sound best matches the tape, and how well, from 0 to 1."""
    sound = render(name)[: RATE // 4]
    part = tape[round((at - 0.2) * RATE) : round((at + 0.8) * RATE)]
    size = len(part) + len(sound)
    match = np.fft.irfft(np.fft.rfft(part, size) * np.fft.rfft(sound, size).conj(), size)
    best = int(match[: len(part) - len(sound)].argmax())
    whole = np.linalg.norm(sound) * np.linalg.norm(part[best : best + len(sound)])
    return best / RATE - 0.2, match[best] / (whole or 1)


def main(out):
    with TemporaryDirectory() as name:
        folder = Path(name)
        env = os.environ | dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "BATTLEDECK_HOME"), name)
        env |= {"QT_QPA_PLATFORM": "offscreen", "PULSE_SERVER": f"unix:{folder}/socket"}
        print("With no server")
        run(env)
        print("With a null sink")
        asked, tape, began = recorded(env, folder)
    for name, when in asked:
        delay, match = find(tape, name, when - began)
        heard = f"heard after {delay * 1000:4.0f} ms" if match > 0.4 else "NOT HEARD"
        print(f"  {name:12} {heard}, match {match:.2f}")
    print(f"  peak {np.abs(tape).max():.2f} of full scale")
    for path in out:
        with wave.open(path, "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((tape * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    fight() if sys.argv[1:] == ["--fight"] else main(sys.argv[1:])
