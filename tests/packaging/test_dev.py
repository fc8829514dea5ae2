import os
import platform
import subprocess
import sys
from pathlib import Path

import dev
import pinned_venv
import pytest
import system_packages


class Machine:
    """A Linux machine with a pretend apt, on which the venv's tools only note their calls."""

    def __init__(self):
        self.release = {"ID": "ubuntu", "ID_LIKE": "debian"}
        self.root = False
        self.apt_works = True
        self.absent = set()
        self.failing = {}
        self.calls = []
        self.handed_over = None

    def call(self, command, **options):
        self.calls.append(command)
        if command[:2] == ["apt-get", "install"] and self.apt_works:
            self.absent.clear()
        return self.failing.get(Path(command[0]).stem, 0)

    def hand_over(self, tool, args):
        self.handed_over = (tool, args, Path.cwd())
        return 0


@pytest.fixture
def machine(monkeypatch, tmp_path):
    machine = Machine()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setattr(platform, "system", lambda: "Linux")
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: machine.release)
    monkeypatch.setattr(subprocess, "call", machine.call)
    monkeypatch.setattr(system_packages, "_is_root", lambda: machine.root)
    monkeypatch.setattr(system_packages, "_is_present", lambda name: name not in machine.absent)
    monkeypatch.setattr(pinned_venv, "is_ready", lambda dev: False)
    monkeypatch.setattr(pinned_venv, "prepare", lambda dev: None)
    monkeypatch.setattr(dev, "hand_over", machine.hand_over)
    return machine


def test_run_keeps_the_users_folder_and_arguments(machine, tmp_path):
    dev.main(["run", "check", "my ship.toml", "--help"])
    assert machine.handed_over == ("battledeck", ["check", "my ship.toml", "--help"], tmp_path)


def test_tests_run_from_the_top_of_the_checkout(machine):
    dev.main(["test", "-k", "hex"])
    assert machine.handed_over == ("pytest", ["-k", "hex"], pinned_venv.ROOT)


def test_lint_runs_everything_and_fails_if_anything_did(machine):
    machine.failing = {"mypy": 2}
    assert dev.main(["lint"]) == 2
    assert [Path(call[0]).stem for call in machine.calls] == [
        "ruff",
        "ruff",
        "mypy",
        "lint-imports",
    ]


def test_root_updates_then_installs_only_what_is_missing(machine, capsys):
    machine.root, machine.absent = True, {"libEGL.so.1", "Xvfb"}
    assert dev.main(["test"]) == 0
    update, install = machine.calls
    assert update[:2] == ["apt-get", "update"]
    assert [word for word in install[2:] if not word.startswith("-")] == ["libegl1", "xvfb"]
    assert capsys.readouterr().out == ""


def test_a_failed_install_stops_with_a_message(machine, capsys):
    machine.root, machine.apt_works, machine.absent = True, False, {"libEGL.so.1"}
    assert dev.main(["run"]) == 1
    assert "System packages are missing" in capsys.readouterr().err


def test_other_users_get_one_command_for_everything(machine, capsys):
    machine.absent = {"ensurepip", "libxcb-cursor.so.0", "xdotool"}
    assert dev.main(["test"]) == 1
    [command] = [line for line in capsys.readouterr().err.splitlines() if "sudo apt-get" in line]
    assert command.endswith(f"libxcb-cursor0 python3.{sys.version_info.minor}-venv xdotool")
    assert not machine.calls
    assert not machine.handed_over


def test_missing_pointer_tools_are_only_a_notice(machine, capsys):
    machine.absent = {"Xvfb", "xdotool"}
    assert dev.main(["test"]) == 0
    assert "xdotool xvfb" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("args", "display", "absent", "runs"),
    [
        (["list", "ships"], ":0", "libEGL.so.1", True),
        (["render", "x"], "", "libEGL.so.1", False),
        (["render", "x"], ":0", "libxcb-cursor.so.0", True),
        (["open", "x"], ":0", "libxcb-cursor.so.0", False),
        ([], ":0", "libxcb-cursor.so.0", False),
        ([], "", "libEGL.so.1", True),
    ],
)
def test_a_missing_library_stops_only_what_would_load_it(
    machine, monkeypatch, args, display, absent, runs
):
    monkeypatch.setenv("DISPLAY", display)
    machine.absent = {absent}
    dev.main(["run", *args])
    assert bool(machine.handed_over) == runs


def test_other_distributions_are_told_the_library_and_never_given_apt(machine, capsys):
    machine.root, machine.release, machine.absent = True, {"ID": "fedora"}, {"libEGL.so.1"}
    assert dev.main(["run"]) == 0
    assert not machine.calls
    assert "libEGL.so.1" in capsys.readouterr().err


@pytest.mark.parametrize("system", ["Darwin", "Windows"])
def test_only_linux_needs_system_packages(machine, monkeypatch, system):
    monkeypatch.setattr(platform, "system", lambda: system)
    machine.absent = {"libEGL.so.1"}
    assert dev.main(["run"]) == 0


@pytest.mark.parametrize("argv", [[], ["fly"], ["lint", "extra"]])
def test_a_wrong_command_gets_the_usage(machine, capsys, argv):
    assert dev.main(argv) == 2
    assert "usage:" in capsys.readouterr().err


def python(code):
    env = {**os.environ, "PYTHONPATH": str(Path(dev.__file__).parent)}
    return subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)


def test_the_tools_exit_code_is_passed_on():
    done = python(
        "import sys, dev; dev.pinned_venv.program = lambda name: dev.ROOT / sys.executable;"
        "sys.exit(dev.hand_over('python', ['-c', 'raise SystemExit(7)']))"
    )
    assert done.returncode == 7


def test_an_old_python_is_told_so():
    done = python("import subprocess, sys; sys.version_info = (3, 10); import dev")
    assert done.returncode == 1
    assert done.stderr.startswith("Battledeck needs Python 3.11 or later")
