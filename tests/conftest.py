import gc
import os
from random import Random

import pytest
from hypothesis import settings

from battledeck_qt.launch import load_qt

os.environ["QT_QPA_PLATFORM"] = "offscreen"
load_qt()

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")

# The games that tests share make few cycles, and would be searched for them again and again.
gc.set_threshold(10_000)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported lasts for the whole run, so the garbage collector need never search it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_collection_modifyitems(items):
    """The window's tests are the slowest. With them first, all cores finish together."""
    items.sort(key=lambda item: not item.nodeid.startswith("tests/gui/"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the user's own files."""
    monkeypatch.setenv("BATTLEDECK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Even a fresh seed, such as Suggest takes, is the same in every run of a test."""
    monkeypatch.setattr("battledeck.core.dice.randbelow", Random(0).randrange)
