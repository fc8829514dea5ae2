import json

import pytest

from battledeck.files.places import bundled
from tests.engine.cli.running import SAVE, SCENARIO, SHIP, data, refusal, run, text
from tests.engine.files.samples import FIXTURES, sample, write


@pytest.mark.parametrize(
    ("what", "keys"),
    [("scenarios", {"ruleset", "board"}), ("ships", {"points"}), ("modules", {"role"})],
)
def test_list_gives_every_built_in(what, keys):
    rows = data("list", what)
    assert {row["id"] for row in rows} == {p.stem for p in (bundled("resources") / what).iterdir()}
    assert all(row.keys() >= {"id", "name", *keys} for row in rows)
    table = text("list", what.upper())
    assert all(row["id"] in table for row in rows)


def test_list_shows_a_users_name_as_text_and_reports_a_bad_file_apart(home):
    write(home / "ships" / "mine.toml", sample("ship.toml", "Éclair", "[/b]:ship:"))
    write(home / "ships" / "bad.toml", "")
    assert "[/b]:ship:" in text("list", "ships")
    result = run("list", "ships", "--json")
    assert "mine" in [row["id"] for row in json.loads(result.stdout)]
    assert "bad.toml: the file is empty" in result.stderr


@pytest.mark.parametrize("what", ["scenarios", "ships", "modules"])
def test_what_show_prints_is_a_sound_file(tmp_path, what):
    id = data("list", what)[0]["id"]
    copy = write(tmp_path / "copy.toml", text("show", id))
    assert data("check", copy)[0]["kind"] == data("show", id)["kind"] == what[:-1]


def test_check_tells_each_kind_of_file(home):
    write(home / "tables" / "legion.toml", sample("table.toml"))  # The character is made of it.
    files = sorted(FIXTURES.glob("*.*"))
    kinds = {"duel": "scenario", "mission": "scenario", "skirmish": "scenario", "duel-save": "save"}
    kinds |= {"campaign": "scenario", "campaign-save": "save"}
    kinds |= {"conquest": "scenario", "conquest-save": "save"}
    kinds |= {"effort": "scenario", "effort-save": "save", "pass": "scenario", "pass-save": "save"}
    kinds |= {"voyage": "scenario", "voyage-save": "save"}
    expected = [(True, kinds.get(file.stem, file.stem.removeprefix("skirmish-"))) for file in files]
    assert [(verdict["ok"], verdict["kind"]) for verdict in data("check", *files)] == expected


def test_check_knows_a_save_by_its_content(tmp_path):
    assert "a sound save file" in text("check", write(tmp_path / "game.sav", SAVE.read_bytes()))


def test_check_goes_on_past_a_bad_file_and_then_fails(tmp_path):
    result = run("check", tmp_path / "gone.toml", SCENARIO, "--json")
    assert result.exit_code == 1
    assert [verdict["ok"] for verdict in json.loads(result.stdout)] == [False, True]


def test_check_passes_a_doubtful_design_with_a_warning(tmp_path):
    path = write(tmp_path / "a.toml", sample("ship.toml", '"impulse"', '"shield"'))
    assert "Warning: it has no impulse module" in text("check", path)


def test_check_warns_of_a_puzzle_that_its_solution_does_not_win(tmp_path):
    puzzle = text("show", "soft-spot")
    assert "Warning" not in text("check", "soft-spot")
    (path := tmp_path / "hard.toml").write_text(puzzle.replace("damage = 46", ""), "utf-8")
    assert "Warning: Its solution fails in 50 of 50 tries." in text("check", str(path))


def test_cost_agrees_with_list_and_shows_the_crews_share():
    for row in data("list", "ships"):
        assert data("cost", row["id"])["points"] == row["points"]
    bill = data("cost", SHIP)
    assert 0 < bill["crew"] < bill["points"]
    shown = text("cost", SHIP)
    assert f"Éclair: {bill['points']} points" in shown
    assert "Ice plating" in shown


def test_the_wrong_kind_of_file_or_an_unknown_id_is_refused():
    assert "this is a scenario file, not a ship" in refusal("cost", SCENARIO)
    assert 'There is no document "zzz"' in refusal("show", "zzz")
