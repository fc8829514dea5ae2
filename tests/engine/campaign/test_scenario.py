import re
from pathlib import Path

import pytest
from msgspec.structs import fields

import battledeck
from battledeck.campaign import chapters, scenario
from battledeck.campaign.state import Prices
from battledeck.core.driver import play_on, seat_bots
from battledeck.core.errors import BadFile
from tests.engine.campaign.random_play import ERRAND
from tests.engine.fleet.random_play import LIBRARY

PAGE = (Path(__file__).parents[3] / "docs" / "campaign.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('"corona"', '"corna"', r'ships\[1\].design: There is no ship "corna". Did you mean'),
        ('ship = "Hook"', 'ship = "Hok"', r'officers\[2\].ship: .* Did you mean "hook"'),
        ('ship = "Hook"', 'ship = "big"', "Big already has an officer for weaponry"),
        ('"slicer"', '"mob"', r"officers\[3\].character: an officer cannot be a crowd"),
        ('"slicer"', '"slicer", equipment = ["hat"]', r"officers\[3\].equipment: "),
        ('name = "Pup"', 'name = "ann"', r'ships_for_hire\[1\].name: "ann" is given twice'),
        ('"lance"', '"lanse"', r'hold\[1\].type: there is no module "lanse"'),
        ("[1, 3], [1, 5]]", "[1, 3]]", r"chapters\[1\].starts: the company may have 3 ships"),
        ("[1, 5]]", "[1, 9]]", r"chapters\[1\].starts\[3\]: \[1, 9\] is off the board"),
        ("[7, 2]", "[1, 1]", r"chapters\[1\].enemies\[1\].cell: \[1, 1\] already holds start 1"),
        ('"dray"', '"dry"', r"chapters\[3\].allies\[1\].design"),
        ('character = "Boss"', 'character = "Extra"', r"chapters\[2\].goals\[1\]: a goal can name"),
        ('ship = "Barge"', 'ship = "Big"', r'chapters\[3\].goals\[1\].ship: there is no "Big"'),
        ('if_lost = "Out"', 'if_lost = "Home"', r'if_lost: there is no earlier chapter "Home"'),
        ("cell = [6, 2]", 'cell = [6, 2], if_lost = "Out"', "at least one must come whatever"),
        ('lock = "Safe"', 'lock = "Save"', r'chapters\[2\].prizes\[1\].lock: .* mean "safe"'),
        ('kind = "boarding"', 'kind = "picnic"', r'chapters\[2\].kind: "picnic" is not a choice'),
        ("reward = 7", "rewards = 7", 'Did you mean "reward"'),
    ],
)
def test_a_fault_is_named_by_its_place_in_the_campaigns_own_file(old, new, error, tmp_path):
    path = tmp_path / "errand.toml"
    path.write_text(ERRAND.read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(BadFile, match=error):
        LIBRARY.lookup(str(path))


def test_the_built_in_mixes_battles_and_boardings_with_a_goal_of_its_own_for_each():
    told = battledeck.new_game("final-notice").state.setup.chapters
    goals = [[goal for goal in chapter.field.inner.goals if not goal.seat] for chapter in told]
    kinds = {tuple(getattr(goal, "goal", type(goal)) for goal in own) for own in goals}
    assert (len(told), sum(chapter.boarding for chapter in told), len(kinds)) == (6, 2, 6)
    assert all(chapter.won and chapter.lost and chapter.field.inner.briefing for chapter in told)


def test_the_example_in_the_manual_plays(tmp_path):
    (path := tmp_path / "mine.toml").write_text(re.search("```toml\n(.*?)```", PAGE, re.S)[1])
    game = battledeck.new_game(path, seed=1)
    play_on(game, seat_bots(game, ["easy"], 1))
    assert (game.finished, len(game.state.progress.log)) == (True, 2)


def test_the_manual_names_every_key_and_command():
    kinds = scenario.Scenario, scenario.Posting, Prices, chapters.BattleFile, chapters.BoardingFile
    keys = {field.name for kind in (*kinds, chapters.PrizeFile) for field in fields(kind)}
    assert {*keys} - {*re.findall(r"`(\w+)", PAGE)} == set()
