"""What every ruleset promises, tried in full on a sample of games, and in brief on all the rest.

A new ruleset joins by adding its line to RANDOM_PLAY, and a game to SAMPLE, in `played.py`.
"""

import json
import os
import pickle
import subprocess
import sys
from functools import reduce
from pathlib import Path
from random import Random

import pytest

import battledeck
from battledeck.core.game import Game
from battledeck.core.nesting import REPORT
from battledeck.core.ruleset import PUBLIC, Record
from battledeck.rulesets import RULESETS
from tests.engine.played import (
    GAMES,
    RANDOM_PLAY,
    SAMPLE,
    SCENARIOS,
    SEED,
    digests,
    features,
    played,
    sampled,
    step,
)


@pytest.fixture(params=["random", "normal"])
def player(request):
    return request.param


@pytest.fixture(params=SAMPLE)
def game(request, player):
    """A finished game. It is shared, so a test may move only its cursor."""
    game = played(request.param, player)
    yield game
    while game.redo():
        pass


def states(game):
    return [game.state_at(step) for step in range(len(game.history))]


def seats(game):
    return range(len(game.status.seats))


def at_a_report(game, state):
    """Of a nested battle. Nothing is left to plan there, so nothing is imagined."""
    return game.ruleset.status(state).stage == REPORT


def test_every_ruleset_takes_part():
    assert set(RANDOM_PLAY) == set(SCENARIOS.values()) == set(RULESETS)


def test_the_sample_has_every_kind_of_board_goal_and_option():
    covered = set().union(*map(features, SAMPLE))
    assert {id: lacking for id in GAMES if (lacking := features(id) - covered)} == {}


@pytest.mark.parametrize("id", [id for id in GAMES if id not in SAMPLE])
def test_any_other_game_ends_and_its_save_rebuilds_it(id, tmp_path):
    game = played(id, "random")
    assert game.finished
    game.save(tmp_path / "game.json")
    assert battledeck.load(tmp_path / "game.json").state == game.state


def test_the_game_ends_and_not_before_its_last_step(game):
    assert (game.finished, game.to_act) == (True, ())
    assert set(game.winners) <= set(seats(game))
    assert all(game.ruleset.status(state).to_act for state in states(game)[:-1])


def test_a_refused_command_changes_nothing(game):
    steps, heard = len(game.history), []
    stop = game.subscribe(PUBLIC, heard.append)
    for cursor in sampled(range(steps - 1), 25):
        game.history.cursor = cursor
        before, seat = game.state, game.to_act[0]
        view = game.view(seat)
        play = RANDOM_PLAY[view.ruleset]
        for bad in (*play.refusable(view), object()):
            with pytest.raises(battledeck.Refused, match=r"\w+ \w+"):
                game.submit(seat, bad)
        with pytest.raises(battledeck.Refused):
            game.submit(seat, *play.commands(view, Random(0)), object())
        assert game.state is before
    stop()
    assert (len(game.history), heard) == (steps, [])


def test_applying_the_events_rebuilds_each_state(game):
    state, *later = states(game)
    for number, expected in enumerate(later, 1):
        state = reduce(game.ruleset.apply, game.history[number].events, state)
        assert state == expected


def test_undo_and_redo_restore_each_state(game):
    kept = states(game)
    for expected in reversed(kept[:-1]):
        assert game.undo()
        assert game.state == expected
    assert not game.undo()
    for expected in kept[1:]:
        assert game.redo()
        assert game.state == expected
    assert not game.redo()


def test_a_game_saved_and_loaded_part_way_goes_on_identically(game, player, tmp_path):
    path = tmp_path / "game.json"
    for cursor in sampled(range(len(game.history) - 1), 5):
        game.history.cursor = cursor
        game.save(path)
        copy = battledeck.load(path)
        assert copy.digest() == game.digest()
        step(copy, player)
        game.redo()
        assert copy.history.present.events == game.history.present.events
    copy.save(path)
    assert battledeck.load(path).digest() == game.digest()


def test_a_rivals_secrets_change_no_view(game):
    ruleset = game.ruleset
    for state in states(game):
        for seat in (*seats(game), PUBLIC):
            other = RANDOM_PLAY[ruleset.name].with_other_secrets(state, seat)
            assert other != state
            assert ruleset.view(other, seat) == ruleset.view(state, seat)


def test_an_imagined_state_agrees_with_its_view_and_can_be_played(game):
    for state in sampled([s for s in states(game)[:-1] if not at_a_report(game, s)], 6):
        view = game.ruleset.view(state, game.ruleset.status(state).to_act[0])
        ruleset, seat = RULESETS[view.ruleset], view.seat
        record = Record(ruleset.imagine(view, 5), ruleset.apply)
        assert ruleset.view(record.state, seat) == view
        for command in RANDOM_PLAY[ruleset.name].commands(view, Random(0)):
            ruleset.check(record.state, seat, command)
            ruleset.execute(record, seat, command)
        assert record.events


def test_a_setup_survives_the_trip_to_a_worker_process(game):
    setup = pickle.loads(pickle.dumps(game.ruleset.setup_of(game.state)))
    game.history.cursor = 0
    again = Game.start(game.ruleset, setup, SEED)
    assert again.state == game.state
    assert again.digest() == game.digest()


def test_a_seed_gives_the_same_games_in_a_process_with_another_hash_seed():
    code = "import json, tests.engine.played as t; print(json.dumps(t.digests()))"
    other = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    output = subprocess.check_output(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": other},
    )
    assert json.loads(output) == digests()
