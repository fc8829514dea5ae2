import pytest

from battledeck.variants.effort.narration import narrate
from battledeck.variants.standings import bouts_won, prospect, result_of
from tests.engine.variants.effort.builders import fought, meeting, plan, ship


@pytest.mark.parametrize(
    ("lead", "over", "winner", "said"),
    [
        (4, False, None, ("4 ahead", "good")),
        (-4, False, None, ("4 behind", "warning")),
        (0, False, None, ("level", "muted")),
        (0, True, None, ("draw", "muted")),
        (-4, True, 0, ("win", "good")),
        (4, True, 1, ("lose", "warning")),
    ],
)
def test_a_prospect_gives_the_result_if_there_is_one_and_else_the_lead(lead, over, winner, said):
    own = meeting(ship("beam"), ship("beam")).state.ships[0]
    assert prospect(own, lead, over=over, winner=winner)[:2] == said


def test_each_of_several_bouts_has_its_heading_and_its_result():
    game = meeting(ship("beam 3"), ship("beam 2"), ship("beam 2"), ship("beam"), ship("beam"))
    assert bouts_won(game.state, 0) == ""
    events = fought(game, plan(game, 2, beams=5), plan(game, 1, beams=3))
    results = [result_of(game.state, each) for each in game.state.ships]
    assert [each and each.words for each in results] == [None, None, "won", "disarmed", "spare"]
    assert [bouts_won(game.state, seat) for seat in (0, 1)] == ["bouts 1 to 0", "bouts 0 to 1"]
    lines = [entry.text for entry in narrate([(event, game.view(0)) for event in events])]
    assert lines[1] == "Ship 0 against Ship 1"
    assert lines[lines.index("Ship 2 against Ship 3") + 1] == "Ship 2: Beams 30."
    fought(game)
    assert result_of(game.state, game.state.ships[0]).words == "driven off"
