import json
import os
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battledeck import BadFile, Refused, load
from battledeck.core.limits import SAVE_BYTES
from battledeck.files.branches import branch
from battledeck.files.replaying import CHECKPOINT_EVERY
from battledeck.files.saves import Seating
from battledeck.fleet import Close, Commit, Concede, Fire, Move, Order, Prime, Wait
from tests.engine.files.samples import FIXTURES, sample, write
from tests.engine.fleet.builders import BEAM, FLEET, battle, play_round, ship

DRAFT = Commit((Order(0, (Wait(),)),))


def duel(rounds=2, **options):
    game = battle(
        ship(0, (2, 5), BEAM, hull=900), ship(1, (7, 5), hull=900), round_limit=99, **options
    )
    for _ in range(rounds):
        play_round(game, {0: [Prime(0), Fire()]})
    return game


@pytest.fixture
def reopened(tmp_path):
    def reopen(game):
        game.save(tmp_path / "game.json")
        return load(tmp_path / "game.json")

    return reopen


def test_undo_and_redo_work_after_loading_even_across_checkpoints(reopened):
    game = duel(2 * CHECKPOINT_EVERY + 3)
    game.undo()
    copy = reopened(game)
    assert copy.history.redo_name == game.history.redo_name
    assert copy.redo() and game.redo()
    while game.undo():
        assert copy.undo()
        assert copy.state == game.state
    assert not copy.undo()


def test_loading_runs_no_rule_and_reads_no_content(reopened, monkeypatch, home):
    game = duel()
    write(home / "tuning" / "fleet.toml", sample("tuning.toml", "= 600", "= 5"))
    monkeypatch.setattr(FLEET, "execute", None)
    assert reopened(game).state == game.state


@pytest.mark.parametrize("seed", [-1, 2**70])
def test_any_whole_number_is_a_seed(reopened, seed):
    game = duel(seed=seed)
    assert reopened(game).state == game.state


class TestDrafts:
    def test_a_draft_is_saved_but_is_no_part_of_the_game(self, reopened):
        game = duel()
        digest = game.digest()
        game.keep_draft(0, DRAFT)
        copy = reopened(game)
        assert (copy.draft(0), copy.draft(1), copy.digest()) == (DRAFT, None, digest)

    def test_a_draft_lapses_with_its_state_and_returns_with_undo(self, reopened):
        game = duel()
        game.keep_draft(0, DRAFT)
        play_round(game)
        assert (game.draft(0), reopened(game).draft(0)) == (None, None)
        game.undo()
        assert game.draft(0) == DRAFT

    def test_a_draft_does_not_cross_to_another_course_of_events(self):
        game = duel()
        game.keep_draft(0, DRAFT)
        game.undo()
        play_round(game, {0: []})
        assert game.draft(0) is None

    def test_a_draft_that_would_spoil_the_save_is_refused(self, reopened):
        game = duel()
        game.keep_draft(0, DRAFT)
        with pytest.raises(Refused, match="malformed"):
            game.keep_draft(0, Commit((Order(0, (Move(Close(0)),)),)))
        assert reopened(game).draft(0) == DRAFT


SAVE = sample("save.json")


def without_needless_points(text):
    return float(text) if float(text) % 1 else int(float(text))


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(json.loads(SAVE), indent=2, sort_keys=True).replace("\n", "\r\n"),
        json.dumps(json.loads(SAVE, parse_float=without_needless_points)),
        SAVE.encode("utf-16"),
        SAVE.encode("utf-8-sig"),
        SAVE.encode("cp1252"),
        normalize("NFD", SAVE),
    ],
    ids=["indented", "2 for 2.0", "utf-16", "byte-order mark", "windows", "accents apart"],
)
def test_a_save_that_another_program_rewrote_is_the_same_game(tmp_path, content):
    copy = load(write(tmp_path / "a.json", content))
    assert copy.digest() == load(FIXTURES / "save.json").digest()


def test_a_name_is_saved_exactly_as_it_was_typed(reopened):
    name = normalize("NFD", "Éclair")
    game = battle(ship(0, (2, 5), name=name), ship(1, (7, 5)))
    assert reopened(game).state.ships[0].design.name == name


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the file is empty"),
        (SAVE[:5000], "cut short"),
        (sample("ship.toml"), "not a Battledeck save"),
        ("[1, 2]", "JSON, but not a Battledeck save"),
        ('{"format": 1}', "JSON, but not a Battledeck save"),
        ("[" * 100_000, "not a Battledeck save"),
        (sample("save.json", '"format":1', '"format":99'), "newer Battledeck"),
        ('{"format": 99, "rounds": [], "checksum": ""}', "newer Battledeck"),
        (sample("save.json", '"fleet"', '"chess"'), 'no ruleset "chess"'),
        (sample("save.json", '"cursor":4', '"cursor":"4"'), "whole number, got text, at cursor"),
        (sample("save.json", '"cursor":4', '"cursor":40'), "checksum"),
        (sample("save.json", '"target":2', '"target":9'), "checksum"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_save_is_refused_with_its_name_and_the_cause(tmp_path, content, cause):
    with pytest.raises(BadFile, match=rf"bad\.json: .*{cause}"):
        load(write(tmp_path / "bad.json", content))


def test_a_save_over_the_limit_is_refused_unread(tmp_path):
    os.truncate(path := write(tmp_path / "big.json", SAVE), SAVE_BYTES + 1)
    with pytest.raises(BadFile, match="the limit is 200 MB"):
        load(path)


@given(st.integers(0, len(SAVE) - 1), st.integers(1, 40), st.text('09-e.,:"{}[]a', max_size=2))
def test_damage_anywhere_is_refused_or_harmless(tmp_path_factory, start, length, junk):
    text = SAVE[:start] + junk + SAVE[start + length :]
    path = write(tmp_path_factory.getbasetemp() / "damaged.json", text)
    try:
        assert load(path).state == load(FIXTURES / "save.json").state
    except BadFile as fault:
        assert fault.file == str(path)


def test_a_save_and_a_branch_keep_the_opponent_and_an_unknown_one_is_named(reopened):
    game = duel()
    game.seating = Seating(("human", "easy:raider"), 0)
    assert branch(reopened(game), 2).seating.players == ("human", "easy:raider")
    game.seating = Seating(("human", "hardest"), 0)
    with pytest.raises(BadFile, match=r'game\.json: seating: .* level "hardest"\. .*"hard"'):
        reopened(game)


def test_an_older_save_is_checked_as_it_was_written_and_then_brought_up_to_date(monkeypatch):
    def step(body):
        return {**body, "cursor": body["cursor"] - 1}

    monkeypatch.setattr("battledeck.files.saves.SAVE_STEPS", (step,))
    assert load(FIXTURES / "save.json").history.cursor == 3


def test_a_game_that_would_not_open_again_never_replaces_a_good_save(tmp_path):
    (game := duel()).save(path := tmp_path / "game.json")
    game.seating = Seating(("human", "easy"), 0.5)
    with pytest.raises(BadFile, match=r"would not open again: .*seating\.seed"):
        game.save(path)
    assert load(path).state == game.state


def test_a_save_that_reuses_steps_already_written_follows_undo_and_a_new_move(tmp_path):
    (first := duel(4)).save(path := tmp_path / "game.json")
    for game in (first, load(path)):
        game.undo()
        game.undo()
        game.submit(game.to_act[0], Concede())
        game.save(path)
        assert (load(path).digest(), len(load(path).history)) == (game.digest(), len(game.history))
