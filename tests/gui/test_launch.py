import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton

import battledeck
from battledeck.files import shelf
from battledeck_qt import launch
from battledeck_qt.application import make_window
from tests.benchmarks.speed.window import launched
from tests.gui.player import settle

LAUNCH = [sys.executable, "-c", "from battledeck_qt.launch import main; main()"]


def run(*arguments):
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {name: value for name, value in os.environ.items() if name not in screens}
    return subprocess.run([*LAUNCH, *map(str, arguments)], env=env, capture_output=True, text=True)


def test_render_needs_no_display_and_shows_the_seat_asked_for(tmp_path):
    battledeck.new_game("first-blood", seed=1).save(tmp_path / "game.json")
    pictures = []
    for seat in (0, 1):
        out = tmp_path / f"{seat}.png"
        done = run(
            "render", tmp_path / "game.json", "--out", out, "--size", "1200x700", "--seat", seat
        )
        assert (done.returncode, done.stderr) == (0, "")
        pictures.append(QImage(str(out)))
    assert pictures[0].size().toTuple() == (1200, 700)
    assert pictures[0] != pictures[1]
    assert shelf.entries() == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["first-blod"], 'Did you mean "first-blood"'), (["first-blood", "--seat", 2], "no seat 2")],
)
def test_render_refuses_bad_input_plainly(tmp_path, arguments, cause):
    done = run("render", *arguments, "--out", tmp_path / "out.png")
    assert done.returncode == 1
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="There is always a display.")
def test_with_no_display_the_window_says_so():
    done = run()
    assert (done.returncode, "There is no display" in done.stderr) == (1, True)


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="There is always a display.")
def test_a_file_alone_is_opened_and_a_misspelt_command_is_not():
    assert "There is no display" in run(__file__).stderr
    assert "No such command" in run("lsit").stderr


def test_the_start_screen_is_painted_before_anything_heavy_is_loaded(home):
    modules = launched("ours", home)[2:]
    assert "battledeck_qt.shell.start" in modules
    parts = {part for module in modules for part in module.split(".")}
    assert not parts & {"fleet", "duel", "skirmish", "rulesets", "cli", "lab", "sitting", "library"}
    assert not parts & {"click", "msgspec", "numpy", "pyqtgraph", "multiprocessing", "rich"}


@pytest.mark.parametrize("played", [False, True])
def test_no_button_moves_as_the_start_screen_fills_in(qtbot, home, played):
    def places():
        buttons = (each for each in page.findChildren(QAbstractButton) if each.isVisible())
        return {b.accessibleName(): (b.mapTo(page, QPoint()), b.size()) for b in buttons}

    if played:
        shelf.autosave(battledeck.new_game("first-blood", seed=1), "earlier")
    qtbot.addWidget(window := make_window())
    window.resize(1366, 768)
    window.show_start()
    window.show()
    page = window.centralWidget()
    first = places()
    assert ("Quick battle" in first, "Continue" in first, "Duels" in first) == (True, played, False)
    settle()
    assert "Duels" in places()
    assert first.items() <= places().items()


def test_the_public_names_are_all_there():
    assert set(battledeck.__all__) <= set(dir(battledeck))
    assert isinstance(battledeck.new_game("first-blood"), battledeck.Game)
    assert not hasattr(battledeck, "new_gaem")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux passes a bundle's libraries on")
@pytest.mark.parametrize("own", [None, "/opt/lib"])
def test_programs_that_a_bundle_starts_get_the_users_own_libraries(own):
    environment = {"LD_LIBRARY_PATH": "/game/_internal", "LD_LIBRARY_PATH_ORIG": own or ""}
    launch.keep_libraries_private(environment)
    assert environment.get("LD_LIBRARY_PATH") == own
    assert environment["PYINSTALLER_RESET_ENVIRONMENT"] == "1"
