import pytest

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
