import pytest

import battledeck
from battledeck import Refused
from battledeck.core.errors import BadFile
from battledeck.fleet import Deploy, Pick
from battledeck.fleet.sentences import goal_words
from tests.engine.files.samples import write

SCENARIO = """
format = 1
name = "Ambush"
designs = ["tack", "halo"]
board = { shape = "hex", map = "..O.......\\n..........\\n.........." }

[[sides]]
name = "Raiders"
budget = 300
zone = [[0, 0], [0, 1], [0, 2]]
ships = [{ design = "tack", cell = [0, 2] }]
goals = [{ goal = "capture", ship = "Prize", module = "Impulse" }]

[[sides]]
name = "Convoy"
ships = [{ design = "halo", name = "Prize", cell = [9, 1] }]
"""


def opened(tmp_path, old="", new=""):
    assert old in SCENARIO
    return battledeck.new_game(write(tmp_path / "ambush.toml", SCENARIO.replace(old, new, 1)), 1)


def test_picks_join_the_ships_that_the_scenario_places(tmp_path):
    game = opened(tmp_path)
    view = game.view(0)
    assert (game.to_act, set(view.setup.muster.designs)) == ((0,), {"tack", "halo"})
    assert "Impulse of Prize" in goal_words(view, view.setup.goals[0])
    with pytest.raises(Refused, match="no ships to choose"):
        game.submit(1, Deploy((Pick("tack", (0, 0)),)))
    with pytest.raises(Refused, match="own side's zone"):
        game.submit(0, Deploy((Pick("tack", (0, 2)),)))
    game.submit(0, Deploy((Pick("tack", (0, 1)),)))
    ships = game.view(0).ships
    assert [(s.id, s.seat, s.cell) for s in ships] == [
        (0, 0, (0, 2)),
        (1, 1, (9, 1)),
        (2, 0, (0, 1)),
    ]
    assert len({ship.name for ship in ships}) == 3
    assert game.to_act == (0, 1)


def test_the_computer_picks_no_more_ships_than_its_zone_holds(tmp_path):
    game = opened(tmp_path)
    while not game.finished:
        seat = game.to_act[0]
        game.submit(seat, *battledeck.bot("normal", 1).choose(game.view(seat)))
    assert len(game.state.ships) == 4


def test_a_rival_is_imagined_with_no_picks_if_it_has_no_budget(tmp_path):
    game = opened(tmp_path)
    assert game.ruleset.imagine(game.view(0), 3).picks == ((), ())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("budget = 300", "", "needs a budget"),
        ("budget = 300", "budget = 2", "cheapest ship costs"),
        ("[[0, 0], [0, 1], [0, 2]]", "[[0, 2]]", "free cell"),
        ("[[0, 0], ", "[[2, 0], ", "holds a planet"),
        ("[[0, 0], ", "[[20, 0], ", "off the board"),
        ('"Convoy"', '"Convoy"\nbudget = 99\nzone = [[0, 1]]', "zone of side 1 too"),
        ('"halo"]', '"hallo"]', 'Did you mean "halo"'),
        ('name = "Convoy"', 'name = "Idle"\n[[sides]]\nname = "Convoy"', "needs a ship"),
    ],
)
def test_a_budget_or_zone_that_cannot_work_is_refused(tmp_path, old, new, cause):
    with pytest.raises(BadFile, match=cause):
        opened(tmp_path, old, new)
