import pytest

from tests.gui.designer import SMALL, Designer, Workers
from tests.gui.player import Player


@pytest.fixture
def player(qtbot, home):
    """Someone at a new window, on the start screen."""
    return Player(qtbot)


@pytest.fixture
def duelling(player):
    """Someone plotting the first round of `skirmish`."""
    player.fight()
    return player


@pytest.fixture
def small_studies(monkeypatch):
    for name, value in SMALL.items():
        monkeypatch.setattr(name, value)


@pytest.fixture
def workers(small_studies, monkeypatch):
    workers = Workers()
    monkeypatch.setattr("battledeck_qt.shell.jobs._pool", lambda: workers)
    return workers


@pytest.fixture
def designer(qtbot, home, workers):
    """Someone in the Shipyard, with the built-in Anvil in hand."""
    designer = Designer(qtbot, workers)
    designer.take_up("Anvil")
    return designer
