"""A career's story, told in parts."""

from functools import cache
from typing import get_args

import pytest

from battledeck.core.driver import play_on, seat_bots
from battledeck.core.nesting import Nested
from battledeck.core.ruleset import PUBLIC
from battledeck.files.chronicle import Chronicle
from battledeck.files.games import begin, load
from battledeck.voyage import events as ev
from tests.engine.voyage.staging import VOYAGES, setup

TURNS = 6


@cache
def played():
    game = begin(VOYAGES, setup(3), seed=4)
    play_on(game, seat_bots(game, ["normal"], 4), TURNS)
    return game


@pytest.fixture
def loaded(tmp_path):
    played().save(tmp_path / "career.json")
    return load(tmp_path / "career.json")


def turns_of(frames):
    return [event.turn for event, _ in frames if isinstance(event, ev.TurnBegan)]


def test_rounds_are_the_parts_of_the_whole_story(loaded):
    whole, past = Chronicle(played(), 0).since(0), Chronicle(loaded, 0)
    parts = {turn: past.rounds(turn, turn) for turn in range(TURNS, 0, -1)}
    assert [frame for turn in sorted(parts) for frame in parts[turn]] == whole
    assert turns_of(past.recent(2)) == [TURNS - 1, TURNS]
    assert past.rounds(TURNS + 1, TURNS + 5) == []


def test_it_can_stop_short_of_the_present_and_follows_undo(loaded):
    past = Chronicle(loaded, 0)
    past.until = loaded.step_of(4)
    assert turns_of(past.recent(1)) == [3]
    assert turns_of(past.rounds(2, TURNS)) == [2, 3]
    assert [round for round, _ in past.events(ev.TurnBegan)] == [1, 2, 3]
    past.until = None
    while loaded.status.round > 3:
        loaded.undo()
    assert past.events(ev.TurnBegan, rounds=1)[0] == (2, ev.TurnBegan(2))


@pytest.mark.parametrize("seat", [0, 1, PUBLIC])
def test_events_of_a_kind_are_those_of_the_story(loaded, seat):
    story = [event for event, _ in Chronicle(played(), seat).since(0)]
    for kind in get_args(ev.Event):
        picked = Chronicle(loaded, seat).events(kind)
        assert [event for _, event in picked] == [each for each in story if type(each) is kind]
    assert not any(isinstance(event, Nested) for event in story)


def test_telling_a_loaded_game_keeps_none_of_its_states(loaded):
    def kept():
        return [loaded.history[step].state is None for step in range(len(loaded.history))]

    before = kept()
    assert Chronicle(loaded, 0).recent(2)
    assert kept() == before and any(before)
