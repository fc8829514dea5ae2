"""The window on a real X server, worked by a real pointer."""

import json
import os
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="Needs Xvfb and xdotool."
)


@pytest.fixture
def display():
    read, write = os.pipe()
    command = ["Xvfb", "-displayfd", str(write), "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        with os.fdopen(read) as number:
            yield f":{number.readline().strip()}"
        server.terminate()


def test_clicks_and_drags_build_a_deck_move_a_fleet_and_refit_a_ship(display):
    env = {**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
    done = subprocess.run(
        [sys.executable, "-m", "tests.gui.real_pointer"], env=env, capture_output=True, timeout=120
    )
    assert done.returncode == 0, done.stderr.decode()
    assert json.loads(done.stdout) == [
        ["Impulse", "Move"],
        ["Impulse", "Wait", "Move"],
        ["Wait", "Move", "Impulse"],
        ["Wait", "Impulse"],
        ["B2"],
        ["B2", "A1"],
        ["beam", "lance"],
    ]
