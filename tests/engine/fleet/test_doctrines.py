import pytest
from msgspec.structs import replace

from battledeck.duel import Cover, SetRange
from battledeck.duel.playbook import DuelPlaybook
from battledeck.files.games import begin
from battledeck.fleet import cards as c
from battledeck.fleet.check import check_deck
from battledeck.fleet.clock import finishing_tick
from battledeck.fleet.conditions import AtMost
from battledeck.fleet.design import SHIP
from battledeck.fleet.doctrines import DOCTRINE, adapt, doctrine_of, steps_of
from battledeck.fleet.playbook import Playbook
from battledeck.fleet.quick import face_off
from battledeck.fleet.ship import commission
from battledeck.fleet.steps import Engage, Primes
from battledeck.fleet.tuning import catalogue_of
from tests.engine.duel.builders import duel, duellist
from tests.engine.fleet.builders import (
    BEAM,
    FLEET,
    IMPULSE,
    battle,
    board,
    dealt,
    mount,
    ship,
    with_card,
)
from tests.engine.fleet.random_play import LIBRARY

BOOKS = {"fleet": Playbook(), "duel": DuelPlaybook()}


def adapted(game, *steps, id=0, used=()):
    """Only a deck that the rules accept is returned."""
    view = game.view(0)
    own, book = view.ships[id], BOOKS[view.ruleset]
    deck = adapt(view, own, steps, book.hand(view, own), used)
    check_deck(book.rules, view, own, (*used, *deck))
    return deck


def alone(*modules, on=None, **figures):
    return battle(ship(0, (2, 5), *modules, **figures), ship(1, (7, 5), IMPULSE, BEAM), on=on)


@pytest.mark.parametrize("id", LIBRARY.every(SHIP))
def test_every_built_in_doctrine_gives_every_built_in_ship_a_legal_deck(id):
    design, catalogue = LIBRARY.every(SHIP)[id], catalogue_of(LIBRARY)
    ships = (commission(design, catalogue, seat=seat, pose=None) for seat in (0, 1))
    for game in (
        begin(FLEET, face_off([design], [design], catalogue, "hex"), 0),
        duel(*ships, catalogue=catalogue),
    ):
        for doctrine in LIBRARY.every(DOCTRINE).values():
            deck = adapted(game, *doctrine.cards)
            assert {c.Prime, c.Fire} <= set(map(type, deck))


def test_a_ship_plays_its_own_modules_and_leaves_out_what_it_lacks():
    steps = Primes("beam", 2), Primes("cloak", 1), c.Treat(), c.Fire()
    assert adapted(alone(IMPULSE, mount("lance")), *steps) == (c.Prime(1), c.Prime(1), c.Fire())


@pytest.mark.parametrize(("all_in", "cards"), [(False, 4), (True, 5)])
def test_a_modules_last_card_is_kept_unless_it_is_all_in(all_in, cards):
    assert adapted(alone(BEAM), Primes("weapon", all_in=all_in)) == (c.Prime(0),) * cards


def test_with_no_count_it_takes_as_many_as_fit_in_the_round():
    game = alone(BEAM, BEAM, mass=130)
    deck = adapted(game, Primes("weapon"), c.Fire())
    own = game.state.ships[0]
    assert finishing_tick(own, deck) <= 600 < finishing_tick(own, (c.Prime(0), *deck))


def test_engage_makes_for_the_weapons_range_on_a_board_or_without():
    assert adapted(alone(IMPULSE, BEAM), Engage()) == (c.Move(c.Close(6)),)
    game = duel(duellist(0, IMPULSE, mount("missile")), duellist(1, BEAM))
    assert adapted(game, Engage()) == (SetRange("long"),)


def test_in_a_duel_a_card_that_tests_the_board_is_left_out():
    game = duel(duellist(0, BEAM), duellist(1, BEAM))
    assert adapted(game, c.Fire(when=AtMost("hull", 50)), c.Wait()) == (c.Wait(),)


@pytest.mark.parametrize("drive", [True, False])
def test_a_diagonal_path_is_only_for_a_tunnel_drive(drive):
    move = c.Move(c.Follow("FP"))
    assert adapted(alone(IMPULSE, tunnel_drive=drive, on=board("square")), move) == (move,) * drive


def test_a_special_card_goes_in_only_as_often_as_it_is_held():
    game, card = (
        battle(dealt(ship(0, (2, 5))), ship(1, (7, 5)), catalogue=with_card("haste")),
        c.Special("card"),
    )
    assert adapted(game, card, card, c.Special("other")) == (card,)
    assert adapted(game, card, used=(card,)) == ()


def test_it_never_makes_a_deck_over_200_cards():
    assert (
        len(adapted(alone(BEAM), Primes("beam", 4), *[c.Wait()] * 99, used=(c.Wait(),) * 100))
        == 100
    )


def test_a_duellists_deck_turns_on_the_new_ships_own_opponent():
    wing = duellist(0, mount("fighter"))
    game = duel(wing, wing, duellist(1, BEAM), duellist(1, IMPULSE, BEAM))
    steps = steps_of(game.state.ships[0], (c.Fire(2, aim=0), Cover(1)))
    assert adapted(game, *steps, id=1) == (c.Fire(3, aim="beam"), Cover())


def test_a_doctrine_keeps_nothing_that_belongs_to_one_battle():
    view, when = alone(IMPULSE, BEAM).view(0), AtMost("range", 3)
    deck = (*map(c.Prime, (0, 1, 1)), c.Move(c.GoTo((4, 4))), c.Fire(1, "none", 1, when=when))
    doctrine = doctrine_of("Mine", view, view.ships[0], (*deck, c.Repair(1)))
    fire = replace(c.Fire(aim="beam"), when=when)
    assert doctrine.cards == (Primes("impulse", 1), Primes("beam", 2), Engage(), fire, c.Repair())
