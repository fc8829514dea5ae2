import pickle

import pytest

from battledeck.voyage.counsel.fights import stakes
from battledeck.voyage.counsel.fights.sparring import Odds, fight_odds
from battledeck.voyage.state import UNSEEN, Clash
from tests.engine.voyage.reading import after, ambush, attack, fought_out
from tests.engine.voyage.staging import career, moved, neighbour, reseeded, view_of


@pytest.mark.parametrize("way", ["duel", "board"])
def test_each_side_is_given_its_own_odds(way):
    game = after(state := ambush(), attack(state))
    strong, weak = (fight_odds(game.view(s), game.state.world.fight, way, range(2)) for s in (0, 1))
    assert (strong.chance, weak.chance, weak.share("lost", "fled")) == (1, 0, 1)
    assert 0 < strong.interval[0] < 0.5


def test_trials_follow_from_their_numbers_even_against_a_ship_out_of_sight():
    state = moved(career(), neighbour(career(), reach=40, wanted=lambda star: star.x > 30), 1)
    view, other = view_of(state), pickle.loads(pickle.dumps(view_of(reseeded(state, 9))))
    assert view.world.captains[1].star == UNSEEN
    clash = Clash(view.captain.star, (0,), (1,))
    first, rest = (fight_odds(other, clash, "duel", numbers) for numbers in ([0], [1, 2]))
    assert fight_odds(view, clash, "duel", range(3)) == first + rest
    assert Odds().chance == 0


def test_the_stakes_name_the_module_that_does_change_hands():
    game = after(state := ambush(), attack(state))
    fight = game.state.world.fight
    win, loss = (
        stakes.prospects(game.view(0), fight, 0)[0],
        stakes.prospects(game.view(1), fight, 1)[1],
    )
    (prize,) = fought_out(game).state.world.captains[0].spares
    name = state.setup.catalogue.fleet.modules[prize.type].name
    assert f"their tech 1 {name}" in win and f"your tech 1 {name}" in loss
