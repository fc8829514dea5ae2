import shutil

import pytest

import battledeck
from battledeck.core.errors import BadFile
from battledeck.core.words import numbered
from tests.engine.files.samples import FIXTURES, sample, write


def test_repeated_names_are_numbered():
    assert numbered(["Tack", "Halo", "Tack"]) == ("Tack 1", "Halo", "Tack 2")


def test_a_number_that_is_already_in_a_name_is_passed_over():
    assert numbered(["Tack", "Tack", "Tack 2"]) == ("Tack 1", "Tack 3", "Tack 2")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('lock = "The gate"', 'lock = "The gat"', r"goals\[1\].lock: there is no"),
        ('ship = "Aurore"', 'ship = "Éclair"', "Éclair is on this side"),
        ('module = "Beam"', 'module = "Bean"', 'Did you mean "beam"'),
        ('ship = "Bac"', 'ship = "Éclair"', "Éclair is an enemy"),
        ('ship = "Bac"', 'ship = "Aurore"', "no warp module"),
        ("[3, 1]]", "[3, 2]]", "off the board"),
        ("layers = 2", "layers = 0", "at least one layer"),
        ('"patch"', '"pach"', 'Did you mean "patch"'),
        ('name = "Raiders"', 'name = "Raiders"\nteam = "crown"', "nobody to fight"),
    ],
)
def test_a_goal_lock_card_or_team_that_cannot_work_is_refused(tmp_path, old, new, cause):
    shutil.copy(FIXTURES / "ship.toml", tmp_path)
    with pytest.raises(BadFile, match=cause):
        battledeck.new_game(write(tmp_path / "mine.toml", sample("mission.toml", old, new)))
