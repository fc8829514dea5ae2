"""Real processes: killed as they save, and running beside this one."""

import json
import os
import subprocess
import sys

import pytest
from msgspec.structs import replace

from battledeck import load
from battledeck.files import shelf
from battledeck.files.drafts import has_draft, keep_draft, recover
from battledeck.files.folder import Folder
from battledeck.files.unsaved import Unsaved
from battledeck.fleet import Concede
from tests.engine.files.samples import FIXTURES
from tests.engine.files.stocks import RAPIER, own_stock
from tests.engine.fleet.builders import battle, play_round, ship

ROOT = FIXTURES.parents[2]


@pytest.mark.skipif(os.name != "posix", reason="it forks")
def test_a_kill_inside_a_write_spoils_nothing_though_it_spoils_a_naive_writer():
    command = [sys.executable, "-m", "tests.engine.files.kills", "3", "game", "library", "naive"]
    lines = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout.splitlines()
    *ours, naive = map(json.loads, lines)
    for counts in ours:
        assert [counts[key] for key in ("inside", "spoilt", "untidy", "strays")] == [3, 0, 0, 0]
    assert naive["spoilt"]


class OtherCopy(subprocess.Popen):
    def do(self, *lines):
        for line in lines:
            print(line, file=self.stdin, flush=True)
            assert self.stdout.readline()

    def crash(self):
        self.kill()
        self.wait()


@pytest.fixture
def other():
    command = [sys.executable, "-m", "tests.engine.files.other_copy"]
    pipe = subprocess.PIPE
    with OtherCopy(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True) as process:
        yield process


def duel():
    return battle(ship(0, (2, 5)), ship(1, (7, 5)))


def latest():
    return shelf.entries()[0].path


def test_two_copies_that_continue_one_game_neither_overwrite_nor_prune_each_other(other):
    shelf.Autosaves(duel()).write()
    other.do(f"continue {(shared := latest())}")
    autosaves = shelf.Autosaves(game := load(shared), shared)
    other.do("play", "play")
    theirs = {entry.path: entry.path.read_bytes() for entry in shelf.entries()}
    play_round(game)
    game.submit(0, Concede())
    autosaves.write()
    for _ in range(shelf.AUTOSAVED_GAMES + 2):
        shelf.Autosaves(duel()).write()
    assert len(theirs) == 3 and {path: path.read_bytes() for path in theirs} == theirs
    other.crash()
    shelf.Autosaves(duel()).write()
    assert not any(path.exists() for path in theirs)


def test_a_running_copy_keeps_its_unsaved_designs_and_a_crashed_one_hands_them_on(other, home):
    other.do("design 77")
    folder = Folder(home)
    assert (recover(folder).stock.own, has_draft(home)) == ({}, False)
    keep_draft(folder, own_stock())
    keep_draft(folder, folder.saved)
    keep_draft(folder, own_stock())
    other.crash()
    rapier = replace(folder.saved[RAPIER], armour=77)
    assert recover(Folder(home)).stock.own == {**own_stock().own, RAPIER: rapier}


def test_a_continued_game_adds_to_its_autosaves_but_an_earlier_round_begins_its_own():
    autosaves = shelf.Autosaves(game := duel())
    for _ in range(2):
        play_round(game)
        autosaves.write()
    last, earlier = (entry.path for entry in shelf.entries())
    shelf.Autosaves(load(last), last).write()
    assert len(shelf.entries()) == 2
    kept = last.read_bytes()
    autosaves = shelf.Autosaves(game := load(earlier), earlier)
    play_round(game, {0: []})
    autosaves.write()
    assert (len(shelf.entries()), last.read_bytes()) == (3, kept)


def test_games_of_one_ruleset_never_push_out_those_of_another():
    shelf.Autosaves(load(FIXTURES / "duel-save.json")).write()
    for _ in range(shelf.AUTOSAVED_GAMES + 1):
        shelf.Autosaves(duel()).write()
    assert len(shelf.entries()) == shelf.AUTOSAVED_GAMES + 1


def test_an_editor_takes_up_what_was_left_one_at_a_time():
    for time, work in enumerate((b"older", b"newer"), 1):
        (left := Unsaved("map", ".toml")).keep(work)
        os.utime(left.path, (time, time))
    mine, found = Unsaved("map", ".toml"), []
    while path := mine.take_up():
        found.append(path.read_bytes())
        mine.clear()
    assert found == [b"newer", b"older"]
