import os
from itertools import count

import pytest

from battledeck import new_game
from battledeck.files import shelf
from battledeck.files.games import load
from battledeck.fleet import Commit, Concede
from tests.engine.fleet.builders import battle, play_round, ship


def duel():
    return battle(ship(0, (2, 5)), ship(1, (7, 5)))


@pytest.fixture
def autosave(home):
    """Autosaves, and stamps the file with the next second or with a given one."""
    seconds = count(1_000_000_000)

    def save(game, name, time=None):
        shelf.autosave(game, name)
        time = time or next(seconds)
        os.utime(home / "autosaves" / f"{name}-round-{game.status.round}.json", (time, time))

    return save


def names():
    return [entry.path.stem for entry in shelf.entries()]


def continued():
    found, faults = shelf.game_to_continue()
    return found and found[0].path.stem, [fault.cause for fault in faults]


def played(autosave, name, rounds, **stamp):
    game = duel()
    for _ in range(rounds):
        play_round(game)
        autosave(game, name, **stamp)
    return game


def test_a_new_user_has_nothing_to_continue():
    assert (shelf.entries(), shelf.game_to_continue()) == ([], (None, []))


def test_the_last_three_rounds_of_a_game_are_kept(autosave):
    played(autosave, "a", 5)
    assert names() == ["a-round-6", "a-round-5", "a-round-4"]


def test_the_last_eight_games_are_kept_and_the_users_own_saves_are_left_alone(autosave):
    duel().save(shelf.saves_folder() / "old-round-1.json")
    os.utime(shelf.saves_folder() / "old-round-1.json", (1, 1))
    for number in range(10):
        autosave(duel(), f"game{number}")
    assert names() == [f"game{n}-round-1" for n in range(9, 1, -1)] + ["old-round-1"]
    assert [entry.automatic for entry in shelf.entries()] == [True] * 8 + [False]


def test_files_dated_in_the_future_never_push_out_a_new_autosave(autosave):
    for number in range(shelf.AUTOSAVED_GAMES):
        autosave(duel(), f"game{number}", time=4_000_000_000)
    shelf.autosave(duel(), "now")
    assert "now-round-1" in names()


def test_rounds_saved_within_one_tick_of_the_disks_clock_keep_their_order(autosave):
    played(autosave, "a", 10, time=1_000_000_000)
    assert names() == ["a-round-11", "a-round-10", "a-round-9"]


def test_continue_opens_the_latest_game_with_its_draft(autosave):
    played(autosave, "old", 3)
    game = played(autosave, "new", 1)
    game.keep_draft(0, Commit())
    autosave(game, "new")
    (entry, outline), faults = shelf.game_to_continue()
    copy = load(entry.path)
    assert outline.status == game.status
    assert (copy.state, copy.draft(0), faults) == (game.state, Commit(), [])
    assert shelf.autosave_name(entry.path) == "new"


def test_a_scenarios_own_game_is_found_behind_later_ones(autosave):
    autosave(new_game("soft-spot"), "fleet-a", time=1)
    autosave(new_game("first-blood"), "fleet-b", time=2)
    assert shelf.game_of("fleet", "The Soft Spot")[0].path.name == "fleet-a-round-1.json"
    assert shelf.game_of("fleet", "Hide and Seek") is None


def test_continue_follows_an_undo(autosave):
    game = played(autosave, "a", 3)
    game.undo()
    autosave(game, "a")
    assert continued() == ("a-round-3", [])


def test_continue_passes_over_a_finished_game_and_all_its_rounds(autosave):
    played(autosave, "old", 1)
    game = played(autosave, "new", 2)
    game.submit(0, Concede())
    autosave(game, "new")
    assert continued() == ("old-round-2", [])


def test_continue_falls_back_from_a_damaged_autosave_and_reports_it(autosave):
    played(autosave, "a", 2)
    os.truncate(shelf.entries()[0].path, 100)
    assert continued() == ("a-round-2", ["the save is cut short"])
