"""What keeps a long career's save small, and quick to open."""

import json
from functools import cache

import pytest

from battledeck import BadFile
from battledeck.files import replaying, saves
from battledeck.files.branches import branch
from battledeck.files.chronicle import Chronicle
from battledeck.files.games import begin, load
from battledeck.voyage import Commit
from battledeck.voyage.events import TurnBegan
from tests.engine.voyage.staging import VOYAGES, setup

TURNS = 110


@cache
def idle():
    game = begin(VOYAGES, setup(), seed=2)
    for _ in range(TURNS):
        game.submit_together([(seat, [Commit()]) for seat in game.to_act])
    return game


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(replaying, "CHECKED", 5)
    idle().save(tmp_path / "long.json")
    return tmp_path / "long.json"


def test_only_its_end_is_replayed_and_the_rest_can_still_be_reached(path):
    steps = json.loads(path.read_bytes())["steps"]
    assert [step["round"] for step in steps if "checkpoint" in step] == [50, 100]
    game = load(path)
    assert game.state == idle().state
    assert [turn for turn, _ in Chronicle(game, 0).events(TurnBegan)] == [*range(1, TURNS + 1)]
    assert sum(game.history[step].state is not None for step in range(99)) == 2
    assert branch(game, 30).state == idle().state_at(29)


def test_its_outline_is_read_without_opening_it_unless_it_is_short_or_cut(path, monkeypatch):
    path.write_bytes(whole := path.read_bytes().replace(b'"name":"turn 7"', b'"name":"turn 8"'))
    with pytest.raises(BadFile, match="checksum"):
        saves.read_outline(path)
    monkeypatch.setattr(saves, "_LONG_BYTES", 1000)
    assert saves.read_outline(path) == (VOYAGES, idle().status)
    path.write_bytes(whole[:-200])
    with pytest.raises(BadFile, match="cut short"):
        saves.read_outline(path)
