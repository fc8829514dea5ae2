import pytest
from msgspec.structs import replace

from battledeck import Refused
from battledeck.duel.events import Exchanged
from battledeck.duel.playbook import DuelPlaybook
from battledeck.fleet import Commit, Concede, Fire, HasPrimed, JumpOut, Order, Prime, Special, Wait
from battledeck.fleet import events as ev
from battledeck.fleet.design import Shield
from battledeck.fleet.report import timed
from battledeck.fleet.timeline import timelines
from tests.engine.duel.builders import HULK, cards, duel, duellist, ready
from tests.engine.fleet.builders import (
    BEAM,
    IMPULSE,
    dealt,
    holding,
    mount,
    of,
    only,
    play_round,
    primed,
    with_card,
)

BIG = mount("beam", 2)


def test_a_ship_of_mass_8_with_3_rads_takes_11_ticks_a_card():
    ship = replace(duellist(0, *[BEAM] * 6, ore={"X1": 29}, frame=50), rads=3)
    events = play_round(duel(ship, duellist(1, BEAM)), {0: [Wait(), Wait()]})
    assert [began.end for began in of(events, ev.CardBegan)] == [11, 22]


def test_an_attack_conditional_on_a_primed_weapon_can_land_before_that_enemy_fires():
    def volleys(enemy_deck):
        game = duel(ready(0, BEAM, IMPULSE, IMPULSE), duellist(1, HULK, IMPULSE))
        events = play_round(game, {0: [Fire(when=HasPrimed("weapon"))], 1: enemy_deck})
        return [(volley.ship, volley.tick) for volley in of(events, Exchanged)]

    assert volleys([Prime(0), Fire()]) == [(0, 3), (1, 7)]
    assert volleys([Prime(1), Fire()]) == []


def test_a_turn_lasts_until_both_decks_have_run_out():
    game = duel(duellist(0, BEAM), duellist(1, *[BEAM] * 7))
    assert only(play_round(game, {0: [Wait()], 1: [Wait()] * 200}), ev.RoundEnded).tick == 1400


def test_hull_and_passive_defences_play_no_part():
    target = duellist(1, BEAM, armour=50, ecm=6, deflector=2, shield=Shield(9, 4))
    game = duel(ready(0, BEAM), target)
    play_round(game, {0: [Fire()]})
    assert (cards(game, 1), game.state.ships[1].damage) == ([2], 0)


def test_a_ship_with_no_weapon_card_left_loses():
    game = duel(ready(0, BIG), duellist(1, BEAM, IMPULSE))
    play_round(game, {0: [Fire()]})
    assert (game.winners, game.state.ships[1].fate) == ((0,), "disarmed")


def test_a_primed_card_keeps_it_in_but_firing_that_card_does_not():
    game = duel(primed(holding(duellist(0, BEAM), 0, 1), 0), duellist(1, HULK))
    play_round(game, {0: [Wait()]})
    assert not game.finished
    play_round(game, {0: [Fire()]})
    assert game.winners == (1,)


@pytest.mark.parametrize("seed", range(4))
def test_with_both_disarmed_on_one_tick_it_is_drawn(seed):
    game = duel(*(primed(duellist(seat, BEAM), 0, 0) for seat in (0, 1)), seed=seed)
    play_round(game, {0: [Fire()], 1: [Fire()]})
    assert (game.finished, game.winners) == (True, ())


def test_a_ship_that_jumps_out_loses():
    game = duel(ready(0, BEAM, mount("warp", 3)), duellist(1, BEAM))
    play_round(game, {0: [JumpOut()]})
    assert (game.winners, game.state.ships[0].fate) == ((1,), "jumped")


def test_after_10_turns_it_is_drawn():
    game = duel(duellist(0, HULK), duellist(1, BEAM))
    while not game.finished:
        play_round(game)
    assert (game.rounds, game.winners) == (10, ())


def test_conceding_loses():
    game = duel(duellist(0, HULK), duellist(1, BEAM))
    game.submit(0, Concede())
    assert game.winners == (1,)


@pytest.mark.parametrize(("rival", "winners"), [(BEAM, (1,)), (IMPULSE, ())])
def test_a_ship_that_comes_unarmed_is_out_even_if_no_card_is_played(rival, winners):
    game = duel(duellist(0, IMPULSE), duellist(1, rival))
    assert list(DuelPlaybook().plan(game.view(0), [0], 1)) == [0]
    play_round(game)
    assert (game.finished, game.winners) == (True, winners)


def test_the_side_that_wins_more_bouts_wins():
    ours = ready(0, BIG), ready(0, BIG), duellist(0, BEAM)
    game = duel(*ours, duellist(1, BEAM), duellist(1, BEAM), ready(1, BIG))
    play_round(game, {0: [Fire()], 1: [Fire()]})
    assert not game.finished
    play_round(game, {5: [Fire()]})
    assert game.winners == (0,)


def test_a_ship_attacks_only_its_own_opponent():
    game = duel(*(duellist(seat, BEAM) for seat in (0, 0, 1, 1)))
    with pytest.raises(Refused, match="only its own opponent"):
        game.submit(0, Commit((Order(0, (Fire(3),)),)))


def test_a_stall_is_shortened_to_the_duels_pace():
    game = duel(dealt(duellist(0, BEAM)), duellist(1, BEAM, BEAM), catalogue=with_card("stall", 50))
    events = play_round(game, {0: [Special("card")], 1: [Prime(0)]})
    assert only(events, ev.Primed).tick == 2 + 10


def test_a_winner_that_played_no_card_has_an_empty_timeline():
    game = duel(duellist(0, BEAM), ready(1, BEAM, mount("warp", 3)))
    opening = game.view(0)
    play_round(game, {1: [JumpOut()]})
    assert timelines(opening, game.story(0), 0)[0].steps == ()


def test_a_short_turn_after_a_long_one_fills_its_part_of_the_charts():
    game = duel(duellist(0, IMPULSE, BEAM), duellist(1, BEAM))
    play_round(game, {0: [Wait()] * 50})
    play_round(game, {0: [Prime(0)]})
    times = [time for time, event, _ in timed(list(game.story(0))) if isinstance(event, ev.Primed)]
    assert times == [2]
