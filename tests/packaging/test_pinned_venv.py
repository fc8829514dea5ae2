import re
import shutil
import subprocess
import tomllib

import pinned_venv
import pytest


class Checkout:
    """A checkout in which venv and pip only pretend, and note what they were asked."""

    def __init__(self, root, monkeypatch):
        self.monkeypatch = monkeypatch
        self.steps = []
        self.pip_code = 0
        root.mkdir()
        (root / "pins.txt").write_text("click==8")
        (root / "pyproject.toml").write_text("[project]")
        self.use(root)
        monkeypatch.setattr(subprocess, "call", self.call)

    def use(self, root):
        self.root = root
        paths = {"ROOT": "", "VENV": ".venv", "PINS": "pins.txt", "STAMP": ".venv/stamp"}
        for name, path in paths.items():
            self.monkeypatch.setattr(pinned_venv, name, root / path)

    def call(self, command, **options):
        self.steps.append("clear" if "--clear" in command else command[-1])
        for name in ("python", "battledeck"):
            pinned_venv.program(name).parent.mkdir(parents=True, exist_ok=True)
            pinned_venv.program(name).touch()
        return self.pip_code if "pip" in command else 0

    def prepare(self, dev=False):
        self.steps = []
        pinned_venv.prepare(dev=dev)
        return self.steps


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    checkout = Checkout(tmp_path / "first", monkeypatch)
    assert checkout.prepare() == ["clear", "editables", "."]
    return checkout


def test_an_up_to_date_venv_is_left_alone(checkout):
    assert checkout.prepare() == []


def test_tools_are_added_once_without_starting_afresh(checkout):
    assert checkout.prepare(dev=True) == ["editables", ".[dev]"]
    assert checkout.prepare(dev=True) == checkout.prepare(dev=False) == []


@pytest.mark.parametrize("name", ["pins.txt", "pyproject.toml"])
def test_a_changed_input_starts_afresh(checkout, name):
    (checkout.root / name).write_text("changed")
    assert "clear" in checkout.prepare()


def test_a_moved_checkout_starts_afresh(checkout, tmp_path):
    checkout.use(shutil.copytree(checkout.root, tmp_path / "second"))
    assert "clear" in checkout.prepare()


def test_a_venv_whose_python_has_gone_starts_afresh(checkout):
    pinned_venv.program("python").unlink()
    assert "clear" in checkout.prepare()


def test_a_failed_set_up_is_done_again(checkout):
    checkout.pip_code = 1
    with pytest.raises(pinned_venv.SetupError, match="Could not install"):
        checkout.prepare(dev=True)
    checkout.pip_code = 0
    assert "clear" in checkout.prepare()


def test_the_venv_is_not_cleared_from_inside(checkout, monkeypatch):
    monkeypatch.setattr("sys.prefix", str(pinned_venv.VENV))
    (checkout.root / "pins.txt").write_text("changed")
    assert checkout.prepare() == ["editables", "."]


def test_every_requirement_has_a_plain_pin():
    def name_of(requirement):
        return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")

    pins = [line for line in pinned_venv.PINS.read_text().splitlines() if not line.startswith("#")]
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+", pin) for pin in pins)
    config = tomllib.loads((pinned_venv.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    required = [
        *config["build-system"]["requires"],
        *config["project"]["dependencies"],
        *config["project"]["optional-dependencies"]["dev"],
    ]
    assert set(map(name_of, required)) <= set(map(name_of, pins))
