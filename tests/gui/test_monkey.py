"""A short run of random input. Any exception in a slot, or Qt warning, fails a test."""

from random import Random

import pytest

from tests.gui.monkey import Monkey


@pytest.fixture
def monkey(player, workers, tmp_path, monkeypatch):
    monkeypatch.setattr("battledeck.core.dice.randbelow", Random(1).randrange)
    monkeypatch.setattr("PySide6.QtGui.QDesktopServices.openUrl", lambda _: True)
    (folder := tmp_path / "files").mkdir()
    return Monkey(player.window, 1, folder)


def test_random_input_raises_nothing(monkey):
    for visit in monkey.visits()[:7]:
        visit()
        for _ in range(12):
            monkey.act()
    monkey.clear_the_way()
    assert len(monkey.pages) >= 5
    assert {"button", "click", "drag", "key", "undo"} <= set(monkey.deeds)
