from tests.engine.cli.running import data, refusal, text
from tests.engine.files.samples import write

ENDLESS = """
format = 1
kind = "scenario"
ruleset = "voyage"
name = "Forever"
galaxy = 5
rivals = 1
captains = [{ name = "Kim", ship = "Hope" }]
"""


def test_an_endless_career_is_played_only_for_so_many_turns(home):
    write(home / "scenarios" / "forever.toml", ENDLESS)
    listed = {row["id"]: row for row in data("list", "scenarios")}
    assert (listed["forever"]["ruleset"], listed["forever"]["board"]) == ("voyage", None)
    assert "Forever is endless. Give --rounds N." in refusal("play", "forever")
    assert "Give it a turn_limit" in refusal("sim", "forever")
    assert "before turn 3" in text("play", "forever", "--rounds", 2, "--save", home / "a.json")
    assert "endless" in refusal("play", home / "a.json")
    assert data("play", home / "a.json", "--rounds", 1)["rounds"] == 3


def test_the_locals_have_no_share_of_the_wins(home):
    table = text("sim", write(home / "short.toml", f"{ENDLESS}turn_limit = 2"), "--battles", 2)
    assert "Kim" in table and "locals" not in table
