import pytest
from msgspec.structs import replace

from battledeck.core.ruleset import PUBLIC
from battledeck.fleet import Commit, Fire, Follow, Move, Order, Prime, Special, Wait
from battledeck.fleet import events as ev
from battledeck.fleet.contest import fleet_of
from battledeck.fleet.folds import with_ship
from battledeck.fleet.officers import Hand
from battledeck.fleet.playbook import Playbook
from battledeck.fleet.rehearsal import Trial, other_side, rehearse, repeated, rolls
from tests.engine.fleet.builders import BEAM, IMPULSE, battle, gunship, of, play_round, ship
from tests.engine.played import RANDOM_PLAY, opened

BOOK = Playbook()
scenarios = pytest.mark.parametrize("scenario", ["first-blood", "affair-of-honour"])


def trial_for(game, computer):
    view = game.view(0)
    book = RANDOM_PLAY[view.ruleset].BOOK
    return Trial(book, view, book.plan(view, [s.id for s in fleet_of(view, 0)], 1), computer)


def guessed(game, decks, seed=0):
    return [event for event, _ in rehearse(Trial(BOOK, game.view(0), decks), seed)[1]]


@scenarios
@pytest.mark.parametrize("computer", [False, True])
def test_a_rivals_deck_and_officer_cards_change_no_view_event_or_rehearsal(scenario, computer):
    def seen(hand, *deck, seed=1):
        game = opened(scenario)
        state = with_ship(game.state, replace(game.state.ships[1], hand=Hand(hand)))
        game.history.present.state = replace(state, seed=seed)
        heard = []
        game.subscribe(0, heard.append)
        game.submit(1, Commit((Order(1, deck),)))
        trial = trial_for(game, computer)
        stories = list(game.story(0)), list(game.story(PUBLIC))
        return game.view(0), heard, stories, trial.decks, rehearse(trial, 7), rolls(trial, range(3))

    timid = seen(("iodine",), Wait())
    assert seen(("blackout", "broadside"), Special("blackout"), Prime(1), Fire()) == timid
    assert seen(("iodine",), Wait(), seed=2) == timid


def test_cards_that_a_rival_drew_but_did_not_play_never_show():
    def seen(hand):
        game = opened("first-blood")
        game.history.present.state = with_ship(game.state, replace(game.state.ships[1], hand=hand))
        play_round(game, {0: [Prime(0)], 1: [Prime(0)]})
        assert game.state.ships[1].hand.drawn
        return list(game.story(0))

    story = seen(Hand(("iodine",)))
    assert story == seen(Hand(("blackout",), ("blink",)))
    assert [event.ship for event, _ in story if isinstance(event, ev.Drew)] == [0]


@scenarios
def test_it_never_changes_the_game(scenario):
    game, untouched, heard = opened(scenario), opened(scenario), []
    game.subscribe(0, heard.append)
    trial = trial_for(game, computer=True)
    assert rehearse(trial, 1)[1]
    assert len(rolls(trial, range(3))) == 3
    assert (game.digest(), len(game.history), heard) == (untouched.digest(), 1, [])
    assert play_round(game, trial.decks) == play_round(untouched, trial.decks)


def test_the_enemy_holds_or_plays_what_is_written_or_what_the_computer_would():
    game = battle(ship(0, (2, 5)), gunship(1, (7, 5), 5))
    game.submit(1, Commit((Order(1, (Fire(),)),)))
    assert not of(guessed(game, {}), ev.Fired)
    assert of(guessed(game, {1: (Fire(),)}), ev.Fired)
    assert rolls(Trial(BOOK, game.view(0), {}, computer=True), [0])[0].health[0] < 52


def test_the_enemy_repeats_only_what_it_was_seen_to_do():
    game = battle(ship(0, (2, 5), BEAM), ship(1, (7, 5), IMPULSE, BEAM))
    play_round(game, {0: [Prime(0)], 1: [Prime(0), Move(Follow("L"))]})
    play_round(game, {1: [Prime(0), Wait(), Move(Follow("RF")), Prime(1), Fire()]})
    assert repeated(BOOK, game.view(0), list(game.story(0))) == {
        1: (Prime(0), Move(Follow("RF")), Prime(1), Fire(0))
    }


def test_many_rolls_give_a_spread_and_each_agrees_with_its_rehearsal():
    view = battle(ship(0, (2, 5), BEAM), ship(1, (7, 5), hull=9)).view(0)
    trial = Trial(BOOK, view, {0: (Prime(0), Prime(0), Prime(0), Fire())})
    spread = rolls(trial, range(20))
    assert {(roll.out[1], roll.winners) for roll in spread} == {(True, (0,)), (False, None)}
    ends = [rehearse(trial, seed)[1][-1][1].ships[1].hull for seed in range(20)]
    assert ends == [roll.health[1] for roll in spread]


def test_a_deck_is_written_for_the_enemy_with_no_officer_cards():
    game = opened("first-blood")
    assert game.state.ships[1].hand.drawn
    assert other_side(game.view(0), 1).ships[1].hand == Hand()
