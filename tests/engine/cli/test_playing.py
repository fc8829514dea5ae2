import pytest

import battledeck
from tests.engine.cli.running import SAVE, SCENARIO, SHIP, data, refusal, text


def test_play_finishes_and_a_seed_repeats():
    result = data("play", SCENARIO, "--seed", 3)
    assert result["finished"]
    assert result["winners"] in ([], [0], [1])
    assert result == data("play", SCENARIO, "--seed", 3, "--ai", "Normal, normal")
    assert result["digest"] != data("play", SCENARIO, "--seed", 4)["digest"]
    assert f"in round {result['rounds']}." in text("play", SCENARIO, "--seed", 3)


def test_a_game_stopped_saved_and_resumed_ends_as_if_never_stopped(tmp_path):
    path = tmp_path / "game.json"
    part = data("play", SCENARIO, "--seed", 3, "--rounds", 1, "--save", path)
    assert (part["finished"], part["winners"], part["rounds"]) == (False, [], 1)
    assert battledeck.load(path).digest() == part["digest"]
    assert "stopped before round 2" in text("play", path, "--rounds", 0)
    whole = data("play", path, "--save", path)
    assert whole == data("play", SCENARIO, "--seed", 3) == data("play", path)


def test_play_resumes_a_round_in_which_one_side_has_committed():
    assert data("play", SAVE, "--rounds", 1)["rounds"] == 3


def outcome(*arguments):
    result = data("sim", *arguments)
    assert result.pop("seconds") >= 0
    return result


def test_sim_accounts_for_every_battle_and_jobs_change_nothing():
    result = outcome(SCENARIO, "--battles", 12, "--seed", 5)
    assert result["battles"] == sum(result["wins"]) + result["draws"] == 12
    assert min(result["mean_rounds"], result["cards"]) >= 1
    assert result == outcome(SCENARIO, "--battles", 12, "--seed", 5, "--jobs", 2)
    assert result != outcome(SCENARIO, "--battles", 12, "--seed", 6)


@pytest.mark.parametrize("board", ["hex", "Square"])
def test_three_ships_beat_one_of_their_own_design(board):
    result = outcome(SHIP, f"{SHIP}+{SHIP} + {SHIP}", "--battles", 2, "--board", board)
    assert result["wins"] == [0, 2]


def test_sim_prints_a_table():
    table = text("sim", SCENARIO, "--battles", 1)
    assert all(word in table for word in ("Garde", "Raiders", "Drawn", "100.0%"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "zzz"], 'There is no scenario "zzz"'),
        (["play", SHIP], "this is a ship file, not a scenario"),
        (["play", SCENARIO, "--ai", "human"], 'no computer level "human"'),
        (["play", SCENARIO, "--ai", "normal,normal,normal"], "3 computer levels"),
        (["play", SCENARIO, "--rounds", -1], "--rounds"),
        (["play", SCENARIO, "--rounds", 0, "--save", SHIP.parent], "a folder"),
        (["sim", SCENARIO, "--battles", 0], "--battles"),
        (["sim", SCENARIO, "--jobs", 0], "--jobs"),
        (["sim", SCENARIO, "--board", "square"], "drawn on a hex board"),
        (["sim", SHIP, f"{SHIP}+"], 'There is no ship, character or squad ""'),
        (["sim", SAVE], "It looks like JSON"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    assert cause in refusal(*arguments, "--json")
