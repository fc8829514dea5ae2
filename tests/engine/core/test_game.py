import pytest
from msgspec.structs import replace

from battledeck import Refused
from battledeck.core.ruleset import EVERYTHING
from battledeck.fleet import Commit, Concede, Fire, Order, Prime
from battledeck.fleet import events as ev
from battledeck.fleet.design import Shield
from tests.engine.fleet.builders import BEAM, battle, of, play_round, ship

VOLLEY = {0: [Prime(0), Prime(0), Fire()]}


def duel(seed=0):
    return battle(ship(0, (2, 5), BEAM), ship(1, (7, 5), BEAM), seed=seed)


@pytest.fixture
def game():
    return duel()


def test_undoing_and_repeating_a_command_gives_the_same_rolls(game):
    first = play_round(game, VOLLEY)
    game.undo()
    assert play_round(game, VOLLEY) == first
    assert of(play_round(duel(seed=1), VOLLEY), ev.Hit) != of(first, ev.Hit)


def test_one_ships_rolls_do_not_disturb_anothers(game):
    alone = of(play_round(game, VOLLEY), ev.Hit, 0)
    game.undo()
    both = of(play_round(game, VOLLEY | {1: VOLLEY[0]}), ev.Hit, 0)
    assert [hit.dice for hit in both] == [hit.dice for hit in alone]


def test_several_seats_can_share_one_named_step(game):
    before = game.digest()
    play_round(game, VOLLEY)
    assert (game.history.undo_name, game.digest() != before) == ("round 1", True)
    game.undo()
    assert game.digest() == before


def test_no_commands_make_no_step(game):
    game.submit(0)
    assert not game.undo()


def test_a_subscriber_hears_its_seats_story_until_it_stops(game):
    heard = []
    stop = game.subscribe(1, heard.append)
    play_round(game, VOLLEY)
    story = [event for event, _ in game.story(1)]
    assert heard == story
    assert of(heard, ev.Hit)
    assert not of(heard, ev.SecretEvent)
    assert heard[0] == ev.Committed(0)
    stop()
    stop()
    play_round(game)
    assert heard == story


def test_a_subscriber_finds_the_step_already_made(game):
    rounds = set()
    game.subscribe(0, lambda _: rounds.add(game.rounds))
    play_round(game)
    assert rounds == {1}


def test_the_last_frame_of_a_step_is_the_present_view(game):
    play_round(game, VOLLEY)
    frames = list(game.frames(0, 1))
    assert frames[-1][1] == game.view(0)
    damage = [view.ships[1].damage for event, view in frames if isinstance(event, ev.Hit)]
    assert 0 < damage[0] < damage[1]


@pytest.mark.parametrize("seat", [2, -3, True, "0", None])
def test_a_seat_that_does_not_exist_is_refused(game, seat):
    for act in (game.view, lambda s: game.submit(s, Concede()), lambda s: game.subscribe(s, print)):
        with pytest.raises(Refused, match="The seats are 0 to 1"):
            act(seat)


def test_everything_is_shown_only_once_the_game_is_over(game):
    for look in (game.view, lambda seat: list(game.frames(seat, 1))):
        with pytest.raises(Refused, match="only once the game is over"):
            look(EVERYTHING)
    game.submit(0, Concede())
    assert game.view(EVERYTHING).ships == game.state.ships


def test_an_onlooker_gives_no_orders(game):
    with pytest.raises(Refused, match="no seat -1"):
        game.submit(-1, Commit((Order(1, ()),)))


def test_equal_states_have_equal_digests_however_they_were_made():
    plain, rival = ship(0, (2, 5)), ship(1, (7, 5))
    spelt_out = replace(ship(0, (2, 5), shield=Shield(0, 0)), shields=(*plain.shields[1:], (0, 0)))
    assert battle(spelt_out, rival).digest() == battle(plain, rival).digest()
